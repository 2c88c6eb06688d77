#include "platform/watcher.hpp"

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

std::vector<FileStamp> Watcher::look() const {
    std::vector<FileStamp> stamps;
    stamps.reserve(paths_.size());
    // A pipe or a device could block a second read. It has no stamp, so it never counts as saved.
    for (const std::filesystem::path& path : paths_) stamps.push_back(stamp_of(path));
    return stamps;
}

bool Watcher::poll(double seconds) {
    if ((waited_ += seconds) < seconds_between_looks) return false;
    waited_ = 0;
    const std::vector<FileStamp> before = std::exchange(seen_, look());
    if (seen_ != before || seen_ == reported_) return false;
    reported_ = seen_;
    return true;
}

}  // namespace coop
