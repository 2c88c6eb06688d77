#include "render/walls.hpp"

#include <cmath>
#include <map>

#include "collision/free_space.hpp"
#include "collision/union_find.hpp"
#include "render/allowance.hpp"
#include "render/backdrop.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

constexpr float least_zoom_for_texture = 0.2F;
constexpr Colour wall_shadow = rgb(0x2a2050);

/// Joins walls that are flush side by side, and then rows of equal width, so that a thick floor is one slab.
std::vector<Box> joined_slabs(const Level& level) {
    std::vector<Box> lasting;
    for (const ThingId id : level.ids(Kind::Wall)) {
        if (is_lasting_wall(level.thing(id))) lasting.push_back(level.thing_boxes[id]);
    }
    const std::vector<Box> rows = joined_rows(lasting);
    std::vector<Box> slabs;
    std::map<std::array<Fixed, 3>, std::size_t> by_underside;
    for (const Box row : rows) {
        const auto above = by_underside.extract({row.x, row.w, row.top()});
        const std::size_t index = above ? above.mapped() : slabs.size();
        if (above) slabs[index] = hull(slabs[index], row);
        if (!above) slabs.push_back(row);
        by_underside[{row.x, row.w, row.bottom()}] = index;
    }
    return slabs;
}

/// The hollows that walls cut off from both the chicken's start and the top of the level. No sky shows in them.
std::vector<Box> find_caves(const Level& level, std::span<const Box> slabs) {
    constexpr std::size_t most_rooms = 20'000;
    if (level.mode == Mode::Walk || level.edges == Edges::Wrap || slabs.size() > most_rooms) return {};
    const std::optional<FreeSpace> space = find_free_space(level.bounds, slabs, most_rooms);
    if (!space) return {};
    const auto rooms = static_cast<std::uint32_t>(space->rooms.size());
    UnionFind groups(rooms + 1);  // The last is the open air.
    for (const Pair join : space->joins) groups.unite(join.a, join.b);
    for (std::uint32_t n = 0; n < rooms; ++n) {
        const Box room = space->rooms[n];
        if (room.top() == level.bounds.top() || overlaps(room, level.chicken().box)) groups.unite(n, rooms);
    }
    std::vector<Box> caves;
    for (std::uint32_t n = 0; n < rooms; ++n) {
        if (groups.root(n) != groups.root(rooms)) caves.push_back(space->rooms[n]);
    }
    return caves;
}

