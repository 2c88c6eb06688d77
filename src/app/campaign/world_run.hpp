// A world's main path, played straight through against one clock.
#pragma once

#include "app/app.hpp"

namespace coop {

/// The best time through the world's levels as they now are.
Record world_record(const Progress& progress, const World& world, std::size_t players = 1);

/// Shows the world's best time and offers to start a run, or says what must be done first.
void offer_world_run(App& app, const World& world);

}  // namespace coop
