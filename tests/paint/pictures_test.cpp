#include "paint/pictures.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace coop {
namespace {

struct CountingRasteriser : Rasteriser {
    Bitmap sprite(const Art& /*art*/, int w, int h) override {
        ++sprites;
        return {w, h};
    }
    Lettering text(const std::string& /*text*/, int /*size*/, Colour /*colour*/) override { return {}; }
    Pixel packed(Colour colour) const override { return colour.r; }

    int sprites = 0;
};

TEST(Pictures, EveryTurnAndTintOfAnAnimationComesFromOneRasterising) {
    CountingRasteriser rasteriser;
    Pictures pictures(rasteriser);
    for (int frame = 0; frame < 300; ++frame) {
        pictures.sprite({{"coin", frame / 10 % 3}, 20, 20, frame % 4, frame % 5 == 0, rgb(0xff0000), frame});
        pictures.tidy();
    }
    EXPECT_EQ(rasteriser.sprites, 3);
}

TEST(Pictures, ZoomingLeavesLittleBehindAndKeepsWhatIsOnShow) {
    CountingRasteriser rasteriser;
    Pictures pictures(rasteriser);
    std::vector<std::weak_ptr<const Bitmap>> sizes;
    for (int frame = 0; frame < 100; ++frame) {
        pictures.sprite({{"back"}, 100, 100});
        sizes.emplace_back(pictures.sprite({{"wall"}, 700 + frame, 700}));
        pictures.tidy();
        ASSERT_LT(std::ranges::count_if(sizes, [](const auto& size) { return !size.expired(); }), 25);
    }
    EXPECT_EQ(rasteriser.sprites, 101);
}

}  // namespace
}  // namespace coop
