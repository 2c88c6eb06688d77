// How several players are told apart. Each seat has a colour, and a number for those who cannot tell the colours.
#pragma once

#include <array>
#include <string>

#include "game/level.hpp"
#include "render/canvas.hpp"

namespace coop {

/// By player, the seat of the person who plays that chicken. When one leaves, the players close up and keep their
/// seats.
using Seating = std::array<std::size_t, max_players>;
constexpr Seating seated_in_order{0, 1, 2, 3};

/// Light enough to tint feathers, and to lie behind dark print or on a dark panel. None is a coin's or a fox's.
constexpr std::array<Colour, max_players> seat_colours{rgb(0xffffff), rgb(0x7cc4ff), rgb(0xff9ccb), rgb(0x9be86a)};

/// Such as "Player 2".
std::string seat_name(std::size_t seat);

/// The seat's number, on a disc of its colour that fills the square `place`.
void draw_seat_mark(Canvas& canvas, std::size_t seat, Rect place, float opacity = 1);

}  // namespace coop
