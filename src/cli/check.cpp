#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "levels/level_file.hpp"
#include "saves/pack/pack.hpp"
#include "saves/pack/proof.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

/// The levels in a folder and its subfolders, in natural order. Hidden files and folders are passed over.
class LevelSearch {
public:
    explicit LevelSearch(const fs::path& folder) {
        // A link back up the tree must not lead to the folder's neighbours.
        std::error_code reported_on_listing;
        for (fs::path above = fs::canonical(folder, reported_on_listing); above.has_relative_path();)
            entered_.insert(above = above.parent_path());
        enter(folder);
    }

    std::vector<fs::path> levels;
    bool complete = true;  ///< Every folder could be read.

private:
    void enter(const fs::path& folder) {
        std::error_code error;
        const fs::path true_path = fs::canonical(folder, error);
        if (!error && !entered_.insert(true_path).second) return;
        std::vector<fs::path> entries;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
            if (!entry->path().filename().string().starts_with('.')) entries.push_back(entry->path());
        }
        if (error) {
            print_error(folder.string(), "cannot read the folder: " + error.message());
            complete = false;
        }
        std::ranges::sort(entries, natural_less);
        for (const fs::path& entry : entries) {
            if (fs::is_directory(entry, error)) {
                enter(entry);
            } else if (is_named_as_level(entry)) {
                levels.push_back(entry);
            }
        }
    }

    std::set<fs::path> entered_;  ///< Links can lead to one folder twice, or round in a loop.
};

/// Returns `sound`, as each check below returns whether it found no errors.
bool print_if_sound(const fs::path& path, bool sound) {
    if (sound) print(fmt::format("{}: ok\n", printable(path.string())));
    return sound;
}

bool check_in_pack(const Pack& pack, const std::string& level) {
    const Loaded loaded = load_from_pack(pack, level);
    print_diagnostics(loaded.diagnostics);
    if (loaded.ok()) print_diagnostics(check_proof(*loaded.level, proof_in_pack(pack, level)));
    return print_if_sound(pack.path / level, loaded.ok());
}

bool check_zip(const fs::path& path) {
    const Pack pack = open_pack(path);
    print_diagnostics(pack.diagnostics);
    bool sound = pack.ok();
    for (const std::string& level : pack.levels) sound &= check_in_pack(pack, level);
    return sound;
}

/// The pack's levels are checked too where a search of the folder would pass them by.
bool check_manifest(const fs::path& path) {
    const Pack pack = open_pack(path.has_parent_path() ? path.parent_path() : ".");
    print_diagnostics(pack.diagnostics);
    bool sound = print_if_sound(path, pack.ok());
    for (const std::string& level : pack.levels) sound &= is_named_as_level(level) || check_in_pack(pack, level);
    return sound;
}

bool check_file(const fs::path& path) {
    if (is_manifest(path)) return check_manifest(path);
    if (is_pack(path)) return check_zip(path);
    const Loaded loaded = load_and_report(path.string());
    if (loaded.ok()) print_diagnostics(check_proof(*loaded.level, proof_beside(path)));
    return print_if_sound(path, loaded.ok());
}

bool check_folder(const fs::path& folder) {
    const LevelSearch search(folder);
    if (search.complete && search.levels.empty())
        print_error(folder.string(), "this folder has no .toml files or Tiled maps");
    bool sound = search.complete && !search.levels.empty();
    for (const fs::path& level : search.levels) sound &= check_file(level);
    return sound;
}

}  // namespace

int check(const CheckOptions& options) {
    bool sound = true;
    for (const fs::path path : options.paths) {
        std::error_code reported_on_loading;
        sound &= fs::is_directory(path, reported_on_loading) ? check_folder(path) : check_file(path);
    }
    return finish_printing() == exit_success && sound ? exit_success : exit_failure;
}

}  // namespace coop
