#pragma once

#include "app/app.hpp"
#include "lab/run_controls.hpp"
#include "render/scene.hpp"

namespace coop {

/// A timeline with everything that makes it seen and heard. Playing and watching a replay both put one on.
class Show final : public ControlledRun {
public:
    Show(App& app, Timeline timeline);

    /// Begins a new timeline. With `keep_view` the camera glides on from where it is, if the new level lets it.
    void begin(Timeline timeline, bool keep_view) override;

    /// One tick with `keys`, or if the game has ended, one tick of its aftermath.
    void advance(Keys keys);

    /// Lets particles run their course with the game at a standstill.
    void linger() { scene_.advance(timeline_.level(), state(), {}); }

    /// Goes to a tick of the timeline. The very next one is seen and heard as if it were played.
    void seek(std::int32_t tick) override;

    /// F1 or the backquote key, and with the overlay on, whatever only looks at the run.
    Lab::Reply handle(const Input& input) override;

    /// Counts a frame towards the frames a second.
    void count_frame(double seconds);

    void draw(Canvas& canvas, float between, const Timeline* ghost = nullptr, std::int64_t best_score = 0);

    const Timeline& timeline() const override { return timeline_; }
    bool is_settling() const { return scene_.is_settling(); }
    /// Whether another frame is needed even though no time passes in the game.
    bool is_behind() const { return app_.debug && lab.owes_survey(state().tick); }
    Rect chicken_on_screen() const override { return chicken_on_screen_; }

    bool with_hint = false;

private:
    void present_tick();
    void toggle_overlay();
    void remember(Layer layer);

    App& app_;
    Timeline timeline_;
    Scene scene_;
    Listener listener_;
    Rect chicken_on_screen_;
    float fps_ = 0;
    int frames_ = 0;
    double frames_seconds_ = 0;
};

}  // namespace coop
