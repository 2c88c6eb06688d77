// How each kind of thing is drawn. A kind that is not mentioned here gets the sprite of its name.
#pragma once

#include <cmath>

#include "game/kinds.hpp"
#include "render/canvas.hpp"
#include "render/hats.hpp"

namespace coop {

/// A timer that is running, unless `left` is 0.
struct Countdown {
    int left = 0, total = 0;
    float share_left() const { return total > 0 ? static_cast<float>(left) / static_cast<float>(total) : 0; }
};

/// What a thing is doing, as far as it shows. The looks are drawn from this, and never read the State.
struct Pose {
    Mode mode = Mode::Platform;
    int tick = 0;
    Point velocity;
    int since_hit = 1000;  ///< Ticks since the chicken bounced off it, or dazed it.
    bool on = false;       ///< An open exit, the current checkpoint, or a switch whose colour is on.
    bool joins_left = false, joins_right = false;  ///< A ledge that carries on into another.
    bool floats = false;                           ///< Seen from the side, with no gravity.
    bool gone = false;                             ///< An open gate, or a crumble that will come back.
    Countdown countdown;  ///< A timed colour, a crumble's going or coming back, a daze, or the rest after a dash.
    int hits_taken = 0;
    bool asleep = false;   ///< A lurking hawk at its roost, or a fox that has yet to join a chase.
    bool scared = false;   ///< A fox or a hawk that a golden egg has made prey.
    bool warns = false;    ///< An enemy about to wake or to attack, or a gate that the score is about to move.
    bool resting = false;  ///< An enemy after an attack.
    int looks_to = 0;      ///< The side that an attacking enemy's mark is on.
    float presence = 1;    ///< How opaque it is. Less while it is away, or about to come or go.
    Fixed tile = px(32);   ///< The level's, which says what counts as large.
    bool grounded = true;  ///< From here on, the chicken and chicks only.
    bool faces_left = false, flapping = false, hurt = false;
    bool gliding = false, hovering = false, has_dash = false;
    int dash_age = -1;  ///< Ticks since the dash began, or -1 outside one.
    int flaps = 0, flaps_left = 0;
    float heading = 0;
    float squash = 0;  ///< Above 0 it is wider and shorter.
    Colour tint;
    Hat hat = Hat::None;
};

/// Swings between -1 and 1, once in `period` ticks.
inline float wave(const Pose& pose, float period) {
    return std::sin(static_cast<float>(pose.tick % 36'000) * 6.2832F / period);
}

/// The frames 0, 1, 2, 1 in turn.
constexpr int to_and_fro(int step) { return step % 4 == 3 ? 1 : step % 4; }

/// Whether it is a fox or a hawk so large that it gets a boss's art, sounds and shake.
inline bool is_boss(const Thing& thing) {
    return has(thing.kind, Prey) && thing.box.w >= px(48) && thing.box.h >= px(36);
}

/// A lurker with very many hits is meant to be dazed, not beaten, so it has none. A boss's is in the HUD.
inline bool has_health_bar(const Thing& enemy) { return enemy.hits > 1 && (enemy.lurks == 0 || enemy.hits < 100); }

/// Draws `thing` round the hitbox `box`. The chicken and hazards come out a little larger than it.
void draw_thing(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose);

}  // namespace coop
