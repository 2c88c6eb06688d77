// How the keys move a chicken in each mode, and each mode's skill.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Sets the velocity of a player's chicken from the keys, as the level's mode has it.
void steer(const Tick& tick, Player& player);

/// Adds a tick of gravity.
void fall(const Level& level, Vec& velocity);

/// Sets the chicken's speed on one axis, as a wall, a spring or a stomp does, in a way that the keys will respect.
void set_speed(const Tick& tick, Player& player, Axis axis, Fixed speed);

/// Whether the key that makes a bounce higher is down.
inline bool holds_jump(const Tick& tick, const Player& player) {
    return tick.level.mode == Mode::Platform && tick.intent(player).jump_held;
}

inline void land(Player& player) {
    player.grounded = true;
    player.flaps_used = 0;
}

/// Cuts a dash short. The rest that follows it begins at once.
inline void end_dash(const Level& level, Player& player) {
    player.dash_ticks = std::min(player.dash_ticks, level.tuning.dash_rest);
}

}  // namespace coop
