// The routes of lifts and saws, drawn with a stud at each stop.
#pragma once

#include "collision/grid.hpp"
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

}  // namespace coop
