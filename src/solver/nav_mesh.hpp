// A navigation mesh: the level as a graph of cells, which are boxes of places where the chicken's top-left corner fits.
// Cells are about a chicken wide near things and grow with the distance from them, so empty space is cheap.
#pragma once

#include "collision/grid.hpp"
#include "game/state.hpp"
#include "solver/budget.hpp"
#include "solver/facts.hpp"
#include "solver/terrain.hpp"

namespace coop::solving {

/// What a way through the level relies on.
struct Needs {
    std::uint32_t on = 0, off = 0;  ///< Bit n: colour n must be on, or off, for the gates ahead.
    std::int32_t flaps = 0;         ///< To be used before the next landing.

    friend bool operator==(Needs, Needs) = default;

    bool is_possible() const { return (on & off) == 0; }
    bool asks_no_more_than(Needs other) const {
        return (on & ~other.on) == 0 && (off & ~other.off) == 0 && flaps <= other.flaps;
    }
    bool suits(std::uint32_t colours_on) const { return (on & ~colours_on) == 0 && (off & colours_on) == 0; }
    Needs with(Needs other) const { return {on | other.on, off | other.off, flaps + other.flaps}; }
};

/// What the chicken has to meet Needs with.
struct Means {
    std::uint32_t colours_on = 0;
    std::int32_t flaps = 0;
    std::array<std::int32_t, colour_names.size()> ticks_left{};  ///< For each colour that is on by a timed switch.
};

inline Means means_of(const Level& level, const State& state) {
    Means means{state.colours_on, level.tuning.flaps - lone_player(state).flaps_used};
    for (const ThingState kept : state.thing_states) {
        if (level.kind_of(kept.id) == Kind::Switch && kept.timer > 0)
            means.ticks_left[static_cast<std::size_t>(level.thing(kept.id).colour)] = kept.timer;
    }
    return means;
}

using CellId = std::uint32_t;

/// Places in a cell from which the chicken can leave upwards: a floor, a spring, the path of a lift.
struct LaunchPad {
    Box places;
    Fixed launch = 0;  ///< The most speed that it can leave with.
    float delay = 0;   ///< Ticks that it takes to use.
    Needs needs;       ///< A gate is a floor only while it is shut.
};

/// Places in a cell from which the chicken can work a switch, by touching it or with an egg.
struct SwitchPlace {
    ThingId id = nothing;
    Box places;
    float delay = 0;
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
    std::vector<SwitchPlace> switches;
    Needs needs;             ///< For the gates in it to be open.
    Vec push;                ///< Of the surfaces in it.
    ThingId lift = nothing;  ///< The lift whose path is nearest, if one is worth waiting for.
    float slowness = 1;      ///< From slow surfaces, and from waiting for crumbles and bales to go.
    bool tight = false;      ///< Next to a gap that the chicken barely fits.
};

/// What a mesh takes as settled. When that changes, the search needs another.
struct MeshKey {
    std::uint32_t colours = 0;  ///< The doors of these colours count as open.
    bool avoids_exits = false;  ///< They are open, and would end the game too soon.
    std::int64_t score = 0;     ///< Gates, floors and spikes are as this score has them.
    std::uint32_t set = 0;      ///< The colours that are on for good.
    friend bool operator==(MeshKey, MeshKey) = default;
};

struct NavMesh {
    MeshKey key;
    /// For each colour that has only timed switches, the longest of their times. Otherwise 0.
    std::array<std::int32_t, colour_names.size()> longest_time{};
    bool has_gates = false;    ///< Or any other obstacle or floor that a score or a colour takes away.
    Fixed cell_size = 0;       ///< The size of a cell near things.
    Fixed hardest_launch = 0;  ///< Of any pad.
    std::vector<Cell> cells;
    Grid grid;

    /// The cell that holds `corner`, or `nothing`.
    CellId cell_at(Vec corner) const {
        CellId found = nothing;
        grid.query(unit_box(corner), [&](CellId cell) { found = cell; });
        return found;
    }
};

/// The key of the mesh that suits a state. With `all`, the win must take every coin and chick.
MeshKey mesh_key_for(const Level& level, const State& state, bool all);

NavMesh build_nav_mesh(const Level& level, const Terrain& terrain, MeshKey key, Budget& budget);

}  // namespace coop::solving
