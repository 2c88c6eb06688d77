// What two to four chickens need, and one does not: a fair order, and staying together.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// The same level with that many chickens, all at the start.
Level with_players(Level level, std::size_t count);

/// Adds to a player's score, and so to the level's.
inline void award(State& state, Player& player, std::int64_t points) {
    player.score += points;
    state.score += points;
}

/// How many players come before this one in a tie.
inline std::size_t place_in_turn(const State& state, ThingId chicken) {
    return (chicken + state.players.size() - state.turn) % state.players.size();
}

/// That chicken has won a tie, and so goes last in the next.
inline void pass_turn(const Tick& tick, ThingId winner) {
    tick.state.turn = (winner + 1) % static_cast<std::uint32_t>(tick.state.players.size());
    tick.scratch.settled_a_tie = true;
}

/// That chicken has got something for being the nearest. It was a tie if another is in the very same place.
void pass_turn_if_tied(const Tick& tick, ThingId nearest);

/// Eggs fly in the order of their list. This orders those from `first` on by their paths, and not by who threw them.
void order_new_eggs(const Tick& tick, std::size_t first);

/// No chicken ends a tick further than this from another, in a level that has somewhere to get to.
constexpr Fixed most_apart = px(640);

/// Carries each chicken that has fallen behind to the one ahead. That is a place where a chicken has really got to, so
/// it is never past anything that none of them has opened.
void carry_stragglers(const Tick& tick);

}  // namespace coop
