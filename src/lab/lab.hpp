#pragma once

#include "lab/costs.hpp"
#include "lab/history.hpp"
#include "lab/layers.hpp"
#include "lab/mistakes/compared_run.hpp"
#include "lab/mistakes/comparison.hpp"
#include "lab/overlay.hpp"
#include "lab/pan_zoom.hpp"
#include "render/hud.hpp"

namespace coop {

/// The part of the collision lab that only observes: the overlay, its layers, pan and zoom, and the choice of broad
/// phase. Nothing here can change a run; `RunControls` does that.
class Lab {
public:
    /// The result of handling an input.
    struct Reply {
        bool taken = false;
        std::optional<Layer> toggled;
        std::optional<std::int32_t> go_to;  ///< A line of the log was clicked.
        std::string message;
    };

    Reply handle(const Input& input, ComparedRun& timeline);

    /// A new timeline has begun. With `same_level`, ids still mean what they did.
    void begin(const ComparedRun& timeline, bool same_level);

    /// Call before and after each tick while the overlay is on.
    void before_tick(ComparedRun& timeline);
    void after_tick(ComparedRun& timeline);

    /// The ticks after `tick` are about to be played anew.
    void forget_after(std::int32_t tick) { history_.forget_after(tick); }

    /// Runs the present tick again, on a copy of the state, so that the Scratch shows it with the lab's broad phase.
    void rerun_tick(ComparedRun& timeline);

    /// Inspects what is at `place`, and returns whether anything is. Chickens in a heap take turns.
    bool inspect_at(const ComparedRun& timeline, Vec place, Fixed reach = 0);

    /// The view to draw the frame with.
    View view(const View& camera, const Frame& frame, const Canvas& canvas);
    /// Draws over the scene, with the view last given. `drawing` has been running since the frame began.
    /// `hud` is for the HUD, which the panels keep under.
    void draw(Canvas& canvas, const ComparedRun& timeline, const Frame& frame, float fps, Stopwatch drawing = {},
              const HudNotes& hud = {});

    /// The part of the level that the last frame showed, and the place under the pointer.
    Box visible() const { return shown_.covering(area_); }
    Vec pointed_at() const { return shown_.pick(pointer_.value_or(area_.centre())); }

    /// Measuring costs is slow and so not done every frame. Those on show may be of an earlier tick.
    bool costs_are_stale(std::int32_t tick) const { return layers.has(Layer::Cost) && costs_ && costs_tick_ != tick; }

    /// Whether its panels need the space that the level's hint would take.
    bool hides_hint() const { return shows_hint || layers.on.any(); }

    Layers layers;
    PanZoom pan_zoom;
    Fixed cell = 0;           ///< 0 for the level's own.
    bool shows_hint = false;  ///< The level's hint stays up, in a panel.
    bool in_play = true;      ///< False in a replay, which has fewer keys.
    /// How much of the canvas's foot is taken by a bar, which the panels keep off.
    std::function<float(const Canvas&)> bar_height = [](const Canvas&) { return 0.F; };

private:
    Reply press(int key, ComparedRun& timeline);
    Reply toggle(Layer layer);
    std::string switch_broadphase(const Level& level);
    std::string change_cell(const ComparedRun& timeline, int way);
    void configure(ComparedRun& timeline) const;
    Fixed cell_asked_for(const Level& level) const { return cell > 0 ? cell : level.cell; }
    ThingId subject(const Frame& frame) const;
    void catch_up(const ComparedRun& timeline);
    void refresh_costs(const ComparedRun& timeline);
    std::vector<Rect> to_keep_clear(const OverlayContext& context);
    void write_panels(const OverlayContext& context, Panels& panels, const ComparedRun& timeline, float fps,
                      bool pairs_thinned) const;

    Overlay overlay_;
    History history_;
    PanelDock dock_;
    StageTimer timer_;
    bool all_pairs_ = false;
    ThingId inspected_ = nothing;

    std::optional<BroadphaseCosts> costs_;
    std::int32_t costs_tick_ = 0;
    Stopwatch since_costs_;
    double costs_due_ = 0;  ///< In seconds.

    View camera_, shown_;
    Rect area_ = Canvas{}.area;                      ///< Of the canvas that they were for.
    Point subject_at_;                               ///< In the camera's view.
    std::array<Rect, max_players> chicken_margins_;  ///< The space that panels leave for each chicken.
    std::optional<Point> pointer_;
};

}  // namespace coop
