#pragma once

#include "collision/box.hpp"

namespace coop {

constexpr Fixed full_turn = 360 * degree;

/// The same angle, from 0 up to a full turn.
constexpr Fixed wrapped_angle(Fixed angle) { return (angle % full_turn + full_turn) % full_turn; }

/// A vector of `length` at `angle`: 0 points right and 90 degrees down.
Vec pointing(Fixed angle, Fixed length);

}  // namespace coop
