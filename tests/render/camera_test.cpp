#include "render/camera.hpp"

#include <gmock/gmock.h>

#include "game/step.hpp"
#include "render/drawing.hpp"

namespace coop {
namespace {

Camera camera_in(int w, int h) {
    const Level level = level_of({at(Kind::Chicken, w / 2, h / 2)}, {0, 0, w * pixel, h * pixel});
    const State state = start(level);
    return {level, state};
}

TEST(Camera, ShowsNoMoreThanTheStatedMostInAnyWindowAndTheChickenIsNeverTiny) {
    for (const auto& [w, h] : {std::pair{9000, 9000}, {9000, 480}, {640, 9000}, {1312, 720}}) {
        const Camera camera = camera_in(w, h);
        for (int across = 320; across < 8000; across += 173) {
            for (int down = 320; down < 5000; down += 131) {
                const Rect area = canvas_area(static_cast<float>(across), static_cast<float>(down));
                const float zoom = camera.view(1, area).zoom;
                ASSERT_GE(zoom, 0.75F);
                ASSERT_LE(std::max(area.w, area.h) / zoom, 1280.01) << across << "x" << down;
                ASSERT_LE(area.w / zoom * area.h / zoom, 1024 * 576 + 1) << across << "x" << down;
            }
        }
    }
}

TEST(Camera, ShowsALevelOfOneScreenWholeWhereItFits) {
    const Camera camera = camera_in(1280, 720);
    EXPECT_EQ(camera.view(1, {0, 0, 1280, 720}).place(Box{0, 0, px(1280), px(720)}), (Rect{0, 0, 1280, 720}));
    EXPECT_EQ(camera.view(1, {0, 0, 1024, 768}).zoom, 0.75F);
    EXPECT_EQ(camera.view(1, {0, 0, 844, 390}).zoom, 0.75F);
    EXPECT_EQ(camera_in(9000, 9000).view(1, {0, 0, 1280, 720}).zoom, 1.25F);
}

TEST(Camera, GivesAWalkerASecondAndAQuarterOfWarningOnAnUprightPhone) {
    const Level level = level_of({at(Kind::Chicken, 0, 0)}, {0, 0, px(9000), px(720)});
    State state = start(level);
    Camera camera(level, state);
    Scratch scratch;
    for (int n = 0; n < 300; ++n) {
        step(level, state, key::right, scratch);
        camera.follow(level, state);
    }
    const Box chicken = box_of(level, state, first_chicken);
    for (const Rect area : {Rect{0, 0, 360, 400}, {0, 0, 390, 600}, {0, 0, 390, 844}}) {
        const Box seen = camera.view(1, area).covering(area);
        EXPECT_TRUE(contains(seen, chicken));
        EXPECT_GT(seen.right() - chicken.right(), 75 * level.tuning.speed) << area.h;
    }
}

}  // namespace
}  // namespace coop
