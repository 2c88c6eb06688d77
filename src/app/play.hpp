#pragma once

#include "app/clock.hpp"
#include "app/controls.hpp"
#include "app/run_recorder.hpp"
#include "app/run_view.hpp"
#include "files/level_file.hpp"
#include "files/watcher.hpp"

namespace coop {

struct PlayRequest {
    std::filesystem::path path;  ///< Watched for saves. Empty for a level with no file, which sets no records.
    Loaded loaded;               ///< Must hold a level.
    std::filesystem::path record_to;
    std::optional<State> from;  ///< Where runs begin, if not at the level's start.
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

    /// Closes this screen and the `menus` above it, and goes back to the list of levels.
    void give_up(int menus);

    const Timeline& timeline() const { return view_.timeline(); }
    const std::filesystem::path& path() const { return path_; }
    const std::vector<Diagnostic>& problems() const { return problems_; }

private:
    void begin(std::shared_ptr<const Level> level, State first, bool keep_view);
    void reload();
    bool offer_to_lab(const Input& input);
    void resume_controls();
    /// Returns whether the game was paused for want of the focus or a gamepad.
    bool end_auto_pause();
    void follow_assists();
    void tick();
    std::optional<Record> save_result();

    std::filesystem::path path_;
    RunRecorder recorder_;
    std::optional<State> from_;
    RunView view_;
    std::shared_ptr<const Level> level_ = timeline().shared_level();  ///< As in its file, without the lab's balls.
    RunControls run_controls_{app, view_, app.debug};
    Clock clock_;
    Controls controls_;
    Watcher watcher_;
    std::vector<Diagnostic> problems_;
    bool stale_ = false;  ///< The file has errors, so what is running is an earlier save.
    std::optional<Timeline> ghost_;

    bool covered_ = false;      ///< A menu is on top.
    bool auto_paused_ = false;  ///< Paused with no menu, because the window lost the focus.
    int ticks_since_end_ = 0;
    std::optional<Record> record_before_;
};

/// Starts the level in that file, or says why it cannot be played and returns false.
bool open_level(App& app, const std::filesystem::path& path);

}  // namespace coop
