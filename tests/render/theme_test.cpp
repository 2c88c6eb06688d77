// Themes, weather and mud.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "game/themes.hpp"
#include "render/drawing.hpp"
#include "render/mud.hpp"
#include "render/scenery.hpp"

namespace coop {
namespace {

Level themed_level(std::string_view theme, Mode mode) {
    Level level = level_of({at(Kind::Chicken, 100, 100), at(Kind::Coin, 200, 100), at(Kind::Fox, 300, 100),
                            at(Kind::Wall, 32, 400, 1200, 64), at(Kind::Puddle, 400, 100, 200, 200)});
    level.theme = theme;
    level.mode = mode;
    level.tuning = default_tuning(mode);
    return level;
}

std::vector<std::string> files_drawn(const Level& level, int tick = 0, bool flashes = false) {
    const State state = start(level);
    Canvas canvas;
    Scenery(level).draw(canvas, {}, {level, state, state}, tick, {}, flashes);
    std::vector<std::string> stems;
    for (const Sprite& sprite : all_of<Sprite>(canvas)) stems.push_back(sprite.art.file_stem());
    return stems;
}

TEST(Themes, EachHasItsArtInEveryModeAndDrawsItsWeatherUnderTheThings) {
    for (const std::string_view theme : theme_names) {
        for (const Mode mode : {Mode::Walk, Mode::Platform, Mode::Fly}) {
            const std::vector<std::string> stems = files_drawn(themed_level(theme, mode));
            for (const std::string& stem : std::set(stems.begin(), stems.end()))
                EXPECT_TRUE(std::filesystem::exists(SOURCE_DIR "/assets/sprites/" + stem + ".svg")) << stem;
            const auto coin = std::ranges::find_if(stems, [](const auto& stem) { return stem.starts_with("coin"); });
            ASSERT_NE(coin, stems.end());
            EXPECT_TRUE(std::none_of(coin, stems.end(), [](const auto& stem) { return stem.starts_with("weather"); }));
        }
    }
}

TEST(Themes, AMissingOrUnknownOneIsTheModesOwn) {
    EXPECT_EQ(find_theme("", Mode::Platform).name, "hills");
    EXPECT_EQ(find_theme("lagoon", Mode::Fly).name, "sky");
    EXPECT_EQ(find_theme("cave", Mode::Walk).name, "cave");
}

TEST(Themes, LightningStrikesOnlyIfFlashesAreOn) {
    const Level level = themed_level("storm", Mode::Fly);
    const auto bolts = [&](bool flashes) {
        std::ptrdiff_t count = 0;
        for (int tick = 0; tick < 400; tick += 10)
            count += std::ranges::count(files_drawn(level, tick, flashes), "weather-lightning");
        return count;
    };
    EXPECT_GT(bolts(true), 0);
    EXPECT_EQ(bolts(false), 0);
}

TEST(Looks, AFoxHangsFromBalloonsOnlyWhereNothingHoldsItDown) {
    const auto balloons = [](Mode mode) {
        return std::ranges::count(files_drawn(themed_level("", mode)), "fox-balloons");
    };
    EXPECT_EQ(balloons(Mode::Fly), 1);
    EXPECT_EQ(balloons(Mode::Platform), 0);
    EXPECT_EQ(balloons(Mode::Walk), 0);
}

TEST(Looks, TheFlyingChickenIsNeverOnItsBack) {
    for (int heading = 0; heading < 360; heading += 15) {
        Canvas canvas;
        draw_thing(canvas, {Kind::Chicken}, {100, 100, 24, 24},
                   {.mode = Mode::Fly, .heading = static_cast<float>(heading)});
        const Sprite sprite = all_of<Sprite>(canvas).at(0);
        EXPECT_LE(std::abs(std::remainder(sprite.angle, 360.F)), 90) << heading;
        EXPECT_EQ(std::remainder(sprite.angle + (sprite.flip ? 180.F : 0) - static_cast<float>(heading), 360.F), 0);
    }
}

TEST(Mud, PuddlesThatTouchHaveNoNotchBetweenThem) {
    const auto square_mud_at = [](Fixed gap, Point place) {
        Canvas canvas;
        draw_mud(canvas, {}, std::vector<Box>{{px(64), px(64), px(32), px(32)}, {px(64), px(96) + gap, px(32), px(32)}},
                 {});
        return std::ranges::any_of(all_of<Fill>(canvas),
                                   [&](Fill fill) { return fill.radius == 0 && fill.rect.holds(place); });
    };
    EXPECT_TRUE(square_mud_at(0, {65, 96}));
    EXPECT_FALSE(square_mud_at(px(8), {65, 96}));
}

}  // namespace
}  // namespace coop
