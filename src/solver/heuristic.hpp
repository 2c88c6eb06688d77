// The search's heuristic: an estimate of the ticks from a state to a waypoint, read from a distance field.
#pragma once

#include "solver/distance_field.hpp"

namespace coop::solving {

/// Something to take next, an enemy to hit, a switch to work, or an exit to win by.
struct Waypoint {
    std::vector<ThingId> any_of;
    bool by_magnet = false;      ///< It may be enough to come near.
    std::int32_t hits_left = 0;  ///< For an enemy: how many it may still be able to take afterwards.
    bool turns_on = false;       ///< For a switch: whether its colour must end up on.
};

/// Added where the field knows of no way, so that any way it does know is tried first.
constexpr Ticks no_way_penalty = 2000;

std::vector<Destination> destinations(const Level& level, const Terrain& terrain, const State& state,
                                      const Waypoint& waypoint);

class Heuristic {
public:
    /// `prey` is the enemy to be hit, if that is the goal, and `goals` are then where it roams.
    Heuristic(const Level& level, const NavMesh& mesh, std::vector<Destination> goals, ThingId prey, Budget& budget);

    /// The ticks that are left. Ways much longer than `expected` are not looked for.
    Ticks ticks_left(const State& state, CellId cell, Ticks expected);

    /// The ticks that are left from somewhere in `places`.
    Ticks ticks_left(Box places, std::uint32_t colours_on);

    /// In fly mode, the way that `ticks_left` has found from a state.
    Estimate way_from(const State& state) const;

    ThingId prey() const { return prey_; }

private:
    DistanceField& loose_field();
    Ticks ticks_to_arrive(const State& state, CellId cell, Ticks expected);
    Ticks ticks_to_hit(const State& state) const;

    const Level& level_;
    const NavMesh& mesh_;
    Budget& budget_;
    std::vector<Destination> goals_;
    ThingId prey_;
    DistanceField field_;
    std::optional<DistanceField> loose_field_;  ///< For where the strict one knows of no way.
};

}  // namespace coop::solving
