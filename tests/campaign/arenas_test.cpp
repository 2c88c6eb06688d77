// The arenas of the coin rush.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "campaign/rush_bot.hpp"
#include "game/parts/emitters.hpp"
#include "game/reach.hpp"
#include "levels/level_file.hpp"
#include "render/camera.hpp"

namespace coop {
namespace {

class Arena : public testing::TestWithParam<std::string> {
protected:
    std::int64_t mean_score(Banking banking) {
        constexpr std::uint32_t seeds = 2;
        std::int64_t total = 0;
        for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
            level.seed = seed;
            State state = start(level);
            for (RushBot bot(level, banking, seed); state.status == Status::Playing;) bot.play(state);
            total += state.score;
        }
        return total / seeds;
    }

    Level level = load_level(SOURCE_DIR "/levels/endless/" + GetParam() + ".toml").level.value();
};
INSTANTIATE_TEST_SUITE_P(Each, Arena, testing::Values("1-hedge-maze", "2-harvest-steps", "3-star-ring", "coin-rush"));

TEST_P(Arena, FitsOneScreenAndIsItsOwnMirrorImageAboutTheStart) {
    EXPECT_LE(to_pixels(level.bounds.w), one_screen_w);
    EXPECT_LE(to_pixels(level.bounds.h), one_screen_h);
    std::multiset<std::tuple<Kind, Box, std::int32_t>> things, mirrored;
    for (const Thing& thing : level.things) {
        things.emplace(thing.kind, thing.box, thing.trail);
        const Vec corner{2 * level.start.centre().x - thing.box.right(), thing.box.y};
        mirrored.emplace(thing.kind, placed(thing.box, corner), thing.trail);
    }
    EXPECT_TRUE(things == mirrored);
}

TEST_P(Arena, HasEveryCoinInReachAndEndsInAShower) {
    const Reach reach = flood(level).value();
    for (const ThingId id : level.ids(Kind::Coin)) EXPECT_TRUE(reach.touched[id]) << level.things[id].source.line;
    EXPECT_EQ(shower_ticks(level), 20 * ticks_per_second);
}

// It prints the scores, which are what the medals are set by.
TEST_P(Arena, PaysABotThatBanksWithJudgementClearlyBest) {
    const std::int64_t always = mean_score(Banking::Always), judged = mean_score(Banking::Judged),
                       never = mean_score(Banking::Never);
    fmt::print("always {}, judged {}, never {}\n", always, judged, never);
    EXPECT_GT(judged, always * 3 / 2);
    EXPECT_GT(judged, never * 3 / 2);
    const auto [bronze, silver, gold] = level.medals;
    EXPECT_LT(always, silver);
    EXPECT_GT(judged, silver);
    EXPECT_LT(gold, judged * 5 / 4);
}

}  // namespace
}  // namespace coop
