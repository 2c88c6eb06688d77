// Whether a level needs the skill that it is about.
#pragma once

#include <string_view>
#include <vector>

#include "game/level.hpp"

namespace coop {

/// The keys of `physics` that turn on a skill in this level: dash, flaps, glide or recoil.
std::vector<std::string_view> skills_of(const Level& level);

/// Those that the level's file says it needs, in lines such as "# needs: dash".
std::vector<std::string_view> skills_needed(const Level& level, std::string_view text);

/// Whether a short search finds a win with those skills turned off. Not finding one is no proof that there is none.
bool is_won_without(Level level, std::span<const std::string_view> skills);

}  // namespace coop
