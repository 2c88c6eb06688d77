// The solids that stay in one place, for asking where an egg can fly and where a fox will walk.
#pragma once

#include "collision/grid.hpp"
#include "game/state.hpp"

namespace coop::solving {

class Terrain {
public:
    explicit Terrain(const Level& level);

    /// Calls `visit(id)` for each still solid or ledge in `box`, whether or not it is there at present.
    template <class Visit>
    void each_in(Box box, const Visit& visit) const {
        grid_.query(box, [&](std::uint32_t n) { visit(ids_[n]); });
    }

    /// Roughly all that a fox at `box` will cover, if the solids that can vanish are no walls to it.
    Box patrol_of(ThingId fox, Box box) const;

    /// Places of the chicken's corner from which an egg can fly straight to `target`, past no wall, door or gate.
    std::vector<Vec> firing_places(Vec target) const;

    /// Whether an egg thrown now could get to `target` before it met another solid or ran out of time.
    bool has_clear_shot(const State& state, ThingId target) const;

    /// The nearest bale that the chicken would meet in going straight to `place`, or `nothing`.
    ThingId bale_before(const State& state, Vec place) const;

private:
    bool any_in(Box box, unsigned traits, unsigned except = 0) const;

    const Level& level_;
    std::vector<ThingId> ids_;
    Grid grid_;
    Box egg_;
    Fixed egg_range_;
};

}  // namespace coop::solving
