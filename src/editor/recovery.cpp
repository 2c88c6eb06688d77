#include "editor/recovery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "language/translate.hpp"
#include "platform/disk.hpp"
#include "platform/new_file.hpp"
#include "text/checksum.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

fs::path whole_path(const fs::path& level) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(level, ignored), ignored);
}

/// It comes from the whole path, so levels of one name in different folders do not share it.
std::string work_stem(const fs::path& level) {
    return fmt::format("{}-{:016x}", file_stem_for(first_characters(level.stem().string(), 40)),
                       text_checksum(whole_path(level).string()));
}

fs::path origin_file(fs::path work) { return work.replace_extension(".origin"); }

/// The first line of an origin. The level's path is the rest.
std::string version_line(const std::optional<std::string>& on_disk) {
    return on_disk ? fmt::format("{:016x}\n", text_checksum(*on_disk)) : "never saved\n";
}

LockedFile lock_work(const fs::path& work) { return LockedFile(origin_file(work)); }

void remove_work(const fs::path& work) {
    std::error_code absent;
    fs::remove(work, absent);
    fs::remove(origin_file(work), absent);
}

std::vector<fs::path> work_files_newest_first(const fs::path& folder) {
    std::vector<fs::path> files = list_newest_first(folder);
    std::erase_if(files, [](const fs::path& file) { return file.extension() != ".toml"; });
    return files;
}

}  // namespace

// Locks are only taken and files only removed under the folder's lock, so nobody locks an origin that is just going.

std::vector<LeftWork> left_work(const fs::path& folder) {
    const FolderLock turn(folder);
    std::vector<LeftWork> all;
    for (const fs::path& file : work_files_newest_first(folder)) {
        const std::string origin = read_file(origin_file(file)).bytes;
        const std::size_t line_end = origin.find('\n');
        if (line_end == std::string::npos || !lock_work(file).is_held()) continue;
        const fs::path level = origin.substr(line_end + 1);
        const std::string work = read_file(file).bytes;
        if (!work.empty() && work != read_file(level).bytes) all.push_back({file, level});
    }
    return all;
}

void drop_left_work(const LeftWork& work) {
    const FolderLock turn(work.file.parent_path());
    if (lock_work(work.file).is_held()) remove_work(work.file);
}

std::optional<Recovered> Recovery::take_up(const fs::path& level, const std::optional<std::string>& on_disk) {
    const FolderLock turn(folder_);
    const std::string stem = work_stem(level);
    for (const fs::path& file : work_files_newest_first(folder_)) {
        const std::string origin = read_file(origin_file(file)).bytes;
        const bool belongs =
            file.filename().string().starts_with(stem) || origin.ends_with('\n' + whole_path(level).string());
        FileContent work = belongs ? read_file(file) : FileContent{};
        LockedFile lock = work.bytes.empty() ? LockedFile() : lock_work(file);
        if (!lock.is_held()) continue;
        if (work.bytes == on_disk) {
            remove_work(file);
            continue;
        }
        file_ = file;
        lock_ = std::move(lock);
        return Recovered{std::move(work.bytes), !origin.empty() && !origin.starts_with(version_line(on_disk))};
    }
    return std::nullopt;
}

std::string Recovery::keep(const std::string& bytes, const fs::path& level, const std::optional<std::string>& on_disk) {
    if (folder_.empty()) return tr("there is no folder for the player's files");
    std::error_code reported_by_the_write;
    fs::create_directories(folder_, reported_by_the_write);
    if (!lock_.is_held()) {
        const FolderLock turn(folder_);
        for (int n = 1; !lock_.is_held(); ++n) {
            file_ = folder_ / (work_stem(level) + (n == 1 ? "" : fmt::format("-{}", n)) + ".toml");
            if (fs::exists(file_, reported_by_the_write)) continue;
            lock_ = lock_work(file_);
            if (!lock_.error().empty()) return lock_.error();
        }
    }
    const std::string origin = version_line(on_disk) + whole_path(level).string();
    const std::string error = read_file(origin_file(file_)).bytes == origin ? "" : lock_.write(origin);
    return error.empty() ? write_file(file_, bytes) : error;
}

void Recovery::forget() {
    if (!lock_.is_held()) return;
    const FolderLock turn(folder_);
    remove_work(file_);
    lock_ = {};
}

}  // namespace coop
