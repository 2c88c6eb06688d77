// How each theme is drawn: which sets of sprites, in what light, under what weather.
#pragma once

#include "game/level.hpp"
#include "render/canvas.hpp"

namespace coop {

/// A set of sprites, by the prefix of their files, and the colour that they are multiplied by.
struct Paint {
    std::string_view set;
    Colour tint;

    Art art(std::string_view name, int frame = -1) const { return {name, frame, set}; }
};

struct WallLook {
    Paint body;    ///< `wall`.
    Paint rim;     ///< `rim`.
    Paint core;    ///< `shade-0` to `shade-2`. Its colour is also a wall's from too far away to see any pattern.
    Colour props;  ///< For `prop-0` to `prop-3`, `speck-0` and `speck-1`, of the core's set.
    int prop_spacing = 136;  ///< In pixels, and more than a prop's 64.
};

enum class Weather : std::uint8_t { Clear, Rain, Hail, Snow, Leaves, Glow };

struct Theme {
    std::string_view name;

    // Seen from the side.
    std::string_view sky;  ///< `back`.
    Paint land;            ///< `far` and `near`.
    Paint clouds;          ///< `cloud-0` and `cloud-1`, or no set for none.
    Paint plants;          ///< `decor-0` to `decor-3`, which stand on walls.
    Paint top;             ///< `wall-top` and `wall-bends`, or no set for none.

    // Seen from above.
    Paint ground;                ///< `ground`, `patch-0` to `patch-2` and `decor-0` to `decor-3`.
    std::optional<Colour> beam;  ///< Shafts of light lie on the ground, in place of the shadows of clouds.
    Point shadow{8, 11};         ///< How far walls cast theirs, in pixels.

    WallLook from_the_side, from_above;
    Weather weather = Weather::Clear;
    /// Shades sealed hollows, where no sky should show. None indoors, where the backdrop shows in them too.
    std::optional<Colour> hollow = rgb(0x2e2630);
    Colour mud = rgb(0x977750);
};

/// The theme called `name`. It is the mode's own if there is none, since a later release's replay may name a new one.
const Theme& find_theme(std::string_view name, Mode mode);

inline const Theme& theme_of(const Level& level) { return find_theme(level.theme, level.mode); }

}  // namespace coop
