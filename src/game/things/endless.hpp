#pragma once

#include "game/tick.hpp"

namespace coop {

/// Under the endless goal, puts taken coins back. One that finds no free place tries again next tick.
void replace_coins(const Tick& tick);

}  // namespace coop
