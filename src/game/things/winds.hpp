#pragma once

#include "game/scratch.hpp"

namespace coop {

/// The wind where the chicken began the tick. Of winds that blow one way only the strongest counts, so the join between
/// two is no stronger than either.
Vec wind_on_chicken(const Level& level, const Scratch& scratch);

}  // namespace coop
