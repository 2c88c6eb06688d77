#include "render/theme.hpp"

#include <algorithm>
#include <array>

#include "game/themes.hpp"

namespace coop {
namespace {

constexpr WallLook earth(Paint body, std::uint32_t rim, std::uint32_t core, std::uint32_t props) {
    return {body, {"earth", rgb(rim)}, {"earth", rgb(core)}, rgb(props)};
}

// From above a wall is a hedge, timber or rock with a front face, and never soil, which would look like ground.
constexpr WallLook hedge(std::uint32_t body, std::uint32_t rim, std::uint32_t core, std::uint32_t props) {
    return {{"hedge", rgb(body)}, {"hedge", rgb(rim)}, {"hedge", rgb(core)}, rgb(props), 104};
}

constexpr WallLook rock(std::uint32_t body, std::uint32_t rim, std::uint32_t core, std::uint32_t props) {
    return {{"stone", rgb(body)}, {"stone", rgb(rim)}, {"earth", rgb(core)}, rgb(props)};
}

constexpr WallLook soil = earth({"hills"}, 0xc08450, 0x80502f, 0xdcb088);
constexpr WallLook green_hedge = hedge(0x4c9c4c, 0x78c858, 0x2e6c3a, 0x68b858);
constexpr WallLook timber{{"barn"}, {"barn"}, {"barn", rgb(0x66302a)}, rgb(0xb87458)};

// Things are never tinted, and have dark outlines. So even a night is kept light enough for them to stand out.
// clang-format off
constexpr auto theme_table = std::to_array<Theme>({
    {.name = "yard", .sky = "hills", .land = {"hills"}, .clouds = {"hills"}, .plants = {"hills"}, .top = {"hills"},
     .ground = {"yard"},
     .from_the_side = soil, .from_above = green_hedge},
    {.name = "dusk", .sky = "dusk", .land = {"hills", rgb(0xc890b8)}, .clouds = {"hills", rgb(0xf0a8a8)}, .plants = {"hills", rgb(0xffc8b8)}, .top = {"hills", rgb(0xffc8b8)},
     .ground = {"yard", rgb(0xf4c4dc)}, .beam = rgb(0xffb878), .shadow = {18, 13},
     .from_the_side = earth({"hills", rgb(0xc0a0d0)}, 0x8c5648, 0x5c3434, 0xb88878), .from_above = hedge(0x605a88, 0xa088b0, 0x3c3658, 0x8478ac),
     .weather = Weather::Glow, .hollow = rgb(0xb098b0), .mud = rgb(0x92705a)},
    {.name = "rain", .sky = "rain", .land = {"hills", rgb(0xb8c4dc)}, .clouds = {"hills", rgb(0x9aa8ba)}, .plants = {"hills", rgb(0xc8dcf0)}, .top = {"hills", rgb(0xc8dcf0)},
     .ground = {"yard", rgb(0xa4c0ff)},
     .from_the_side = earth({"hills", rgb(0xc0d0f0)}, 0x8c6c54, 0x5c4034, 0xa89080), .from_above = hedge(0x34805a, 0x58ac7c, 0x1f543c, 0x489870),
     .weather = Weather::Rain, .mud = rgb(0x877254)},
    {.name = "barn", .sky = "barn", .land = {"barn"}, .plants = {"barn"},
     .ground = {"barn"}, .beam = rgb(0xfff2c8),
     .from_the_side = timber, .from_above = timber,
     .hollow = std::nullopt},
    {.name = "night", .sky = "night", .land = {"hills", rgb(0x6070c0)}, .clouds = {"hills", rgb(0x56689f)}, .plants = {"hills", rgb(0x98b0f0)}, .top = {"hills", rgb(0x80a8f0)},
     .ground = {"yard", rgb(0x6480ff)}, .beam = rgb(0x8cb0e8), .shadow = {-10, 12},
     .from_the_side = earth({"hills", rgb(0x90a0ff)}, 0x74687c, 0x40344c, 0x8880a0), .from_above = hedge(0x215058, 0x3c8488, 0x13303c, 0x306878),
     .weather = Weather::Glow, .hollow = rgb(0x7890c0), .mud = rgb(0x7e6e64)},

    {.name = "hills", .sky = "hills", .land = {"hills"}, .clouds = {"hills"}, .plants = {"hills"}, .top = {"hills"},
     .ground = {"yard"},
     .from_the_side = soil, .from_above = green_hedge},
    {.name = "autumn", .sky = "autumn", .land = {"autumn"}, .clouds = {"hills", rgb(0xfff4e0)}, .plants = {"autumn"}, .top = {"autumn"},
     .ground = {"autumn"},
     .from_the_side = earth({"hills", rgb(0xe8d4d8)}, 0xac7048, 0x70422e, 0xcc9c78), .from_above = hedge(0xc8582c, 0xf89440, 0x8e3626, 0xf08a38),
     .weather = Weather::Leaves, .mud = rgb(0x92805c)},
    {.name = "cave", .sky = "cave", .land = {"cave"}, .plants = {"cave"}, .top = {"cave"},
     .ground = {"cave"}, .beam = rgb(0x80c8c8),
     .from_the_side = earth({"stone", rgb(0xb0927a)}, 0xb89c84, 0x64524c, 0xa8988c), .from_above = rock(0xb0927a, 0xe0c4a4, 0x64524c, 0xa8988c),
     .weather = Weather::Glow, .hollow = std::nullopt, .mud = rgb(0x70502f)},
    {.name = "snow", .sky = "snow", .land = {"snow"}, .clouds = {"hills", rgb(0xd4e0f4)}, .plants = {"snow"}, .top = {"snow"},
     .ground = {"snow"},
     .from_the_side = earth({"stone", rgb(0x6c84b0)}, 0x8098c4, 0x435478, 0x8ca8d4), .from_above = rock(0x6c84b0, 0xb0c8ec, 0x435478, 0x8ca8d4),
     .weather = Weather::Snow},

    {.name = "sky", .sky = "sky", .land = {"sky"}, .clouds = {"hills"}, .plants = {"hills"}, .top = {"hills"},
     .ground = {"yard"},
     .from_the_side = earth({"stone", rgb(0xc8a47c)}, 0xd0ac84, 0x8a6c54, 0xd8bc98), .from_above = green_hedge},
    {.name = "sunset", .sky = "sunset", .land = {"sunset"}, .clouds = {"sunset"}, .plants = {"sunset"}, .top = {"sunset"},
     .ground = {"autumn", rgb(0xffc8ff)}, .beam = rgb(0xffc8a0), .shadow = {18, 13},
     .from_the_side = earth({"sunset"}, 0x8874a8, 0x43385c, 0x8878ac), .from_above = hedge(0x8c4468, 0xd87888, 0x5a2c4c, 0xc06888)},
    {.name = "storm", .sky = "storm", .land = {"sky", rgb(0x98a4b0)}, .clouds = {"hills", rgb(0x74829a)}, .plants = {"hills", rgb(0xa8c0d8)}, .top = {"storm"},
     .ground = {"snow", rgb(0x98a8a4)},
     .from_the_side = earth({"stone", rgb(0x485068)}, 0x606a88, 0x2a2f40, 0x5c6884), .from_above = rock(0x485068, 0x7884a4, 0x2a2f40, 0x5c6884),
     .weather = Weather::Hail, .hollow = rgb(0x98a8b8)},
    {.name = "stars", .sky = "stars", .land = {"sky", rgb(0x7c74b8)}, .plants = {"cave"}, .top = {"stars"},
     .ground = {"snow", rgb(0x6c68b0)}, .beam = rgb(0x70d8d0),
     .from_the_side = earth({"stone", rgb(0xc8c0e8)}, 0xd4ccf4, 0x857eb0, 0xd8d0ff), .from_above = rock(0x383068, 0x6c60b0, 0x221c48, 0x584ca0)},
});
// clang-format on
static_assert(std::ranges::equal(theme_table, theme_names, {}, &Theme::name));

}  // namespace

const Theme& find_theme(std::string_view name, Mode mode) {
    const auto named = std::ranges::find(theme_table, name, &Theme::name);
    return named != theme_table.end() ? *named : *std::ranges::find(theme_table, default_theme(mode), &Theme::name);
}

}  // namespace coop
