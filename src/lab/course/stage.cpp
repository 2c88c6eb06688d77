#include "lab/course/stage.hpp"

#include <utility>

#include "lab/costs.hpp"
#include "lab/moves.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

/// A tag that is large enough for a learner, and is brought on to the stage if its place is not.
void draw_caption(Canvas& canvas, const std::string& text, Point at, Colour colour, Align align = Align::Centre) {
    const Rect area = canvas.area.grown(-4);
    at = {std::max(area.x, std::min(at.x, area.right())), std::max(area.y, std::min(at.y, area.bottom()))};
    draw_tag(canvas, text, at, colour, align, TextStyle::Note);
}

void draw_hitboxes(const OverlayContext& context) {
    PaintBudget budget(context.canvas);
    for (const ThingId id : live_in(context.frame, {}, context.visible())) {
        const Rect rect = context.frame.place(context.view, id);
        if (!budget.affords_frame(rect)) continue;
        const bool small = std::max(rect.w, rect.h) < 20;
        if (!small) context.canvas.frame(rect.grown(1), ink::night, 5);
        context.canvas.frame(rect, id == context.chicken ? box_a_ink : box_b_ink, small ? 1 : 3);
    }
}

/// The part of `strip` that lies level with `rect` on `axis`.
Rect cast_on(Rect strip, Rect rect, Axis axis) {
    return axis == Axis::X ? Rect{rect.x, strip.y, rect.w, strip.h} : Rect{strip.x, rect.y, strip.w, rect.h};
}

void draw_shadows(const OverlayContext& context, Box a, Box b) {
    Canvas& canvas = context.canvas;
    const Rect area = canvas.area;
    // The width of the strips along the bottom and the left, where shadows fall.
    const float print = canvas.size_of(TextStyle::Note),
                gutter = std::max(print + 4, std::clamp(area.h / 11, 26.F, 44.F));
    const auto lane = [&](Axis axis, float from, float width) {
        return axis == Axis::X ? Rect{area.x, area.bottom() - from - width, area.w, width}
                               : Rect{area.x + from, area.y, width, area.h};
    };
    const std::array boxes{std::pair{a, box_a_ink}, std::pair{b, box_b_ink}};
    for (const auto& [box, colour] : boxes) {
        const Rect rect = context.view.place(box);
        canvas.fill({rect.x, rect.bottom(), rect.w, area.bottom() - rect.bottom()}, colour.faded(0.2F));
        canvas.fill({area.x, rect.y, rect.x - area.x, rect.h}, colour.faded(0.2F));
    }
    for (const Axis axis : axes) canvas.fill(lane(axis, 0, gutter), ink::night);
    const Rect both = context.view.place(intersection(a, b));
    for (const Axis axis : axes) {
        if (shared_shadows(a, b)[axis] > 0) canvas.fill(cast_on(lane(axis, 2, gutter - 4), both, axis), yes_ink);
        canvas.fill(cast_on(lane(axis, 0.52F * gutter, 0.27F * gutter), context.view.place(a), axis), box_a_ink, 3);
        canvas.fill(cast_on(lane(axis, 0.2F * gutter, 0.27F * gutter), context.view.place(b), axis), box_b_ink, 3);
    }
    if (overlaps(a, b)) canvas.fill(both, yes_ink.faded(0.6F));
    canvas.text("x", {area.right() - 18, area.bottom() - gutter / 2}, print, ink::white, Align::Centre);
    canvas.text("y", {area.x + gutter / 2, area.y + 18}, print, ink::white, Align::Centre);
}

