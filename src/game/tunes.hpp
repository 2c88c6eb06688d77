// The tunes that a level can ask for. Each is written out in assets/music/NAME.tune.
#pragma once

#include <algorithm>

#include "game/level.hpp"

namespace coop {

/// Each mode's own tune comes first, in the order of the modes, and then a second one for each.
enum class Tune : std::uint8_t { Barn, Ramble, Breeze, Porch, Burrow, Squall, Map, Boss, Rush };
constexpr Names<9> tune_names{"barn", "ramble", "breeze", "porch", "burrow", "squall", "map", "boss", "rush"};

constexpr std::string_view name_of(Tune tune) { return tune_names[static_cast<std::size_t>(tune)]; }

/// The one that the level names, or else the one that suits its goal or its mode.
inline Tune tune_of(const Level& level) {
    const auto named = static_cast<std::size_t>(std::ranges::find(tune_names, level.music) - tune_names.begin());
    if (named < tune_names.size()) return static_cast<Tune>(named);
    if (is_played_for_score(level)) return Tune::Rush;
    if (level.goal == Goal::Beat) return Tune::Boss;
    return static_cast<Tune>(level.mode);
}

}  // namespace coop
