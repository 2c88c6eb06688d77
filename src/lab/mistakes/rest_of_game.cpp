#include "lab/mistakes/rest_of_game.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "game/broad_phase.hpp"
#include "game/movement/chicken.hpp"
#include "game/movement/respawn.hpp"
#include "game/movement/steering.hpp"
#include "game/movement/surfaces.hpp"
#include "game/parts/loose.hpp"
#include "game/parts/presence.hpp"
#include "game/step.hpp"
#include "game/things/balls.hpp"
#include "game/things/enemies.hpp"

namespace coop {
namespace {

/// Lifts have moved already. One that rose has run into its rider, which is a matter for the method in use.
Vec carried_by_lift(const Tick& tick, Box rider) {
    const Box feet{rider.x, rider.bottom(), rider.w, 1};
    if (tick.level.gravity() == 0 || overlapped(tick, feet, Solid | OneWay, Moves)) return {};
    for (const ThingId id : tick.level.ids(Kind::Lift)) {
        if (!is_live(tick.state, id)) continue;
        const Mover& lift = tick.scratch.movers[tick.mover_of(id)];
        if (lift.from.top() == feet.y && overlaps(feet, lift.from)) return {lift.wanted.x, std::max(0, lift.wanted.y)};
    }
    return {};
}

void resolve_as_the_game_does(const Tick& tick, bool eggs) {
    for (MoverIndex mover = tick.level.end(Kind::Chicken); mover < tick.scratch.movers.size(); ++mover) {
        const ThingId id = tick.scratch.movers[mover].id;
        if (!is_bouncing_ball(tick, id) && (tick.level.kind_of(id) == Kind::Egg) == eggs)
            behaviour_of(tick, id).resolve(tick, mover);
    }
}

Interruption touch_other_kinds(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    const Segment path = scratch.path(scratch.movers[the_player(tick).id]).back();
    const auto is_the_textbooks = [&](ThingId id) {
        return id == the_player(tick).id || tick.level.kind_of(id) == Kind::Coin || is_bouncing_ball(tick, id);
    };
    scratch.candidates.clear();
    visit_near(tick, swept(path), [&](ThingId id) { scratch.candidates.push_back(id); });
    std::erase_if(scratch.candidates, is_the_textbooks);
    std::erase_if(scratch.displaced, is_the_textbooks);
    list_touches(tick, path);
    Interruption touch;
    for (const Touch& each : scratch.touches) {
        if (comes_too_late(each, touch)) break;
        if (const Interruption result = meet(tick, the_player(tick), path, each); result.outcome != Outcome::CarryOn)
            touch = result;
    }
    const bool goes_on = touch.outcome == Outcome::CarryOn || touch.outcome == Outcome::Stomp;
    tick.body(the_player(tick).id).corner = box_at(path, goes_on ? tick_end : touch.when).corner();
    return touch;
}

Interruption touch_balls(const Tick& tick, std::span<const ThingId> overlapping) {
    for (const ThingId id : overlapping) {
        if (!is_bouncing_ball(tick, id) || !is_live(tick.state, id)) continue;
        tick.report(the_player(tick), Happened::Overlapped, id);
        if (behaviour_of(Kind::Ball).touched(tick, the_player(tick), Touch{.id = id}) == Outcome::Hurt)
            return {Outcome::Hurt, tick_end, id};
    }
    return {};
}

/// Counts off the coins that the textbook has removed in this tick, and wins if they were the last thing to do.
void count_coins(const Tick& tick) {
    std::uint32_t removed = 0;
    for (const Event& event : tick.scratch.events) {
        if (event.what != Happened::Collected || tick.level.kind_of(event.thing) != Kind::Coin ||
            is_live(tick.state, event.thing))
            continue;
        spend(tick, event.thing);
        if (is_needed(tick.level, event.thing)) ++removed;
    }
    tick.state.coins_left -= removed;
    if (removed > 0 && tick.state.coins_left == 0 && tick.level.goal == Goal::Coins &&
        tick.level.count(Kind::Exit) == 0) {
        conclude(tick, the_player(tick), {Outcome::Win});
    }
}

void meet_the_rest(const Tick& tick, std::span<const ThingId> overlapping) {
    Player& player = the_player(tick);
    if (player.respawn_blocked) return respawn(tick, player);
    Interruption end = touch_other_kinds(tick);
    if (end.outcome == Outcome::CarryOn) end = touch_balls(tick, overlapping);
    end.outcome == Outcome::Stomp ? bounce_off_enemy(tick, player) : conclude(tick, player, end);
}

}  // namespace

Moving::Moving(const Tick& tick, ThingId id)
    : tick(tick), id(id), box(tick.box(id)), motion(velocity_of(tick.level, tick.state, id)), from_(box) {
    if (id != the_player(tick).id) return;
    was_grounded_ = std::exchange(the_player(tick).grounded, false);
    motion = within_speed_limit(motion + carried_by_lift(tick, box) + push_on(tick, the_player(tick), was_grounded_));
}

std::vector<Obstacle> Moving::walls_among(std::span<const ThingId> things) const {
    const bool drops = drops_through_ledges(tick, id);
    std::vector<Obstacle> walls;
    for (const ThingId thing : things) {
        const Kind kind = tick.level.kind_of(thing);
        const Segment place{tick.box(thing)};
        if (has(kind, OneWay) && !drops && box.bottom() <= place.origin.top()) walls.push_back({place, thing, true});
        if (!has(kind, Solid)) continue;
        const bool met = id == the_player(tick).id && sweep(Segment{box, motion}, place);
        if (!met || !call(behaviour_of(kind).gives_way, tick, the_player(tick), thing)) walls.push_back({place, thing});
    }
    return walls;
}

void Moving::stop(ThingId wall, Axis axis, int direction) const {
    if (direction == 0) return;
    const Hit hit{{.axis = axis, .direction = direction}, {.id = wall}};
    const Bounce bounce =
        wall == nothing ? Bounce{} : call(behaviour_of(tick, wall).bounce, tick.level.thing(wall), hit);
    if (id != the_player(tick).id) return bounce_loose(tick, id, axis, direction, bounce);
    Player& player = the_player(tick);
    press_on(tick, player, wall, axis, direction);
    // The textbook zeroes the velocity even if it leads away from the wall.
    if (sign(tick.body(id).velocity[axis]) != direction) set_speed(tick, player, axis, 0);
    stop_or_bounce(tick, player, hit, {bounce, wall}, was_grounded_);
}

void Moving::report_push(ThingId wall, Box inside) const {
    if (id != the_player(tick).id) return;
    const Vec push = box.corner() - inside.corner();
    tick.scratch.events.push_back({Happened::PushedOut, wall, tick.box(wall), inside, push, id});
    if (push.y < 0 && tick.body(id).velocity.y >= 0 && tick.level.gravity() > 0) land(the_player(tick));
}

void Moving::leave_solids(std::span<const ThingId> things) {
    const bool is_inside = std::ranges::any_of(things, [&](ThingId thing) {
        // Otherwise it got into a wall through a mistake, which is not to be put right here.
        const Kind kind = tick.level.kind_of(thing);
        return has(kind, Solid) && (has(kind, Moves) || tick.state.tick == 1) && overlaps(box, tick.box(thing));
    });
    if (!is_inside) return;
    put_down(tick, id, box);
    from_ = box = tick.box(id);
}

void Moving::wrap_if_the_edges_do() {
    if (tick.level.edges != Edges::Wrap) return;
    const Box area = roaming_area(tick.level, box.size());
    for (const Axis axis : axes) {
        const Fixed size = tick.level.bounds.size()[axis];
        const Fixed beyond = box.low(axis) - kept_within(box, area).low(axis);
        const Vec shift = along(axis, -sign(beyond) * ((std::abs(beyond) + size - 1) / size) * size);
        if (shift == Vec{} || overlapped(tick, box + shift, Solid)) continue;
        box = box + shift;
        from_ = from_ + shift;
        if (id == the_player(tick).id) tick.report(the_player(tick), Happened::Wrapped, nothing, shift);
    }
}

void Moving::arrive() const {
    const MoverIndex mover = tick.mover_of(id);
    begin_path(tick.scratch, mover, tick_start);
    end_path(tick, mover, {from_, box.corner() - from_.corner()});
    if (id != the_player(tick).id) return;
    // Its contacts were reported on the way, before it had a new place.
    for (Event& event : tick.scratch.events) {
        if (event.what == Happened::Blocked || event.what == Happened::Landed) event.chicken = box;
    }
}

std::vector<ThingId> every_thing(const Tick& tick) {
    std::vector<ThingId> ids(tick.level.things.size());
    std::iota(ids.begin(), ids.end(), 0);
    for (const Emitted& each : tick.state.emitted) ids.push_back(each.id == nothing ? first_chicken : each.id);
    return ids;
}

std::vector<ThingId> live_balls(const Tick& tick) {
    std::vector<ThingId> balls;
    each_live(tick.level, tick.state, Kind::Ball, [&](ThingId id) {
        if (is_bouncing_ball(tick, id)) balls.push_back(id);
    });
    return balls;
}

std::vector<ThingId> live_things_in(const Tick& tick, const Grid& grid, Box area) {
    const std::size_t placed = tick.level.things.size();
    std::vector<ThingId> found;
    grid.query(area, [&](std::uint32_t n) {
        if (n >= placed + tick.state.emitted.size()) return;  // A stale grid has slots that are no more.
        const ThingId id = n < placed ? n : tick.state.emitted[n - placed].id;
        if (id != nothing && is_live(tick.state, id)) found.push_back(id);
    });
    std::ranges::sort(found);
    return found;
}

bool are_closing(const Tick& tick, ThingId a, ThingId b, Axis axis) {
    const Fixed speed = tick.body(a).velocity[axis] - tick.body(b).velocity[axis];
    const auto centre_before = [&](ThingId id) {
        return tick.scratch.path(tick.scratch.movers[tick.mover_of(id)]).front().origin.centre()[axis];
    };
    return sign(speed) * sign(centre_before(b) - centre_before(a)) > 0;
}

void add_to_score(const Tick& tick, ThingId coin) {
    tick.report(the_player(tick), Happened::Overlapped, coin);
    tick.report(the_player(tick), Happened::Collected, coin);
    // The game takes it that the coin is gone. Here that is up to the textbook, and `count_coins` looks afterwards.
    const std::uint32_t coins_left = tick.state.coins_left;
    tick.scratch.touches.clear();
    behaviour_of(Kind::Coin).touched(tick, the_player(tick), Touch{.id = coin});
    tick.state.coins_left = coins_left;
}

bool move_other_kinds(const Tick& tick) {
    if (!begin_resolving(tick)) return false;
    resolve_as_the_game_does(tick, false);
    return true;
}

void finish_tick(const Tick& tick, std::span<const ThingId> overlapping) {
    count_coins(tick);
    drop_fallen_things(tick);
    resolve_as_the_game_does(tick, true);
    if (tick.state.status == Status::Playing) meet_the_rest(tick, overlapping);
    end_resolving(tick);
}

}  // namespace coop
