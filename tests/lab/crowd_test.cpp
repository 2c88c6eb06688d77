#include "lab/crowd.hpp"

#include <gtest/gtest.h>

#include "render/drawing.hpp"

namespace coop {
namespace {

TEST(LabCrowd, StopsAtTheLimitOnThings) {
    Level level;
    level.things.assign(max_things - 10, {.kind = Kind::Puddle, .box = {0, 0, pixel, pixel}});
    level.things[0].kind = Kind::Chicken;
    prepare(level);
    EXPECT_EQ(with_balls(level, start(level), 100, level.bounds, Spread::Even).level.things.size(), max_things);
}

TEST(LabCrowd, LeavesGoneWhatWasGone) {
    const Level level =
        level_of({at(Kind::Chicken, 0, 0), at(Kind::Door, 100, 0), at(Kind::Door, 200, 0), at(Kind::Wall, 300, 0)});
    State state = start(level);
    set_live(state, level.first(Kind::Door), false);
    const CrowdChange next = with_balls(level, state, 100, level.bounds, Spread::Even);
    EXPECT_FALSE(is_live(next.state, next.level.first(Kind::Door)));
    EXPECT_EQ(count_live(next.level, next.state), 103U);
}

}  // namespace
}  // namespace coop
