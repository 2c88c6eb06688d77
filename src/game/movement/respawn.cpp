#include "game/movement/respawn.hpp"

#include "collision/angle.hpp"
#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/movement/steering.hpp"
#include "game/parts/train.hpp"

namespace coop {
namespace {

bool meets_a_still_obstacle(const Tick& tick, Box box) {
    return overlapped(tick, box, Solid | Hurts, Moves).has_value();
}

/// The column that `box` would cover in falling until it met a thing with one of `traits` and none of `except`.
Box drop_from(const Tick& tick, Box box, unsigned traits, unsigned except) {
    const Fixed bottom = std::max(box.bottom(), roaming_area(tick.level, box.size()).bottom());
    return free_space_around(tick, box, from_edges(box.left(), box.top(), box.right(), bottom), traits, except);
}

/// The lift that the chicken stood on or over at the start, or `nothing`.
ThingId lift_under_start(const Tick& tick) {
    const Level& level = tick.level;
    if (level.gravity() == 0 || level.count(Kind::Lift) == 0) return nothing;
    const Box drop = drop_from(tick, level.start, Solid | OneWay | Hurts, Moves);
    std::pair highest(drop.bottom(), ThingId{0});
    for (const ThingId id : level.ids(Kind::Lift)) {
        const Box lift = place_on_route(level, id, 0);
        if (is_live(tick.state, id) && overlaps(drop, lift) && lift.top() >= level.start.bottom())
            highest = std::min(highest, {lift.top(), id});
    }
    return highest.first < drop.bottom() && period_of(level, highest.second) > 1 ? highest.second : nothing;
}

/// A chicken that began on a lift respawns on that lift, wherever it has got to. If the ride would have taken it
/// through something, it waits where the lift will come back.
Box start_place(const Tick& tick) {
    const Level& level = tick.level;
    const ThingId lift = lift_under_start(tick);
    if (lift == nothing) return level.start;
    const Box home = place_on_route(level, lift, 0);
    const Box seat = placed(level.start, {level.start.x, home.top() - level.start.h});
    const bool clear_ride = std::ranges::all_of(level.timetable(lift).legs, [&](const Leg& leg) {
        const Box from = seat + (level.things[lift].box.corner() - home.corner()) + leg.from;
        const Box ride = hull(from, from + leg.by);
        return contains(level.bounds, ride) && !meets_a_still_obstacle(tick, ride);
    });
    return clear_ride ? seat + (tick.box(lift).corner() - home.corner()) : seat;
}

/// `box`, moved the shortest way along one axis that clears all but enemies with one of `traits`, if it can get there
/// without crossing a still solid or spikes that it is not in already.
std::optional<Box> stepped_clear(const Tick& tick, Box box, unsigned traits) {
    const auto blocking = [&](Box place) { return overlapped(tick, place, traits, Enemy); };
    if (!blocking(box)) return box;
    const Box space = free_space_around(tick, box, hull(tick.level.bounds, box), Solid | Hurts, Moves);
    const Box freed = box + way_out(box, space, blocking);
    return contains(space, freed) ? std::optional(freed) : std::nullopt;
}

/// The last checkpoint or the start, stepped clear of whatever has moved over it but never across a still solid.
/// Nothing, if solids leave no space at either.
std::optional<Box> respawn_place(const Tick& tick, const Player& player) {
    const Box first = tick.level.things[player.id].box;
    const Vec point = player.respawn_point;
    const Box start = start_place(tick);
    const Box wanted =
        point == first.corner() ? start : kept_within(placed(first, point), roaming_area(tick.level, first.size()));
    for (const Box place : {wanted, start}) {
        if (const std::optional<Box> safe = stepped_clear(tick, place, Solid | Hurts)) return safe;
        if (const std::optional<Box> free = stepped_clear(tick, place, Solid)) return free;
    }
    return std::nullopt;
}

void bring_to_rest(const Level& level, Player& player) {
    player.jumping = player.grounded = player.flap_deferred = false;
    player.coyote_ticks = player.jump_buffer = 0;
    player.dash_ticks = player.dash_buffer = player.flaps_used = 0;
    player.free_fall = player.egg_wait = 0;
    player.streak = player.streak_ticks = 0;
    const Fixed turn = player.checkpoint == nothing ? 0 : level.things[player.checkpoint].angle;
    player.heading = wrapped_angle(level.things[player.id].angle + turn);
    player.idle_since_respawn = true;
}

}  // namespace

bool is_over_a_deadly_drop(const Tick& tick, Box place) {
    if (tick.level.gravity() == 0) return false;
    const Box drop = drop_from(tick, place, Solid | OneWay, 0);
    const bool bottomless = tick.level.edges == Edges::Pit && drop.bottom() >= tick.level.bounds.bottom() + place.h;
    return bottomless || overlapped(tick, drop, Hurts, Moves);
}

void hurt(const Tick& tick, Player& player, ThingId by) {
    State& state = tick.state;
    const bool by_enemy = by != nothing && has(tick.level.kind_of(by), Enemy);
    const bool forgiven = player.idle_since_respawn && !by_enemy;
    if (!forgiven) {
        if (!state.endless_lives && !tick.level.endless_lives) --state.lives;
        ++player.deaths;
        tick.report(player, Happened::Hurt, by);
        scatter_train(tick, player);
    }
    for (const Axis axis : axes) set_speed(tick, player, axis, 0);
    if (state.lives <= 0) {
        state.status = Status::Lost;
        return tick.report(player, Happened::Lost);
    }
    if (!forgiven) {
        player.hold_ticks = tick.level.tuning.respawn_hold;
        player.invulnerable_ticks = tick.level.tuning.respawn_grace;
    }
    bring_to_rest(tick.level, player);
    player.hovering = forgiven;
    for (const Kind kind : tick.level.kinds_present) call(behaviour_of(kind).respawn, tick);
    const Vec from = tick.body(player.id).corner;
    respawn(tick, player);
    if (const Vec moved = tick.body(player.id).corner - from; forgiven && moved != Vec{}) {
        tick.report(player, Happened::PutBack, by, moved);
    }
}

void respawn(const Tick& tick, Player& player) {
    const std::optional<Box> place = respawn_place(tick, player);
    player.respawn_blocked = !place;
    if (!place) return;
    tick.body(player.id).corner = place->corner();
    // There is no need to let it fall once to find that out.
    player.hovering |= is_over_a_deadly_drop(tick, *place);
}

void end_respawn(Player& player) {
    // It may jump from where it hovers, as from the ground.
    player.grounded |= player.hovering;
    player.idle_since_respawn = player.hovering = false;
}

bool has_clear_way(const Tick& tick, Box from, Box to) {
    return std::ranges::any_of(std::array{Vec{to.x, from.y}, Vec{from.x, to.y}}, [&](Vec corner) {
        const Box bend = placed(from, corner);
        return !meets_a_still_obstacle(tick, hull(from, bend)) && !meets_a_still_obstacle(tick, hull(bend, to));
    });
}

}  // namespace coop
