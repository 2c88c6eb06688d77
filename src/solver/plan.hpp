// The order in which to take things: a travelling salesman's tour, by the field's distances.
#pragma once

#include "solver/search.hpp"

namespace coop::solving {

struct Plan {
    std::vector<Waypoint> waypoints;  ///< Never empty. It may stop short of the win; then plan again.
    std::uint32_t colours = 0;        ///< The keys that the chicken held. A new one calls for a new plan.
    std::uint32_t set = 0;            ///< So does a colour that comes on for good.
    bool wants_magnet = false;        ///< So does a magnet, if some coin seems out of reach without one.
    std::int64_t until_score = 0;     ///< So does reaching this score, unless it is 0.
    bool earns = false;               ///< It goes out of its way to reach that score.
};

/// It goes to earn a score where it sees no other way on, or if it `must_earn`.
Plan make_plan(const SearchContext& context, const NavMesh& mesh, const State& state, bool must_earn = false);

}  // namespace coop::solving
