#include "game/things/enemies.hpp"

#include "game/goals.hpp"
#include "game/movement/move_and_slide.hpp"

namespace coop {

Outcome touch_enemy(const Tick& tick, Player& player, const Touch& touch) {
    if (is_dazed(tick.level, tick.state, touch.id)) return Outcome::CarryOn;
    if (has(tick.level.kind_of(touch.id), Prey) && is_dashing(tick.level, player)) {
        hit_enemy(tick, player, touch.id);
        return has_won_by_beating(tick.level, tick.state) ? Outcome::Win : Outcome::CarryOn;
    }
    const bool harmless = tick.level.things[touch.id].harmless != 0 || player.invulnerable_ticks > 0;
    return harmless ? Outcome::CarryOn : Outcome::Hurt;
}

void hit_enemy(const Tick& tick, Player& by, ThingId id) {
    if (is_dazed(tick.level, tick.state, id)) return;
    const Thing& enemy = tick.level.things[id];
    tick.state.score += enemy.value;
    if (hits_left(tick.level, tick.state, id) > 1) {
        ThingState& kept = edit_state_of(tick.state, id);
        kept = {id, daze_ticks, kept.count + 1};
        return tick.report(by, Happened::Dazed, id);
    }
    if (enemy.hits > 1) edit_state_of(tick.state, id) = {id};
    set_live(tick.state, id, false);
    tick.report(by, Happened::Beat, id);
}

void drop_fallen_enemies(const Tick& tick) {
    const auto& [level, state, scratch, intents] = tick;
    if (level.edges != Edges::Pit) return;
    for (ThingId id = level.end(Kind::Chicken); id < level.movers_end; ++id) {
        if (!has(level.kind_of(id), KeptOut) || !is_live(state, id) || !is_in_the_pit(tick, id)) continue;
        set_live(state, id, false);
        if (!has(level.kind_of(id), Prey) || level.follows(OldRule::FallenEnemyPaysNothing)) continue;
        state.score += std::int64_t{level.things[id].value} * hits_left(level, state, id);
        tick.report(Happened::Beat, id);
    }
}

Fixed pace_of(const Tick& tick, ThingId id) {
    const Thing& enemy = tick.level.things[id];
    if (enemy.rage == whole) return enemy.speed;
    Fixed pace = enemy.speed;
    for (std::int32_t hits = state_of(tick.state, id).count; hits > 0; --hits) {
        pace = std::min(max_speed, scaled(pace, enemy.rage));
    }
    return pace;
}

}  // namespace coop
