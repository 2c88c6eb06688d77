// What the things of a level mean for the cells of its navigation mesh: launch pads, gates, switches, wind and mud.
#pragma once

#include "solver/nav_mesh.hpp"

namespace coop::solving {

void mark_cells(NavMesh& mesh, const Level& level, const Terrain& terrain, Budget& budget);

}  // namespace coop::solving
