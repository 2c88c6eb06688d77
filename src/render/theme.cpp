#include "render/theme.hpp"

#include <algorithm>
#include <array>

#include "game/themes.hpp"

namespace coop {
namespace {

// Things are never tinted, and have dark outlines. So even a night is kept light enough for them to stand out.
// clang-format off
constexpr auto theme_table = std::to_array<Theme>({
    {.name = "yard", .sky = "hills", .land = {"hills"}, .clouds = {"hills"}, .plants = {"hills"},
     .ground = {"yard"},
     .wall = {"yard"}, .top = {"yard"}, .rim = {"yard"}, .plain = rgb(0x3f8444)},
    {.name = "dusk", .sky = "dusk", .land = {"hills", rgb(0xc890b8)}, .clouds = {"hills", rgb(0xf0a8a8)}, .plants = {"hills", rgb(0xffc8b8)},
     .ground = {"yard", rgb(0xf4c4dc)}, .beam = rgb(0xffb878), .shadow = {30, 14},
     .wall = {"dusk"}, .top = {"dusk"}, .rim = {"dusk"}, .plain = rgb(0x47425f),
     .weather = Weather::Glow, .hollow = rgb(0xb098b0), .mud = rgb(0x92705a)},
    {.name = "rain", .sky = "rain", .land = {"hills", rgb(0xb8c4dc)}, .clouds = {"hills", rgb(0x9aa8ba)}, .plants = {"hills", rgb(0xc8dcf0)},
     .ground = {"yard", rgb(0xa4c0ff)},
     .wall = {"yard", rgb(0xa0c4ff)}, .top = {"yard", rgb(0xb8d8ff)}, .rim = {"yard", rgb(0xa0c4ff)}, .plain = rgb(0x286644),
     .weather = Weather::Rain, .mud = rgb(0x877254)},
    {.name = "barn", .sky = "barn", .land = {"barn"}, .plants = {"barn"},
     .ground = {"barn"}, .beam = rgb(0xfff2c8), .shadow = {7, 7},
     .wall = {"barn"}, .top = {"barn"}, .rim = {"barn"}, .plain = rgb(0x8e4234),
     .hollow = std::nullopt},
    {.name = "night", .sky = "night", .land = {"hills", rgb(0x6070c0)}, .clouds = {"hills", rgb(0x56689f)}, .plants = {"hills", rgb(0x98b0f0)},
     .ground = {"yard", rgb(0x6480ff)}, .beam = rgb(0x8cb0e8), .shadow = {-10, 10},
     .wall = {"yard", rgb(0x6070f0)}, .top = {"yard", rgb(0x98c0ff)}, .rim = {"yard", rgb(0x6070f0)}, .plain = rgb(0x183a40),
     .weather = Weather::Glow, .hollow = rgb(0x7890c0), .mud = rgb(0x7e6e64)},

    {.name = "hills", .sky = "hills", .land = {"hills"}, .clouds = {"hills"}, .plants = {"hills"},
     .ground = {"yard"},
     .wall = {"hills"}, .top = {"hills"}, .rim = {"hills"}, .plain = rgb(0xa36a40)},
    {.name = "autumn", .sky = "autumn", .land = {"autumn"}, .clouds = {"hills", rgb(0xfff4e0)}, .plants = {"autumn"},
     .ground = {"autumn"}, .shadow = {12, 8},
     .wall = {"hills", rgb(0xd0c0d0)}, .top = {"autumn"}, .rim = {"hills"}, .plain = rgb(0x855034),
     .weather = Weather::Leaves, .mud = rgb(0x92805c)},
    {.name = "cave", .sky = "cave", .land = {"cave"}, .plants = {"cave"},
     .ground = {"cave"}, .beam = rgb(0x80c8c8), .shadow = {6, 8},
     .wall = {"stone", rgb(0xb0927a)}, .top = {"cave"}, .rim = {"hills"}, .plain = rgb(0x9a806a),
     .weather = Weather::Glow, .hollow = std::nullopt, .mud = rgb(0x70502f)},
    {.name = "snow", .sky = "snow", .land = {"snow"}, .clouds = {"hills", rgb(0xd4e0f4)}, .plants = {"snow"},
     .ground = {"snow"}, .shadow = {8, 8},
     .wall = {"stone", rgb(0x647aa4)}, .top = {"snow"}, .rim = {"sunset"}, .plain = rgb(0x566a8e),
     .weather = Weather::Snow},

    {.name = "sky", .sky = "sky", .land = {"sky"}, .clouds = {"hills"}, .plants = {"hills"},
     .ground = {"yard"},
     .wall = {"stone", rgb(0xc09c78)}, .top = {"hills"}, .rim = {"hills"}, .plain = rgb(0xa68768)},
    {.name = "sunset", .sky = "sunset", .land = {"sunset"}, .clouds = {"sunset"}, .plants = {"sunset"},
     .ground = {"autumn", rgb(0xffc8ff)}, .beam = rgb(0xffc8a0), .shadow = {30, 14},
     .wall = {"sunset"}, .top = {"sunset"}, .rim = {"sunset"}, .plain = rgb(0x554c78)},
    {.name = "storm", .sky = "storm", .land = {"sky", rgb(0x98a4b0)}, .clouds = {"hills", rgb(0x74829a)}, .plants = {"hills", rgb(0xa8c0d8)},
     .ground = {"snow", rgb(0x98a8a4)},
     .wall = {"stone", rgb(0x3c4256)}, .top = {"storm"}, .rim = {"sunset"}, .plain = rgb(0x34394a),
     .weather = Weather::Hail, .hollow = rgb(0x98a8b8)},
    {.name = "stars", .sky = "stars", .land = {"sky", rgb(0x7c74b8)}, .plants = {"cave"},
     .ground = {"snow", rgb(0x6c68b0)}, .beam = rgb(0x70d8d0),
     .wall = {"stone", rgb(0xc8c0e8)}, .top = {"stars"}, .rim = {"sunset"}, .plain = rgb(0x9893be)},
});
// clang-format on
static_assert(std::ranges::equal(theme_table, theme_names, {}, &Theme::name));

}  // namespace

const Theme& find_theme(std::string_view name, Mode mode) {
    const auto named = std::ranges::find(theme_table, name, &Theme::name);
    return named != theme_table.end() ? *named : *std::ranges::find(theme_table, default_theme(mode), &Theme::name);
}

}  // namespace coop