/// The two ways out of `solid`, of which the game takes the shorter.
void draw_depths(const OverlayContext& context, Box chicken, Box solid) {
    if (!overlaps(chicken, solid)) return;
    Canvas& canvas = context.canvas;
    Vec out;
    for (const Axis axis : axes) {
        const Fixed back = solid.low(axis) - chicken.high(axis), on = solid.high(axis) - chicken.low(axis);
        out[axis] = -back <= on ? back : on;
    }
    const Fixed across = std::abs(out.x), down = std::abs(out.y);
    const Axis shorter = across < down || (across == down && out.x < 0 && out.y > 0) ? Axis::X : Axis::Y;
    const Rect rect = context.view.place(chicken);
    canvas.fill(context.view.place(intersection(chicken, solid)), no_ink.faded(0.6F));
    draw_dashed_frame(canvas, rect, box_a_ink);
    for (const Axis axis : axes) {
        const Colour colour = axis == shorter ? yes_ink : ink::white;
        const Point tip = context.view.place(chicken + along(axis, out[axis])).centre();
        const auto way = static_cast<float>(sign(out[axis]));
        draw_bold_arrow(canvas, rect.centre(), tip, colour);
        if (axis == Axis::X) {
            draw_caption(canvas, tr("x depth {pixels}", {{"pixels", pixels_text(across)}}),
                         tip + Point{way * (rect.w / 2 + 8), 0}, colour, way < 0 ? Align::Right : Align::Left);
        } else {
            draw_caption(canvas, tr("y depth {pixels}", {{"pixels", pixels_text(down)}}),
                         tip + Point{0, way * (rect.h / 2 + 20)}, colour);
        }
    }
}

void draw_footprints(const OverlayContext& context, const std::deque<Box>& footprints) {
    std::optional<Box> framed;
    for (const Box box : footprints) {
        const Rect rect = context.view.place(box);
        // Frames that lay over each other would only be a blur.
        if (!framed || !overlaps(*framed, box))
            context.canvas.frame(context.view.place(framed.emplace(box)), ink::white, 1);
        context.canvas.fill(around(rect.centre(), 7, 7), ink::night, 3);
        context.canvas.fill(around(rect.centre(), 4, 4), ink::white);
    }
}

void draw_faint_cells(const OverlayContext& context, Fixed cell) {
    draw_cell_lines(context, cell, ink::white.faded(context.view.size(cell) < 20 ? 0.15F : 0.4F));
}

/// Where the chicken looks and where the nearest thing is filed: by corners under that mistake, else by whole boxes.
void draw_filing(const OverlayContext& context, Box chicken, Box thing, bool by_corner) {
    const Fixed cell = context.frame.level.cell;
    const auto cells = [&](Box box) { return cells_under(by_corner ? unit_box(box.corner()) : box, cell); };
    const auto shade = [&](Box block, Colour colour) {
        const Rect rect = context.view.place(Box{block.x * cell, block.y * cell, block.w * cell, block.h * cell});
        context.canvas.fill(rect.clipped(context.canvas.area), colour.faded(0.35F));
        return rect;
    };
    draw_faint_cells(context, cell);
    const Rect filed = shade(cells(thing), box_b_ink);
    const Rect searched_cells = shade(grown(cells(chicken), by_corner ? 1 : 0), box_a_ink);
    draw_caption(context.canvas, tr("It is filed here"), {filed.x, filed.bottom() + 16}, box_b_ink, Align::Left);
    draw_caption(context.canvas, tr("The chicken looks here"), {searched_cells.centre().x, searched_cells.y - 16},
                 box_a_ink);
}

void draw_tests(const OverlayContext& context) {
    constexpr std::size_t most_to_join = 50;
    const std::span<const Box> boxes = context.scratch.boxes_in_grid();
    if (context.has_grid() || boxes.size() > most_to_join) {
        draw_pairs(context);
        return;
    }
    for (std::size_t a = 0; a < boxes.size(); ++a) {
        for (std::size_t b = a + 1; b < boxes.size(); ++b) {
            context.canvas.line(context.view.place(boxes[a].centre()), context.view.place(boxes[b].centre()),
                                ink::white.faded(0.35F));
        }
    }
}

void draw_moves_key(Canvas& canvas) {
    Point at{canvas.area.x + 12, canvas.area.y + 18};
    // Translators: the key to three arrows.
    for (const auto& [text, colour] : {std::pair{tr("Wanted move"), wanted_ink},
                                       {tr("Actual move"), actual_ink},
                                       {tr("Normal: out of the wall"), normal_ink}}) {
        draw_caption(canvas, text, at, colour, Align::Left);
        at.y += canvas.size_of(TextStyle::Note) + 11;
    }
}

}  // namespace

