#include "game/things/enemies.hpp"

#include "game/goals.hpp"
#include "game/movement/move_and_slide.hpp"
#include "game/parts/attacks.hpp"
#include "game/parts/chase.hpp"
#include "game/parts/presence.hpp"
#include "game/players.hpp"

namespace coop {
namespace {

bool is_guarded(const Tick& tick, ThingId id) {
    return tick.level.thing(id).armoured != 0 && !is_resting(tick.level, tick.state, id) && tick.state.fright == 0;
}

/// It forgets all but when it is to come back. An emitted one has no place to come back to.
void beat(const Tick& tick, ThingId id) {
    const Thing& enemy = tick.level.thing(id);
    if (enemy.hits > 1 || enemy.attacks != 0 || enemy.sleeps != 0 || enemy.back > 0)
        edit_state_of(tick.state, id) = {.id = id, .timer = is_emitted(id) ? 0 : enemy.back};
    spend(tick, id);
}

void drop_if_fallen(const Tick& tick, ThingId id) {
    const auto& [level, state, scratch, intents] = tick;
    if (!level.has(id, KeptOut) || !is_live(state, id) || !is_in_the_pit(tick, id)) return;
    set_live(state, id, false);
    if (level.kind_of(id) == Kind::Coin && is_needed(level, id)) --state.coins_left;
    if (!level.has(id, Prey) || level.follows(OldRule::FallenEnemyPaysNothing)) return;
    Player& nearest = state.players[nearest_player(level, state, tick.box(id).centre()).id];
    award(state, nearest, std::int64_t{level.thing(id).value} * hits_left(level, state, id));
    pass_turn_if_tied(tick, nearest.id);
    level.thing(id).back > 0 ? beat(tick, id) : spend(tick, id);
    tick.report(Happened::Beat, id);
}

}  // namespace

Outcome touch_enemy(const Tick& tick, Player& player, const Touch& touch) {
    if (is_dazed(tick.level, tick.state, touch.id)) return Outcome::CarryOn;
    if (tick.level.has(touch.id, Prey) && (is_dashing(tick.level, player) || tick.state.fright > 0) &&
        !is_guarded(tick, touch.id)) {
        hit_enemy(tick, player, touch.id);
        return has_won_with_no_exit(tick.level, tick.state) ? Outcome::Win : Outcome::CarryOn;
    }
    const bool harmless = tick.level.thing(touch.id).harmless != 0 || player.invulnerable_ticks > 0 ||
                          is_resting(tick.level, tick.state, touch.id) || is_drowsy(tick.level, tick.state, touch.id);
    return harmless ? Outcome::CarryOn : Outcome::Hurt;
}

void hit_enemy(const Tick& tick, Player& by, ThingId id) {
    if (is_dazed(tick.level, tick.state, id)) return;
    if (is_guarded(tick, id)) return tick.report(by, Happened::Parried, id);
    const Thing& enemy = tick.level.thing(id);
    if (tick.state.fright > 0) by.catches = std::min(by.catches + 1, most_catches);
    award(tick.state, by, std::int64_t{enemy.value} * std::max(1, by.catches));
    if (hits_left(tick.level, tick.state, id) > 1) {
        ThingState& kept = edit_state_of(tick.state, id);
        kept.timer = daze_ticks;
        ++kept.count;
        interrupt_attack(kept.attacking);
        return tick.report(by, Happened::Dazed, id);
    }
    beat(tick, id);
    tick.report(by, Happened::Beat, id);
}

void drop_fallen_things(const Tick& tick) {
    if (tick.level.edges != Edges::Pit) return;
    for (const Mover& mover : std::span(tick.scratch.movers).subspan(tick.state.players.size()))
        drop_if_fallen(tick, mover.id);
}

Fixed enraged(const Tick& tick, ThingId id, Fixed speed) {
    const Ratio rage = tick.level.thing(id).rage;
    if (rage == whole) return speed;
    for (std::int32_t hits = state_of(tick.state, id).count; hits > 0; --hits)
        speed = std::min(max_speed, scaled(speed, rage));
    return speed;
}

}  // namespace coop
