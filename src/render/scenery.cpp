#include "render/scenery.hpp"

#include <limits>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "render/allowance.hpp"
#include "render/backdrop.hpp"
#include "render/mud.hpp"
#include "render/palette.hpp"
#include "render/part_looks.hpp"
#include "render/posing.hpp"
#include "render/score_chase.hpp"

namespace coop {
namespace {

/// Smaller than this on the canvas, a thing is a dot of colour.
constexpr float least_sprite = 3;

Colour dot_colour(Kind kind) {
    if (has(kind, Hurts)) return ink::barn;
    return has(kind, Pickup) ? ink::gold : ink::white;
}

/// A large enemy's tail, balloons and bar reach well beyond its box.
Box reach_of_art(const Level& level, const State& state, ThingId id) {
    const Box box = box_of(level, state, id);
    return has(level.kind_of(id), Prey) ? grown(box, std::min({box.w, box.h, px(500)}) * 2) : box;
}

bool is_hidden(ThingId id, const std::function<void(ThingId, Pose&)>& adjust) {
    Pose pose;
    if (adjust) adjust(id, pose);
    return pose.tint.a == 0;
}

/// Dims what lies beyond the bounds, where a level is smaller than the view.
void dim_outside(Canvas& canvas, Rect in) {
    const Rect out = canvas.area;
    const Colour shade = ink::night.faded(0.35F);
    in = in.clipped(out);
    if (in.w <= 0 || in.h <= 0) return canvas.fill(out, shade);
    for (const Rect side :
         {Rect{out.x, out.y, out.w, in.y - out.y}, Rect{out.x, in.bottom(), out.w, out.bottom() - in.bottom()},
          Rect{out.x, in.y, in.x - out.x, in.h}, Rect{in.right(), in.y, out.right() - in.right(), in.h}}) {
        if (side.w > 0.5F && side.h > 0.5F) canvas.fill(side, shade);
    }
}

/// A pit darkens towards the bottom, so that it cannot be taken for ground.
void draw_pit(Canvas& canvas, const View& view, Box bounds) {
    const float depth = 112 * view.zoom;
    // Its rim stays in sight even from high above.
    const float bottom = std::min(view.place(bounds).bottom(), canvas.area.bottom() + depth / 3);
    canvas.tile({"pit"}, {canvas.area.x, bottom - depth, canvas.area.w, depth}, {0, bottom - depth, 160, depth});
    canvas.fill({canvas.area.x, bottom, canvas.area.w, std::max(1.F, canvas.area.bottom() - bottom)}, ink::night);
}

/// The boxes of the puddles to draw in full, cut to `near`. Those that `adjust` hides are left out.
std::vector<Box> puddles_among(std::span<const ThingId> ids, const Frame& frame, Box near, Canvas& canvas,
                               const View& view, const std::function<void(ThingId, Pose&)>& adjust) {
    constexpr float coats = 4;  // A bank, the wet mud, and the bridges of both.
    const Level& level = frame.level;
    Allowance allowance(canvas);
    std::vector<Box> puddles;
    for (const ThingId id : ids) {
        if (level.kind_of(id) != Kind::Puddle || !is_live(frame.now, id) || is_hidden(id, adjust)) continue;
        const Box puddle = intersection(level.thing(id).box, near);
        const Rect place = view.place(puddle);
        if (!allowance.draws_in_full(place, ink::outline)) continue;
        allowance.spend(coats * place.w * place.h);
        puddles.push_back(puddle);
    }
    return puddles;
}

/// Tiles of wind that blow alike are joined, so that a streak is not cut into a piece for each.
void draw_winds(Canvas& canvas, const View& view, const Frame& frame, std::span<const ThingId> ids, int tick,
                const std::function<void(ThingId, Pose&)>& adjust) {
    std::map<std::pair<std::int32_t, Fixed>, std::vector<Box>> by_way_and_power;
    for (const ThingId id : ids) {
        if (frame.level.kind_of(id) != Kind::Wind || !is_live(frame.now, id) || is_hidden(id, adjust)) continue;
        const Thing& wind = frame.level.thing(id);
        by_way_and_power[{wind.facing, wind.power}].push_back(wind.box);
    }
    Allowance allowance(canvas);
    for (const auto& [blows, boxes] : by_way_and_power) {
        Thing wind{Kind::Wind};
        std::tie(wind.facing, wind.power) = blows;
        for (const Box box : joined_slabs(boxes)) {
            wind.box = box;
            if (allowance.draws_in_full(view.place(box), ink::white)) draw_wind(canvas, view, wind, tick);
        }
    }
}

}  // namespace

Rect Frame::place(const View& view, ThingId id) const {
    const Box box = box_of(level, now, id);
    const Vec velocity = velocity_of(level, now, id);
    Vec back = level.kind_of(id) == Kind::Egg ? Vec{} - velocity : Vec{};
    const Emitted* emitted = is_emitted(id) ? find_emitted(before, id) : nullptr;
    if (emitted != nullptr || (id < now.bodies.size() && id < before.bodies.size())) {
        constexpr Fixed slack = px(24);
        const Body& was = emitted != nullptr ? emitted->body : before.bodies[id];
        back = was.corner - box.corner();
        if (length(back) > std::max(length(velocity), length(was.velocity)) + slack) back = {};
    }
    return view.place(box) + Point{view.size(back.x), view.size(back.y)} * (1 - between);
}

std::vector<Rect> Frame::place_chickens(const View& view) const {
    std::vector<Rect> places;
    for (const Player& player : now.players) places.push_back(place(view, player.id));
    return places;
}

Scenery::Scenery(const Level& level) : walls_(level), tracks_(level) {
    std::vector<Box> boxes;
    for (ThingId id = level.bodies_end; id < level.things.size(); ++id) {
        if (is_lasting_wall(level.thing(id))) continue;
        still_.push_back(id);
        boxes.push_back(level.thing(id).box);
    }
    grid_ = Grid(boxes, px(256));
}

std::vector<ThingId> Scenery::things_in(Box area, const Level& level, const State& state) const {
    std::vector<std::pair<Depth, ThingId>> found;
    const auto offer = [&](ThingId id) {
        const bool shows = is_live(state, id) || leaves_an_outline(level, state, id);
        if (shows && overlaps(reach_of_art(level, state, id), area))
            found.emplace_back(row_of(level.kind_of(id)).depth, id);
    };
    for (ThingId id = 0; id < level.bodies_end; ++id) offer(id);
    grid_.query(area, [&](std::uint32_t n) { offer(still_[n]); });
    for (std::size_t egg = 0; egg < state.eggs.size(); ++egg) offer(static_cast<ThingId>(level.things.size() + egg));
    for (const Emitted& each : state.emitted) {
        if (!each.gone) offer(each.id);
    }
    std::ranges::sort(found);
    std::vector<ThingId> ids(found.size());
    std::ranges::transform(found, ids.begin(), [](const auto& each) { return each.second; });
    return ids;
}

ThingId Scenery::sign_near(const Level& level, const State& state, Box chicken) const {
    // Far enough to catch a chicken that jumps over it, or passes by on the coins three tiles away.
    constexpr Fixed reading_distance = px(104);
    std::pair nearest{std::numeric_limits<Fixed>::max(), nothing};
    grid_.query(grown(chicken, reading_distance), [&](std::uint32_t n) {
        const Thing& thing = level.thing(still_[n]);
        if (thing.kind == Kind::Sign && thing.text != 0 && is_live(state, still_[n]))
            nearest = std::min(nearest, {length(thing.box.centre() - chicken.centre()), still_[n]});
    });
    return nearest.second;
}

bool Scenery::joins(const Level& level, ThingId id, Vec side, Allowance& allowance) const {
    bool found = false;
    const auto checks = grid_.query(level.thing(id).box + side, [&](std::uint32_t n) {
        found |= still_[n] != id && level.kind_of(still_[n]) == level.kind_of(id);
    });
    allowance.spend(static_cast<double>(checks));
    return found;
}

Mount Scenery::mount_of(const Level& level, const State& state, ThingId id, Allowance& allowance) const {
    if (level.mode == Mode::Walk) return {Mount::Slab};
    const Box box = level.thing(id).box;
    const Fixed size = std::clamp(box.h, level.tile, std::max(level.tile, px(200)));
    // How far it is from `from` to the first wall or block that way, if that is under `most`.
    const auto gap = [&](Box from, Axis axis, int way, Fixed most) -> std::optional<Fixed> {
        const Box ray = hull(from, from + along(axis, way * most));
        Fixed nearest = most;
        const auto meet = [&](Box solid) {
            nearest =
                std::min(nearest, way > 0 ? solid.low(axis) - from.high(axis) : from.low(axis) - solid.high(axis));
        };
        allowance.spend(static_cast<double>(walls_.each_slab_in(ray, meet) + grid_.query(ray, [&](std::uint32_t n) {
            if (level.has(still_[n], Solid | OneWay) && is_live(state, still_[n])) meet(level.thing(still_[n]).box);
        })));
        return nearest < most ? std::optional(std::max(nearest, 0)) : std::nullopt;
    };
    const Box middle{box.centre().x, box.y, 1, box.h}, base{box.x, box.bottom() - 1, box.w, 1};
    if (gap(base, Axis::Y, 1, pixel)) return {Mount::Post};  // It stands, perhaps on a grating.
    if (const auto drop = gap(middle, Axis::Y, 1, 2 * size + 1)) return {Mount::Post, *drop};
    if (const auto left = gap(base, Axis::X, -1, size)) return {Mount::LeftBracket, *left};
    if (const auto right = gap(base, Axis::X, 1, size)) return {Mount::RightBracket, *right};
    if (const auto rise = gap(middle, Axis::Y, -1, 4 * size)) return {Mount::Ropes, *rise};
    return {Mount::Balloon};
}

Box Scenery::checkpoint_line(const Level& level, ThingId id, Allowance& allowance) const {
    const Box own = level.thing(id).box;
    Box line = own;
    for (const Axis axis : {Axis::Y, Axis::X}) {
        for (const int direction : {-1, 1}) {
            for (Box end = own, last; last != end && !allowance.is_spent();) {
                last = end;
                const auto checks =
                    grid_.query(last + along(axis, direction * (level.tile / 3 + 1)), [&](std::uint32_t n) {
                        const Thing& next = level.thing(still_[n]);
                        const Fixed ahead = next.box.low(axis) - end.low(axis);
                        if (next.kind == Kind::Checkpoint && sign(ahead) == direction &&
                            next.box == end + along(axis, ahead))
                            end = next.box;
                    });
                allowance.spend(static_cast<double>(checks));
                line = hull(line, end);
            }
        }
        if (line != own) break;
    }
    return line;
}

void Scenery::draw(Canvas& canvas, const View& view, const Frame& frame, int tick,
                   const std::function<void(ThingId, Pose&)>& adjust, bool flashes) const {
    const Level& level = frame.level;
    const Theme& theme = theme_of(level);
    const Box near = view.covering(canvas.area.grown(64 * view.zoom));
    const std::vector<ThingId> seen = things_in(near, level, frame.now);
    const std::size_t backdrop = canvas.commands.size();
    draw_backdrop(canvas, view, theme, level.mode, level.bounds, tick);
    if (flashes && theme.weather == Weather::Hail && level.mode != Mode::Walk) draw_lightning(canvas, tick);
    if (level.edges == Edges::Pit) draw_pit(canvas, view, level.bounds);
    walls_.cover_backdrop(canvas, view, backdrop);
    const std::vector<Box> puddles = puddles_among(seen, frame, near, canvas, view, adjust);
    level.mode == Mode::Walk ? draw_mud(canvas, view, puddles, theme.mud)
                             : draw_mud_from_the_side(canvas, view, puddles, tick);
    draw_winds(canvas, view, frame, seen, tick, adjust);
    // From above, weather falls on the walls too. From the side, it passes behind them.
    if (level.mode != Mode::Walk) draw_weather(canvas, view, theme.weather, level.mode, tick);
    walls_.draw(canvas, view);
    if (level.mode == Mode::Walk) draw_weather(canvas, view, theme.weather, level.mode, tick);

    tracks_.draw(canvas, view, level, frame.now);
    draw_tells(canvas, view, frame, tick);
    draw_trains(canvas, view, frame, tick);

    const Poser poser(level, frame.now, tick);
    std::vector<Box> lines_drawn;
    // Each depth has its own, so that a heap at the back takes nothing from the chicken and its enemies.
    Depth depth = Depth::Ground;
    std::optional<Allowance> allowance(std::in_place, canvas);
    for (const ThingId id : seen) {
        if (level.kind_of(id) == Kind::Puddle || level.kind_of(id) == Kind::Wind) continue;
        const Thing& thing = level.thing(id);
        const Rect box = frame.place(view, id);
        if (std::max(box.w, box.h) < least_sprite) {
            if (is_live(frame.now, id)) canvas.fill(around(box.centre(), 2, 2), dot_colour(thing.kind));
            continue;
        }
        if (std::exchange(depth, row_of(thing.kind).depth) != row_of(thing.kind).depth) allowance.emplace(canvas);
        Pose pose = poser.pose_of(id);
        if (adjust) adjust(id, pose);
        if (pose.tint.a == 0) continue;
        if (thing.kind != Kind::Chicken && !allowance->draws_in_full(box, dot_colour(thing.kind))) continue;
        pose.joins_left = thing.kind == Kind::Ledge && joins(level, id, {-1, 0}, *allowance);
        pose.joins_right = thing.kind == Kind::Ledge && joins(level, id, {1, 0}, *allowance);
        if (thing.kind == Kind::Checkpoint) {
            allowance->spend(static_cast<double>(lines_drawn.size()));
            if (std::ranges::any_of(lines_drawn, [&](Box line) { return contains(line, thing.box); })) continue;
            const Box line = checkpoint_line(level, id, *allowance);
            if (line != thing.box) lines_drawn.push_back(line);
            pose.on = std::ranges::any_of(frame.now.players, [&](const Player& player) {
                return player.checkpoint != nothing && contains(line, level.thing(player.checkpoint).box);
            });
            draw_thing(canvas, {Kind::Checkpoint, line}, view.place(line), pose);
            continue;
        }
        const std::size_t first_command = canvas.commands.size();
        if (thing.kind == Kind::Switch) draw_mount(canvas, view, thing.box, mount_of(level, frame.now, id, *allowance));
        // In a shower of coins, shadows would double the work and muddy the picture.
        const bool showers = thing.kind == Kind::Coin && is_emitted(id);
        if (level.mode == Mode::Walk && row_of(thing.kind).depth >= Depth::Item && thing.harmless == 0 && !showers) {
            canvas.sprite(
                {{"shadow"}, around({box.centre().x, box.bottom() + box.h / 16}, box.w * 1.1F, box.w * 0.41F)});
        }
        // Such a coin shows that it is about to go by shrinking, in a few steps. That is far cheaper than fading.
        const float shrunk = showers && !pose.gone ? std::round((1 - std::exchange(pose.presence, 1.F)) * 6) / 20 : 0;
        draw_thing(canvas, thing, box.grown(-shrunk * std::min(box.w, box.h)), pose);
        if (thing.emit != 0 && !pose.gone) draw_contents(canvas, level, thing, box, pose);
        if (pose.presence < 1) fade_from(canvas, first_command, pose.presence);
    }
    draw_spouts(canvas, view, frame, [&](ThingId id) { return !is_hidden(id, adjust); });
    dim_outside(canvas, view.place(level.bounds));
}

void draw_start(Canvas& canvas, const View& view, const Level& level) {
    const State state = start(level);
    Scenery(level).draw(canvas, view, {level, state, state}, 0);
}

}  // namespace coop
