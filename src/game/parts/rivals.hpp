// Rivals. Where `physics` asks for `rivalry`, a dash, an egg or a stomp knocks another chicken's train loose, and hawks
// hunt the leader. A knock changes no path in its tick, so chickens and eggs still pass through each other, and two
// that knock each other both lose their trains.
#pragma once

#include <utility>

#include "game/tick.hpp"

namespace coop {

inline bool has_rivals(const Level& level, const State& state) {
    return level.tuning.rivalry > 0 && state.players.size() > 1;
}

/// An arena as a round of a match plays it: short, with a way to knock in every mode, and hawks that never let up.
Level as_a_round(Level arena);

std::int64_t top_score(const State& state);

/// The player with the top score, or `nothing` if several share it.
ThingId sole_leader(const State& state);

/// The player that an enemy goes for: the nearest or, for a hawk among rivals, the nearest with the top score.
const Player& prey_of(const Level& level, const State& state, ThingId enemy);

/// A chicken that has just been knocked cannot take scattered coins, or one that stood still would lose none.
inline bool must_leave(const Level& level, const Player& player, ThingId id) {
    return player.ruffled_ticks > 0 && is_emitted(id) && std::cmp_equal(prototype_of(id), level.scattered_coin);
}

/// The knocks of one tick.
class Knocks {
public:
    /// The segment that each chicken is on, or null if its move is over.
    using Ways = std::array<const Segment*, max_players>;

    explicit Knocks(const Tick& tick) : tick_(tick) {}

    /// Deals the knocks that fall from `begin` until `end`, a time in which no chicken turns or touches anything.
    void deal(const Ways& ways, TickFraction begin, TickFraction end);

    /// Once all have moved, those that stomped bounce.
    void finish() const;

private:
    const Tick& tick_;
    std::array<bool, max_players> stomped_{};
};

}  // namespace coop
