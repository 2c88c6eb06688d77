// The edited level's file, and the recovery file that outlives a crash.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "editor/recovery.hpp"
#include "platform/new_file.hpp"

namespace coop {

/// Why the editor cannot open `path`, or an empty string. A file that does not exist yet can be opened.
std::string why_not_editable(const std::filesystem::path& path);

class Storage {
public:
    /// Either folder may be empty, if the player has none. A temporary file is one that the game made to hold a link.
    Storage(std::filesystem::path path, std::filesystem::path recovery_folder, std::filesystem::path levels_folder,
            bool is_temporary = false);

    const std::filesystem::path& path() const { return path_; }
    /// The file as last read or written. Nothing if there is none.
    const std::optional<std::string>& on_disk() const { return on_disk_; }

    /// Reads the file again, and returns whether someone else has changed it. An empty one is taken to be half written.
    bool look_again();

    /// A new, temporary or read-only level is saved under a free name among the player's levels, which becomes its
    /// path. Returns what went wrong, or an empty string.
    [[nodiscard]] std::string save(const std::string& bytes);
    /// Saves as a new file, which becomes its path. It fails if that name is taken.
    [[nodiscard]] std::string save_as(const std::filesystem::path& target, const std::string& bytes);
    bool is_temporary() const { return is_temporary_; }
    /// Whether saving will leave this file alone, and make a copy.
    bool needs_copy() const;

    /// Work that an earlier run left unsaved, which from now on is this editor's. Call it once, before keeping any.
    std::optional<Recovered> recover() { return recovery_.take_up(path_, on_disk_); }
    [[nodiscard]] std::string keep_for_recovery(const std::string& bytes) {
        return recovery_.keep(bytes, path_, on_disk_);
    }
    void forget_recovery() { recovery_.forget(); }

private:
    std::string note_saved(const Written& written, const std::string& bytes);

    std::filesystem::path path_, levels_folder_;
    Recovery recovery_;
    std::optional<std::string> on_disk_;
    bool is_temporary_;
    /// Its name is only a wish until it is saved. A file that appears under that name is another window's level.
    bool is_new_ = false;
};

}  // namespace coop