void add_surround(const Level& level, std::vector<Box>& slabs) {
    if (level.edges == Edges::Wrap) return;
    const Box in = level.bounds, out = grown(in, px(20'000));
    slabs.push_back(from_edges(out.left(), out.top(), in.left(), out.bottom()));
    slabs.push_back(from_edges(in.right(), out.top(), out.right(), out.bottom()));
    slabs.push_back(from_edges(in.left(), out.top(), in.right(), in.top()));
    if (level.edges == Edges::Clamp) slabs.push_back(from_edges(in.left(), in.bottom(), in.right(), out.bottom()));
}

/// Only the strips beside and below it, since the wall covers the rest.
void draw_wall_shadow(Canvas& canvas, Rect wall, Point fall) {
    const Rect shadow = wall + fall;
    const float side = fall.x < 0 ? shadow.x : wall.right();
    for (const Rect strip : {shadow.clipped({side, shadow.y, std::abs(fall.x), shadow.h}),
                             shadow.clipped({wall.x, wall.bottom(), wall.w, fall.y})}) {
        if (strip.w >= 0.5F && strip.h >= 0.5F) canvas.fill(strip, wall_shadow.faded(0.22F));
    }
}

}  // namespace

std::vector<Box> joined_rows(std::span<const Box> boxes) {
    std::vector<Box> rows;
    for (const Box box : boxes) {
        const bool carries_on =
            !rows.empty() && rows.back().y == box.y && rows.back().h == box.h && rows.back().right() >= box.x;
        if (carries_on) rows.back() = hull(rows.back(), box);
        if (!carries_on) rows.push_back(box);
    }
    return rows;
}

Walls::Walls(const Level& level) : mode_(level.mode), theme_(&theme_of(level)) {
    std::vector<Box> slabs = joined_slabs(level);
    if (theme_->hollow) boxes_ = find_caves(level, slabs);
    parts_.assign(boxes_.size(), Part::Cave);
    add_surround(level, slabs);
    const std::size_t walls = slabs.size();
    // Seen from the side, no grass grows under a puddle.
    for (const ThingId id : level.ids(Kind::Puddle)) {
        if (mode_ != Mode::Walk) slabs.push_back(level.thing(id).box);
    }
    const Grid slab_grid(slabs);
    // Finding a rim means sorting the walls that lie against it, and in a heap that is all of them.
    constexpr std::uint64_t most_checks = 50'000'000;
    std::uint64_t checks = 0;
    for (const Box slab : std::span(slabs).first(walls)) {
        boxes_.push_back(slab);
        parts_.push_back(Part::Body);
        if (checks < most_checks) checks += add_rims(slab, slabs, slab_grid);
    }
    grid_ = Grid(boxes_, px(256));
}

std::uint64_t Walls::add_rims(Box slab, std::span<const Box> slabs, const Grid& slab_grid) {
    const std::array<std::pair<Part, Box>, 4> outsides{{{Part::Left, {slab.left() - 1, slab.y, 1, slab.h}},
                                                        {Part::Right, {slab.right(), slab.y, 1, slab.h}},
                                                        {Part::Top, {slab.x, slab.top() - 1, slab.w, 1}},
                                                        {Part::Bottom, {slab.x, slab.bottom(), slab.w, 1}}}};
    constexpr std::uint64_t checks_to_sort_one = 16;
    std::uint64_t checks = 0;
    std::vector<std::pair<Fixed, Fixed>> covered;
    for (const auto& side : outsides) {
        const Part part = side.first;
        const Box outside = side.second;
        const Axis axis = part == Part::Left || part == Part::Right ? Axis::Y : Axis::X;
        covered.assign(1, {outside.high(axis), outside.high(axis)});
        checks += slab_grid.query(
            outside, [&](std::uint32_t n) { covered.emplace_back(slabs[n].low(axis), slabs[n].high(axis)); });
        std::ranges::sort(covered);
        checks += checks_to_sort_one * covered.size();
        Fixed from = outside.low(axis);
        for (const auto& [low, high] : covered) {
            if (from < low) {
                boxes_.push_back(axis == Axis::X ? Box{from, slab.y, low - from, slab.h}
                                                 : Box{slab.x, from, slab.w, low - from});
                parts_.push_back(part);
            }
            from = std::max(from, high);
        }
    }
    return checks;
}

void Walls::draw(Canvas& canvas, const View& view) const {
    const Box near = view.covering(canvas.area.grown(32 * view.zoom));
    std::vector<std::pair<Part, std::uint32_t>> seen;
    grid_.query(near, [&](std::uint32_t n) { seen.emplace_back(parts_[n], n); });
    std::ranges::sort(seen);
    if (mode_ == Mode::Walk && theme_->shadow != Point{} && view.zoom >= least_zoom_for_detail) {
        Allowance for_shadows(canvas);
        for (const auto& [part, n] : seen) {
            if (part != Part::Body || for_shadows.is_spent()) continue;
            draw_wall_shadow(canvas, view.place(intersection(boxes_[n], near)), theme_->shadow * view.zoom);
        }
    }
    Allowance allowance(canvas);
    for (const auto& [part, n] : seen) {
        const Box box = intersection(boxes_[n], near);
        if (part == Part::Body ? allowance.draws_in_full(view.place(box), ink::outline) : !allowance.is_spent())
            draw_part(canvas, view, part, box);
    }
}

void Walls::draw_part(Canvas& canvas, const View& view, Part part, Box box) const {
    const Rect r = view.place(box);
    const float z = view.zoom;
    if (z < least_zoom_for_texture) {
        if (part == Part::Body) canvas.fill(r, theme_->plain);
        return;
    }
    // Patterns are anchored to the world, so that neighbouring slabs carry them on.
    const Point anchor = view.place(Vec{box.x / px(64) * px(64), box.y / px(64) * px(64)});
    const auto cover = [&](std::string_view name, Rect tile, Rect within, bool flip = false) {
        const Paint& paint = part == Part::Top ? theme_->top : part <= Part::Body ? theme_->wall : theme_->rim;
        canvas.tile(paint.art(name), within.clipped({r.x, r.y - 4 * z, r.w, r.h + 4 * z}), tile, flip, paint.tint);
    };
    switch (part) {
        case Part::Cave:
            cover("wall", {anchor.x, anchor.y, 64 * z, 64 * z}, r);
            return canvas.fill(r, theme_->hollow.value_or(ink::night).faded(ink::veil));
        case Part::Body: return cover("wall", {anchor.x, anchor.y, 64 * z, 64 * z}, r);
        case Part::Left: return cover("wall-side", {r.x, anchor.y, 8 * z, 64 * z}, {r.x, r.y, 8 * z, r.h});
        case Part::Right: {
            const float x = r.right() - 8 * z;
            return cover("wall-side", {x, anchor.y, 8 * z, 64 * z}, {x, r.y, 8 * z, r.h}, true);
        }
        case Part::Bottom: {
            const float y = r.bottom() - 12 * z;
            return cover("wall-bottom", {anchor.x, y, 64 * z, 12 * z}, Rect{r.x, y, r.w, 12 * z}.clipped(r));
        }
        case Part::Top:
            if (mode_ != Mode::Walk) draw_plants(canvas, view, box);
            return cover("wall-top", {anchor.x, r.y - 4 * z, 64 * z, 16 * z}, {r.x, r.y - 4 * z, r.w, 16 * z});
    }
}

void Walls::draw_plants(Canvas& canvas, const View& view, Box top) const {
    constexpr Fixed spacing = px(32), size = px(24);
    for (Fixed slot = top.left() / spacing - 1; slot * spacing < top.right(); ++slot) {
        const std::uint32_t luck = scatter(slot, top.y) % 19;
        const Box plant{slot * spacing + px(4), top.y - size + pixel, size, size};
        if (luck >= 4 || plant.left() < top.left() || plant.right() > top.right()) continue;
        canvas.sprite({theme_->plants.art("decor", static_cast<int>(luck)), view.place(plant), theme_->plants.tint});
    }
}

}  // namespace coop
