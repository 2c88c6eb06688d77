// The search's sense of direction: how far a state seems to be from a waypoint.
#pragma once

#include "solver/field.hpp"

namespace coop::solving {

/// Something to take next, or an exit to win by.
struct Waypoint {
    std::vector<ThingId> any_of;
    bool by_magnet = false;  ///< It may be enough to come near.
};

std::vector<Destination> destinations(const Level& level, const State& state, const Waypoint& waypoint);

class Guide {
public:
    Guide(const Level& level, const Terrain& terrain, std::vector<Destination> goals, Effort& effort);

    /// The ticks that are left. Ways much longer than `expected` are not looked for.
    Ticks ticks_left(const State& state, CellId cell, Ticks expected);

    /// The ticks that are left from somewhere in `places`.
    Ticks ticks_left(Box places);

    /// In fly mode, the way that `ticks_left` has found from a place.
    Estimate way_from(Vec corner) const { return field_.from(terrain_.cell_at(corner), corner, 0); }

private:
    Field& direct();

    const Level& level_;
    const Terrain& terrain_;
    Effort& effort_;
    std::vector<Destination> goals_;
    Field field_;
    std::optional<Field> direct_;  ///< Ignores gravity, for where the field knows of no way.
};

}  // namespace coop::solving
