#include "game/movement/surfaces.hpp"

#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/movement/respawn.hpp"

namespace coop {
namespace {

/// The surface of a thing at `place`, if the chicken is in it or, under gravity, stands on it.
Surface surface_at(const Level& level, Box chicken, ThingId id, Box place) {
    const Kind kind = level.kind_of(id);
    if (behaviour_of(kind).surface == nullptr) return {};
    const bool stands_on = level.gravity() > 0 && rests_on(chicken, place);
    return (has(kind, Solid | OneWay) ? stands_on : overlaps(chicken, place)) ? surface_of(level.things[id])
                                                                              : Surface{};
}

void feel(Surface surface, Player& player) {
    player.slow = std::min(player.slow, surface.slow);
    player.grip = std::min(player.grip, surface.grip);
}

}  // namespace

Surface surface_of(const Thing& thing) { return call(behaviour_of(thing.kind).surface, thing); }

Vec push_on(const Tick& tick, const Player& player, bool stands) {
    if (!tick.level.has_surfaces || is_held_still(player) || player.hovering) return {};
    const Box chicken = tick.scratch.movers[player.id].from;
    std::array<std::pair<Fixed, ThingId>, facing_names.size()> strongest{};
    for (const ThingId id : tick.scratch.near_to(player.id)) {
        const Vec push = surface_at(tick.level, chicken, id, tick.box(id)).push;
        if (push == Vec{}) continue;
        for (const Facing way : {Up, Right, Down, Left}) {
            auto& best = strongest[static_cast<std::size_t>(way)];
            best = std::max(best, {sign_of(way) * push[axis_of(way)], id});
        }
    }
    const bool jumps = tick.body(player.id).velocity.y < 0;
    if (stands && !jumps && !tick.level.follows(OldRule::WindLiftsWhatStands))
        strongest[Up].first = std::min(strongest[Up].first, strongest[Down].first);
    Vec sum;
    for (const Facing way : {Up, Right, Down, Left}) {
        const auto [power, id] = strongest[static_cast<std::size_t>(way)];
        if (power == 0) continue;
        const Vec push = along(axis_of(way), sign_of(way) * power);
        tick.report(player, Happened::Pushed, id, push);
        sum = sum + push;
    }
    return sum;
}

void feel_surfaces(const Tick& tick, Player& player) {
    if (!tick.level.has_surfaces) return;
    const Box chicken = tick.box(player.id);
    player.slow = player.grip = whole;
    visit_near(tick, hull(chicken, chicken + Vec{0, 1}), [&](ThingId id) {
        // A spent egg is still in the grid, but has no box any more.
        if (id < tick.level.things.size()) feel(surface_at(tick.level, chicken, id, tick.box(id)), player);
    });
}

void feel_surfaces_at_start(const Level& level, Player& player) {
    for (ThingId id = 0; level.has_surfaces && id < level.things.size(); ++id)
        if (is_there_at_first(level.things[id]))
            feel(surface_at(level, level.thing_boxes[player.id], id, level.thing_boxes[id]), player);
}

}  // namespace coop
