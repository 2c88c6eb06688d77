#include "lab/mistakes/rest_of_game.hpp"

#include <algorithm>
#include <utility>

#include "game/bounce.hpp"
#include "game/broad_phase.hpp"
#include "game/chicken.hpp"
#include "game/goals.hpp"
#include "game/paths.hpp"
#include "game/push_out.hpp"
#include "game/reappear.hpp"
#include "game/returns.hpp"
#include "game/skills.hpp"
#include "game/things/teleporters.hpp"
#include "game/touches.hpp"

namespace coop {
namespace {

/// Lifts have moved already. One that rose has run into its rider, which is a matter for the method in use.
Vec carried_by_lift(const Tick& tick, Box rider) {
    const Box feet{rider.x, rider.bottom(), rider.w, 1};
    if (tick.level.gravity() == 0 || overlapped(tick, feet, Solid | OneWay, Moves)) return {};
    for (const ThingId id : tick.level.ids(Kind::Lift)) {
        const Mover& lift = tick.scratch.movers[tick.scratch.mover_of[id]];
        if (lift.from.top() == feet.y && overlaps(feet, lift.from)) return {lift.wanted.x, std::max(0, lift.wanted.y)};
    }
    return {};
}

Bounce bounce_off(const Tick& tick, ThingId wall, Axis axis, int direction) {
    if (wall == nothing) return {};
    return call(behaviour_of(tick, wall).bounce, tick.level.things[wall],
                SweepHit{.axis = axis, .direction = direction});
}

/// The speed that the chicken is sent back at: 0 from a plain wall.
Fixed speed_after(const Tick& tick, Bounce bounce, Axis axis, int direction) {
    const Tuning& tuning = tick.level.tuning;
    const Fixed speed = tick.body(chicken_id).velocity[axis];
    if (bounce.how == Bounce::How::Launch) return -direction * bounce.amount;
    if (bounce.how == Bounce::How::None || sign(speed) != direction) return 0;
    if (bounce.how == Bounce::How::Boost && tick.level.mode == Mode::Platform && tick.intent.jump_held)
        return -std::min(max_speed, std::max(speed, tuning.jump) + tuning.boost);
    const Fixed back = reversed(speed, bounce.amount);
    return axis == Axis::Y && direction > 0 && -back <= tick.level.gravity() ? 0 : back;
}

void stand_on_the_ground(const Tick& tick) {
    if (tick.level.gravity() == 0) return;
    tick.state.chicken.grounded = true;
    tick.state.chicken.flaps_used = 0;
}

void resolve_as_the_game_does(const Tick& tick, bool eggs) {
    for (MoverIndex mover = chicken_mover + 1; mover < tick.scratch.movers.size(); ++mover) {
        const Kind kind = tick.level.kind_of(tick.scratch.movers[mover].id);
        if (kind != Kind::Ball && (kind == Kind::Egg) == eggs) behaviour_of(kind).resolve(tick, mover);
    }
}

Interruption touch_other_kinds(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    const Segment path = scratch.path(scratch.movers[chicken_mover]).back();
    const auto is_the_textbooks = [&](ThingId id) {
        return id == chicken_id || tick.level.kind_of(id) == Kind::Coin || tick.level.kind_of(id) == Kind::Ball;
    };
    scratch.candidates.clear();
    visit_near(tick, swept(path), [&](ThingId id) { scratch.candidates.push_back(id); });
    std::erase_if(scratch.candidates, is_the_textbooks);
    std::erase_if(scratch.strays, is_the_textbooks);
    const Interruption touch = touch_along(tick, path);
    const bool goes_on = touch.outcome == Outcome::CarryOn || touch.outcome == Outcome::Stomp;
    tick.body(chicken_id).corner = box_at(path, goes_on ? tick_end : touch.when).corner();
    return touch;
}

Interruption touch_balls(const Tick& tick, std::span<const ThingId> overlapping) {
    for (const ThingId id : overlapping) {
        if (tick.level.kind_of(id) != Kind::Ball || !is_live(tick.state, id)) continue;
        tick.report(Happened::Overlapped, id);
        if (behaviour::ball.touched(tick, Touch{.id = id}) == Outcome::Hurt) return {Outcome::Hurt, tick_end, id};
    }
    return {};
}

void end_with(const Tick& tick, Status status, ThingId by = nothing) {
    if (tick.state.status != Status::Playing) return;
    tick.state.status = status;
    tick.report(status == Status::Won ? Happened::Won : Happened::Lost, by);
}

/// Counts off the coins that the textbook has removed in this tick, and wins if they were the last thing to do.
void count_coins(const Tick& tick) {
    const auto removed = std::ranges::count_if(tick.scratch.events, [&](const Event& event) {
        return event.what == Happened::Collected && tick.level.kind_of(event.thing) == Kind::Coin &&
               !is_live(tick.state, event.thing);
    });
    tick.state.coins_left -= static_cast<std::uint32_t>(removed);
    if (removed > 0 && tick.state.coins_left == 0 && tick.level.goal == Goal::Coins &&
        tick.level.count(Kind::Exit) == 0) {
        end_with(tick, Status::Won);
    }
}

void meet_the_rest(const Tick& tick, std::span<const ThingId> overlapping) {
    if (tick.state.chicken.return_blocked) return return_chicken(tick);
    Interruption end = touch_other_kinds(tick);
    if (end.outcome == Outcome::CarryOn) end = touch_balls(tick, overlapping);
    if (end.outcome == Outcome::Stomp) {
        const Tuning& tuning = tick.level.tuning;
        const bool full_jump = tick.level.mode == Mode::Platform && tick.intent.jump_held;
        set_speed(tick, Axis::Y, full_jump ? -std::max(tuning.stomp, tuning.jump) : -tuning.stomp);
        tick.state.chicken.flaps_used = 0;
    } else if (end.outcome == Outcome::Win) {
        end_with(tick, Status::Won, end.by);
    } else if (end.outcome == Outcome::Teleport) {
        teleport(tick, end.by);
    } else if (end.outcome == Outcome::Hurt || is_in_the_pit(tick, chicken_id)) {
        hurt(tick, end.by);
    }
}

}  // namespace

Moving::Moving(const Tick& tick, ThingId id)
    : tick(tick), id(id), box(tick.box(id)), motion(velocity_of(tick.level, tick.state, id)), from_(box) {
    if (id != chicken_id) return;
    Chicken& chicken = tick.state.chicken;
    was_grounded_ = std::exchange(chicken.grounded, false);
    motion = motion + carried_by_lift(tick, box);
    if (!is_held(chicken) && !chicken.perched) {
        for (const Kind kind : tick.level.kinds_present) motion = motion + call(behaviour_of(kind).drift, tick);
    }
    motion = within_speed_limit(motion);
}

std::vector<Obstacle> Moving::walls_among(std::span<const ThingId> things) const {
    const bool drops = id == chicken_id && tick.level.mode == Mode::Platform && tick.intent.y > 0;
    std::vector<Obstacle> walls;
    for (const ThingId thing : things) {
        const Kind kind = tick.level.kind_of(thing);
        const Segment place{tick.box(thing)};
        if (has(kind, OneWay) && !drops && box.bottom() <= place.origin.top()) walls.push_back({place, thing, true});
        if (!has(kind, Solid)) continue;
        const bool met = id == chicken_id && sweep(Segment{box, motion}, place);
        if (!met || !call(behaviour_of(kind).gives_way, tick, thing)) walls.push_back({place, thing});
    }
    return walls;
}

void Moving::stop(ThingId wall, Axis axis, int direction) const {
    if (direction == 0) return;
    const Bounce bounce = bounce_off(tick, wall, axis, direction);
    Fixed& speed = tick.body(id).velocity[axis];
    if (id != chicken_id) {
        if (bounce.how == Bounce::How::Launch) {
            speed = -direction * bounce.amount;
        } else if (sign(speed) == direction) {
            speed = -reversed(reversed(speed, tick.level.things[id].bounce), bounce.amount);
        }
        return;
    }
    tick.report(Happened::Blocked, wall, along(axis, -direction));
    if (wall != nothing) call(behaviour_of(tick, wall).stopped_chicken, tick, wall);
    const Fixed back = speed_after(tick, bounce, axis, direction);
    if (back != 0) {
        end_dash(tick);
        if (bounce.how != Bounce::How::Reverse) tick.state.chicken.flaps_used = 0;
        tick.report(Happened::Bounced, wall, along(axis, back));
    } else if (axis == Axis::Y && direction > 0 && tick.level.gravity() > 0) {
        if (!was_grounded_) tick.report(Happened::Landed, wall, {0, speed});
        stand_on_the_ground(tick);
    }
    set_speed(tick, axis, back);
}

void Moving::report_push(ThingId wall, Box inside) const {
    if (id != chicken_id) return;
    const Vec push = box.corner() - inside.corner();
    tick.scratch.events.push_back({Happened::PushedOut, wall, tick.box(wall), inside, push});
    if (push.y < 0 && tick.body(id).velocity.y >= 0) stand_on_the_ground(tick);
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
        if (id == chicken_id) tick.report(Happened::Wrapped, nothing, shift);
    }
}

