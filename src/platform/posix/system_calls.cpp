#include "platform/system_calls.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace coop {
namespace {

/// A file system that has no locks lets everyone in.
int locked(int file) {
    if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return file;
    close(file);
    errno = EWOULDBLOCK;
    return -1;
}

}  // namespace

int open_file(const std::filesystem::path& path, int flags) {
    return open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666);
}

int lock_file(const std::filesystem::path& path) { return locked(open_file(path, O_RDWR | O_CREAT)); }

int lock_folder(const std::filesystem::path& folder) { return locked(open_file(folder, O_RDONLY)); }

int open_to_read(const std::filesystem::path& path) {
    const int file = open_file(path, O_RDONLY | O_NONBLOCK);
    if (struct stat status{}; file >= 0 && fstat(file, &status) == 0 && !S_ISREG(status.st_mode)) {
        pollfd request{.fd = file, .events = POLLIN};
        poll(&request, 1, 1000);
        fcntl(file, F_SETFL, 0);
    }
    return file;
}

bool flush_to_disk(int file) { return fsync(file) == 0; }

bool can_take_the_place_of(int file, const std::filesystem::path& old) {
    struct stat was {
    }, now{};
    if (stat(old.c_str(), &was) != 0) return true;
    const bool same_owner = fstat(file, &now) == 0 && now.st_uid == was.st_uid && now.st_gid == was.st_gid;
    const bool owned = same_owner || fchown(file, was.st_uid, was.st_gid) == 0;
    fchmod(file, was.st_mode & 0777);  // Some file systems have no permissions to keep.
    return owned && was.st_nlink == 1;
}

bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (rename(from.c_str(), to.c_str()) != 0) return false;
    // The new name is only safe from a power cut once the folder is flushed too.
    if (const int folder = open_file(to.has_parent_path() ? to.parent_path() : ".", O_RDONLY); folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

bool may_write(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

bool has_ended(int process_id) { return kill(process_id, 0) != 0 && errno == ESRCH; }

FileStamp stamp_of(const std::filesystem::path& path) {
    struct stat file {};
    if (stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) return {};
#ifdef __APPLE__
    const timespec changed = file.st_ctimespec;
#else
    const timespec changed = file.st_ctim;
#endif
    return {static_cast<std::uint64_t>(file.st_dev),
            file.st_ino,
            static_cast<std::uint64_t>(file.st_size),
            {changed.tv_sec, changed.tv_nsec}};
}

}  // namespace coop
