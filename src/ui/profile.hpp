#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "saves/store/saves.hpp"
#include "saves/store/store.hpp"

namespace coop {

/// The store as the screens see it: settings, records and best runs. Whatever goes wrong with the files, the game plays
/// on, and the player is told through `take_notices`.
class Profile {
public:
    /// With an empty `folder` nothing is saved.
    explicit Profile(std::filesystem::path folder);

    Settings settings;
    /// Also tries again whatever else could not be saved.
    void save_settings();

    const Progress& progress() const { return progress_; }
    /// The record on the level with that fingerprint, wherever it was played.
    Record record_on(std::uint64_t level) const { return coop::record_on(progress_, level); }
    /// The record that has no level but only a name, as a scene of the course has.
    Record record_of(const std::string& name) const { return find_record(progress_, name); }
    /// Keeps whichever figures are better. `level_id` says where it was played.
    void note(const std::string& level_id, const Record& record);

    const RushBests& rush_bests() const { return rush_bests_; }
    void note_rush(const RushScore& run);

    /// `file` is a `run_file` or a `rush_run_file`.
    std::optional<Replay> best_run(const std::string& file) const;
    bool has_best_run(const std::string& file) const;
    /// Keeps a whole win, or a whole run of an endless level, if it beats the one that is stored.
    void offer_best_run(const std::string& file, const Replay& run);

    /// Takes in what another copy of the game has saved, but for the window's own settings.
    void reread();
    /// Call on every frame. Now and then it rereads, and tries again what could not be saved.
    void keep_up(double seconds);
    /// Goes up whenever the records or the settings have been read anew and differ.
    int edition() const { return edition_; }

    /// Starts afresh, and sets the old records and best runs aside. If it cannot, nothing has changed.
    bool reset_progress();

    Store& store() { return store_; }
    const std::filesystem::path& folder() const { return store_.folder(); }
    std::filesystem::path subfolder(const char* name) const { return folder().empty() ? folder() : folder() / name; }
    std::filesystem::path levels_folder() const { return subfolder("levels"); }
    std::filesystem::path replays_folder() const { return subfolder("replays"); }
    std::filesystem::path scenes_folder() const { return subfolder("lab"); }

    std::vector<std::string> take_notices();

private:
    /// A best run that is not named by its fingerprint, as earlier releases named them.
    struct NamedRun {
        std::filesystem::file_time_type changed;
        std::vector<std::string> stands_for;
    };

    template <class Saved>
    void take_in(const char* file, Saved& saved);
    void list_named_runs();
    /// Those that may hold the best run for `file`.
    std::vector<std::string> files_for(const std::string& file) const;
    void report(const std::optional<Trouble>& trouble);
    void notify(std::string notice);

    Store store_;
    Progress progress_;
    RushBests rush_bests_;
    Settings saved_settings_;
    std::map<std::string, NamedRun> named_runs_;
    std::vector<std::string> notices_;
    double seconds_unread_ = 0;
    int edition_ = 0;
};

}  // namespace coop
