#pragma once

#include "game/units.hpp"
#include "render/canvas.hpp"

namespace coop {

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

/// The best first.
inline constexpr std::array all_medals{Medal::Gold, Medal::Silver, Medal::Bronze};

/// The time to beat, or 0 if the level has no par: par for gold, half as much again for silver, and 2.5 times for
/// bronze.
std::int64_t ticks_for(Medal medal, std::int32_t par);
Medal medal_for(std::int32_t ticks, std::int32_t par);

/// The easiest medal that a time of `ticks` has not earned, or None.
Medal next_medal_for(std::int32_t ticks, std::int32_t par);

Art medal_art(Medal medal);

}  // namespace coop
