// A checkpoint moves the place where every chicken respawns.
#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/movement/respawn.hpp"

namespace coop {
namespace {

/// The place nearest to `wanted` that is clear of solids and spikes, and on the same side of them as `known`, where the
/// chicken is. The nearest is level with `wanted` or flush above or below some obstacle, and from there an escape
/// sideways.
Vec nearest_clear_place(const Tick& tick, Box wanted, Box known) {
    const Box bounds = tick.level.bounds;
    wanted = kept_within(wanted, bounds);
    const auto blocking = [&](Box place) { return overlapped(tick, place, Solid | Hurts, Moves); };
    if (has_clear_way(tick, known, wanted)) return wanted.corner();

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
            if (contains(bounds, place) && rank(place) < rank(best) && has_clear_way(tick, known, place)) best = place;
        }
    }
    return best.corner();
}

Outcome reach_checkpoint(const Tick& tick, Player& player, const Touch& touch) {
    // A chicken that stays on a checkpoint must not take it back from one that has gone on to the next.
    ThingId& last = tick.state.players.size() > 1 ? player.own_checkpoint : player.checkpoint;
    if (touch.id == last) return Outcome::CarryOn;
    // Standing on two at once must not flip between them every tick.
    const bool on_the_last = std::ranges::count(tick.scratch.touches, last, &Touch::id) > 0;
    if (on_the_last && touch.initial_overlap) return Outcome::CarryOn;
    const bool is_new = touch.id != player.checkpoint;
    last = touch.id;
    if (!is_new) return Outcome::CarryOn;
    const Box here = tick.box(player.id);
    const Vec point = nearest_clear_place(tick, centred_on(here, tick.box(touch.id)), here);
    tick.state.crumbled.clear();
    for (Player& each : tick.state.players) {
        each.checkpoint = touch.id;
        each.respawn_point = point;
    }
    tick.report(player, Happened::Checkpoint, touch.id);
    return Outcome::CarryOn;
}

}  // namespace

const Behaviour behaviour::checkpoint{.touched = reach_checkpoint, .touch_order = TouchOrder::Trigger};

}  // namespace coop
