// The hats that a chicken can wear. They are only a picture.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "render/canvas.hpp"

namespace coop {

enum class Hat : std::uint8_t { None, Straw, Cap, Party, Bobble, Cowboy, Top, Wizard, Crown };

/// Its name in the player's settings, which is empty for None. A name that this release does not know is None.
std::string_view hat_id(Hat hat);
Hat hat_with_id(std::string_view id);

/// In the player's language.
std::string hat_name(Hat hat);

/// Draws one of the chicken's sprites, and `hat` on its head however that is stretched, turned or mirrored.
void draw_in_hat(Canvas& canvas, const Sprite& chicken, Hat hat);

}  // namespace coop