void draw_diagrams(const OverlayContext& context, const Exercise& exercise) {
    const LessonStep& step = exercise.lesson_step();
    const Level& level = exercise.level();
    const Box chicken = exercise.chicken();
    const ThingId nearest = nearest_thing(level, exercise.now(), chicken);
    const bool busy = shows(step, Diagram::Heat) || shows(step, Diagram::Pairs);

    if (busy) context.canvas.fill(context.canvas.area, ink::night.faded(ink::veil));
    if (shows(step, Diagram::Heat)) draw_heat(context);
    if (busy && context.has_grid()) draw_faint_cells(context, context.scratch.grid.cell());
    if (shows(step, Diagram::Pairs)) draw_tests(context);
    if (shows(step, Diagram::Footprints)) draw_footprints(context, exercise.footprints());
    draw_hitboxes(context);
    if (shows(step, Diagram::Moves)) {
        draw_moves(context);
        draw_moves_key(context.canvas);
    }
    if (nearest == nothing) return;

    const Box thing = exercise.box(nearest);
    if (!is_live(exercise.now(), nearest) && shows(step, Diagram::Comparisons))
        draw_dashed_frame(context.canvas, context.view.place(thing), box_b_ink);
    if (shows(step, Diagram::NineCells)) draw_filing(context, chicken, thing, exercise.mistake() == Mistake::NineCells);
    if (shows(step, Diagram::Shadows)) draw_shadows(context, chicken, thing);
    if (shows(step, Diagram::Depths)) draw_depths(context, exercise.put_at(), thing);
    if (shows(step, Diagram::Comparisons)) {
        const Rect a = context.view.place(chicken), b = context.view.place(thing);
        draw_caption(context.canvas, "A", a.corner() + Point{0, -17}, box_a_ink, Align::Left);
        draw_caption(context.canvas, "B", {b.right(), b.y - 17}, box_b_ink, Align::Right);
    }
}

View stage_view(const Exercise& exercise, Rect stage, float between) {
    const Frame frame = exercise.frame(between);
    const Box bounds = frame.level.bounds;
    // The stage shows at most this much of a level, however large it is.
    constexpr float most_width = 1680, most_height = 1040;
    const float least_zoom = std::min(stage.w / most_width, stage.h / most_height);
    const float zoom =
        std::clamp(std::min(stage.w / View{}.size(bounds.w), stage.h / View{}.size(bounds.h)), least_zoom, 8.F);
    const Point chicken = frame.place({in_pixels(bounds.centre())}, exercise.player().id).centre();
    const auto lead = [&](float offset, Fixed size, float space) {
        const float slack = std::max(0.F, View{}.size(size) - space / zoom) / 2;
        return std::clamp(offset, -slack, slack);
    };
    const WorldPoint middle = in_pixels(bounds.centre());
    return centred_view({middle.x + lead(chicken.x, bounds.w, stage.w), middle.y + lead(chicken.y, bounds.h, stage.h)},
                        zoom, stage);
}

void draw_stage(Canvas& canvas, Rect stage, const Scene& scene, const Exercise& exercise, float between,
                std::optional<Vec> goal) {
    const Frame frame = exercise.frame(between);
    const ThingId chicken = exercise.player().id;
    const View view = stage_view(exercise, stage, between).snapped(canvas.density);
    const Rect whole_canvas = std::exchange(canvas.area, stage);
    canvas.clip(stage);
    scene.draw(canvas, view, frame);
    const std::optional<Frame> right = exercise.right_frame(between);
    const bool parted = right && right->now.bodies[chicken].corner != frame.now.bodies[chicken].corner;
    if (parted) scene.draw_ghost(canvas, view, *right);
    draw_diagrams({canvas, view, frame, exercise.scratch(), chicken, chicken, TextStyle::Note}, exercise);
    if (parted) {
        const Rect ghost = right->place(view, chicken);
        draw_dashed_frame(canvas, ghost, yes_ink);
        draw_caption(canvas, tr("Without the mistake"), {ghost.centre().x, ghost.bottom() + 22}, yes_ink);
    }
    if (goal) {
        draw_dashes(canvas, frame.place(view, chicken).centre(), view.place(*goal), ink::white, 2);
        canvas.fill(around(view.place(*goal), 14, 14), ink::white, 7);
    }
    if (right) {
        canvas.frame(stage, no_ink, 4);
        draw_caption(canvas, tr("A mistake is switched on"), {stage.centre().x, stage.y + 24}, no_ink);
    }
    scene.draw_labels(canvas, view, frame, canvas.area);
    canvas.area = whole_canvas;
    canvas.clip(whole_canvas);
}

}  // namespace coop
