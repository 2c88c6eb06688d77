// One leg of a win: a best-first search for keys that reach a few waypoints in turn and leave the chicken safe.
#pragma once

#include "solver/footprints.hpp"
#include "solver/guide.hpp"
#include "solver/rehearsal.hpp"

namespace coop::solving {

/// What every search of one solve shares.
struct Workbench {
    const Level& level;
    Effort& effort;
    Rehearsal rehearsal;
    Footprints footprints;
};

struct Errand {
    std::vector<Waypoint> waypoints;
    int fineness = 0;
    std::uint64_t patience = 0;  ///< Steps to spend without getting any nearer.
    bool exact = false;          ///< See `Rehearsal::begin`.
};

struct Finding {
    bool found = false;
    bool tried_everything = false;
    std::size_t waypoints_reached = 0;
    std::vector<Keys> keys;  ///< One for each tick. They end with the win, or a little after the last waypoint.
};

Finding search(Workbench& bench, const Terrain& terrain, const State& from, const Errand& errand);

/// How far a run has got with its errand.
struct Headway {
    std::uint32_t waypoints = 0;  ///< How many it has reached.
    std::int32_t since = 0;       ///< The tick of the last of them.
    bool safe = false;            ///< It has won, or has lived long enough after them all not to be doomed.
};

/// Brings `headway` up to date after a tick.
void note_headway(const Workbench& bench, const Closeup& closeup, const Errand& errand, Headway& headway);

}  // namespace coop::solving
