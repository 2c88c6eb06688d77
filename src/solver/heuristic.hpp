// The search's heuristic: an estimate of the ticks from a state to a waypoint, read from a distance field.
#pragma once

#include "solver/distance_field.hpp"

namespace coop::solving {

/// Something to take next, or an exit to win by.
struct Waypoint {
    std::vector<ThingId> any_of;
    bool by_magnet = false;  ///< It may be enough to come near.
};

std::vector<Destination> destinations(const Level& level, const State& state, const Waypoint& waypoint);

class Heuristic {
public:
    Heuristic(const Level& level, const NavMesh& mesh, std::vector<Destination> goals, Budget& budget);

    /// The ticks that are left. Ways much longer than `expected` are not looked for.
    Ticks ticks_left(const State& state, CellId cell, Ticks expected);

    /// The ticks that are left from somewhere in `places`.
    Ticks ticks_left(Box places);

    /// In fly mode, the way that `ticks_left` has found from a place.
    Estimate way_from(Vec corner) const { return field_.from(mesh_.cell_at(corner), corner, 0); }

private:
    DistanceField& without_gravity();

    const Level& level_;
    const NavMesh& mesh_;
    Budget& budget_;
    std::vector<Destination> goals_;
    DistanceField field_;
    std::optional<DistanceField> without_gravity_;  ///< Ignores gravity, for where the field knows of no way.
};

}  // namespace coop::solving
