#pragma once

#include "game/state.hpp"
#include "render/view.hpp"

namespace coop {

/// Shows the whole of a level that fits. In a larger one it follows a player's chicken, looking where it is going.
class Camera {
public:
    Camera(const Level& level, const State& state, const Player& player);

    /// Once a tick, so that it moves alike at any frame rate.
    void follow(const Level& level, const State& state, const Player& player);

    /// In place of `follow`, for a tick in which it should stand still.
    void rest() { before_ = centre_; }

    /// `between` runs from 0 at the last tick but one to 1 at the last.
    View view(float between) const;

private:
    WorldPoint kept_in_bounds(const Level& level, WorldPoint centre) const;

    float zoom_;
    WorldPoint centre_, before_, lead_;
};

}  // namespace coop
