#include "solver/other_floods.hpp"

#include "collision/free_space.hpp"
#include "collision/grid.hpp"
#include "game/state.hpp"
#include "solver/geometry.hpp"

namespace coop::solving {
namespace {

/// Past this many coins or foxes, the rest are assumed to be within reach.
constexpr int most_floods = 64;

/// All that a mover of `size` covers from the corners in `room`.
Box covered_from(Box room, Vec size) { return {room.x, room.y, room.w + size.x - 1, room.h + size.y - 1}; }

/// The level as another mover finds it: nothing but the solids that the chicken cannot get rid of.
Level bare_world(const Level& level, const Reach& reach, Box mover) {
    const std::uint32_t keys = colours_touched(level, reach, Kind::Key);
    Level world;
    world.bounds = level.bounds;
    world.edges = level.edges;
    world.things.push_back({.kind = Kind::Chicken, .box = mover});
    for (const Thing& thing : level.things) {
        if (is_fixed_solid(level, thing, keys) && !overlaps(thing.box, mover))
            world.things.push_back({.box = thing.box});
    }
    prepare(world);
    return world;
}

/// Everything that eggs can cover, if they could turn corners and never fell short. Nothing if that is not known.
std::optional<Grid> flood_as_egg(const Level& level, const Reach& reach) {
    if (level.mode != Mode::Fly) return Grid();
    const Box chicken = level.chicken().box, egg = egg_box(level, {});
    // A push-out can leave the chicken beyond an edge, to throw from where no flood looks.
    if (reach.rooms.empty() || !contains(level.bounds, level.start)) return std::nullopt;
    const Vec offset = centred_on(egg, chicken).corner() - chicken.corner();
    std::vector<Box> starts;
    for (const Box room : reach.rooms) starts.push_back(grown(room + offset, 1));
    Level world = bare_world(level, reach, placed(egg, reach.rooms.front().corner() + offset));
    if (level.edges == Edges::Pit) world.bounds.h += chicken.h;
    std::optional<Reach> flown = flood(world, starts);
    if (!flown) return std::nullopt;
    for (Box& room : flown->rooms) room = covered_from(room, egg.size());
    return Grid(flown->rooms);
}

/// Whether a fox stays on its own side of every wall. A push-out or a squeeze could take it through one.
bool is_kept_in_by_walls(const Level& level, Box fox) {
    return level.count(Kind::Lift) == 0 && contains(level.bounds, fox) &&
           std::ranges::none_of(level.things,
                                [&](const Thing& t) { return has(t.kind, Solid) && overlaps(t.box, fox); });
}

}  // namespace

std::uint32_t colours_touched(const Level& level, const Reach& reach, Kind kind) {
    std::uint32_t colours = 0;
    for (const ThingId id : level.ids(kind)) {
        if (reach.touched[id]) colours |= 1U << level.things[id].colour;
    }
    return colours;
}

void add_struck_switches(const Level& level, Reach& reach) {
    if (std::ranges::all_of(level.ids(Kind::Switch), [&](ThingId id) { return reach.touched[id]; })) return;
    const std::optional<Grid> eggs = flood_as_egg(level, reach);
    for (const ThingId id : level.ids(Kind::Switch)) {
        if (!eggs || eggs->any_in(level.things[id].box)) reach.touched[id] = true;
    }
}

void add_pulled_coins(const Level& level, Reach& reach, const std::stop_token& stop) {
    if (std::ranges::none_of(level.ids(Kind::Magnet), [&](ThingId id) { return reach.touched[id]; })) return;
    const Vec size = level.chicken().box.size();
    const Grid rooms(reach.rooms);
    int floods = 0;
    for (const ThingId id : level.ids(Kind::Coin)) {
        const Box coin = level.things[id].box;
        const Box centred = unit_box(coin.centre() - Vec{size.x / 2, size.y / 2});
        if (reach.touched[id] || !rooms.any_in(grown(centred, level.tuning.magnet_range + 2))) continue;
        std::optional<Reach> slide;
        if (++floods <= most_floods && !stop.stop_requested()) {
            Level world = bare_world(level, reach, coin);
            world.bounds = hull(roaming_area(level, coin.size()), coin);
            world.edges = Edges::Clamp;
            slide = flood(world);
        }
        reach.touched[id] = !slide || std::ranges::any_of(slide->rooms, [&](Box room) {
            return rooms.any_in(forbidden_by(covered_from(room, coin.size()), size));
        });
    }
}

void mark_beaten_prey(const Level& level, Reach& reach, const std::stop_token& stop) {
    const Vec size = level.chicken().box.size();
    const Grid rooms(reach.rooms);
    const std::optional<Grid> eggs = flood_as_egg(level, reach);
    // Coming through a wrapped edge, the chicken may land its blow from inside spikes.
    const bool unknown = !eggs || (level.edges == Edges::Wrap && level.count(Kind::Spikes) > 0);
    const auto is_exposed = [&](Box box, Fixed range) {
        return unknown || eggs->any_in(box) || rooms.any_in(forbidden_by(grown(box, range + 2), size));
    };
    // A hawk comes over any wall to a chicken in its range.
    for (const ThingId id : level.ids(Kind::Hawk)) {
        const Thing& hawk = level.things[id];
        reach.touched[id] = can_strike(level) && is_exposed(route_hull(level, hawk), hawk.speed > 0 ? hawk.range : 0);
    }
    int floods = 0;
    const auto may_be_beaten = [&](Box fox) {
        if (level.edges == Edges::Pit) return true;  // It may fall out by itself.
        if (!can_strike(level) && level.gravity() == 0) return false;
        if (is_exposed(fox, 0) || ++floods > most_floods || stop.stop_requested() || !is_kept_in_by_walls(level, fox))
            return true;
        const std::optional<Reach> roamed = flood(bare_world(level, reach, fox));
        return !roamed || std::ranges::any_of(roamed->rooms,
                                              [&](Box room) { return is_exposed(covered_from(room, fox.size()), 0); });
    };
    for (const ThingId id : level.ids(Kind::Fox)) reach.touched[id] = may_be_beaten(level.things[id].box);
}

}  // namespace coop::solving
