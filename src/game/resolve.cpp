// The resolve stage. Movers go in an order that lets each see the finished paths of all that can affect it.
#include "game/resolve.hpp"

#include "game/neighbours.hpp"

namespace coop {

void go_straight(const Tick& tick, std::uint32_t trip) {
    Mover& mover = tick.scratch.movers[trip];
    mover.first_segment = static_cast<std::uint32_t>(tick.scratch.segments.size());
    mover.end_segment = mover.first_segment + 1;
    Segment& segment = tick.scratch.segments.emplace_back();
    segment.origin = mover.from;
    segment.motion = mover.wanted;
    tick.body(mover.id).corner = mover.from.corner() + mover.wanted;
}

void resolve(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    scratch.segments.clear();
    scratch.strays.clear();
    find_neighbours(tick);

    // Trips are in the order of Kind, after the chicken's.
    std::uint32_t trip = 1;
    const auto each = [&](Kind kind, void (*resolve_one)(const Tick&, std::uint32_t)) {
        const ThingId end = kind == Kind::Egg ? nothing : tick.level.end(kind);
        for (; trip < scratch.movers.size() && scratch.movers[trip].id < end; ++trip) resolve_one(tick, trip);
    };
    each(Kind::Lift, go_straight);
    each(Kind::Ball, resolve_ball);
    drop_fallen_balls(tick);
    each(Kind::Fox, resolve_fox);
    each(Kind::Hawk, go_straight);
    each(Kind::Coin, resolve_coin);
    each(Kind::Egg, resolve_egg);
    resolve_chicken(tick);

    std::erase_if(tick.state.eggs, [](const Egg& egg) { return egg.ticks_left <= 0; });
    if (tick.level.goal == Goal::Endless) replace_coins(tick);
}

}  // namespace coop
