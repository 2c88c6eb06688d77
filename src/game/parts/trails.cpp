#include "game/parts/trails.hpp"

#include <bit>

#include "game/movement/move_and_slide.hpp"
#include "game/parts/presence.hpp"

namespace coop {
namespace {

bool must_be_cleared(const Level& level, ThingId id, bool right) {
    const Thing& coin = level.thing(id);
    return !is_emitted(id) && coin.trail != 0 && coin.scares == 0 && is_on_the_right(level, coin) == right;
}

bool is_clear(const Level& level, const State& state, bool right) {
    return std::ranges::none_of(level.ids(Kind::Coin),
                                [&](ThingId id) { return is_live(state, id) && must_be_cleared(level, id, right); });
}

/// Bit n is set if trail n has a coin in that half whose conditions hold.
std::uint64_t trails_to_choose_from(const Level& level, const State& state, bool right) {
    std::uint64_t trails = 0;
    for (const ThingId id : level.ids(Kind::Coin)) {
        if (must_be_cleared(level, id, right) && is_due(state, level.things[id]))
            trails |= std::uint64_t{1} << level.things[id].trail;
    }
    return trails;
}

std::int32_t& last_laid(State& state, bool right) { return right ? state.right_trail : state.left_trail; }

/// Returns false if that half has none to lay.
bool lay_a_trail(const Tick& tick, bool right) {
    const auto& [level, state, scratch, intents] = tick;
    std::uint64_t trails = trails_to_choose_from(level, state, right);
    if (trails == 0) return false;
    if (!std::has_single_bit(trails)) trails &= ~(std::uint64_t{1} << last_laid(state, right));
    for (std::int64_t skipped = random_below(state.random, std::popcount(trails)); skipped > 0; --skipped)
        trails &= trails - 1;
    const std::int32_t trail = last_laid(state, right) = std::countr_zero(trails);
    bool reported = false;
    for (const ThingId id : level.ids(Kind::Coin)) {
        const Thing& coin = level.things[id];
        if (coin.trail != trail || is_on_the_right(level, coin) != right || !is_spent(state, id)) continue;
        if (id < state.bodies.size()) state.bodies[id] = {coin.box.corner(), {coin.vx, coin.vy}};
        set_away(state, id, !is_due(state, coin));
        if (!is_live(state, id)) continue;
        if (level.has(id, KeptOut)) put_down(tick, id, coin.box);
        if (!reported) tick.report(Happened::Relaid, id);
        reported = true;
        tick.report(Happened::Appeared, id);
    }
    return true;
}

}  // namespace

void lay_first_trails(const Level& level, State& state) {
    if (!level.has_trails) return;
    for (const bool right : {false, true}) {
        const std::uint64_t trails = trails_to_choose_from(level, state, right);
        last_laid(state, right) = trails == 0 ? 0 : std::countr_zero(trails);
    }
    for (const ThingId id : level.ids(Kind::Coin)) {
        const Thing& coin = level.things[id];
        if (coin.trail == 0 || coin.trail == last_laid(state, is_on_the_right(level, coin))) continue;
        set_away(state, id, false);
        set_live(state, id, false);
    }
}

void relay_trails(const Tick& tick) {
    const Level& level = tick.level;
    if (!level.has_trails) return;
    const std::array clear{is_clear(level, tick.state, false), is_clear(level, tick.state, true)};
    const auto was_just_cleared = [&](bool right) {
        return clear[right ? 1 : 0] && std::ranges::any_of(tick.scratch.events, [&](const Event& event) {
                   return event.what == Happened::Collected && must_be_cleared(level, event.thing, right);
               });
    };
    const bool left_cleared = was_just_cleared(false), right_cleared = was_just_cleared(true);
    // The last coins may also go by an `until` or into a pit, and that must not end the trails for good.
    const bool ran_dry = clear[0] && clear[1] && !left_cleared && !right_cleared;
    if ((left_cleared || ran_dry) && !lay_a_trail(tick, true)) lay_a_trail(tick, false);
    if (right_cleared && !lay_a_trail(tick, false)) lay_a_trail(tick, true);
}

}  // namespace coop
