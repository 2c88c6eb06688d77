#include <gmock/gmock.h>

#include "sdl/images.hpp"
#include "sdl/rasteriser.hpp"

namespace coop {
namespace {

class Painting : public testing::Test {
protected:
    Uint32 pixel_at(int x, int y) const {
        return static_cast<const Uint32*>(surface->pixels)[y * surface->pitch / 4 + x] & 0xffffff;
    }

    Image surface = blank_image(400, 400);
    SdlRasteriser rasteriser{SOURCE_DIR "/assets/sprites"};
    Painter painter{rasteriser};
    Canvas canvas;
};

TEST_F(Painting, TilesLeaveNoSeamAtAnAwkwardScale) {
    rasteriser.begin(canvas, 1.37F);
    canvas.fill(screen, rgb(0x0000ff));
    canvas.tile({"wall", -1, "hills"}, screen, {3.3F, 7.7F, 53, 53});
    paint_on(*surface, painter, canvas);
    for (int n = 0; n < 400 * 400; ++n) ASSERT_LT(pixel_at(n % 400, n / 400) & 0xff, 0xc0U) << n;
}

TEST_F(Painting, OneSpriteKeepsEachOfAThemesTintsApart) {
    rasteriser.begin(canvas, 1);
    canvas.sprite({{"wall", -1, "stone"}, {0, 0, 64, 64}});
    canvas.sprite({{"wall", -1, "stone"}, {64, 0, 64, 64}, rgb(0xff0000)});
    paint_on(*surface, painter, canvas);
    EXPECT_GT(pixel_at(10, 10) & 0xffff, 0U);
    EXPECT_EQ(pixel_at(74, 10) & 0xffffff, pixel_at(10, 10) & 0xff0000);
}

TEST_F(Painting, ASpriteKeptAtAWholeAngleLiesWhereOneTurnedAfreshDoes) {
    const auto covered = [&](float angle) {
        rasteriser.begin(canvas, 1);
        canvas.fill(screen, rgb(0x0000ff));
        canvas.sprite({{"wall", -1, "hills"}, {100, 120, 90, 40}, {}, angle});
        paint_on(*surface, painter, canvas);
        std::vector<bool> dots;
        for (int n = 0; n < 400 * 400; ++n) dots.push_back((pixel_at(n % 400, n / 400) & 0xff) < 0xc0);
        return dots;
    };
    for (const float angle : {30.F, -100.F}) {
        const std::vector<bool> kept = covered(angle), afresh = covered(angle + 0.01F);
        int differing = 0;
        for (std::size_t n = 0; n < kept.size(); ++n) differing += kept[n] != afresh[n] ? 1 : 0;
        EXPECT_LT(differing, 10) << angle;
        EXPECT_GT(std::count(kept.begin(), kept.end(), true), 80 * 40);
    }
}

TEST_F(Painting, AMissingSpriteIsReportedOnceAndDrawnAsAChequer) {
    rasteriser.begin(canvas, 1);
    canvas.sprite({{"goose"}, {0, 0, 20, 20}});
    canvas.sprite({{"goose"}, {30, 0, 40, 40}});
    paint_on(*surface, painter, canvas);
    EXPECT_THAT(rasteriser.take_faults(), testing::ElementsAre(testing::HasSubstr("goose.svg")));
    EXPECT_NE(pixel_at(2, 2), pixel_at(10, 2));
}

TEST_F(Painting, TextThatThePreferredFontLacksComesFromAnother) {
    const auto drawn = [&](const char* text) {
        rasteriser.begin(canvas, 1);
        canvas.fill(screen, rgb(0));
        canvas.text(text, {10, 30}, 40, rgb(0xffffff));
        paint_on(*surface, painter, canvas);
        return std::string(static_cast<const char*>(surface->pixels), static_cast<std::size_t>(surface->pitch) * 60);
    };
    // Two letters that the font lacked would both be its one empty box.
    EXPECT_FALSE(drawn("ש") == drawn("ל"));
}

TEST_F(Painting, AnEmojiIsInColourAndAsTallAsTheLine) {
    rasteriser.begin(canvas, 1);
    canvas.fill(screen, rgb(0));
    canvas.text("a\U0001F414b", {10, 100}, 20, rgb(0x0000ff));
    paint_on(*surface, painter, canvas);
    int red = 0;
    for (int n = 0; n < 400 * 400; ++n) {
        const int x = n % 400, y = n / 400;
        red += pixel_at(x, y) >> 16 > 0xa0 ? 1 : 0;
        if (pixel_at(x, y) != 0) ASSERT_TRUE(y > 84 && y < 116 && x < 70) << x << ", " << y;
    }
    EXPECT_GT(red, 20) << "needs a colour emoji font, such as fonts-noto-color-emoji";
    EXPECT_NEAR(canvas.measure("a\U0001F414b", 20) - canvas.measure("ab", 20), 25, 5);
}

TEST_F(Painting, ATranslucentPanelWithRoundCornersIsOneEvenColour) {
    rasteriser.begin(canvas, 1);
    canvas.fill(screen, rgb(0xffffff));
    canvas.fill({10, 10, 101, 60}, rgb(0x204060).faded(0.8F), 12);
    paint_on(*surface, painter, canvas);
    for (const auto& [x, y] : {std::pair{60, 40}, {60, 10}, {10, 40}, {19, 19}, {101, 60}}) {
        for (const int shift : {0, 8, 16})
            EXPECT_NEAR(pixel_at(x, y) >> shift & 0xff, 0x4d6680 >> shift & 0xff, 2) << x;
    }
    EXPECT_EQ(pixel_at(10, 10), 0xffffffU);
}

TEST_F(Painting, ADisplayOfSixteenBitsGetsTheSamePicture) {
    const Image narrow(SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 16, SDL_PIXELFORMAT_RGB565));
    rasteriser.begin(canvas, 1);
    canvas.fill({4, 0, 4, 8}, rgb(0xff0000));
    paint_on(*narrow, painter, canvas);
    EXPECT_THAT(std::span(static_cast<const Uint16*>(narrow->pixels) + 3, 2), testing::ElementsAre(0, 0xf800));
}

}  // namespace
}  // namespace coop
