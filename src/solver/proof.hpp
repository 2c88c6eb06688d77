// The only source of "impossible": a flood fill that covers every place the chicken could reach, and perhaps more.
// What it still misses cannot be reached.
#pragma once

#include <stop_token>

#include "game/level.hpp"

namespace coop::solving {

struct Proof {
    std::vector<ThingId> sealed;   ///< What no play can reach, and the keys and switches that might have helped.
    std::vector<Box> rooms;        ///< Places of the chicken's top-left corner that the flood got to, if it ended.
    bool by_height = false;        ///< The proof needed a limit on how high the chicken can get.
    bool short_of_target = false;  ///< No play scores enough, whether or not anything is sealed off.

    bool holds() const { return !sealed.empty() || short_of_target; }
};

/// With `all`, a win needs every coin and chick.
Proof try_to_prove_impossible(const Level& level, const std::stop_token& cancel, bool all = false);

}  // namespace coop::solving
