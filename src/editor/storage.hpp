// The edited level's file, and the recovery file that outlives a crash.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace coop {

/// What a new level starts as.
std::string starter_level();

/// `wanted`, or if that is taken the first of name-2, name-3 and so on that is not.
std::filesystem::path unused_path(const std::filesystem::path& wanted);

/// Why the editor cannot open `path`, or an empty string. A file that does not exist yet can be opened.
std::string why_not_editable(const std::filesystem::path& path);

class Storage {
public:
    /// Either folder may be empty, if the player has none.
    Storage(std::filesystem::path path, std::filesystem::path recovery_folder, std::filesystem::path copies_folder);

    const std::filesystem::path& path() const { return path_; }
    /// The file as last read or written. Nothing if there is none.
    const std::optional<std::string>& on_disk() const { return on_disk_; }

    /// Reads the file again, and returns whether someone else has changed it. An empty one is taken to be half written.
    bool look_again();

    /// A level that cannot be written is saved as a new file among the copies, which becomes its path.
    /// Returns what went wrong, or an empty string.
    [[nodiscard]] std::string save(const std::string& bytes);
    bool is_read_only() const;

    /// Work that an earlier run left unsaved.
    std::optional<std::string> recovered() const;
    [[nodiscard]] std::string keep_for_recovery(const std::string& bytes) const;
    void forget_recovery() const;

private:
    std::filesystem::path recovery_file() const;

    std::filesystem::path path_, recovery_folder_, copies_folder_;
    std::optional<std::string> on_disk_;
};

}  // namespace coop
