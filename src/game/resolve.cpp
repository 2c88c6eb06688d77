// The resolve stage. Movers go one at a time, each after all that can affect it: lifts first, and the chicken last.
// Each kind has its own `resolve`: the chicken's is in chicken.cpp, and the others' are in things/.
#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/edges.hpp"
#include "game/goals.hpp"
#include "game/reappear.hpp"

namespace coop {
namespace {

/// Resolves the movers from `next` on whose ids are below `end`, and returns the first that is left.
MoverIndex resolve_movers(const Tick& tick, MoverIndex next, ThingId end) {
    const std::vector<Mover>& movers = tick.scratch.movers;
    for (; next < movers.size() && movers[next].id < end; ++next)
        behaviour_of(tick, movers[next].id).resolve(tick, next);
    return next;
}

/// The endings that no touch brings about: an egg beating the last enemy, and time running out.
void end_the_game_if_due(const Tick& tick) {
    const auto& [level, state, scratch, intent] = tick;
    if (state.status != Status::Playing) return;
    if (has_won_by_beating(level, state)) {
        state.status = Status::Won;
        tick.report(Happened::Won);
    } else if (level.time_limit > 0 && state.tick >= level.time_limit) {
        state.status = Status::Lost;
        tick.report(Happened::Lost);
    }
}

}  // namespace

void resolve(const Tick& tick) {
    tick.scratch.segments.clear();
    tick.scratch.strays.clear();
    broad_phase(tick);
    settle_reappearances(tick);

    const MoverIndex first_egg = resolve_movers(tick, chicken_mover + 1, tick.level.bodies_end);
    drop_fallen_enemies(tick);
    resolve_movers(tick, first_egg, nothing);
    behaviour::chicken.resolve(tick, chicken_mover);

    std::erase_if(tick.state.eggs, [](const Egg& egg) { return egg.ticks_left <= 0; });
    for (const Kind kind : tick.level.kinds_present) call(behaviour_of(kind).finish, tick);
    end_the_game_if_due(tick);
}

}  // namespace coop
