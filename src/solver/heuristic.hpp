// The search's heuristic: an estimate of the ticks from a state to a waypoint, read from a distance field.
#pragma once

#include <span>

#include "solver/distance_field.hpp"

namespace coop::solving {

/// Something to take next, an enemy to hit, a switch to work, an exit to win by, or a score to get somehow.
struct Waypoint {
    std::vector<ThingId> any_of;
    bool by_magnet = false;      ///< It may be enough to come near.
    std::int32_t hits_left = 0;  ///< For an enemy: how many it may still be able to take afterwards.
    bool turns_on = false;       ///< For a switch: whether its colour must end up on.
    std::int64_t score = 0;      ///< If not 0, this is all that it asks for, and `any_of` is only the chicken.
};

/// A place that a loose or emitted thing will pass if it is left alone.
struct Sighting {
    ThingId id = nothing;
    Box box;
    bool is_last = false;  ///< It is still there when the forecast ends.
};

/// Added where the field knows of no way, so that any way it does know is tried first.
constexpr Ticks no_way_penalty = 2000;

std::vector<Destination> destinations(const Level& level, const Terrain& terrain, const State& state,
                                      const Waypoint& waypoint, std::span<const Sighting> forecast = {});

/// Whether it takes a forecast to know where the waypoint will be.
bool is_on_the_move(const Level& level, const Waypoint& waypoint);

class Heuristic {
public:
    /// If the waypoint moves, `goals` are where it roams. It must outlive this.
    Heuristic(const Level& level, const NavMesh& mesh, const Waypoint& waypoint, std::vector<Destination> goals,
              Budget& budget);

    /// The ticks that are left. Ways much longer than `expected` are not looked for.
    Ticks ticks_left(const State& state, CellId cell, Ticks expected);

    /// The ticks that are left from somewhere in `places`.
    Ticks ticks_left(Box places, std::uint32_t colours_on);

    /// In fly mode, the way that `ticks_left` has found from a state.
    Estimate way_from(const State& state) const;

    /// The enemy to be hit, if that is the goal.
    ThingId prey() const { return prey_; }

private:
    DistanceField& loose_field();
    Ticks ticks_to_arrive(const State& state, CellId cell, Ticks expected);
    Ticks ticks_to_hit(const State& state) const;
    Ticks ticks_to_catch(const State& state) const;

    const Level& level_;
    const NavMesh& mesh_;
    Budget& budget_;
    const Waypoint& waypoint_;
    std::vector<Destination> goals_;
    ThingId prey_;
    bool catches_;  ///< It is after coins that move.
    DistanceField field_;
    std::optional<DistanceField> loose_field_;  ///< For where the strict one knows of no way.
};

}  // namespace coop::solving