void Moving::arrive() const {
    const MoverIndex mover = tick.scratch.mover_of[id];
    begin_path(tick.scratch, mover, tick_start);
    end_path(tick, mover, {from_, box.corner() - from_.corner()});
    if (id != chicken_id) return;
    // Its contacts were reported on the way, before it had a new place.
    for (Event& event : tick.scratch.events) {
        if (event.what == Happened::Blocked || event.what == Happened::Landed) event.chicken = box;
    }
}

std::vector<ThingId> live_things_in(const Tick& tick, const Grid& grid, Box area) {
    std::vector<ThingId> found;
    grid.query(area, [&](ThingId id) {
        if (is_live(tick.state, id)) found.push_back(id);
    });
    std::ranges::sort(found);
    return found;
}

bool are_closing(const Tick& tick, ThingId a, ThingId b, Axis axis) {
    const Fixed speed = tick.body(a).velocity[axis] - tick.body(b).velocity[axis];
    const auto centre_before = [&](ThingId id) {
        return tick.scratch.path(tick.scratch.movers[tick.scratch.mover_of[id]]).front().origin.centre()[axis];
    };
    return sign(speed) * sign(centre_before(b) - centre_before(a)) > 0;
}

void add_to_score(const Tick& tick, ThingId coin) {
    tick.report(Happened::Overlapped, coin);
    tick.report(Happened::Collected, coin);
    // The game takes it that the coin is gone. Here that is up to the textbook, and `count_coins` looks afterwards.
    const std::uint32_t coins_left = tick.state.coins_left;
    tick.scratch.touches.clear();
    behaviour::coin.touched(tick, Touch{.id = coin});
    tick.state.coins_left = coins_left;
}

void move_other_kinds(const Tick& tick) {
    tick.scratch.segments.clear();
    tick.scratch.strays.clear();
    broad_phase(tick);
    settle_reappearances(tick);
    resolve_as_the_game_does(tick, false);
}

void finish_tick(const Tick& tick, std::span<const ThingId> overlapping) {
    count_coins(tick);
    drop_fallen_enemies(tick);
    resolve_as_the_game_does(tick, true);
    if (tick.state.status == Status::Playing) meet_the_rest(tick, overlapping);

    std::erase_if(tick.state.eggs, [](const Egg& egg) { return egg.ticks_left <= 0; });
    for (const Kind kind : tick.level.kinds_present) call(behaviour_of(kind).finish, tick);
    if (has_won_by_beating(tick.level, tick.state)) end_with(tick, Status::Won);
    if (tick.level.time_limit > 0 && tick.state.tick >= tick.level.time_limit) end_with(tick, Status::Lost);
}

}  // namespace coop
