#include "files/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <random>

#include "files/text/unicode.hpp"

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

bool write_all(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(file.number(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return true;
}

/// The end of a chain of links, even if nothing is there yet.
fs::path link_target(fs::path path) {
    std::error_code error;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, error); ++hops) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

constexpr std::string_view temporary_prefix = ".coincoop-";

/// A program that is killed while saving leaves its temporary file behind, named for a process that is no more.
void remove_abandoned(const fs::path& folder) {
    std::error_code error, ignored;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (!name.starts_with(temporary_prefix) || !name.ends_with(".tmp")) continue;
        pid_t owner = 0;
        std::from_chars(name.data() + temporary_prefix.size(), name.data() + name.size(), owner);
        if (owner > 0 && kill(owner, 0) != 0 && errno == ESRCH) fs::remove(entry->path(), ignored);
    }
}

std::string replace(const fs::path& target, std::string_view bytes, const struct stat* old) {
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    remove_abandoned(folder);
    const fs::path temporary =
        folder / fmt::format("{}{}-{:08x}.tmp", temporary_prefix, getpid(), std::random_device{}());
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (!file.is_open())
        return errno == EACCES ? "cannot write the file: its folder is read-only" : cannot_write(errno);
    if (old != nullptr) fchmod(file.number(), old->st_mode & 0777);  // Some file systems have no permissions to keep.
    if (!write_all(file, bytes) || fsync(file.number()) != 0 || rename(temporary.c_str(), target.c_str()) != 0) {
        const int code = errno;
        unlink(temporary.c_str());
        return cannot_write(code);
    }
    // The new name is only safe from a power cut once the folder is flushed too.
    if (const Descriptor listing(folder, O_RDONLY); listing.is_open()) fsync(listing.number());
    return {};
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

std::string write_file(const fs::path& path, std::string_view bytes) {
    struct stat old {};
    if (stat(path.c_str(), &old) != 0) {
        return errno == ENOENT ? replace(link_target(path), bytes, nullptr) : cannot_write(errno);
    }
    if (!S_ISREG(old.st_mode)) {
        // Renaming over a device such as /dev/stdout would destroy it.
        const Descriptor file(path, O_WRONLY);
        return file.is_open() && write_all(file, bytes) ? "" : cannot_write(errno);
    }
    if ((old.st_mode & 0222) == 0 || access(path.c_str(), W_OK) != 0) return "cannot write the file: it is read-only";
    return replace(link_target(path), bytes, &old);
}

FolderLock::FolderLock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    // A copy that is stopped while holding the lock must not hang this one.
    const auto is_taken = [&] { return flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; };
    for (int tries = 0; descriptor_ >= 0 && tries < 200 && is_taken(); ++tries) usleep(5'000);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace coop
