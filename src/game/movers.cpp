// The simpler movers: foxes, eggs, and coins that a magnet is pulling.
#include "game/move_and_slide.hpp"
#include "game/neighbours.hpp"
#include "game/resolve.hpp"

namespace coop {
namespace {

/// How far a fox can go in `direction` before its nose passes a drop, up to `most`. Any way at all if it is in the air.
Fixed room_before_a_drop(Box fox, int direction, Fixed most, std::span<const Obstacle> obstacles) {
    const Fixed nose = direction > 0 ? fox.right() : fox.left();
    const auto ahead = [&](Box floor) {
        const Fixed a = direction * (floor.left() - nose), b = direction * (floor.right() - nose);
        return std::pair(std::min(a, b), std::max(a, b));
    };
    Fixed floored = -fox.w;
    for (bool grew = true; grew && floored < most;) {
        grew = false;
        for (const Obstacle& floor : obstacles) {
            if (floor.path.origin.top() != fox.bottom()) continue;
            const auto [from, to] = ahead(floor.path.origin);
            if (to <= floored || (from >= 0 && (from > floored || floored == -fox.w))) continue;
            floored = to;
            grew = true;
        }
    }
    return floored == -fox.w ? most : std::clamp(floored, 0, most);
}

/// The enemy that `segment` meets first, or `nothing`.
ThingId first_enemy(const Tick& tick, const Segment& segment) {
    std::pair first(tick_end, nothing);
    const auto consider = [&](ThingId id) {
        if (!has(tick.level.kind_of(id), Enemy) || !is_live(tick.state, id)) return;
        Segment storage;
        if (const auto meeting = sweep({&segment, 1}, route_of(tick, id, storage)))
            first = std::min(first, {meeting->enter, id});
    };
    std::ranges::for_each(tick.scratch.candidates, consider);
    std::ranges::for_each(tick.scratch.strays, consider);
    return first.second;
}

}  // namespace

void resolve_fox(const Tick& tick, std::uint32_t trip) {
    const ThingId id = tick.scratch.movers[trip].id;
    const bool falls = tick.level.gravity() > 0;
    Vec& velocity = tick.body(id).velocity;
    MoveAndSlide journey(tick, trip);
    if (const int way = sign(velocity.x); falls && way != 0) {
        Segment segment = journey.segment();
        const Fixed pace = std::abs(velocity.x);
        const Fixed room = room_before_a_drop(segment.origin, way, pace, tick.scratch.obstacles);
        if (room < pace) {
            segment.motion.x -= way * (pace - room);
            velocity.x = -velocity.x;
            journey.turn(segment);
        }
    }
    while (const std::optional<Hit> hit = journey.advance()) {
        Fixed& speed = velocity[hit->meeting.axis];
        if (sign(speed) == hit->meeting.direction) speed = falls && hit->meeting.axis == Axis::Y ? 0 : -speed;
        if (!journey.slide_along(*hit)) break;
    }
    journey.finish();
    if (is_in_the_pit(tick, id)) set_live(tick.state, id, false);
}

void resolve_coin(const Tick& tick, std::uint32_t trip) {
    MoveAndSlide journey(tick, trip);
    // One set partly into a wall is stuck there: pulled on, it could end up out of reach inside.
    if (overlapped(tick, journey.segment().origin, Solid, false)) journey.stop_at(tick_start);
    while (const std::optional<Hit> hit = journey.next_hit()) {
        if (!journey.slide_along(*hit)) break;
    }
    journey.finish();
}

void resolve_egg(const Tick& tick, std::uint32_t trip) {
    const ThingId id = tick.scratch.movers[trip].id;
    MoveAndSlide journey(tick, trip);
    bool broken = overlapped(tick, journey.segment().origin, Solid, false).has_value();
    while (!broken) {
        const std::optional<Hit> hit = journey.next_hit();
        const ThingId enemy = first_enemy(tick, journey.segment_until(hit));
        if (enemy != nothing && has(tick.level.kind_of(enemy), Prey)) {
            set_live(tick.state, enemy, false);
            tick.report(Happened::Beat, enemy);
        }
        broken = enemy != nothing || (hit && !journey.wrap(*hit));
        if (!hit) break;
        if (broken) journey.stop_at(hit->meeting.enter);
    }
    journey.finish();
    std::int32_t& ticks_left = tick.state.eggs[id - tick.level.things.size()].ticks_left;
    ticks_left = broken ? 0 : ticks_left - 1;
    if (broken) tick.scratch.events.push_back({Happened::EggBroke, nothing, tick.box(id), tick.box(chicken_id)});
}

}  // namespace coop
