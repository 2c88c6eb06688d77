#include "game/goals.hpp"

namespace coop {
namespace {

/// Those of a kind that a goal still asks for.
std::uint32_t count_left(const Level& level, const State& state, Kind kind) {
    return static_cast<std::uint32_t>(std::ranges::count_if(level.ids(kind), [&](ThingId id) {
        return (is_live(state, id) || is_away(state, id)) && is_needed(level, id);
    }));
}

}  // namespace

std::uint32_t enemies_left(const Level& level, const State& state) {
    std::uint32_t left = 0;
    for (const Kind kind : level.kinds_present) {
        if (has(kind, Prey)) left += count_left(level, state, kind);
    }
    return left;
}

std::uint32_t chicks_rescued(const Level& level, const State& state) {
    return static_cast<std::uint32_t>(
        std::ranges::count_if(level.ids(Kind::Chick), [&](ThingId id) { return is_spent(state, id); }));
}

std::int32_t count_deaths(const State& state) {
    std::int32_t deaths = 0;
    for (const Player& player : state.players) deaths += player.deaths;
    return deaths;
}

bool exit_is_open(const Level& level, const State& state) {
    switch (level.goal) {
        case Goal::Exit: return true;
        case Goal::Coins: return state.coins_left == 0;
        case Goal::Beat: return enemies_left(level, state) == 0;
        case Goal::Score: return state.score >= level.target;
        default: return false;
    }
}

bool has_won_with_no_exit(const Level& level, const State& state) {
    const bool asks_for_nothing = level.goal == Goal::Exit || (level.goal == Goal::Coins && level.coins_needed == 0);
    return level.count(Kind::Exit) == 0 && !asks_for_nothing && exit_is_open(level, state);
}

}  // namespace coop
