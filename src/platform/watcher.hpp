#pragma once

#include <filesystem>
#include <vector>

#include "platform/system_calls.hpp"

namespace coop {

/// Notices saves. It looks at paths rather than open files, so it also sees an editor that saves by renaming.
class Watcher {
public:
    explicit Watcher(std::vector<std::filesystem::path> paths = {});

    /// Changes to other paths. If they are the same, a save that has not yet been reported still will be.
    void watch(std::vector<std::filesystem::path> paths);

    /// Call every frame. True once for each change, when the files have stopped changing.
    bool poll(double seconds);

private:
    std::vector<FileStamp> look() const;

    std::vector<std::filesystem::path> paths_;
    std::vector<FileStamp> reported_, seen_;
    double waited_ = 0;
};

}  // namespace coop
