#include "render/walls.hpp"

#include <algorithm>

#include "collision/free_space.hpp"
#include "collision/union_find.hpp"
#include "render/allowance.hpp"
#include "render/palette.hpp"
#include "render/pixels.hpp"

namespace coop {
namespace {

constexpr float least_zoom_for_texture = 0.2F;
constexpr std::size_t most_slabs_traced = 10'000;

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

/// It works from the edges, so that pieces which touch still do.
Rect magnified(Rect rect, float zoom, Point origin) {
    const Point from = origin + rect.corner() * zoom, to = origin + Point{rect.right(), rect.bottom()} * zoom;
    return {from.x, from.y, to.x - from.x, to.y - from.y};
}

}  // namespace

Walls::Walls(const Level& level)
    : style_{&theme_of(level), level.mode == Mode::Walk, std::clamp(level.tile / 32, pixel / 2, pixel)} {
    std::vector<Box> lasting, mud;
    for (const ThingId id : level.ids(Kind::Wall)) {
        if (is_lasting_wall(level.thing(id))) lasting.push_back(level.thing_boxes[id]);
    }
    for (const ThingId id : level.ids(Kind::Puddle)) {
        if (!style_.from_above) mud.push_back(level.thing(id).box);
    }
    slabs_ = joined_slabs(lasting);
    if (style_.theme->hollow) hollows_ = find_caves(level, slabs_);
    add_surround(level, slabs_);
    slab_grid_ = Grid(slabs_, px(256));
    hollow_grid_ = Grid(hollows_, px(256));
    mud_grid_ = Grid(joined_slabs(mud), px(256));
}

const Walls::Picture* Walls::picture_for(const Canvas& canvas, const View& view) const {
    if (view.zoom < least_zoom_for_texture) return nullptr;
    const Box needed = grown(view.covering(canvas.area), wall_art_reach);
    if (!contains(picture_.area, needed) || picture_.area.w / 3 > needed.w) {
        // It starts on a whole pixel, so that nothing in it shifts when it is painted again.
        const Box area = grown(placed(needed, {needed.x / pixel * pixel, needed.y / pixel * pixel}), px(192));
        std::vector<Box> near;
        each_slab_in(area, [&](Box slab) { near.push_back(slab); });
        const std::optional<Air> air = near.size() <= most_slabs_traced ? find_air(area, near) : std::nullopt;
        picture_ = {area, air.has_value()};
        if (air) {
            picture_.commands = paint_walls(*air, style_, mud_grid_);
            picture_.openings = find_openings(*air);
            picture_.opening_grid = Grid(picture_.openings);
        }
    }
    return picture_.traced ? &picture_ : nullptr;
}

void Walls::cover_backdrop(Canvas& canvas, const View& view, std::size_t first_command) const {
    const Picture* picture = picture_for(canvas, view);
    if (picture == nullptr) return;
    const std::span backdrop = std::span(canvas.commands).subspan(first_command);
    const std::vector<Command> whole(backdrop.begin(), backdrop.end());
    canvas.commands.resize(first_command);
    for (const Command& command : whole) {
        const auto* sprite = std::get_if<Sprite>(&command);
        // A picture so large that it is stretched cannot be cut.
        if (sprite == nullptr || std::max(sprite->to.w, sprite->to.h) * canvas.density > largest_size(sprite->art)) {
            canvas.commands.push_back(command);
            continue;
        }
        const Rect seen = sprite->only.value_or(sprite->to).clipped(canvas.area);
        picture->opening_grid.query(view.covering(seen), [&](std::uint32_t n) {
            const Box opening = picture->openings[n];
            const Point from = view.place(opening.corner()), to = view.place(opening.corner() + opening.size());
            Sprite part = *sprite;
            part.only = seen.clipped({from.x, from.y, to.x - from.x, to.y - from.y});
            if (part.only->w > 0 && part.only->h > 0) canvas.sprite(part);
        });
    }

    const Colour dark = part_way(style_.look().core.tint, style_.theme->hollow.value_or(ink::night), 0.6F);
    hollow_grid_.query(view.covering(canvas.area),
                       [&](std::uint32_t n) { canvas.fill(view.place(grown(hollows_[n], wall_art_tolerance)), dark); });
}

void Walls::draw(Canvas& canvas, const View& view) const {
    const Picture* picture = picture_for(canvas, view);
    if (picture == nullptr) {
        const Box seen = view.covering(canvas.area);
        Allowance allowance(canvas);
        each_slab_in(seen, [&](Box slab) {
            const Rect place = view.place(intersection(slab, seen));
            if (allowance.draws_in_full(place, ink::outline)) canvas.fill(place, style_.look().core.tint);
        });
        return;
    }
    const Point origin = view.place(picture->area.corner());
    for (const Command& command : picture->commands) {
        if (const auto* fill = std::get_if<Fill>(&command)) {
            canvas.fill(magnified(fill->rect, view.zoom, origin), fill->colour);
            continue;
        }
        const auto& sprite = std::get<Sprite>(command);
        const Rect part = magnified(sprite.only.value_or(sprite.to), view.zoom, origin);
        if (!part.overlaps(canvas.area)) continue;
        auto& shown = std::get<Sprite>(canvas.commands.emplace_back(sprite));
        const Point corner = origin + sprite.to.corner() * view.zoom;
        shown.to = {corner.x, corner.y, sprite.to.w * view.zoom, sprite.to.h * view.zoom};
        if (shown.only) shown.only = part;
    }
}

}  // namespace coop
