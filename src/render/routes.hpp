// Ways drawn over a level: the routes of lifts and saws, with a stud at each stop, and what the solver found.
#pragma once

#include "collision/grid.hpp"
#include "game/level.hpp"
#include "game/state.hpp"
#include "render/view.hpp"

namespace coop {

class Tracks {
public:
    explicit Tracks(const Level& level);
    void draw(Canvas& canvas, const View& view, const Level& level, const State& state) const;

private:
    std::vector<ThingId> routed_;  ///< Whose routes are in `grid_`.
    Grid grid_;
};

/// The chicken's way, from its top-left corner at each tick. A teleport or a wrap leaves a gap.
void draw_route(Canvas& canvas, const View& view, const Level& level, std::span<const Vec> corners, Colour colour);

/// Marks a thing that was not reached.
void draw_missed(Canvas& canvas, Rect thing);

}  // namespace coop
