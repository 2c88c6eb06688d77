// The commands that give an author something in another format: import, pack and schema.
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "levels/schema.hpp"
#include "levels/tiled/tiled.hpp"
#include "saves/pack/pack.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

/// Why the level may not be written there, or an empty string.
std::string output_refusal(const ImportOptions& options) {
    std::error_code absent;
    if (named_descriptor(options.output)) return {};
    if (is_tiled_map(options.output) || is_tiled_map(link_target(options.output)))
        return "this is the name of a Tiled map; give the level a name that ends in .toml";
    if (!options.force && fs::is_regular_file(options.output, absent))
        return "this file already exists; choose another name, or add --force to overwrite it";
    return {};
}

int refuse_import(const std::string& subject, const std::string& message, int status = exit_failure) {
    print_error(subject, message);
    return status;
}

}  // namespace

int import_map(const ImportOptions& options) {
    const Adoption adoption{options.solid_layers, options.start ? parse_place(*options.start) : std::nullopt};
    if (options.start && !adoption.start) {
        const std::string message = fmt::format("--start: {} is not X,Y within {} px, such as 64,128",
                                                in_quotes(*options.start), with_commas(to_pixels(max_coordinate)));
        return refuse_import("coincoop", message, exit_usage);
    }
    OutputGuard guard;
    if (guard.is_taken(options.output)) return exit_failure;  // Before --force is suggested, as that would not help.
    if (const std::string why = output_refusal(options); !why.empty()) return refuse_import(options.output, why);
    const FileContent map = read_file(options.map);
    if (!map.error.empty()) return refuse_import(options.map, map.error);

    guard.add_input(options.map);
    const auto read_and_guard = [&](const fs::path& file) {
        guard.add_input(file);
        return read_ordinary_file(file);
    };
    const Imported imported = import_tiled(map.bytes, options.map, read_and_guard, adoption);
    print_diagnostics(imported.diagnostics);
    if (guard.is_taken(options.output) || !imported.text) return exit_failure;
    if (const std::string why = write_file(options.output, *imported.text); !why.empty())
        return refuse_import(options.output, why);

    // Checking what was written makes each error point at the line to mend.
    const Loaded level = parse_level(*imported.text, options.output);
    print_diagnostics(level.diagnostics);
    const bool sound =
        level.ok() && std::ranges::count(imported.diagnostics, Severity::Error, &Diagnostic::severity) == 0;
    print_remark(options.output, sound ? "written" : "written, with the errors above to mend");
    return sound ? exit_success : exit_failure;
}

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

int schema() {
    print(level_schema());
    return finish_printing();
}

}  // namespace coop
