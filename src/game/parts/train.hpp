// The train. Where `physics` asks for one, coins follow the chicken that takes them and score only at an exit.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// What each coin of the player's train would be multiplied by at an exit.
inline std::int32_t train_multiplier(const Tuning& tuning, const Player& player) {
    return tuning.train == 0 ? 1 : std::min(1 + player.train / tuning.train, top_multiplier);
}

/// The most coins that a train holds, so that even a player who is never hit has to bank.
inline std::int32_t full_train(const Tuning& tuning) { return tuning.train * top_multiplier; }

inline std::int64_t train_worth(const Tuning& tuning, const Player& player) {
    return std::int64_t{player.train} * train_multiplier(tuning, player);
}

/// How many of a train's coins are to be seen behind the chicken. A hurt scatters those, and the rest are lost.
inline std::int32_t coins_in_sight(const Player& player) { return std::min(player.train, 60); }

/// How many ticks behind the chicken the nth of them runs.
constexpr std::int32_t train_lag(std::int32_t n) { return 5 + 2 * n; }

/// Gives a level with a train the prototype that it is scattered as.
void add_scattered_coin(Level& level);

/// Coins that a full train has no room for score at once, but are not multiplied.
void lengthen_train(const Tick& tick, Player& player, std::int32_t coins);

/// Scores the player's train, if there is one. That keeps a streak going, as a coin does.
void bank_train(const Tick& tick, Player& player, ThingId exit);

/// Turns the player's train into loose coins, which any chicken may take for a few seconds.
void scatter_train(const Tick& tick, Player& player);

}  // namespace coop
