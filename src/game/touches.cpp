#include "game/touches.hpp"

#include "collision/push_out.hpp"
#include "game/move_and_slide.hpp"
#include "game/neighbours.hpp"

namespace coop {
namespace {

using What = Interruption::What;

/// The order of touches at one instant. Coins are the last pickups, because the last coin may end the game.
int priority(Kind kind) {
    if (has(kind, Pickup)) return kind == Kind::Coin ? 1 : 0;
    if (kind == Kind::Exit) return 3;
    if (has(kind, Hurts)) return 4;
    return kind == Kind::Teleporter ? 5 : 2;
}

void list_touches(const Tick& tick, const Segment& segment) {
    std::vector<Touch>& touches = tick.scratch.touches;
    touches.clear();
    const auto consider = [&](ThingId id) {
        const Kind kind = tick.level.kind_of(id);
        if (kind == Kind::Egg || has(kind, Solid | OneWay) || !is_live(tick.state, id)) return;
        Segment storage;
        if (const auto meeting = sweep({&segment, 1}, route_of(tick, id, storage)))
            touches.push_back({*meeting, priority(kind), id});
    };
    std::ranges::for_each(tick.scratch.candidates, consider);
    std::ranges::for_each(tick.scratch.strays, consider);
    std::ranges::sort(touches, {}, [](const Touch& t) { return std::tuple(t.meeting.enter, t.priority, t.id); });
    touches.erase(std::ranges::unique(touches, {}, &Touch::id).begin(), touches.end());
}

/// The place nearest to `wanted` that is clear of solids and spikes. `known` is one that is, so none further is tried.
/// The nearest is level with `wanted` or flush above or below some obstacle, and from there an escape sideways.
Vec nearest_clear_place(const Tick& tick, Box wanted, Box known) {
    const Box bounds = tick.level.bounds;
    wanted = kept_within(wanted, bounds);
    const auto blocking = [&](Box place) { return overlapped(tick, place, Solid | Hurts, false); };
    if (!blocking(wanted)) return wanted.corner();

    const Fixed radius = length(known.corner() - wanted.corner()) + 1;
    std::vector<Fixed>& heights = tick.scratch.heights;
    heights.assign(1, wanted.y);
    visit_near(tick, intersection(grown(wanted, radius), bounds), [&](ThingId id) {
        const Kind kind = tick.level.kind_of(id);
        if (!has(kind, Solid | Hurts) || has(kind, Moves)) return;
        heights.insert(heights.end(), {tick.box(id).top() - wanted.h, tick.box(id).bottom()});
    });
    std::ranges::sort(heights);
    heights.erase(std::ranges::unique(heights).begin(), heights.end());

    const auto rank = [&](Box place) {
        return std::tuple(length_squared(place.corner() - wanted.corner()), place.y, place.x);
    };
    Box best = known;
    for (const Fixed y : heights) {
        for (const int direction : {-1, 1}) {
            const Box level_with = placed(wanted, {wanted.x, y});
            const std::optional<Fixed> aside = escape(level_with, Axis::X, direction, radius, blocking);
            if (!aside) continue;
            const Box place = level_with + Vec{direction * *aside, 0};
            if (contains(bounds, place) && rank(place) < rank(best)) best = place;
        }
    }
    return best.corner();
}

void reach_checkpoint(const Tick& tick, const Touch& touch) {
    Chicken& chicken = tick.state.chicken;
    if (touch.id == chicken.checkpoint) return;
    // Standing on two at once must not flip between them every tick.
    const bool on_the_last = std::ranges::count(tick.scratch.touches, chicken.checkpoint, &Touch::id) > 0;
    if (on_the_last && touch.meeting.already) return;
    const Box here = tick.box(chicken_id);
    chicken.checkpoint = touch.id;
    chicken.return_point = nearest_clear_place(tick, centred_on(here, tick.box(touch.id)), here);
    tick.report(Happened::Checkpoint, touch.id);
}

void collect(const Tick& tick, ThingId id) {
    State& state = tick.state;
    const Thing& thing = tick.level.things[id];
    set_live(state, id, false);
    if (thing.kind == Kind::Coin) {
        state.score += thing.value;
        --state.coins_left;
    }
    if (thing.kind == Kind::Heart) ++state.lives;
    if (thing.kind == Kind::Magnet) state.chicken.magnet = tick.level.tuning.magnet_time;
    if (thing.kind == Kind::Key) state.chicken.colours |= 1U << thing.colour;
    tick.report(Happened::Collected, id);
}

/// Whether taking a coin at `moment` wins: it is the last, and there is no exit or the chicken is already in one.
bool coin_wins(const Tick& tick, TickFraction moment) {
    if (tick.level.goal != Goal::Coins || tick.state.coins_left > 0) return false;
    return tick.level.count(Kind::Exit) == 0 || std::ranges::any_of(tick.scratch.touches, [&](const Touch& t) {
               return tick.level.kind_of(t.id) == Kind::Exit && t.meeting.enter <= moment && moment < t.meeting.leave;
           });
}

bool is_stomp(const Tick& tick, const Touch& touch) {
    const SweepHit& m = touch.meeting;
    return tick.level.kind_of(touch.id) == Kind::Fox && tick.level.gravity() > 0 && !m.already && m.axis == Axis::Y &&
           m.direction > 0;
}

bool teleports(const Tick& tick, const Touch& touch) {
    const ThingId sleeper = tick.state.chicken.sleeping_teleporter, partner = tick.level.partner_of(touch.id);
    // A chicken that has arrived covering both ends must not be sent back to the same spot for ever.
    return partner != nothing && touch.id != sleeper && !(partner == sleeper && touch.meeting.already);
}

std::optional<What> react(const Tick& tick, const Touch& touch) {
    const Thing& thing = tick.level.things[touch.id];
    const Chicken& chicken = tick.state.chicken;
    if (has(thing.kind, Pickup)) {
        collect(tick, touch.id);
        if (thing.kind == Kind::Coin && coin_wins(tick, touch.meeting.enter)) return What::Win;
    } else if (is_stomp(tick, touch)) {
        set_live(tick.state, touch.id, false);
        tick.report(Happened::Beat, touch.id);
        return What::Stomp;
    } else if (has(thing.kind, Hurts)) {
        if (thing.harmless == 0 && (!has(thing.kind, Enemy) || chicken.invulnerable_ticks == 0)) return What::Hurt;
    } else if (thing.kind == Kind::Checkpoint) {
        reach_checkpoint(tick, touch);
    } else if (thing.kind == Kind::Exit) {
        if (exit_is_open(tick.level, tick.state)) return What::Win;
    } else if (thing.kind == Kind::Teleporter) {
        if (teleports(tick, touch)) return What::Teleport;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Interruption> touch_along(const Tick& tick, const Segment& segment) {
    list_touches(tick, segment);
    std::optional<Interruption> stomp;
    for (const Touch& touch : tick.scratch.touches) {
        const TickFraction when = touch.meeting.enter;
        if (stomp && stomp->when < when) break;
        tick.body(chicken_id).corner = box_at(segment, when).corner();
        tick.report(Happened::Overlapped, touch.id);
        const std::optional<What> what = react(tick, touch);
        if (!what) continue;
        // A stomp lets the rest of its instant happen: a second fox is stomped too, and spikes still hurt.
        if (*what != What::Stomp) return Interruption{*what, when, touch.id};
        stomp = {*what, when, touch.id};
    }
    return stomp;
}

}  // namespace coop
