#pragma once

#include <memory>

#include "game/level.hpp"
#include "render/canvas.hpp"

namespace coop {

/// A close view of the middle of the level's coins, which says more about it than its start does.
std::shared_ptr<const Canvas> thumbnail(const Level& level);

}  // namespace coop
