#include <fmt/format.h>

#include <filesystem>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "files/level_file.hpp"
#include "files/text/unicode.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

/// The levels directly in `folder`, by name. Reports a folder that has none.
std::vector<fs::path> levels_to_check(const fs::path& folder) {
    std::vector<fs::path> levels;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const bool hidden = entry->path().filename().string().starts_with('.');
        if (!hidden && is_named_as_level(entry->path())) levels.push_back(entry->path());
    }
    if (error) levels.clear();
    if (levels.empty())
        print_error(folder, error ? "cannot read the folder: " + error.message()
                                  : "this folder has no .toml files or Tiled maps");
    std::ranges::sort(levels);
    return levels;
}

/// Returns whether the level has no errors.
bool check_file(const fs::path& path) {
    const std::optional<Level> level = load_or_report(path);
    if (level) print(fmt::format("{}: ok\n", printable(path.string())));
    return level.has_value();
}

}  // namespace

int check(const CheckOptions& options) {
    bool sound = true;
    for (const fs::path path : options.paths) {
        std::error_code reported_on_loading;
        const std::vector<fs::path> levels =
            fs::is_directory(path, reported_on_loading) ? levels_to_check(path) : std::vector{path};
        sound &= !levels.empty();
        for (const fs::path& level : levels) sound &= check_file(level);
    }
    return finish_printing() == exit_success && sound ? exit_success : exit_failure;
}

}  // namespace coop
