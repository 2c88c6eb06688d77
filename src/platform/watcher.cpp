#include "platform/watcher.hpp"

#include <sys/stat.h>

#include <utility>

namespace coop {
namespace {

constexpr double seconds_between_looks = 0.04;

}  // namespace

Watcher::Watcher(std::vector<std::filesystem::path> paths)
    : paths_(std::move(paths)), reported_(look()), seen_(reported_) {}

void Watcher::watch(std::vector<std::filesystem::path> paths) {
    if (paths != paths_) *this = Watcher(std::move(paths));
}

std::vector<Watcher::Stamp> Watcher::look() const {
    std::vector<Stamp> stamps;
    for (const std::filesystem::path& path : paths_) {
        struct stat file {};
        // A pipe or a device could block a second read, so it never counts as saved.
        const bool regular = stat(path.c_str(), &file) == 0 && S_ISREG(file.st_mode);
        stamps.push_back(regular ? Stamp{static_cast<std::int64_t>(file.st_ino), file.st_size, file.st_ctim.tv_sec,
                                         file.st_ctim.tv_nsec}
                                 : Stamp{});
    }
    return stamps;
}

bool Watcher::poll(double seconds) {
    if ((waited_ += seconds) < seconds_between_looks) return false;
    waited_ = 0;
    const std::vector<Stamp> before = std::exchange(seen_, look());
    if (seen_ != before || seen_ == reported_) return false;
    reported_ = seen_;
    return true;
}

}  // namespace coop
