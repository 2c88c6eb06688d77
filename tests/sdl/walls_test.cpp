// Walls are drawn with round corners and ragged rims. These tests hold the painted pixels to the hitboxes.
#include "render/walls.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "game/themes.hpp"
#include "render/drawing.hpp"
#include "render/scenery.hpp"
#include "sdl/images.hpp"
#include "sdl/rasteriser.hpp"

namespace coop {
namespace {

class PaintedWalls : public testing::Test {
protected:
    static constexpr int side = 320;
    static constexpr Colour blank = rgb(0xff00ff);

    /// Tiles on the left, and on the right walls of any size that overlap.
    static Level rough_level(std::string_view theme, Mode mode, int tile, unsigned seed) {
        std::mt19937 random(seed);
        const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
        std::vector<Thing> things{at(Kind::Chicken, -500, -900)};
        for (int y = 0; y < side; y += tile) {
            for (int x = 0; x < side / 2; x += tile) {
                if (below(5) < 3) things.push_back(at(Kind::Wall, x, y, tile, tile));
            }
        }
        for (int n = 0; n < 9; ++n) {
            const Box box{px(150) + below(px(150)), below(px(300)), pixel + below(n % 3 == 0 ? px(10) : px(130)),
                          pixel + below(n % 3 == 1 ? px(10) : px(130))};
            things.push_back({Kind::Wall, box});
        }
        Level level = level_of(things, {px(-900), px(-900), px(2000), px(2000)});
        level.theme = theme;
        level.mode = mode;
        level.tile = tile * pixel;
        return level;
    }

    /// Paints the canvas on a blank colour.
    std::vector<Uint32> painted(Canvas canvas) {
        std::vector<Command> commands = std::move(canvas.commands);
        rasteriser_.begin(canvas, 1);
        canvas.fill(canvas.area, blank);
        canvas.commands.insert(canvas.commands.end(), commands.begin(), commands.end());
        paint_on(*surface_, painter_, canvas);
        const auto* first = static_cast<const Uint32*>(surface_->pixels);
        std::vector<Uint32> dots(first, first + std::ptrdiff_t{side} * side);
        for (Uint32& dot : dots) dot &= 0xffffff;
        return dots;
    }

    static Canvas square_canvas() { return {.area = {0, 0, side, side}}; }
    static bool shows_blank(Uint32 dot) { return dot >> 16 > 200 && (dot >> 8 & 255) < 40 && (dot & 255) > 200; }

    void expect_drawn_edge_near_real_one(const Level& level, const View& view) {
        Canvas canvas = square_canvas();
        const Walls walls(level);
        walls.draw(canvas, view);
        // Plants and shadows are not taken for wall.
        std::erase_if(canvas.commands, [](const Command& command) {
            const auto* sprite = std::get_if<Sprite>(&command);
            return sprite != nullptr ? sprite->art.name == "decor" : std::get<Fill>(command).colour.a < 255;
        });
        const std::vector<Uint32> dots = painted(canvas);
        std::vector<Box> slabs;
        walls.each_slab_in(level.bounds, [&](Box slab) { slabs.push_back(slab); });
        const Grid solid(slabs), open(without(level.bounds, slabs));
        int wall_dots = 0;
        for (int n = 0; n < side * side; ++n) {
            const int x = n % side, y = n / side;
            const Uint32 dot = dots[static_cast<std::size_t>(n)];
            const Box near =
                grown(view.covering({static_cast<float>(x), static_cast<float>(y), 1, 1}), wall_art_tolerance);
            wall_dots += dot != 0xff00ff ? 1 : 0;
            if (dot != 0xff00ff) ASSERT_TRUE(solid.any_in(near)) << "wall is painted in the air at " << x << ", " << y;
            if (shows_blank(dot))
                ASSERT_TRUE(open.any_in(grown(near, -pixel))) << "a wall has a hole at " << x << ", " << y;
        }
        EXPECT_GT(wall_dots, side * side / 10);
    }

private:
    Image surface_ = blank_image(side, side);
    SdlRasteriser rasteriser_{SOURCE_DIR "/assets/sprites"};
    Painter painter_{rasteriser_};
};

TEST_F(PaintedWalls, TheDrawnEdgeIsWithinAFewPixelsOfTheHitboxInEveryThemeAtAnyTileSizeAndZoom) {
    constexpr std::array tiles{32, 16, 32, 48, 8, 32, 20};
    constexpr std::array zooms{1.F, 1.37F, 0.8F, 2.F, 1.F};
    unsigned seed = 0;
    for (const std::string_view theme : theme_names) {
        for (const Mode mode : {Mode::Walk, Mode::Platform}) {
            SCOPED_TRACE(testing::Message() << theme << ", seed " << ++seed);
            expect_drawn_edge_near_real_one(rough_level(theme, mode, tiles[seed % tiles.size()], seed),
                                            View{{13, 7}, zooms[seed % zooms.size()]}.snapped(1));
        }
    }
}

TEST_F(PaintedWalls, ACornerIsRoundAndASlabIsDarkerInside) {
    for (const Mode mode : {Mode::Walk, Mode::Platform}) {
        Level level = level_of({at(Kind::Chicken, 0, 0), at(Kind::Wall, 64, 64, 900, 600)});
        level.mode = mode;
        Canvas canvas = square_canvas();
        Walls(level).draw(canvas, {});
        const std::vector<Uint32> dots = painted(canvas);
        EXPECT_TRUE(shows_blank(dots[64 * side + 64]));
        EXPECT_FALSE(shows_blank(dots[64 * side + 100]));
        const auto green_in_row = [&](std::size_t y) {
            Uint32 sum = 0;
            for (std::size_t x = 120; x < side; ++x) sum += dots[y * side + x] >> 8 & 255;
            return sum;
        };
        EXPECT_LT(green_in_row(300), green_in_row(84) * 9 / 10);
    }
}

TEST_F(PaintedWalls, LookTheSameWhereverTheViewHasBeen) {
    const Level level = rough_level("yard", Mode::Walk, 32, 5);
    const auto after_a_look_from = [&](WorldPoint origin) {
        const Walls walls(level);
        Canvas earlier = square_canvas(), canvas = square_canvas();
        walls.draw(earlier, {origin});
        walls.draw(canvas, {{-1100, -1000}});
        return painted(canvas);
    };
    EXPECT_TRUE(after_a_look_from({-1100, -1000}) == after_a_look_from({-1271.3, -850.6}));
}

TEST_F(PaintedWalls, LeaveOutOnlyTheBackdropThatTheyHide) {
    for (const Mode mode : {Mode::Walk, Mode::Platform}) {
        const Level level = rough_level("hills", mode, 64, 3);
        Canvas canvas = square_canvas();
        draw_start(canvas, {{-1000, -1100}}, level);
        EXPECT_EQ(std::ranges::count_if(painted(canvas), shows_blank), 0);
    }
    Canvas canvas = square_canvas();
    draw_start(canvas, {{-2000, 0}}, rough_level("yard", Mode::Walk, 32, 1));
    EXPECT_EQ(count_drawn(canvas, "ground"), 0);
}

}  // namespace
}  // namespace coop
