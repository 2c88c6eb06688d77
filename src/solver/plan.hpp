// The order in which to take things: a travelling salesman's tour, by the field's distances.
#pragma once

#include "solver/search.hpp"

namespace coop::solving {

struct Plan {
    std::vector<Waypoint> waypoints;  ///< Never empty. It may stop short of the win; then plan again.
    std::uint32_t colours = 0;        ///< The keys that the chicken held. A new one calls for a new plan.
    bool wants_magnet = false;        ///< So does a magnet, if some coin seems out of reach without one.
};

Plan make_plan(const SearchContext& context, const NavMesh& mesh, const State& state);

}  // namespace coop::solving
