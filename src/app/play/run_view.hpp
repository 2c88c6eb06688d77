#pragma once

#include "app/app.hpp"
#include "lab/run_controls.hpp"
#include "lab/slow_notice.hpp"
#include "render/hud.hpp"
#include "render/liveries.hpp"
#include "render/scene.hpp"

namespace coop {

/// Draws a run and makes its sounds: the scene, the HUD and the overlay. Play and replays each have one.
class RunView final : public ControlledRun {
public:
    RunView(App& app, ComparedRun timeline);

    /// Begins a new timeline. With `keep_view` the camera stays where it is, unless the bounds or the zoom changed.
    void begin(ComparedRun timeline, bool keep_view) override;

    /// One tick with `keys`, or if the game has ended, one tick of its particles.
    void advance(Keys keys);

    /// Ask before each tick that the clock calls for. If true, the picture is frozen on a boss's last hit, and that
    /// tick is spent on the freeze: the game never hears of it.
    bool spends_tick_frozen();

    /// Moves the particles by one tick while the game stands still.
    void advance_particles() { scene_.advance(timeline_.level(), state(), {}); }

    /// Goes to a tick of the timeline. The very next one is seen and heard as if it were played.
    void seek(std::int32_t tick) override;

    /// Takes the key that toggles the overlay, and while it is on, the lab's keys that do not change the run.
    Lab::Reply handle(const Input& input) override;

    /// Counts a frame for the overlay's frame rate.
    void count_frame(double seconds);

    /// Call after each `Clock::run`, so that the view can say why the game is slow.
    void follow_speed(const Clock& clock);

    void draw(Canvas& canvas, float between, const Timeline* ghost = nullptr, HudNotes hud = {});

    const ComparedRun& timeline() const override { return timeline_; }
    /// The first player, for what only one can do.
    const Player& player() const { return state().players.front(); }
    bool is_settling() const { return scene_.is_settling(); }
    /// Whether another frame is needed even though no time passes in the game.
    bool needs_redraw() const { return app_.debug && lab.costs_are_stale(state().tick); }
    std::span<const Rect> chickens_on_screen() const override { return chickens_on_screen_; }

    /// That of the last frame drawn.
    const View& drawn_view() const { return drawn_view_; }

    Seating seating = seated_in_order;
    float covered_foot = 0;  ///< The camera leaves out this much of the canvas, for controls that lie over it.

private:
    /// The moment at which a life was lost, which is shown in place of the ticks that follow it.
    struct Hit {
        State state;
        std::int32_t shown_until;
    };

    Rect area_in(const Canvas& canvas) const;
    void present_tick();
    void follow_hit(std::span<const Event> events);
    void toggle_overlay();
    void save_layer_setting(Layer layer);

    App& app_;
    ComparedRun timeline_;
    Scene scene_;
    std::optional<Hit> hit_;
    int frozen_ticks_ = 0;  ///< Left of a freeze, and one more for the tick that ends it.
    EventSounds event_sounds_;
    SlowNotice slow_notice_;
    View drawn_view_;
    std::vector<Rect> chickens_on_screen_;
    float fps_ = 0;
    int frames_ = 0;
    double frames_seconds_ = 0;
};

}  // namespace coop
