#include "cli/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "app/sharing/backup.hpp"
#include "cli/console.hpp"
#include "platform/disk.hpp"
#include "saves/pack/pack.hpp"
#include "saves/replay/replay.hpp"
#include "sdl/system.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

fs::path true_path_of(const fs::path& file) {
    std::error_code error;
    const fs::path path = fs::weakly_canonical(fs::absolute(link_target(file), error), error);
    return error ? file : path;
}

/// Its one true path and, if it exists, its inode, which hard links share. A pipe or a device has nothing to lose.
std::vector<std::string> identities(const fs::path& file) {
    const fs::path true_path = true_path_of(file);
    std::error_code absent;
    if (!fs::exists(file, absent)) return {true_path.string()};
    if (!fs::is_regular_file(file, absent)) return {};
    return {true_path.string(), inode_of(file)};
}

/// Links are followed, since a player may keep a file or a folder elsewhere. The depth ends a loop of them.
void gather_files(const fs::path& folder, int depth, std::vector<fs::path>& files) {
    for (const fs::path& path : list_folder(folder)) {
        std::error_code absent;
        if (!fs::is_directory(path, absent)) {
            files.push_back(path);
        } else if (depth > 0) {
            gather_files(path, depth - 1, files);
        }
    }
}

/// Players add files to three of their folders. In the rest, even a name that is free may be one that the game reads.
bool is_games_own_place(const fs::path& output, const fs::path& player_folder) {
    if (player_folder.empty()) return false;
    const fs::path within = true_path_of(output).lexically_relative(player_folder);
    if (within.empty() || *within.begin() == "..") return false;
    constexpr std::array open_folders{"levels", "replays", "lab"};
    return !within.has_parent_path() || std::ranges::count(open_folders, within.begin()->string()) == 0;
}

/// Goes by what is in the file, not by its name.
bool holds(const fs::path& file, OutputKind kind) {
    std::string head(256, '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), static_cast<std::streamsize>(head.size()));
    if (kind == OutputKind::Replay) return is_replay(head);
    if (kind == OutputKind::Picture) return head.starts_with("\x89PNG");
    // Documents and exported progress are zips too.
    return head.starts_with("PK\3\4") && !is_backup(file) && !open_pack(file).levels.empty();
}

/// What `output` is, if a file of that kind may not take its place, and otherwise an empty string.
std::string other_kind(const fs::path& output, OutputKind kind) {
    std::error_code absent;
    if (!fs::is_regular_file(output, absent) || fs::is_empty(output, absent)) return {};
    // An open stream is added to, which only a level is the worse for.
    if (named_descriptor(output)) return is_named_as_level(link_target(output)) ? "a level" : "";
    if (holds(output, kind)) return {};
    constexpr std::array names{"replay", "picture", "pack"};
    return fmt::format("not a {0}, and a {0} replaces only its own kind", names[static_cast<std::size_t>(kind)]);
}

void refuse_output(const fs::path& output, const std::string& role) {
    print_error(output.string(), fmt::format("this is {}: give the output another name", role));
}

}  // namespace

OutputGuard::OutputGuard() {
    const fs::path folder = player_folder_name();
    if (folder.empty()) return;
    player_folder_ = true_path_of(folder);
    constexpr int deepest = 4;
    std::vector<fs::path> files;
    gather_files(player_folder_, deepest, files);
    for (const fs::path& file : files) add(file, "one of the player's files");
}

void OutputGuard::add(const fs::path& file, const std::string& role) {
    for (const std::string& identity : identities(file)) roles_.emplace(identity, role);
}

void OutputGuard::add_input(const fs::path& file) { add(file, "a file that the command reads"); }

void OutputGuard::add_level(const fs::path& file, const Loaded& loaded) {
    add(file, "the level itself");
    for (const fs::path& other : loaded.other_files) add_input(other);
}

void OutputGuard::add_standard_output() { add(standard_output_path, "where the command prints"); }

bool OutputGuard::is_taken(const fs::path& output) const {
    for (const std::string& identity : identities(output)) {
        const auto found = roles_.find(identity);
        if (found == roles_.end()) continue;
        refuse_output(output, found->second);
        return true;
    }
    const bool is_games_own = is_games_own_place(output, player_folder_);
    if (is_games_own) refuse_output(output, "where the game keeps the player's files");
    return is_games_own;
}

bool OutputGuard::claim(const fs::path& output, OutputKind kind) {
    if (output.empty()) return true;
    if (is_taken(output)) return false;
    if (const std::string other = other_kind(output, kind); !other.empty()) {
        refuse_output(output, other);
        return false;
    }
    add(output, "another of the command's outputs");
    return true;
}

bool save_replay(const std::string& file, const Level& level, std::span<const KeyRun> keys, RunRules rules) {
    Timeline run(std::make_shared<const Level>(level), start(level), keys, std::move(rules));
    run.seek(run.last_tick());
    const std::string error = write_replay(file, run.replay());
    if (!error.empty()) print_error(file, error);
    return error.empty();
}

}  // namespace coop
