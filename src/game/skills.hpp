// Each mode's skill: the dash, flaps and the glide, and recoil. All are off unless a level's `physics` sets them.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Starts or continues a dash. Returns true if it has set the velocity, so that the keys must not.
bool dash(const Tick& tick, Vec& velocity);

/// Cuts a dash short. The rest that follows it begins at once.
void end_dash(const Tick& tick);

/// A press of jump that did not become a jump from the ground becomes a flap, and holding it slows a fall.
void flap_and_glide(const Tick& tick, Vec& velocity);

/// The kick from a thrown egg.
void recoil(const Tick& tick, Vec& velocity);

}  // namespace coop
