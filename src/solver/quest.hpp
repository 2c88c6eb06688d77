// Strings legs together into a win, and goes back to an earlier one when the next cannot be found.
#pragma once

#include "solver/search.hpp"

namespace coop::solving {

struct Attempt {
    std::vector<Keys> keys;  ///< One for each tick: the win, or else the run that took most.
    bool won = false;
    bool tried_everything = false;  ///< It stopped for want of ideas, not of steps.
};

Attempt seek_a_win(Workbench& bench);

}  // namespace coop::solving
