// The part of tiled.hpp that needs no parser, and so is in the browser's build too.
#include "levels/tiled/tiled.hpp"
#include "text/unicode.hpp"

namespace coop {

bool is_tiled_map(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".tmx" || extension == ".tmj" || extension == ".json" || extension == ".xml";
}

bool holds_tiled_map(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    bytes = trimmed(bytes);
    return (bytes.starts_with('<') || bytes.starts_with('{')) && bytes.find("tilewidth") != std::string_view::npos;
}

}  // namespace coop
