// Stands in for levels/tiled/, whose XML and compression libraries are not built for browsers.
#include "levels/tiled/tiled.hpp"

namespace coop {

Loaded parse_tiled(std::string_view /*bytes*/, const std::string& file_name, const FileReader& /*read*/,
                   const FolderLister& /*list*/) {
    Diagnostic refusal{.severity = Severity::Error,
                       .message =
                           "the browser's game cannot read Tiled maps; make a level of it with the desktop's game, "
                           "and choose that with Open a file"};
    refusal.file = file_name;
    return {.diagnostics = {refusal}};
}

}  // namespace coop
