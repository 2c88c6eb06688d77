#pragma once

#include "app/play/mode.hpp"
#include "app/play/notices.hpp"
#include "app/play/party.hpp"
#include "app/play/run_recorder.hpp"
#include "app/play/run_view.hpp"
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
    Mistake mistake = Mistake::None;  ///< In place of any that a scene names.
    std::unique_ptr<PlayMode> mode = std::make_unique<LevelFileMode>();
    std::vector<KeyRun> keys;  ///< Played before the player takes over. That run sets no record.
};

/// Playing a level: the fixed-timestep loop, the ghost, and reloading when the file is saved.
class PlayScreen final : public AppScreen {
public:
    PlayScreen(App& app, PlayRequest request);
    using AppScreen::app;

    void come_to_top() override;
    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;
    bool is_animated() const override;
    TouchNeeds touch_needs() const override {
        return {.steered = &timeline().level(), .pauses = !mode_->is_over_editor(), .layers = &view_.lab.layers};
    }
    Joining joining() const override { return Joining::OnOffer; }
    void leave() override;
    std::optional<Subject> subject() override;
    /// If the text there differs, that counts as a save.
    void level_moved(const std::filesystem::path& from, const std::filesystem::path& to) override;

    void restart();
    /// Goes on in a new version of the level. If that cannot be played, its errors show over the last that could.
    void take_version(Loaded loaded);
    /// Goes on from where a run of another version has got to. This run then sets no time.
    void carry_on_from(const Timeline& run);
    /// Takes effect at the next restart.
    void set_mistake(Mistake mistake) { run_controls_.mistake = mistake; }

    /// Closes this screen and the `menus` above it, and goes back to the map or the list of levels.
    void give_up(int menus);

    const ComparedRun& timeline() const { return view_.timeline(); }
    Layers layers() const { return view_.lab.layers; }
    const std::filesystem::path& path() const { return path_; }
    const PlayMode& mode() const { return *mode_; }
    const Player& player() const { return view_.player(); }
    std::size_t seat_of(std::size_t player) const { return view_.seating[player]; }
    /// As in its file, with a chicken for each player and without the lab's balls.
    const Level& level() const { return *level_; }
    std::string record_id() const { return mode_->record_id(*this); }
    /// The record that stood before the run that has just ended, or nothing if it could not set one.
    const std::optional<Record>& record_before() const { return record_before_; }
    /// The bests of as many as are playing, as they stood when the run began.
    const Record& to_beat() const { return to_beat_; }
    /// The time or score of the level's gold run, if it has one.
    std::optional<Best> gold_result() const { return recorder_.gold_result(); }
    bool beats_gold(const Best& result) const { return recorder_.beats_gold(result); }
    const std::vector<Diagnostic>& problems() const { return problems_; }
    const RunLog& log() const { return log_; }
    /// The run so far.
    Replay replay() const { return recorder_.replay_of(timeline()); }
    /// Why this run sets no time or score, or nothing if it is fair.
    std::optional<Untimed> untimed() const;
    bool is_auto_paused() const { return auto_paused_; }
    bool was_assisted() const { return recorder_.was_assisted(); }
    /// Whether the run so far could set a record.
    bool counts() const { return recorder_.may_set_record() && !untimed(); }

private:
    bool is_waiting() const { return waiting_ && !app.debug && !party_.has_keys(timeline()); }
    /// The seats that should be in play, once there are as many as the level needs.
    std::vector<std::size_t> seats_wanted();
    /// Gives each of them a chicken in `level_`.
    void seat(std::vector<std::size_t> seats);
    /// Adds and removes chickens as people join and leave.
    void follow_seats();
    bool shows_ghost() const;
    void load_ghost();
    bool has_endless_lives_assist(const Level& level) const;
    /// The next medal, in a level that is played for score.
    std::optional<MedalAim> medal_aim() const;
    /// Reminds a player who keeps being hurt that the level can be skipped, since endless lives bring up no menu.
    void offer_to_skip();
    void play_script(std::span<const KeyRun> script);
    void draw_notices(Canvas& canvas) const;
    void begin(std::shared_ptr<const Level> level, State first, bool keep_view);
    void reload();
    bool run_ticks(double seconds, bool on_top);
    bool offer_to_lab(const Input& input);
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
    std::unique_ptr<PlayMode> mode_;
    RunRecorder recorder_;
    RunView view_;
    std::shared_ptr<const Level> level_ = timeline().shared_level();
    RunControls run_controls_{app, view_, app.debug};
    Clock clock_;
    Party party_{app};
    Watcher watcher_;
    std::vector<Diagnostic> problems_;
    bool stale_ = false;     ///< The file has errors, so what is running is an earlier save.
    bool is_draft_ = false;  ///< The level had errors when this run began.
    bool must_reload_ = false;
    bool carried_on_ = false;  ///< This run began where another had got to.
    bool scripted_ = false;    ///< This run began with a script.
    bool players_changed_ = false;
    std::optional<Ghost> ghost_;
    bool gold_was_asked_for_ = false;  ///< The option as it stood when the ghost was loaded.
    RunLog log_;
    Record to_beat_;
    bool waiting_ = false;
    bool is_contest_ = true;  ///< The clock, the ghost and the medals show.

    bool covered_ = false;      ///< A menu is on top.
    bool auto_paused_ = false;  ///< Paused with no menu, because the window lost the focus.
    int ticks_since_end_ = 0;
    std::size_t results_depth_ = 0;  ///< How many screens are open while the results are on top.
    std::optional<Record> record_before_;
};

/// What plays the level in that file from a menu. If it cannot be played, says why and returns nothing.
std::optional<PlayRequest> request_for(App& app, const std::filesystem::path& path);

/// Starts the level in that file, or its lesson, or says why it cannot be played and returns false.
bool open_level(App& app, const std::filesystem::path& path);

}  // namespace coop
