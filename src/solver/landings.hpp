// Where the game may put the chicken down: at the start, a teleporter or a checkpoint.
#pragma once

#include "collision/grid.hpp"
#include "game/level.hpp"

namespace coop::solving {

class Landings {
public:
    explicit Landings(const Level& level);

    /// Every place that the chicken's corner may have after being put down on `id`.
    std::vector<Box> on(ThingId id) const;

    /// The walls, spikes and so on with any of `traits` that are in `box`, and the lifts and saws that ever pass
    /// through it.
    std::vector<ThingId> near(Box box, unsigned traits) const;

private:
    Vec push(Box box, std::optional<std::int32_t> tick) const;
    std::vector<Box> ends_of_push(Box box) const;

    const Level& level_;
    Box chicken_, area_;
    Grid grid_;
};

}  // namespace coop::solving
