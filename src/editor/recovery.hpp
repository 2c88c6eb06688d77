// Copies of unsaved work, which outlive a crash.
//
// Each editor keeps its own pair of files. NAME.toml is the work, and NAME.origin says which level it belongs to. The
// editor holds a lock on the second, which the system drops however the program ends. So work that is not locked has
// been left behind, and work that is locked belongs to an editor that is still open.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "platform/disk.hpp"

namespace coop {

struct LeftWork {
    std::filesystem::path file, level;
};

/// Work in `folder` that no open editor has and that is not in its level's file, the newest first.
std::vector<LeftWork> left_work(const std::filesystem::path& folder);

/// Removes it, unless an editor has taken it up since.
void drop_left_work(const LeftWork& work);

struct Recovered {
    std::string bytes;
    bool file_has_changed = false;  ///< The level's file is no longer the one that the work began from.
};

class Recovery {
public:
    /// With an empty `folder` nothing can be kept.
    explicit Recovery(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Makes the newest work that was left on `level` this editor's own. `on_disk` is that file, if there is one.
    std::optional<Recovered> take_up(const std::filesystem::path& level, const std::optional<std::string>& on_disk);

    /// Returns what went wrong, or an empty string.
    [[nodiscard]] std::string keep(const std::string& bytes, const std::filesystem::path& level,
                                   const std::optional<std::string>& on_disk);
    /// Removes this editor's work, and no other's.
    void forget();

private:
    std::filesystem::path folder_, file_;
    LockedFile lock_;  ///< The .origin file, while `file_` is ours.
};

}  // namespace coop
