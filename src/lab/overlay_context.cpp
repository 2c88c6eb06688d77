#include "lab/overlay_context.hpp"

#include <fmt/format.h>

#include "ui/widgets.hpp"

namespace coop {

bool PaintBudget::affords_fill(Rect rect) {
    const Rect seen = rect.clipped(area_);
    return rect.overlaps(area_) && pay(seen.w * seen.h);
}

bool PaintBudget::affords_frame(Rect rect, float effort) {
    const Rect near = area_.grown(8), seen = rect.clipped(near);
    const bool surrounds = rect.holds(near.corner()) && rect.holds({near.right(), near.bottom()});
    return rect.overlaps(near) && !surrounds && pay(effort * 4 * (seen.w + seen.h));
}

bool PaintBudget::pay(float pixels) {
    constexpr float for_any_mark = 150;
    if (pixels + for_any_mark > pixels_left_) return false;
    pixels_left_ -= pixels + for_any_mark;
    return true;
}

std::vector<std::uint32_t> inserted_in(const Scratch& scratch, Box area) {
    std::vector<std::uint32_t> found;
    if (scratch.movers.empty()) return found;
    const bool has_grid = scratch.broadphase != Broadphase::AllPairs;
    if (has_grid) scratch.grid.query(area, [&](std::uint32_t n) { found.push_back(n); });
    for (std::uint32_t n = has_grid ? scratch.in_grid : 0; n < scratch.boxes.size(); ++n) {
        if (overlaps(area, scratch.boxes[n])) found.push_back(n);
    }
    std::ranges::sort(found);
    return found;
}

std::vector<ThingId> live_in(const Frame& frame, const Scratch& scratch, Box area) {
    const auto things = static_cast<ThingId>(frame.level.things.size());
    const auto with_bodies = static_cast<ThingId>(frame.now.bodies.size());
    std::vector<ThingId> found;
    const auto offer = [&](ThingId id) {
        if (is_live(frame.now, id) && overlaps(area, box_of(frame.level, frame.now, id))) found.push_back(id);
    };
    // A mover may have teleported since it was inserted, so the grid is asked only about things that do not move.
    for (ThingId id = 0; id < (scratch.movers.empty() ? things : with_bodies); ++id) offer(id);
    for (const std::uint32_t n : inserted_in(scratch, area)) {
        if (scratch.ids[n] >= with_bodies && scratch.ids[n] < things) offer(scratch.ids[n]);
    }
    for (ThingId egg = 0; egg < frame.now.eggs.size(); ++egg) offer(things + egg);
    for (const Emitted& each : frame.now.emitted) {
        if (!each.gone) offer(each.id);
    }
    return found;
}

std::vector<ThingId> absent_in(const Frame& frame, Box area) {
    std::vector<ThingId> found;
    for (const Kind kind : frame.level.kinds_present) {
        if (!has(kind, Reappears)) continue;
        for (const ThingId id : frame.level.ids(kind)) {
            if (is_spent(frame.now, id) && overlaps(area, frame.level.thing_boxes[id])) found.push_back(id);
        }
    }
    for (const ThingId id : frame.level.conditional) {
        if (is_away(frame.now, id) && overlaps(area, box_of(frame.level, frame.now, id))) found.push_back(id);
    }
    return found;
}

std::optional<std::uint32_t> inserted_index(const Scratch& scratch, ThingId id) {
    const auto found = std::ranges::find(scratch.ids, id);
    if (scratch.movers.empty() || found == scratch.ids.end()) return std::nullopt;
    return static_cast<std::uint32_t>(found - scratch.ids.begin());
}

bool is_filed_apart(const Scratch& scratch, ThingId id) {
    const std::optional<std::uint32_t> n = inserted_index(scratch, id);
    return n && *n >= scratch.in_grid && *n < scratch.boxes.size();
}

Box cells_under(Box box, Fixed cell) {
    const auto index = [&](Fixed coordinate) { return coordinate / cell - (coordinate % cell < 0 ? 1 : 0); };
    return from_edges(index(box.left()), index(box.top()), index(box.right() - 1) + 1, index(box.bottom() - 1) + 1);
}

Rect place_cells(const OverlayContext& context, Box cells) {
    const Fixed cell = context.scratch.grid.cell();
    return context.view.place(Box{cells.x * cell, cells.y * cell, cells.w * cell, cells.h * cell});
}

void draw_cell_lines(const OverlayContext& context, Fixed cell, Colour colour) {
    if (context.view.size(cell) < 5) return;
    const Rect area = context.canvas.area;
    const Box block = cells_under(context.visible(), cell);
    for (Fixed x = block.left(); x < block.right(); ++x)
        context.canvas.fill({context.view.place(Vec{x * cell, 0}).x, area.y, 1, area.h}, colour);
    for (Fixed y = block.top(); y < block.bottom(); ++y)
        context.canvas.fill({area.x, context.view.place(Vec{0, y * cell}).y, area.w, 1}, colour);
}

std::vector<CellCount> occupied_cells(const OverlayContext& context) {
    const Fixed cell = context.scratch.grid.cell();
    if (!context.has_grid() || context.view.size(cell) < 4) return {};
    const Box block = cells_under(context.visible(), cell);
    // Each box marks only its four corners, and running sums then fill it in, so a huge box costs no more than a small.
    std::vector<int> counts(static_cast<std::size_t>((block.w + 1) * (block.h + 1)));
    const auto count = [&](Fixed x, Fixed y) -> int& {
        return counts[static_cast<std::size_t>((y - block.y) * (block.w + 1) + x - block.x)];
    };
    for (const std::uint32_t n : inserted_in(context.scratch, grown(context.visible(), cell))) {
        const Box cells = intersection(cells_under(context.scratch.boxes[n], cell), block);
        if (n >= context.scratch.in_grid || cells.w <= 0 || cells.h <= 0) continue;
        ++count(cells.left(), cells.top());
        --count(cells.right(), cells.top());
        --count(cells.left(), cells.bottom());
        ++count(cells.right(), cells.bottom());
    }
    std::vector<CellCount> occupied;
    for (Fixed y = block.top(); y < block.bottom(); ++y) {
        int along_row = 0;
        for (Fixed x = block.left(); x < block.right(); ++x) {
            along_row += count(x, y);
            count(x, y) = along_row + (y > block.top() ? count(x, y - 1) : 0);
            if (count(x, y) > 0) occupied.push_back({place_cells(context, {x, y, 1, 1}), count(x, y)});
        }
    }
    return occupied;
}

std::string pixels_text(Fixed length) { return fmt::format("{:.10g}", std::round(to_pixels(length) * 1000) / 1000); }
std::string pixels_text(Vec v) { return fmt::format("({}, {})", pixels_text(v.x), pixels_text(v.y)); }

void draw_tag(Canvas& canvas, std::string text, Point at, Colour colour, Align align, TextStyle style) {
    const Rect area = canvas.area;
    const float size = canvas.size_of(style), margin = style == TextStyle::SmallPrint ? 4 : 8;
    Rect plate = around(at, canvas.measure(text, size) + 2 * margin, size + margin);
    const bool wraps = plate.w > area.w;
    if (wraps) plate = around(at, area.w, canvas.height_of(text, size, area.w - 2 * margin));
    if (align != Align::Centre) plate.x = align == Align::Left ? at.x : at.x - plate.w;
    if (!plate.overlaps(area)) return;
    plate.x = std::max(area.x, std::min(plate.x, area.right() - plate.w));
    plate.y = std::max(area.y, std::min(plate.y, area.bottom() - plate.h));
    canvas.fill(plate, ink::night.faded(0.85F), 2 * (margin - 4));
    if (wraps) return draw_paragraph(canvas, text, plate.grown(-margin), size, colour, Align::Centre);
    canvas.text(std::move(text), plate.centre(), size, colour, Align::Centre);
}

void draw_dashes(Canvas& canvas, Point from, Point to, Colour colour, float width) {
    constexpr float period = 9, most_dashes = 300;
    const Point run = to - from;
    const float dashes = std::clamp(std::round(std::hypot(run.x, run.y) / period), 1.F, most_dashes);
    for (int n = 0; n < static_cast<int>(dashes); ++n) {
        const Point at = from + run * (static_cast<float>(n) / dashes);
        canvas.line(at, at + run * (0.6F / dashes), colour, width);
    }
}

void draw_dashed_frame(Canvas& canvas, Rect rect, Colour colour) {
    if (!rect.overlaps(canvas.area)) return;
    rect = rect.clipped(canvas.area.grown(4));
    const std::array<Point, 4> corners{
        {rect.corner(), {rect.right(), rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}}};
    for (std::size_t n = 0; n < corners.size(); ++n)
        draw_dashes(canvas, corners[n], corners[(n + 1) % corners.size()], colour, 2);
}

void draw_bold_arrow(Canvas& canvas, Point from, Point to, Colour colour) {
    for (const Point shift : {Point{1, 1}, Point{-1, -1}, Point{1, -1}, Point{-1, 1}})
        canvas.arrow(from + shift, to + shift, ink::night, 2.5F);
    canvas.arrow(from, to, colour, 2.5F);
}

}  // namespace coop
