#include <gtest/gtest.h>

#include <random>

#include "levels/level_file.hpp"
#include "run/timeline.hpp"

namespace coop {
namespace {

/// A run of bouncing balls, with the hash that each tick had when it was played.
class Rewind : public testing::Test {
protected:
    void play(int ticks, int ticks_a_key = 17) {
        hashes.resize(static_cast<std::size_t>(run.now().tick) + 1, hash(run.now()));
        for (int n = 0; n < ticks; ++n) {
            run.advance(n / ticks_a_key % 2 == 0 ? key::left : key::right);
            hashes.push_back(hash(run.now()));
        }
    }

    /// Checks that seeking finds the tick as it was, and returns how many ticks that ran.
    int seek(std::int32_t tick) {
        int ticks = 0;
        run.scratch.listener = &ticks;
        run.scratch.stage_done = [](void* count, Stage stage) {
            *static_cast<int*>(count) += stage == Stage::Input ? 1 : 0;
        };
        run.seek(tick);
        run.scratch.stage_done = nullptr;
        run.scratch.listener = nullptr;
        EXPECT_EQ(hash(run.now()), hashes.at(static_cast<std::size_t>(tick))) << tick;
        EXPECT_EQ(hash(run.before()), hashes.at(static_cast<std::size_t>(std::max(0, tick - 1)))) << tick;
        most_keyframes = std::max(most_keyframes, run.keyframes());
        return ticks;
    }

    int dearest_of_steps_back(int steps) {
        int dearest = 0;
        for (int n = 0; n < steps; ++n) dearest = std::max(dearest, seek(run.now().tick - 1));
        return dearest;
    }

    Timeline run{std::make_shared<const Level>(
        parse_level("goal = 'none'\nmap = '''\n@.....\n######\n*..*..\n......\n'''", "x").level.value())};
    std::vector<std::uint64_t> hashes;
    std::size_t most_keyframes = 0;
};

TEST_F(Rewind, EveryStepBackToTheStartRunsOnlyAFewTicks) {
    play(12'000);
    EXPECT_LE(dearest_of_steps_back(12'000), 6);
    EXPECT_LE(most_keyframes, 300U);
}

TEST_F(Rewind, StepsBackStayCheapAfterAJumpToAnywhere) {
    play(12'000);
    for (const int tick : {11'777, 2049, 10'240, 1100}) {
        seek(tick);
        EXPECT_LE(dearest_of_steps_back(1100), 6) << tick;
    }
}

TEST_F(Rewind, PlayingOnFromThePastLeavesNothingOfTheOldFuture) {
    std::mt19937 random(1);
    const auto up_to = [&](int most) { return static_cast<int>(random() % static_cast<unsigned>(most + 1)); };
    for (int round = 0; round < 40; ++round) {
        play(1 + up_to(300), 1 + up_to(30));
        seek(run.last_tick() - up_to(std::min(run.last_tick(), 100)));
        dearest_of_steps_back(up_to(std::min(run.now().tick, 100)));
    }
}

}  // namespace
}  // namespace coop
