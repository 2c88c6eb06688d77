// Builds a win one leg (a few waypoints) at a time, and backtracks to an earlier leg when the next cannot be found.
#pragma once

#include "solver/search.hpp"

namespace coop::solving {

struct Attempt {
    std::vector<Keys> keys;  ///< One for each tick: the win, or else the run that took most.
    bool won = false;
    bool tried_everything = false;  ///< It ran out of states to try, not out of budget.
};

Attempt find_win(SearchContext& context);

}  // namespace coop::solving
