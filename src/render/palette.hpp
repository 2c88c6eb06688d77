// The colours that are not in a sprite.
#pragma once

#include "game/units.hpp"
#include "render/canvas.hpp"

namespace coop {

namespace ink {
constexpr Colour white = rgb(0xffffff), black = rgb(0x000000);
constexpr Colour outline = rgb(0x3b2a20), soft = rgb(0x80654e), cream = rgb(0xfff6e0), straw = rgb(0xf1dfb8);
constexpr Colour gold = rgb(0xffc93c), barn = rgb(0xc8452f), leaf = rgb(0x4d8f3a);
constexpr Colour night = rgb(0x14171f), slate = rgb(0x3c4452), mist = rgb(0xaab3c5);
/// What the chicken met. Nothing else on the screen has this colour.
constexpr Colour contact = rgb(0x00e0ff);
/// The opacity for covering a large area. With no GPU, exactly one half is blended twice as fast as any other.
constexpr float veil = 0.5F;
}  // namespace ink

/// `share` of the way from one opaque colour to another.
constexpr Colour part_way(Colour from, Colour to, float share) {
    const auto channel = [&](float a, float b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)};
}

/// Goes with `colour_names`. Each also has a shape of its own: the sprite `emblem-N`.
constexpr std::array<Colour, colour_names.size()> key_colours{
    rgb(0xffc93c), rgb(0xf2594b), rgb(0x5b9cf5), rgb(0x62c95c), rgb(0xb07cf0), rgb(0xcfd6e0),
    rgb(0xff9333), rgb(0xff9ccb), rgb(0xfff36b), rgb(0xffffff), rgb(0x77727c), rgb(0xb9835a)};

/// Teleporters borrow the eight most distinct of the keys' colours and shapes, starting from purple.
constexpr std::size_t link_look(std::int32_t link) { return static_cast<std::size_t>(4 + 5 * link) % 8; }

}  // namespace coop
