// Rescued chicks follow in the chicken's footsteps. They are only a picture.
#pragma once

#include "game/events.hpp"
#include "render/scenery.hpp"

namespace coop {

class Followers {
public:
    /// Call after each tick. If the chicken has jumped to another place, the chicks come with it.
    void follow(const Level& level, const State& state, std::span<const Event> events);
    void draw(Canvas& canvas, const View& view, const Frame& frame, int tick) const;

private:
    struct Footstep {
        Vec place;
        bool grounded;
    };
    std::vector<Footstep> steps_;  ///< The newest is first.
};

}  // namespace coop
