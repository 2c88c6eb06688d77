// What can be wrong with a level as a whole, whichever kind of file it came from.
#pragma once

#include "game/level.hpp"
#include "text/findings.hpp"

namespace coop {

/// Where to point when something is missing, and so has no place of its own.
struct FallbackPlaces {
    Source contents{1, 1};  ///< The map or the list of things.
    Source goal{1, 1};
    std::string_view adding_a_chicken = "put an @ on the map, or { type = \"chicken\", x = 0, y = 0 } in things";
};

/// `level` need not be prepared. A thing or bounds with an empty box is taken to have been reported already.
void check_level(const Level& level, FallbackPlaces places, Findings& findings);

}  // namespace coop
