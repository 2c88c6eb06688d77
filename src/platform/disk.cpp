#include "platform/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <functional>
#include <random>
#include <utility>

#include "text/unicode.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags) : number_(open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666)) {}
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
    if (code == ENOSPC) return "the disk is full";
    return lower_case(std::generic_category().message(code));
}

std::string cannot_read(int code) {
    return code == ENOENT ? "there is no such file" : "cannot read the file: " + reason(code);
}

std::string cannot_write(int code) {
    return "cannot write the file: " + (code == ENOENT ? "its folder does not exist" : reason(code));
}

/// Opening a pipe that nobody writes to would wait for ever. This gives a writer a moment, after which it reads as
/// empty.
void wait_for_writer(const Descriptor& file) {
    pollfd request{.fd = file.number(), .events = POLLIN};
    poll(&request, 1, 1000);
    fcntl(file.number(), F_SETFL, 0);
}

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(file, bytes.data(), bytes.size());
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
        const std::string name = path.filename();
        if (!name.starts_with(temporary_prefix) || !name.ends_with(".tmp")) continue;
        pid_t owner = 0;
        std::from_chars(name.data() + temporary_prefix.size(), name.data() + name.size(), owner);
        if (owner > 0 && kill(owner, 0) != 0 && errno == ESRCH) fs::remove(path, ignored);
    }
}

/// Gives a new file the old one's owner, group and permissions. Returns whether it can now take its place.
bool inherit(const Descriptor& file, const struct stat& old) {
    struct stat now {};
    const bool same_owner = fstat(file.number(), &now) == 0 && now.st_uid == old.st_uid && now.st_gid == old.st_gid;
    const bool owned = same_owner || fchown(file.number(), old.st_uid, old.st_gid) == 0;
    fchmod(file.number(), old.st_mode & 0777);  // Some file systems have no permissions to keep.
    return owned && old.st_nlink == 1;
}

bool overwrite(const Descriptor& file, std::string_view bytes) {
    return lseek(file.number(), 0, SEEK_SET) == 0 && write_all(file.number(), bytes) &&
           ftruncate(file.number(), static_cast<off_t>(bytes.size())) == 0 && fsync(file.number()) == 0;
}

/// `spare` already holds `bytes`, and is removed once `target` is whole again, be it new or old.
std::string write_in_place(const fs::path& target, std::string_view bytes, const fs::path& spare) {
    const FileContent old = read_file(target);
    const Descriptor file(target, O_WRONLY);
    std::string error = file.is_open() && overwrite(file, bytes) ? "" : cannot_write(errno);
    const bool whole = error.empty() || !file.is_open() || (old.error.empty() && overwrite(file, old.bytes));
    if (!whole) return fmt::format("{}; what was to be saved is in {}", error, spare.string());
    unlink(spare.c_str());
    return error;
}

std::string replace(const fs::path& target, std::string_view bytes) {
    const fs::path folder = folder_of(target);
    remove_abandoned(folder);
    const fs::path temporary =
        folder / fmt::format("{}{}-{:08x}.tmp", temporary_prefix, getpid(), std::random_device{}());
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (!file.is_open()) return cannot_write(errno);

    // A rename would part a file from its hard links, or from an owner that a new file cannot be given.
    struct stat old {};
    const bool in_place = stat(target.c_str(), &old) == 0 && !inherit(file, old);
    const fs::path spare = folder / (std::string(first_characters(target.filename().string(), 60)) + ".coincoop-new");
    if (!write_all(file.number(), bytes) || fsync(file.number()) != 0 ||
        rename(temporary.c_str(), (in_place ? spare : target).c_str()) != 0) {
        const int code = errno;
        unlink(temporary.c_str());
        return cannot_write(code);
    }
    // The new name is only safe from a power cut once the folder is flushed too.
    if (const Descriptor listing(folder, O_RDONLY); listing.is_open()) fsync(listing.number());
    return in_place ? write_in_place(target, bytes, spare) : "";
}

}  // namespace

std::string too_large(std::size_t most_bytes) {
    const bool round = most_bytes % (1U << 20) == 0;
    return fmt::format("the file is larger than the limit of {} {}", round ? most_bytes >> 20 : most_bytes,
                       round ? "MiB" : "bytes");
}

FileContent read_file(const fs::path& path, std::size_t most_bytes) {
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    struct stat status {};
    if (!file.is_open() || fstat(file.number(), &status) != 0) return {.error = cannot_read(errno)};
    const auto size = static_cast<std::size_t>(status.st_size);
    if (S_ISREG(status.st_mode) && size > most_bytes) return {.error = too_large(most_bytes)};
    if (!S_ISREG(status.st_mode)) wait_for_writer(file);

    FileContent content;
    content.bytes.reserve(std::min(size, most_bytes));
    std::array<char, 65'536> buffer;
    while (const ssize_t count = read(file.number(), buffer.data(), buffer.size())) {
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
    const std::string name = path.filename();
    int number = 0;
    if (std::from_chars(name.data(), name.data() + name.size(), number).ec != std::errc{}) return std::nullopt;
    return number;
}

std::string inode_of(const fs::path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 ? fmt::format("{}:{}", status.st_dev, status.st_ino) : "";
}

bool is_read_only(const fs::path& path) {
    std::error_code error;
    const fs::path file = fs::canonical(path, error);
    if (error) return false;
    constexpr fs::perms any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (fs::status(file, error).permissions() & any_write) == fs::perms::none || access(file.c_str(), W_OK) != 0 ||
           access(file.parent_path().c_str(), W_OK) != 0;
}

std::string why_not_writable(const fs::path& path) {
    if (named_descriptor(path)) return {};
    if (struct stat old{}; stat(path.c_str(), &old) == 0) {
        if (S_ISDIR(old.st_mode)) return cannot_write(EISDIR);
        if ((old.st_mode & 0222) == 0 || access(path.c_str(), W_OK) != 0)
            return "cannot write the file: it is read-only";
        if (!S_ISREG(old.st_mode)) return {};
    } else if (errno != ENOENT) {
        return cannot_write(errno);
    }
    if (access(folder_of(link_target(path)).c_str(), W_OK) == 0) return {};
    return errno == EACCES ? "cannot write the file: its folder is read-only" : cannot_write(errno);
}

std::string write_file(const fs::path& path, std::string_view bytes) {
    // Opening /dev/stdout afresh would start again at the top of the file that it has been sent to.
    if (const std::optional<int> stream = named_descriptor(path))
        return write_all(*stream, bytes) ? "" : cannot_write(errno);
    if (std::string why = why_not_writable(path); !why.empty()) return why;
    if (std::error_code absent; !fs::is_other(path, absent)) return replace(link_target(path), bytes);
    // Renaming over a device or a pipe would destroy it.
    const Descriptor file(path, O_WRONLY);
    return file.is_open() && write_all(file.number(), bytes) ? "" : cannot_write(errno);
}

FolderLock::FolderLock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    // A copy that is stopped while holding the lock must not hang this one.
    const auto is_taken = [&] { return flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; };
    for (int tries = 0; descriptor_ >= 0 && tries < 200 && is_taken(); ++tries) usleep(5'000);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

LockedFile::LockedFile(const fs::path& path) : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (!is_held()) error_ = cannot_write(errno);
    if (is_held() && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        close(std::exchange(descriptor_, -1));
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
    const auto size = static_cast<off_t>(bytes.size());
    return pwrite(descriptor_, bytes.data(), bytes.size(), 0) == size && ftruncate(descriptor_, size) == 0
               ? ""
               : cannot_write(errno);
}

}  // namespace coop
