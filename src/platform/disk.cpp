#include "platform/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <functional>
#include <random>
#include <thread>
#include <utility>

#include "platform/system_calls.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) close(number_);
    }

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

std::string reason(int code) {
    if (code == EISDIR) return "it is a folder";
    if (code == EBUSY) return "another program is using it";
    if (code == ENOSPC) return "the disk is full";
    return lower_case(std::generic_category().message(code));
}

std::string cannot_read(int code) {
    return code == ENOENT ? "there is no such file" : "cannot read the file: " + reason(code);
}

std::string cannot_write(int code) {
    return "cannot write the file: " + (code == ENOENT ? "its folder does not exist" : reason(code));
}

constexpr std::size_t block_bytes = 65'536;

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(file, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), max_file_bytes)));
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

constexpr int most_links = 40;  ///< The kernel's own limit on a chain of them.

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

/// Moves `path` one symbolic link on, if it is one.
bool follow_link(fs::path& path) {
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(path, not_a_link);
    if (!not_a_link) path = path.parent_path() / target;
    return !not_a_link;
}

constexpr std::string_view temporary_prefix = ".coincoop-";

/// A program that is killed while saving leaves its temporary file behind, named for a process that is no more.
void remove_abandoned(const fs::path& folder) {
    std::error_code ignored;
    for (const fs::path& path : list_folder(folder)) {
        const std::string name = path.filename().string();
        if (!name.starts_with(temporary_prefix) || !name.ends_with(".tmp")) continue;
        int owner = 0;
        std::from_chars(name.data() + temporary_prefix.size(), name.data() + name.size(), owner);
        if (owner > 0 && has_ended(owner)) fs::remove(path, ignored);
    }
}

bool set_contents(int file, std::string_view bytes) {
    return lseek(file, 0, SEEK_SET) == 0 && write_all(file, bytes) &&
           ftruncate(file, static_cast<off_t>(bytes.size())) == 0;
}

bool overwrite(const Descriptor& file, std::string_view bytes) {
    return set_contents(file.number(), bytes) && flush_to_disk(file.number());
}

bool forbids_writing(const fs::path& file, fs::file_status status) {
    constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (status.permissions() & any_write) == fs::perms::none || !may_write(file);
}

/// `spare` already holds `bytes`, and is removed once `target` is whole again, be it new or old.
std::string write_in_place(const fs::path& target, std::string_view bytes, const fs::path& spare) {
    const FileContent old = read_file(target);
    const Descriptor file(open_file(target, O_WRONLY));
    std::string error = file.is_open() && overwrite(file, bytes) ? "" : cannot_write(errno);
    const bool whole = error.empty() || !file.is_open() || (old.error.empty() && overwrite(file, old.bytes));
    if (!whole) return fmt::format("{}; what was to be saved is in {}", error, spare.string());
    std::error_code ignored;
    fs::remove(spare, ignored);
    return error;
}

std::string replace(const fs::path& target, std::string_view bytes) {
    const fs::path folder = folder_of(target);
    remove_abandoned(folder);
    const fs::path temporary =
        folder / fmt::format("{}{}-{:08x}.tmp", temporary_prefix, getpid(), std::random_device{}());
    const Descriptor file(open_file(temporary, O_WRONLY | O_CREAT | O_EXCL));
    if (!file.is_open()) return cannot_write(errno);

    const bool in_place = !can_take_the_place_of(file.number(), target);
    const fs::path spare = folder / (std::string(first_characters(target.filename().string(), 60)) + ".coincoop-new");
    if (!write_all(file.number(), bytes) || !flush_to_disk(file.number()) ||
        !rename_over(temporary, in_place ? spare : target)) {
        const int code = errno;
        std::error_code ignored;
        fs::remove(temporary, ignored);
        return cannot_write(code);
    }
    return in_place ? write_in_place(target, bytes, spare) : "";
}

}  // namespace

std::string too_large(std::size_t most_bytes) {
    const bool round = most_bytes % (1U << 20) == 0;
    return fmt::format("the file is larger than the limit of {} {}", round ? most_bytes >> 20 : most_bytes,
                       round ? "MiB" : "bytes");
}

