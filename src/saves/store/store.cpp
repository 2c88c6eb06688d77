#include "saves/store/store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/disk.hpp"
#include "saves/store/saves.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

/// Gives those that exist one ending, such as ".reset-2", and returns it. If one cannot be moved, none is.
/// A symbolic link stays, and leads to the next save.
std::optional<std::string> set_aside(std::vector<fs::path> paths, std::string_view why) {
    std::error_code error;
    for (fs::path& path : paths) path = link_target(path);
    std::string ending;
    const auto is_taken = [&](const fs::path& path) { return fs::exists(path.string() + ending, error); };
    for (int n = 1; n == 1 || std::ranges::any_of(paths, is_taken); ++n) ending = fmt::format(".{}-{}", why, n);
    std::erase_if(paths, [&](const fs::path& path) { return !fs::exists(path, error); });
    for (std::size_t n = 0; n < paths.size(); ++n) {
        fs::rename(paths[n], paths[n].string() + ending, error);
        if (!error) continue;
        for (std::size_t moved = 0; moved < n; ++moved) fs::rename(paths[moved].string() + ending, paths[moved], error);
        return std::nullopt;
    }
    return ending;
}

}  // namespace

std::optional<std::string> Store::read(const std::string& name) const {
    std::optional<std::string> stored;
    if (!folder_.empty()) {
        FileContent content = read_ordinary_file(folder_ / name);
        if (content.error.empty() && reading_of(name, content.bytes) == Reading::Good)
            stored = std::move(content.bytes);
    }
    const auto found = waiting_.find(name);
    if (found == waiting_.end()) return stored;
    const auto& [base, bytes] = found->second;
    return stored ? merged_file(name, base, bytes, *stored).value_or(bytes) : bytes;
}

bool Store::has(const std::string& name) const {
    std::error_code absent;
    return waiting_.contains(name) || (!folder_.empty() && fs::exists(folder_ / name, absent));
}

Store::Found Store::find_for_writing(const std::string& name) {
    if (std::error_code absent; folder_.empty() || !fs::exists(folder_ / name, absent)) return {};
    FileContent content = read_file(folder_ / name);
    if (!content.error.empty()) return {.obstacle = Trouble{Trouble::Unreadable, name, content.error}};
    const Reading reading = reading_of(name, content.bytes);
    if (reading == Reading::Good) return {std::move(content.bytes)};
    if (reading == Reading::Newer) return {.obstacle = Trouble{Trouble::Newer, name}};
    const std::optional<std::string> ending = set_aside({folder_ / name}, "damaged");
    if (!ending) return {.obstacle = Trouble{Trouble::Damaged, name}};
    troubles_.push_back({Trouble::SetAside, name, name + *ending});
    return {};
}

void Store::inspect(const std::string& name) {
    const FolderLock lock(folder_);
    if (const std::optional<Trouble> obstacle = find_for_writing(name).obstacle) troubles_.push_back(*obstacle);
}

std::optional<Trouble> Store::write_waiting(const std::string& name) {
    if (folder_.empty()) return std::nullopt;
    const Found found = find_for_writing(name);
    if (found.obstacle) return found.obstacle;
    const auto& [base, bytes] = waiting_.at(name);
    const std::optional<std::string> both = found.bytes ? merged_file(name, base, bytes, *found.bytes) : bytes;
    // A run of some other level may have been put under this one's name.
    if (!both && !set_aside({folder_ / name}, "damaged")) return Trouble{Trouble::Damaged, name};
    if (!both || both != found.bytes) {
        std::error_code reported_by_the_write;  // The player may have deleted the folder since the launch.
        fs::create_directories((folder_ / name).parent_path(), reported_by_the_write);
        const std::string error = write_file(folder_ / name, both.value_or(bytes));
        if (!error.empty()) return Trouble{Trouble::Unwritten, name, error};
    }
    waiting_.erase(name);
    return std::nullopt;
}

std::optional<Trouble> Store::save(const std::string& name, const std::string& bytes, const std::string& base) {
    Change& change = waiting_.try_emplace(name, Change{base, bytes}).first->second;
    change.bytes = merged_file(name, base, bytes, change.bytes).value_or(bytes);
    const FolderLock lock(folder_);
    return write_waiting(name);
}

std::vector<std::string> Store::waiting() const {
    std::vector<std::string> names;
    names.reserve(waiting_.size());
    for (const auto& entry : waiting_) names.push_back(entry.first);
    return names;
}

std::vector<Trouble> Store::save_waiting() {
    std::vector<Trouble> left;
    for (const std::string& name : waiting()) {
        const FolderLock lock(folder_);
        if (const std::optional<Trouble> trouble = write_waiting(name)) left.push_back(*trouble);
    }
    return left;
}

bool Store::reset() {
    // What is not in the files yet could not be brought back.
    std::vector<Trouble> obstacles = save_waiting();
    std::erase_if(obstacles, [](const Trouble& trouble) { return trouble.file == settings_file; });
    if (!folder_.empty()) {
        const FolderLock lock(folder_);
        for (const char* name : {progress_file, rush_file}) {
            if (const std::optional<Trouble> obstacle = find_for_writing(name).obstacle) obstacles.push_back(*obstacle);
        }
        troubles_.insert(troubles_.end(), obstacles.begin(), obstacles.end());
        if (!obstacles.empty() || !set_aside({folder_ / progress_file, folder_ / rush_file, folder_ / "best"}, "reset"))
            return false;
    }
    std::erase_if(waiting_, [](const auto& entry) { return entry.first != settings_file; });
    // With no file, another copy of the game would save all that it remembers.
    save(progress_file, format_saved(Progress{}));
    save(rush_file, format_saved(RushBests{}));
    return true;
}

}  // namespace coop
