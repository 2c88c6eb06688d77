#include "saves/pack/pack.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/outputs.hpp"

namespace coop {

int make_pack(const PackOptions& options) {
    if (std::error_code absent; std::filesystem::exists(options.folder, absent) && !is_pack(options.folder)) {
        print_error(options.folder, "this is not a folder; put the levels in one, and give its name");
        return exit_failure;
    }
    const Pack pack = open_pack(options.folder);
    const Packed packed = zip_pack(pack);
    print_diagnostics(packed.diagnostics);
    if (packed.bytes.empty()) {
        print_remark(options.output, "not written, because of the errors");
        return exit_failure;
    }
    OutputGuard guard;
    guard.add_input(pack.path);
    for (const std::string& file : packed.files) guard.add_input(pack.path / file);
    if (!guard.claim(options.output, OutputKind::Pack)) return exit_usage;
    if (const std::string error = write_file(options.output, packed.bytes); !error.empty()) {
        print_error(options.output, error);
        return exit_failure;
    }
    const std::size_t count = pack.levels.size();
    print_remark(options.output, fmt::format("packed {} {}", count, count == 1 ? "level" : "levels"));
    return exit_success;
}

}  // namespace coop
