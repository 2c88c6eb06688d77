// Every sound and tune, computed from a few oscillators. There are no sound files.
#pragma once

#include <vector>

#include "game/kinds.hpp"
#include "ui/sound.hpp"

namespace coop {

constexpr int sample_rate = 32'000;

/// Mono, at `sample_rate`.
using Samples = std::vector<std::int16_t>;

/// Empty for a number that is no Cue.
Samples synthesise(Sound sound);

/// A world's tune, which loops without a click.
Samples synthesise_tune(Mode world);

}  // namespace coop