FileContent read_file(const fs::path& path, std::size_t most_bytes) {
    const Descriptor file(open_to_read(path));
    if (!file.is_open()) return {.error = cannot_read(errno)};
    const std::uint64_t size = stamp_of(path).size;
    if (size > most_bytes) return {.error = too_large(most_bytes)};

    FileContent content;
    content.bytes.reserve(static_cast<std::size_t>(size));
    std::array<char, block_bytes> buffer;
    while (const ssize_t count = read(file.number(), buffer.data(), block_bytes)) {
        if (count < 0) return {.error = cannot_read(errno)};
        if (content.bytes.size() + static_cast<std::size_t>(count) > most_bytes)
            return {.error = too_large(most_bytes)};
        content.bytes.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return content;
}

FileContent read_ordinary_file(const fs::path& path) {
    std::error_code reported_on_reading;
    if (fs::is_other(path, reported_on_reading)) return {.error = "it is not an ordinary file"};
    return read_file(path);
}

std::vector<fs::path> list_folder(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        paths.push_back(entry->path());
    return paths;
}

std::vector<fs::path> list_newest_first(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code ignored;
    for (const fs::path& path : list_folder(folder)) dated.emplace_back(fs::last_write_time(path, ignored), path);
    std::ranges::sort(dated, std::greater{});
    std::vector<fs::path> paths;
    for (auto& [time, path] : dated) paths.push_back(std::move(path));
    return paths;
}

fs::path link_target(fs::path path) {
    for (int hops = 0; hops < most_links && follow_link(path);) ++hops;
    return path;
}

std::optional<int> named_descriptor(fs::path path) {
    std::error_code absent;
    for (int hops = 0; !fs::equivalent(folder_of(path), "/dev/fd", absent); ++hops) {
        if (hops == most_links || !follow_link(path)) return std::nullopt;
    }
    const std::string name = path.filename().string();
    int number = 0;
    if (std::from_chars(name.data(), name.data() + name.size(), number).ec != std::errc{}) return std::nullopt;
    return number;
}

std::string inode_of(const fs::path& path) {
    const FileStamp stamp = stamp_of(path);
    return stamp != FileStamp{} ? fmt::format("{}:{}", stamp.device, stamp.inode) : "";
}

bool is_read_only(const fs::path& path) {
    std::error_code error;
    const fs::path file = fs::canonical(path, error);
    return !error && (forbids_writing(file, fs::status(file, error)) || !may_write(file.parent_path()));
}

std::string why_not_writable(const fs::path& path) {
    if (named_descriptor(path)) return {};
    std::error_code error;
    if (const fs::file_status old = fs::status(path, error); !error) {
        if (fs::is_directory(old)) return cannot_write(EISDIR);
        if (forbids_writing(path, old)) return "cannot write the file: it is read-only";
        if (!fs::is_regular_file(old)) return {};
    } else if (error != std::errc::no_such_file_or_directory) {
        return cannot_write(error.value());
    }
    if (may_write(folder_of(link_target(path)))) return {};
    return errno == EACCES ? "cannot write the file: its folder is read-only" : cannot_write(errno);
}

std::string write_file(const fs::path& path, std::string_view bytes) {
    // Opening /dev/stdout afresh would start again at the top of the file that it has been sent to.
    if (const std::optional<int> stream = named_descriptor(path))
        return write_all(*stream, bytes) ? "" : cannot_write(errno);
    if (std::string why = why_not_writable(path); !why.empty()) return why;
    if (std::error_code absent; !fs::is_other(path, absent)) return replace(link_target(path), bytes);
    // Renaming over a device or a pipe would destroy it.
    const Descriptor file(open_file(path, O_WRONLY));
    return file.is_open() && write_all(file.number(), bytes) ? "" : cannot_write(errno);
}

FolderLock::FolderLock(const fs::path& folder) : descriptor_(lock_folder(folder)) {
    // A copy that is stopped while holding the lock must not hang this one.
    for (int tries = 0; descriptor_ < 0 && errno == EWOULDBLOCK && tries < 200; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        descriptor_ = lock_folder(folder);
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

LockedFile::LockedFile(const fs::path& path) : descriptor_(lock_file(path)) {
    if (!is_held() && errno != EWOULDBLOCK) error_ = cannot_write(errno);
}

LockedFile& LockedFile::operator=(LockedFile&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(error_, other.error_);
    return *this;
}

LockedFile::~LockedFile() {
    if (is_held()) close(descriptor_);
}

std::string LockedFile::write(std::string_view bytes) const {
    return set_contents(descriptor_, bytes) ? "" : cannot_write(errno);
}

}  // namespace coop
