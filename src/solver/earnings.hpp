// Where a score can come from, and the scores that change something.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/facts.hpp"

namespace coop::solving {

/// The most that things can add to the score, with all that they emit. Proofs rest on these, so they may be too
/// generous but never too low. They are infinite where there is no end to it.
class Earnings {
public:
    explicit Earnings(const Level& level);

    /// By being taken, beaten or burst.
    double once(const Thing& thing) const;
    /// While it is there: by its bounces, its clock or its attacks.
    double meanwhile(const Thing& thing) const;
    double in_all(const Thing& thing) const { return once(thing) + meanwhile(thing); }

private:
    double again_and_again(std::int32_t emitter) const;

    const Level& level_;
    std::int32_t most_a_hit_;           ///< In multiples of an enemy's `value`.
    std::vector<double> each_emitted_;  ///< By emitter.
};

/// The least score above the present one that may help, or 0 if there is none: the target, or one that moves a gate,
/// brings in something of use or takes away an obstacle.
std::int64_t next_telling_score(const Level& level, const State& state);

/// What taking, beating or bursting `id` would add to the score, if what then came out of it were taken too.
std::int64_t score_left_in(const Level& level, const State& state, ThingId id);

/// Whether a thing is worth going after for a score.
inline bool pays(const Level& level, ThingId id) {
    const Thing& thing = level.thing(id);
    return (thing.value > 0 || thing.emit != 0) && can_be_spent(level, thing);
}

/// The placed things that pay in a way that no tour can plan for: bumpers, emitters, and coins that wait for a colour.
std::vector<ThingId> sources_of_score(const Level& level, const State& state);

}  // namespace coop::solving
