// The order in which to take things: a travelling salesman's tour, by the field's distances.
#pragma once

#include "solver/heuristic.hpp"

namespace coop::solving {

struct Plan {
    std::vector<Waypoint> waypoints;  ///< Never empty. It may stop short of the win; then plan again.
    std::uint32_t colours = 0;        ///< The keys that the chicken held. A new one calls for a new plan.
    bool wants_magnet = false;        ///< So does a magnet, if some coin seems out of reach without one.
};

Plan make_plan(const Level& level, const NavMesh& mesh, const State& state, Budget& budget);

/// Whether `id` has yet to be taken: it is still there, and is not a key that the chicken has the like of.
bool is_still_wanted(const Level& level, const State& state, ThingId id);

std::vector<ThingId> still_wanted(const Level& level, const State& state, Kind kind);

}  // namespace coop::solving
