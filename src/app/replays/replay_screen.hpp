#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/play/run_view.hpp"
#include "run/clock.hpp"

namespace coop {

/// Watching a replay, with pause, speed and seek. From here it can be saved or raced.
class ReplayScreen : public AppScreen {
public:
    ReplayScreen(App& app, Replay replay);

    void handle(const Input& input) override;
    TouchNeeds touch_needs() const override { return {.layers = &view_.lab.layers}; }
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;
    bool is_animated() const override { return is_running() || sought_ || winding_ != 0; }
    /// Puts the overlay back as it was, for the sake of a paused game underneath.
    void leave() override { app.debug = overlay_before_; }

    const ComparedRun& timeline() const { return view_.timeline(); }
    Layers layers() const { return view_.lab.layers; }
    const Replay& replay() const { return replay_; }
    std::optional<Subject> subject() override { return Subject{.screen = this, .replay = &replay_}; }

private:
    /// A button under the bar, which also names the key that does the same.
    struct Tool {
        std::string label, key, pad_button;
        std::function<void()> use;
        std::string_view symbol;  ///< Stands for the label where space is short.
        Rect place;
    };

    /// The controls along the foot of the canvas.
    struct Panel {
        Rect whole, bar, pace;
        std::vector<Tool> tools;
        bool has_symbols = false, names_keys = false, shows_length = true;
    };

    bool at_end() const;
    bool is_running() const { return !paused_ && (!at_end() || view_.is_settling()); }
    /// The tick that is showing, or that a seek is on its way to.
    std::int32_t position() const { return sought_.value_or(view_.state().tick); }
    std::vector<Tool> tools();
    Panel lay_out(const Canvas& canvas);
    void draw_tool(Canvas& canvas, const Panel& panel, const Tool& tool) const;
    void press(const Input& input);
    void wind(const Input& input);
    void point(const Input& input);
    void toggle_pause();
    void step_by(int ticks);
    void change_speed(int doublings);
    void race();
    void seek(std::int32_t tick);
    void go_on_seeking();
    std::string pace() const;

    Replay replay_;
    bool can_race_, overlay_before_;
    RunView view_;
    Clock clock_;
    bool paused_ = false, dragging_ = false;
    int doublings_ = 0;  ///< The speed is 2 to this power.
    int winding_ = 0;    ///< -1 or 1 while a trigger or the stick is held.
    Input winding_press_{Input::PadDown};
    std::optional<std::int32_t> sought_;
    std::optional<Point> pointer_;
};

}  // namespace coop
