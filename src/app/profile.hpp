#pragma once

#include "files/replay/replay.hpp"
#include "files/rush_bests.hpp"
#include "files/saves.hpp"

namespace coop {

/// The player's files: settings, progress, best runs and their own levels. Whatever goes wrong with them, the game
/// plays on, and the player is told through `take_notices`.
class Profile {
public:
    /// With an empty `folder` nothing is saved.
    explicit Profile(std::filesystem::path folder);

    Settings settings;
    void save_settings();

    const Progress& progress() const { return progress_; }
    Record record_of(const std::string& level_id) const;

    /// Keeps whichever figures are better. The file is read again first, so two copies of the game lose nothing.
    void note(const std::string& level_id, const Record& record);

    /// Takes in the records that another copy of the game has saved.
    void reread();
    /// Takes in the settings that are in the file, but for those of the window. Unsaved ones are lost.
    void reread_settings();

    /// Starts afresh. The old progress and best runs are kept under other names. Returns the progress file's, which is
    /// empty if there was no file, or nothing if it could not be moved and so nothing has changed.
    std::optional<std::filesystem::path> reset_progress();

    std::optional<Replay> best_run(const std::string& level_id) const;
    bool has_best_run(const std::string& level_id) const;
    void save_best_run(const std::string& level_id, const Replay& replay);

    const RushBests& rush_bests() const { return rush_bests_; }
    /// Enters a run of the coin rush. As with `note`, two copies of the game lose nothing.
    void note_rush(const RushScore& run);

    const std::filesystem::path& folder() const { return folder_; }
    std::filesystem::path levels_folder() const { return folder_.empty() ? folder_ : folder_ / "levels"; }
    std::filesystem::path replays_folder() const { return folder_.empty() ? folder_ : folder_ / "replays"; }
    std::filesystem::path scenes_folder() const { return folder_.empty() ? folder_ : folder_ / "lab"; }

    std::vector<std::string> take_notices();

private:
    /// Returns whether the file may be written. A damaged one is set aside first; a newer one is left alone.
    template <class Saved>
    bool load(const std::string& name, Saved& saved);
    /// Reads the progress again and adds what is unsaved. Returns whether the file may be written.
    bool merge_progress();
    /// `failure` is the notice to give, in English, with {file} and {error} in it.
    bool write(const std::filesystem::path& file, const std::string& bytes, std::string_view failure);
    void notify(std::string notice);
    std::filesystem::path run_file(const std::string& level_id) const;

    std::filesystem::path folder_;
    Progress progress_;
    Progress unsaved_;
    Settings saved_settings_;
    RushBests rush_bests_, unsaved_rushes_;
    std::vector<std::string> notices_;
};

}  // namespace coop
