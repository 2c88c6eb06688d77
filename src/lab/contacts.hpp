#pragma once

#include <vector>

#include "game/scratch.hpp"
#include "render/scenery.hpp"

namespace coop {

/// What a mover met in the last tick, as Blocked, PushedOut and Overlapped events with its own box in `chicken`.
/// A tick reports only the chicken's, so any other mover's are read back from the path that it took.
std::vector<Event> contacts_of(const Frame& frame, const Scratch& scratch, const Mover& mover);

}  // namespace coop
