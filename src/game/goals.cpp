#include "game/goals.hpp"

namespace coop {
namespace {

std::uint32_t count_live_of(const Level& level, const State& state, Kind kind) {
    return static_cast<std::uint32_t>(
        std::ranges::count_if(level.ids(kind), [&](ThingId id) { return is_live(state, id); }));
}

}  // namespace

std::uint32_t enemies_left(const Level& level, const State& state) {
    std::uint32_t left = 0;
    for (const Kind kind : level.kinds_present) {
        if (has(kind, Prey)) left += count_live_of(level, state, kind);
    }
    for (const ThingId id : level.spawn_order) {
        if (has(level.kind_of(id), Prey) && is_away(state, id)) ++left;
    }
    return left;
}

std::uint32_t chicks_rescued(const Level& level, const State& state) {
    return level.count(Kind::Chick) - count_live_of(level, state, Kind::Chick);
}

bool exit_is_open(const Level& level, const State& state) {
    return level.goal == Goal::Exit || (level.goal == Goal::Coins && state.coins_left == 0) ||
           (level.goal == Goal::Beat && enemies_left(level, state) == 0);
}

bool has_won_by_beating(const Level& level, const State& state) {
    return level.goal == Goal::Beat && level.count(Kind::Exit) == 0 && enemies_left(level, state) == 0;
}

}  // namespace coop
