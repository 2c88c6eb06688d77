// The sound effects, computed from a few oscillators. A new one is a Cue and a case in effects.cpp.
#pragma once

#include <vector>

#include "sound/cues.hpp"
#include "sound/signal.hpp"

namespace coop {

/// Mono, at `sample_rate`.
using Samples = std::vector<std::int16_t>;

/// Empty for a number that is no Cue.
Samples synthesise(Sound sound);

}  // namespace coop
