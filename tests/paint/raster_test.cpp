#include "paint/raster.hpp"

#include <gmock/gmock.h>

#include <random>

namespace coop {
namespace {

constexpr Pixel red = 0xffff0000, blue = 0xff0000ff;

/// Runs of clear, solid and translucent pixels, as a sprite has.
Bitmap random_bitmap(std::mt19937& random, int w, int h) {
    Bitmap bitmap(w, h);
    Pixel kind = 0;
    for (Pixel& each : bitmap.pixels) {
        if (random() % 6 == 0) kind = random() % 3;
        each = kind == 0 ? 0 : static_cast<Pixel>(random()) | (kind == 1 ? alpha_bits : 0);
    }
    return premultiplied(bitmap);
}

Picture plain_picture(int w, int h, Pixel colour) {
    Bitmap bitmap(w, h);
    std::ranges::fill(bitmap.pixels, colour);
    return std::make_shared<const Bitmap>(premultiplied(bitmap));
}

bool holds(PixelRect rect, int x, int y) { return PixelRect{x, y, 1, 1}.clipped(rect).w == 1; }

TEST(Blending, IsWithinTwoStepsOfTheTextbookAndKeepsAnOpaqueGroundOpaque) {
    for (Pixel alpha = 0; alpha < 256; ++alpha) {
        for (const Pixel top : {0U, 1U, 77U, 255U}) {
            for (const Pixel under : {0U, 130U, 255U}) {
                const Pixel result = over(premultiplied(alpha << 24 | top), alpha_bits | under);
                ASSERT_EQ(result >> 8, 0xff0000U);
                ASSERT_NEAR(result & 255, (top * alpha + under * (255 - alpha)) / 255.0, 2);
            }
        }
    }
}

TEST(Raster, FourPixelsAtATimeGiveWhatOneAtATimeDoesWhereverTheyAreCutOff) {
    std::mt19937 random(5);
    const auto between = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random); };
    for (int round = 0; round < 500; ++round) {
        const auto sprite = std::make_shared<const Bitmap>(random_bitmap(random, 30, 6));
        const Bitmap before = random_bitmap(random, 25, 8);
        const PixelRect from{between(0, 5), between(0, 2), between(0, 25), between(0, 4)};
        const PixelRect to{between(-20, 26), between(-4, 9), from.w, from.h};
        const PixelRect clip{between(-5, 10), between(-2, 3), between(-1, 40), between(-1, 12)};
        const auto opacity = static_cast<std::uint8_t>(round % 2 == 0 ? 255 : between(0, 255));
        const Pixel wash = premultiplied(Pixel{opacity} << 24 | 0x3080f0);

        Bitmap blitted = before, filled = before;
        Raster blitting(blitted), filling(filled);
        blitting.clip(clip);
        blitting.blit(sprite, {from, to, opacity});
        filling.clip(clip);
        filling.fill(to, wash);

        for (int n = 0; n < before.w * before.h; ++n) {
            const int x = n % before.w, y = n / before.w;
            const bool inside = holds(to, x, y) && holds(clip, x, y);
            const Pixel top = inside ? scaled(sprite->row(from.y + y - to.y)[from.x + x - to.x], opacity + 1U) : 0;
            ASSERT_EQ(blitted.row(y)[x], over(top, before.row(y)[x])) << round;
            ASSERT_EQ(filled.row(y)[x], over(inside ? wash : 0, before.row(y)[x])) << round;
        }
    }
}

TEST(Raster, AQuarterTurnIsClockwiseAboutTheCentre) {
    std::mt19937 random(1);
    const auto sprite = std::make_shared<const Bitmap>(random_bitmap(random, 12, 6));
    Bitmap turned(20, 20), copied(20, 20);
    Raster(turned).blit(sprite, {{0, 0, 12, 6}, {4, 7, 12, 6}, 255, 90});
    Raster(copied).blit(std::make_shared<const Bitmap>(turned_clockwise(*sprite)), {{0, 0, 6, 12}, {7, 4, 6, 12}});
    for (std::size_t n = 0; n < turned.pixels.size(); ++n)
        ASSERT_NEAR(turned.pixels[n] >> 24, copied.pixels[n] >> 24, 2) << n;
}

TEST(Raster, ATurnedPictureKeepsItsAreaAndItsCorners) {
    for (const float degrees : {30.F, 45.F, -100.F, 3601.F}) {
        Bitmap bitmap(120, 120);
        Raster(bitmap).blit(plain_picture(90, 40, red), {{0, 0, 90, 40}, {15, 40, 90, 40}, 255, degrees});
        EXPECT_NEAR(static_cast<double>(std::ranges::count(bitmap.pixels, red)), 90 * 40, 40) << degrees;
    }
}

TEST(Raster, AStretchedPartFillsItsPlaceExactlyAndTakesNothingFromBesideIt) {
    Bitmap sheet = *plain_picture(9, 9, blue), bitmap(40, 40);
    Raster(sheet).fill({3, 3, 3, 3}, red);
    Raster(bitmap).blit(std::make_shared<const Bitmap>(sheet), {{3, 3, 3, 3}, {-7, 5, 38, 17}});
    for (int n = 0; n < 40 * 40; ++n)
        ASSERT_EQ(bitmap.row(n / 40)[n % 40], holds({-7, 5, 38, 17}, n % 40, n / 40) ? red : 0) << n;
}

TEST(Raster, APictureMillionsOfPixelsWideIsStillDrawnWhereItShows) {
    Bitmap bitmap(8, 8);
    Raster(bitmap).blit(plain_picture(4, 4, red), {{0, 0, 4, 4}, {-50'000'000, -50'000'000, 100'000'000, 100'000'000}});
    EXPECT_THAT(bitmap.pixels, testing::Each(red));
}

}  // namespace
}  // namespace coop
