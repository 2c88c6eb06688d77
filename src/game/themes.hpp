// The looks that a level can ask for. They never affect play; render/theme.cpp says how each is drawn.
#pragma once

#include "game/units.hpp"

namespace coop {

constexpr Names<13> theme_names{"yard", "dusk", "rain", "barn",   "night", "hills", "autumn",
                                "cave", "snow", "sky",  "sunset", "storm", "stars"};

/// The theme of a level that names none.
constexpr std::string_view default_theme(Mode mode) {
    return Names<3>{"yard", "hills", "sky"}[static_cast<std::size_t>(mode)];
}

}  // namespace coop
