#include "lab/course/stage.hpp"

#include <utility>

#include "lab/course/diagrams.hpp"
#include "lab/course/layout.hpp"
#include "language/translate.hpp"

namespace coop {

View stage_view(const Frame& frame) {
    constexpr Rect stage = course_area::stage;
    const Box bounds = frame.level.bounds;
    const float zoom =
        std::clamp(std::min(stage.w / View{}.size(bounds.w), stage.h / View{}.size(bounds.h)), 0.5F, 8.F);
    const Point chicken = frame.place({in_pixels(bounds.centre())}, first_chicken).centre();
    const auto lead = [&](float offset, Fixed size, float room) {
        const float slack = std::max(0.F, View{}.size(size) - room / zoom) / 2;
        return std::clamp(offset, -slack, slack);
    };
    const WorldPoint middle = in_pixels(bounds.centre());
    return centred_view({middle.x + lead(chicken.x, bounds.w, stage.w), middle.y + lead(chicken.y, bounds.h, stage.h)},
                        zoom, stage);
}

void draw_stage(Canvas& canvas, const Scene& scene, const Exercise& exercise, float between, std::optional<Vec> goal) {
    constexpr Rect stage = course_area::stage;
    const Frame frame = exercise.frame(between);
    const View view = stage_view(frame).snapped(canvas.density);
    const Rect whole_canvas = std::exchange(canvas.area, stage);
    canvas.clip(stage);
    scene.draw(canvas, view, frame);
    const std::optional<Frame> right = exercise.right_frame(between);
    const bool parted = right && right->now.bodies[first_chicken].corner != frame.now.bodies[first_chicken].corner;
    if (parted) scene.draw_ghost(canvas, view, *right);
    draw_diagrams({canvas, view, frame, exercise.scratch()}, exercise);
    if (parted) {
        const Rect ghost = right->place(view, first_chicken);
        draw_dashed_frame(canvas, ghost, yes_ink);
        draw_caption(canvas, tr("Without the mistake"), {ghost.centre().x, ghost.bottom() + 22}, yes_ink);
    }
    if (goal) {
        draw_dashes(canvas, frame.place(view, first_chicken).centre(), view.place(*goal), ink::white, 2);
        canvas.fill(around(view.place(*goal), 14, 14), ink::white, 7);
    }
    if (right) {
        canvas.frame(stage, no_ink, 4);
        draw_caption(canvas, tr("A mistake is switched on"), {stage.centre().x, stage.y + 24}, no_ink);
    }
    canvas.area = whole_canvas;
    canvas.clip(whole_canvas);
}

}  // namespace coop
