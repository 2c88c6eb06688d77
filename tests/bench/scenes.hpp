// The moving boxes that every contender is given.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/level.hpp"

namespace coop::bench {

/// Copies of a scene move alike. Coordinates are whole eighths of a pixel, which even a float holds exactly.
struct Scene {
    std::string name;
    std::vector<Box> boxes;  ///< Movers first.
    std::size_t movers = 0;
    std::function<void(std::vector<Box>&)> advance;  ///< Moves the boxes on by a tick.
};

/// The scenes of the pair-finding table.
std::vector<Scene> pair_scenes();

/// A prepared level of harmless balls, 16 to 32 px with 2,500 square px of world each, and a chicken.
Level ball_level(int balls);

/// The boxes of that level as the game moves them.
Scene ball_scene(int balls);

}  // namespace coop::bench
