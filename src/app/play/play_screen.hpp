#pragma once

#include "app/packs/packs.hpp"
#include "app/play/notices.hpp"
#include "app/play/run_recorder.hpp"
#include "app/play/run_view.hpp"
#include "app/replays/race.hpp"
#include "app/rush/rush_run.hpp"
#include "game/state.hpp"
#include "levels/level_file.hpp"
#include "platform/watcher.hpp"
#include "run/clock.hpp"
#include "ui/controls.hpp"

namespace coop {

struct PlayRequest {
    std::filesystem::path path;  ///< Watched for saves. Empty for a level with no file, which sets no records.
    Loaded loaded;               ///< Must hold a level.
    std::filesystem::path record_to;
    std::optional<State> from;        ///< Where runs begin, if not at the level's start.
    bool waits = false;               ///< Each run stands at its first tick until a key is pressed.
    Mistake mistake = Mistake::None;  ///< In place of any that a scene names.
    std::optional<Seeding> rush;      ///< Set for the coin rush, whose runs have seeds and a table of their own.
    std::optional<PackLevel> in_pack;
    std::optional<Rival> rival;  ///< Set for a race against a replay, which takes the usual ghost's place.
};

/// Playing a level: the fixed-timestep loop, the ghost, and reloading when the file is saved.
class PlayScreen : public AppScreen {
public:
    PlayScreen(App& app, PlayRequest request);

    void come_to_top() override;
    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;
    bool is_animated() const override;
    void leave() override;

    void restart();
    /// Goes on in a new version of the level. If that cannot be played, its errors show over the last that could.
    void take_version(Loaded loaded);
    /// The level's file is that one from now on. If its text differs, that counts as a save.
    void move_to(const std::filesystem::path& path);
    /// Puts the chicken where it is in a run of another version. This run then sets no time.
    void carry_on_from(const Timeline& run);
    /// Takes effect at the next restart.
    void set_mistake(Mistake mistake) { run_controls_.mistake = mistake; }

    /// Closes this screen and the `menus` above it, and goes back to the map or the list of levels.
    void give_up(int menus);

    const ComparedRun& timeline() const { return view_.timeline(); }
    Layers layers() const { return view_.lab.layers; }
    const std::filesystem::path& path() const { return path_; }
    const std::optional<PackLevel>& in_pack() const { return in_pack_; }
    const std::vector<Diagnostic>& problems() const { return problems_; }
    const RunLog& log() const { return log_; }
    /// The run so far.
    Replay replay() const { return recorder_.replay_of(timeline()); }
    const std::optional<Rival>& rival() const { return rival_; }
    /// Why this run sets no time or score, or nothing if it is fair.
    std::optional<Untimed> untimed() const;
    /// Says who won, below the results, if this was a race.
    void draw_race_result(Canvas& canvas) const;
    /// Whether passing this level by should be offered.
    virtual bool may_skip() const;

protected:
    /// Called after each tick in which the game was being played.
    virtual void after_tick() {}
    virtual void show_results();
    bool was_assisted() const { return recorder_.was_assisted(); }
    /// Whether the run so far could set a record.
    bool counts() const { return recorder_.may_set_record() && !untimed(); }

private:
    bool is_waiting() const { return waiting_ && !app.debug && !controls_.has_keys(); }
    bool shows_ghost() const;
    void load_ghost();
    void draw_notices(Canvas& canvas) const;
    void begin(std::shared_ptr<const Level> level, State first, bool keep_view);
    void reload();
    bool offer_to_lab(const Input& input);
    void resume_controls();
    /// Returns whether the game was paused for want of the focus or a gamepad.
    bool end_auto_pause();
    void follow_assists();
    void tick();
    /// Saves what the run has earned, up to its last tick even if the lab is showing an earlier one.
    std::optional<Record> save_result(RunRecorder& recorder);
    std::optional<Record> save_result() { return save_result(recorder_); }
    /// Saves the score so far and leaves the run open, since a tab that is out of sight can end with no warning.
    void keep_score();

    std::filesystem::path path_;
    std::optional<PackLevel> in_pack_;
    RunRecorder recorder_;
    std::optional<State> from_;
    RunView view_;
    std::shared_ptr<const Level> level_ = timeline().shared_level();  ///< As in its file, without the lab's balls.
    RunControls run_controls_{app, view_, app.debug};
    Clock clock_;
    Controls controls_;
    Watcher watcher_;
    std::vector<Diagnostic> problems_;
    bool stale_ = false;     ///< The file has errors, so what is running is an earlier save.
    bool is_draft_ = false;  ///< The level had errors when this run began.
    bool must_reload_ = false;
    bool carried_on_ = false;  ///< This run began where another had got to.
    std::optional<Ghost> ghost_;
    bool gold_was_asked_for_ = false;  ///< The option as it stood when the ghost was loaded.
    RunLog log_;
    Record to_beat_;  ///< As it stood when the run began.
    bool waits_ = false, waiting_ = false;
    std::optional<RushRun> rush_;
    std::optional<Rival> rival_;

    bool covered_ = false;      ///< A menu is on top.
    bool auto_paused_ = false;  ///< Paused with no menu, because the window lost the focus.
    int ticks_since_end_ = 0;
    std::optional<Record> record_before_;
};

/// What plays the level in that file from a menu. If it cannot be played, says why and returns nothing.
std::optional<PlayRequest> request_for(App& app, const std::filesystem::path& path);

/// Starts the level in that file, or its lesson, or says why it cannot be played and returns false.
bool open_level(App& app, const std::filesystem::path& path);

/// The first state of a level that has just been saved during play. The chicken keeps its place and its motion unless
/// that place is now in a solid, on spikes or out of bounds.
State carried_over(const Level& old_level, const State& old_state, const Level& level);

}  // namespace coop
