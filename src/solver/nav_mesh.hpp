// A navigation mesh: the level as a graph of cells, which are boxes of places where the chicken's top-left corner fits.
// Cells are about a chicken wide near things and grow with the distance from them, so empty space is cheap.
#pragma once

#include "collision/grid.hpp"
#include "solver/budget.hpp"
#include "solver/geometry.hpp"

namespace coop::solving {

using CellId = std::uint32_t;

/// Places in a cell from which the chicken can leave upwards: a floor, a spring, the path of a lift.
struct LaunchPad {
    Box places;
    Fixed launch = 0;  ///< The most speed that it can leave with.
    float delay = 0;   ///< Ticks that it takes to use.
};

/// A way into a cell by a teleporter or a wrapped edge.
struct Portal {
    CellId from = 0;
    Box entry, landing;
    Vec shift;
};

struct Cell {
    Box box;
    std::vector<CellId> neighbours;
    std::vector<LaunchPad> pads;
    std::vector<Portal> portals;
    ThingId lift = nothing;  ///< The lift whose path is nearest, if one is worth waiting for.
    float slowness = 1;      ///< From puddles.
    bool tight = false;      ///< Next to a gap that the chicken barely fits.
};

struct NavMesh {
    std::uint32_t colours = 0;  ///< The doors of these colours count as open.
    Fixed cell_size = 0;        ///< The size of a cell near things.
    Fixed hardest_launch = 0;   ///< Of any pad.
    std::vector<Cell> cells;
    Grid grid;

    /// The cell that holds `corner`, or `nothing`.
    CellId cell_at(Vec corner) const {
        CellId found = nothing;
        grid.query(unit_box(corner), [&](CellId cell) { found = cell; });
        return found;
    }
};

NavMesh build_nav_mesh(const Level& level, std::uint32_t colours, Budget& budget);

}  // namespace coop::solving
