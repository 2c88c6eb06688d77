// The arenas of the coin rush.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "campaign/rush_bot.hpp"
#include "game/fingerprint.hpp"
#include "game/reach.hpp"
#include "levels/level_file.hpp"

namespace coop {
namespace {

Level arena_called(const std::string& name) {
    return load_level(SOURCE_DIR "/levels/endless/" + name + ".toml").level.value();
}

class Arena : public testing::TestWithParam<std::string> {
protected:
    Arena() {
        for (const ThingId id : level.ids(Kind::Gate)) thresholds.insert(level.things[id].score);
    }

    Level level = arena_called(GetParam());
    std::set<std::int64_t> thresholds;
};
INSTANTIATE_TEST_SUITE_P(Each, Arena, testing::Values("1-hedge-maze", "2-harvest-steps", "3-star-ring"));

TEST_P(Arena, IsOneOpenSpaceInEveryShape) {
    thresholds.insert(0);
    for (const std::int64_t score : thresholds) {
        State state;
        state.score = score;
        Level shape = level;
        std::erase_if(shape.things, [&](const Thing& t) { return t.kind == Kind::Gate && !is_due_to_shut(state, t); });
        for (Thing& thing : shape.things) {
            if (thing.kind == Kind::Gate) thing = {Kind::Wall, thing.box};
        }
        prepare(shape);
        EXPECT_EQ(shape.start, level.start) << "at a score of " << score;
        // Flooding from everywhere at once finds no more than flooding from the start.
        const std::array everywhere{shape.bounds};
        EXPECT_EQ(flood(shape).value().rooms.size(), flood(shape, everywhere).value().rooms.size())
            << "at a score of " << score;
    }
}

TEST_P(Arena, TakesEveryLifeOfAnIdleChicken) {
    State state = start(level);
    Scratch scratch;
    while (state.status == Status::Playing) step(level, state, key::none, scratch);
    EXPECT_EQ(state.lives, 0);
    EXPECT_LT(state.tick, 45 * ticks_per_second);
}

// It prints when each shape came, which is what the gates' scores are set by.
TEST_P(Arena, ShowsABotEveryShapeWithinItsTimeLimit) {
    ASSERT_GE(thresholds.size(), 3);
    State state = start(level);
    RushBot bot(level);
    for (const std::int64_t score : thresholds) {
        while (state.status == Status::Playing && state.score < score) bot.play(state);
        fmt::print("{} points after {} s, with {} lives\n", state.score, state.tick / ticks_per_second, state.lives);
    }
    EXPECT_GE(state.score, *thresholds.rbegin());
    EXPECT_GE(state.tick, 60 * ticks_per_second);
}

TEST(ClassicArena, PlaysAsItWasReleasedSoThatItsRecordsStand) {
    EXPECT_EQ(fingerprint(arena_called("coin-rush")), 0xAB1CE83C54FB85ED);
}

}  // namespace
}  // namespace coop
