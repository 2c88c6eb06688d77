// The numbered mark that each of several chickens has over it, by which a player finds their own.
#pragma once

#include <span>
#include <vector>

#include "render/scenery.hpp"

namespace coop {

/// The same at every zoom, so that a mark can be read when its chicken is tiny.
inline float player_mark_size(const Canvas& canvas) { return canvas.is_small() ? 20 : 22; }

/// From the top of a chicken to the top of its mark, which clears a hat and the signs of a skill.
float player_mark_height(const Canvas& canvas, const Level& level, Rect chicken);

class PlayerMarks {
public:
    /// Call after each tick. A chicken that has leapt is there at once, but its mark flies over, to lead the eye.
    void advance(const Level& level, const State& state, std::span<const Event> events);

    /// Marks stand side by side where chickens are in a heap, and keep under the HUD, so call it after that. One whose
    /// chicken is out of `area` points to it from the edge. A chicken that is alone has none.
    void draw(Canvas& canvas, const View& view, const Frame& frame, Rect area) const;

private:
    struct Flight {
        Vec last_place;  ///< Of the chicken.
        Point way_back;  ///< To where it was before its leap, in the level's pixels.
        int ticks_left = 0;
        bool is_carried = false;

        /// How much of the way is still to go.
        float share_left(float between) const;
    };

    std::vector<Flight> flights_;  ///< By player.
};

}  // namespace coop
