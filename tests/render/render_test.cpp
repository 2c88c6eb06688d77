#include <gmock/gmock.h>

#include <filesystem>

#include "game/step.hpp"
#include "render/drawing.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/scene.hpp"

namespace coop {
namespace {

TEST(TheCanvas, TakesTheWindowsShapeAndNeverShrinksItsUnit) {
    EXPECT_EQ(canvas_area(390, 844), (Rect{0, 0, 390, 844}));
    EXPECT_EQ(canvas_area(1280, 720), (Rect{0, 0, 1280, 720}));
    EXPECT_EQ(canvas_area(3440, 1440), (Rect{0, 0, 1720, 720}));
    EXPECT_EQ(canvas_scale(2560, 1600), 2);
}

TEST(Text, WrapsAtSpacesAndNeverWithinACharacter) {
    Canvas canvas;
    canvas.measure = [](std::string_view text, float) { return static_cast<float>(text.size()); };
    EXPECT_THAT(canvas.wrap("one two three\nfour", 1, 8), testing::ElementsAre("one two", "three", "four"));
    EXPECT_THAT(canvas.wrap("курица", 1, 5), testing::ElementsAre("ку", "ри", "ца"));
    EXPECT_EQ(clock_text(67 * 60 + 21), "1:07.35");
    EXPECT_EQ(count_text(499'500), "499,500");
}

TEST(Frame, LiesBetweenTwoTicksButDoesNotSmearAJump) {
    const Level level = level_of({at(Kind::Chicken, 100, 100)});
    const State before = start(level);
    State now = before;
    Scratch scratch;
    step(level, now, key::right, scratch);
    EXPECT_FLOAT_EQ((Frame{level, before, now, 0.25F}.place({}, first_chicken).x), 101);
    now.bodies[first_chicken].corner.x = px(900);
    EXPECT_FLOAT_EQ((Frame{level, before, now, 0.25F}.place({}, first_chicken).x), 900);
}

TEST(Camera, LooksAheadAndStaysInBounds) {
    const Level level = level_of({at(Kind::Chicken, 0, 0)}, {0, 0, px(9000), px(3000)});
    State state = start(level);
    Camera camera(level, state);
    EXPECT_EQ(camera.view(1, screen).origin.x, 0);
    Scratch scratch;
    for (int n = 0; n < 600; ++n) {
        step(level, state, key::right, scratch);
        camera.follow(level, state);
    }
    EXPECT_THAT(camera.view(1, screen).place(box_of(level, state, first_chicken)).x,
                testing::AllOf(testing::Gt(300), testing::Lt(560)));
}

TEST(Camera, MagnifiesByTheLevelsZoom) {
    Level level = level_of({at(Kind::Chicken, 0, 0)});
    const State state = start(level);
    level.zoom = 2 * whole;
    EXPECT_EQ(Camera(level, state).view(1, screen).zoom, 2);
}

TEST(Scenery, DrawsNoMoreForALargeLevelThanForTheSameViewOfASmallOne) {
    const auto commands = [](int side) {
        std::vector<Thing> things{at(Kind::Chicken, 0, 0)};
        for (int n = 0; n < side * side; ++n)
            things.push_back(at(n % 2 == 0 ? Kind::Wall : Kind::Coin, n % side * 64, n / side * 64));
        Canvas canvas;
        draw_start(canvas, {}, level_of(things, {0, 0, side * px(64), side * px(64)}));
        return canvas.commands.size();
    };
    EXPECT_EQ(commands(200), commands(30));
}

TEST(Walls, HaveNoRimWhereTheyJoin) {
    const auto rims = [](std::vector<Thing> walls) {
        walls.push_back(at(Kind::Chicken, 0, 0));
        Canvas canvas;
        Walls(level_of(std::move(walls))).draw(canvas, {});
        return count_drawn(canvas, "rim");
    };
    const Thing left = at(Kind::Wall, 128, 128, 32, 32);
    const std::ptrdiff_t of_one_wall = rims({at(Kind::Wall, 128, 128, 64, 32)});
    EXPECT_EQ(rims({left, at(Kind::Wall, 160, 128, 32, 32)}), of_one_wall);
    EXPECT_EQ(rims({at(Kind::Wall, 150, 128, 42, 20), left, at(Kind::Wall, 140, 140, 52, 20)}), of_one_wall);
    EXPECT_GT(rims({left, at(Kind::Wall, 161, 128, 32, 32)}), of_one_wall);
}

TEST(Looks, EveryKindHasArtInEveryModeAndHazardsLookLargerThanTheyAre) {
    const Rect box{100, 100, 24, 24};
    for (const KindRow& row : kinds) {
        for (int tick = 0; tick < 200; ++tick) {
            Canvas canvas;
            Pose pose{static_cast<Mode>(tick % 3), tick, {static_cast<float>(tick % 2), 0}, tick % 20, tick % 5 == 0};
            pose.grounded = tick % 7 != 0;
            draw_thing(canvas, {row.kind}, box, pose);
            const std::vector<Sprite> sprites = all_of<Sprite>(canvas);
            ASSERT_FALSE(sprites.empty()) << row.name;
            for (const Sprite& sprite : sprites) {
                ASSERT_TRUE(std::filesystem::exists(SOURCE_DIR "/assets/sprites/" + sprite.art.file_stem() + ".svg"))
                    << sprite.art.file_stem();
            }
            if (row.kind == Kind::Chicken || has(row.kind, Hurts)) EXPECT_GT(sprites[0].to.w, box.w) << row.name;
        }
    }
}

}  // namespace
}  // namespace coop
