#pragma once

#include "game/state.hpp"
#include "render/view.hpp"

namespace coop {

// So that records stay fair, no shape of window shows one player more than this. All are in the level's pixels.

/// A level that is no larger than this may be shown whole.
constexpr double one_screen_w = 1280, one_screen_h = 720;
/// A view of a larger level is no longer than this either way, and covers no more than this area.
constexpr double most_view_length = 1280, most_view_area = 1024 * 576;

/// Any further out, and the chicken would be tiny on a phone.
constexpr float least_play_zoom = 0.75F;

/// A fight needs its arena in sight more than it needs a large chicken.
constexpr float least_arena_zoom = 0.5F;

constexpr bool is_one_screen(Box bounds) {
    return to_pixels(bounds.w) <= one_screen_w && to_pixels(bounds.h) <= one_screen_h;
}

/// Shows the whole of a level that fits. In a larger one it follows the chickens that are in play, looking where they
/// are going, or in a fight keeping in sight first the chickens, then the boss's mark, and then the boss. It zooms out
/// as they part.
/// It keeps nothing that depends on the window, which may therefore change its shape at any time.
class Camera {
public:
    Camera(const Level& level, const State& state);

    /// Once a tick, so that it moves alike at any frame rate. Players may have joined or left since the last.
    void follow(const Level& level, const State& state);

    /// In place of `follow`, for a tick in which it should stand still.
    void rest() { before_ = now_; }

    /// The view that fills `area`. `between` runs from 0 at the last tick but one to 1 at the last.
    View view(float between, Rect area) const;

private:
    /// Where it is looking, along one axis.
    struct Aim {
        double low = 0, high = 0;   ///< The outermost chickens. With one, they are the same.
        double trailing = 0;        ///< Eases after their middle.
        double lead = 0;            ///< How far ahead of that to look.
        double boss = 0, mark = 0;  ///< How far from their middle a boss is, and the place that it aims at.
        double apart = 0;           ///< What the zoom allows for. It is slow to shrink, so that jumps do not pump it.

        double middle() const { return (low + high) / 2; }
    };
    struct Aims {
        Aim x, y;
    };

    /// `usual`, or less if that would not hold the chickens.
    float zoom_to_hold(float usual, float between, Rect area) const;

    Box bounds_;
    float magnification_;  ///< The level's `zoom`, which is the same in every window.
    float least_zoom_;
    Aims now_, before_;
    WorldPoint wanted_lead_;
    bool is_shared_ = false;  ///< There are several players, or it has yet to settle on the one who stayed.
};

}  // namespace coop
