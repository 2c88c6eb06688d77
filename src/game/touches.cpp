#include "game/touches.hpp"

#include <tuple>

#include "game/paths.hpp"

namespace coop {
namespace {

/// Sorted by time and then by kind, never by the order in which the grid found them.
void list_touches(const Tick& tick, const Segment& segment) {
    std::vector<Touch>& touches = tick.scratch.touches;
    touches.clear();
    const auto consider = [&](ThingId id) {
        const Kind kind = tick.level.kind_of(id);
        if (kind == Kind::Egg || has(kind, Solid | OneWay) || !is_live(tick.state, id)) return;
        if (const std::optional<SweepHit> overlap = sweep_against(tick, segment, id)) {
            touches.push_back({*overlap, behaviour_of(kind).touch_order, id});
        }
    };
    std::ranges::for_each(tick.scratch.candidates, consider);
    std::ranges::for_each(tick.scratch.strays, consider);
    std::ranges::sort(touches, {}, [](const Touch& touch) { return std::tuple(touch.enter, touch.order, touch.id); });
    touches.erase(std::ranges::unique(touches, {}, &Touch::id).begin(), touches.end());
}

Outcome react(const Tick& tick, const Touch& touch) {
    tick.report(Happened::Overlapped, touch.id);
    if (has(tick.level.kind_of(touch.id), Pickup)) {
        set_live(tick.state, touch.id, false);
        tick.report(Happened::Collected, touch.id);
    }
    return call(behaviour_of(tick, touch.id).touched, tick, touch);
}

}  // namespace

Interruption touch_along(const Tick& tick, const Segment& segment) {
    list_touches(tick, segment);
    Interruption stomp;
    for (const Touch& touch : tick.scratch.touches) {
        // A stomp lets the rest of its instant happen: a second fox is stomped too, and spikes still hurt.
        if (stomp.outcome == Outcome::Stomp && stomp.when < touch.enter) break;
        tick.body(chicken_id).corner = box_at(segment, touch.enter).corner();
        const Interruption result{react(tick, touch), touch.enter, touch.id};
        if (result.outcome == Outcome::CarryOn) continue;
        if (result.outcome != Outcome::Stomp) return result;
        stomp = result;
    }
    return stomp;
}

}  // namespace coop
