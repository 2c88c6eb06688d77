#include <gtest/gtest.h>

#include <numbers>

#include "collision/angle.hpp"
#include "collision/free_space.hpp"
#include "collision/pixels.hpp"
#include "collision/slide.hpp"

namespace coop {
namespace {

TEST(Box, OverlapNeedsBothAxesAndMoreThanAnEdge) {
    const Box square = box(10, 10, 50, 50);
    EXPECT_TRUE(overlaps(square, square + vec(30, 30)));
    EXPECT_TRUE(overlaps(square, square + Vec{px(50) - 1, px(50) - 1}));
    for (const Vec apart : {vec(50, 0), vec(-50, 0), vec(0, 50), vec(0, -50), vec(50, 50), vec(190, 0)}) {
        EXPECT_FALSE(overlaps(square, square + apart)) << apart;
    }
}

TEST(Fixed, RoundsLeftAndRightAlike) {
    EXPECT_EQ(scaled(7, whole / 2), 3);
    EXPECT_EQ(scaled(-7, whole / 2), -3);
}

TEST(Fixed, SquareRootsAreExactWhereDoublesAreNot) {
    constexpr std::int64_t root = 2'000'000'001;
    EXPECT_EQ(square_root(root * root), root);
    EXPECT_EQ(square_root(root * root - 1), root - 1);
}

TEST(Angle, PointsTheRightWayAllRoundTheCircle) {
    EXPECT_EQ(pointing(90 * degree, px(3)), vec(0, 3));
    EXPECT_EQ(pointing(-180 * degree, px(3)), vec(-3, 0));
    for (Fixed angle = -full_turn; angle <= full_turn; angle += 97) {
        const double radians = angle * std::numbers::pi / 180 / degree;
        const Vec found = pointing(angle, px(100));
        ASSERT_NEAR(to_pixels(found.x), 100 * std::cos(radians), 0.02);
        ASSERT_NEAR(to_pixels(found.y), 100 * std::sin(radians), 0.02);
    }
}

TEST(Sweep, GivesTheExactTimesOfAMeeting) {
    const SweepHit meeting = sweep({box(0, 0, 10, 10), vec(90, 0)}, {box(40, 0, 10, 10)}).value();
    EXPECT_EQ(meeting.enter, (TickFraction{1, 3}));
    EXPECT_EQ(meeting.leave, (TickFraction{5, 9}));
    EXPECT_EQ(meeting.axis, Axis::X);
    EXPECT_EQ(meeting.direction, 1);
}

TEST(Sweep, EndingFlushIsNotYetAHit) { EXPECT_FALSE(sweep({box(0, 0, 10, 10), vec(30, 0)}, {box(40, 0, 10, 10)})); }

TEST(Sweep, PathsThatCrossAtDifferentTimesDoNotMeet) {
    const Segment across{box(0, 0, 10, 10), vec(200, 0)};
    EXPECT_FALSE(sweep(across, {box(100, -20, 10, 10), vec(0, 200)}));
    EXPECT_TRUE(sweep(across, {box(100, -100, 10, 10), vec(0, 200)}));
}

TEST(Slide, AFaceComesBeforeACornerInEitherOrder) {
    const Segment segment{box(0, 0, 16, 16), vec(4, 4)};
    std::array<Obstacle, 2> wall{{{{box(16, 0, 16, 16)}, 1}, {{box(16, 16, 16, 16)}, 0}}};
    EXPECT_EQ(first_hit(segment, wall).value().obstacle.id, 1U);
    std::ranges::reverse(wall);
    EXPECT_EQ(box_at(slide(segment, first_hit(segment, wall).value()), tick_end).corner(), vec(0, 4));
}

TEST(Slide, AMovingObstacleTakesTheMoverAlong) {
    const Segment still{box(20, 0, 16, 16)};
    const std::array<Obstacle, 1> pusher{{{{box(0, 0, 16, 16), vec(500, 0)}}}};
    EXPECT_EQ(box_at(slide(still, first_hit(still, pusher).value()), tick_end).corner(), vec(516, 0));
}

TEST(FreeSpace, GivesUpBeyondItsLimit) {
    const std::array posts{box(10, 10, 5, 5), box(30, 30, 5, 5)};
    EXPECT_FALSE(find_free_space(box(0, 0, 100, 100), posts, 6));
    EXPECT_TRUE(find_free_space(box(0, 0, 100, 100), posts, 7));
}

}  // namespace
}  // namespace coop
