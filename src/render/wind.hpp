// Wind, as gusts that blow through its box.
#pragma once

#include "game/kinds.hpp"
#include "render/view.hpp"

namespace coop {

/// A stronger wind has more gusts, and faster ones. They are placed in the world, so they carry on across a join.
void draw_wind(Canvas& canvas, const View& view, const Thing& wind, int tick);

}  // namespace coop
