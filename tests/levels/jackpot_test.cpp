// The goal `jackpot`, and the `medals` that go with it.
#include "game/fingerprint.hpp"
#include "game/step.hpp"
#include "levels/loading.hpp"

namespace coop {
namespace {

const std::string jackpot = "goal = 'jackpot'\ntime_limit = 1\nmap = '@o'\n";

TEST(Jackpot, IsWonWhenItsTimeIsUpAndNotByItsLastCoin) {
    const Level level = level_of(jackpot);
    State state = start(level);
    Scratch scratch;
    for (int n = 0; n < 59; ++n) step(level, state, key::right, scratch);
    EXPECT_EQ(std::tuple(state.status, state.score), std::tuple(Status::Playing, 1));
    step(level, state, key::right, scratch);
    EXPECT_EQ(state.status, Status::Won);
}

TEST(Jackpot, NeedsATimeLimitAndHasNoUseForAnExitOrAPar) {
    expect_only_error("goal = 'jackpot'\nmap = '@o'", {1, 8}, "no 'time_limit'");
    EXPECT_THAT(complaints(jackpot + "par = 3"), testing::HasSubstr("set 'medals'"));
    EXPECT_THAT(complaints("goal = 'jackpot'\ntime_limit = 1\nmap = '@oE'"),
                testing::HasSubstr("this exit has no effect"));
}

TEST(Medals, AreThreeRisingScoresThatDoNotAffectPlay) {
    const Level level = level_of(jackpot + "medals = [1, '2', 30.0]");
    EXPECT_THAT(level.medals, testing::ElementsAre(1, 2, 30));
    EXPECT_EQ(fingerprint(level), fingerprint(level_of(jackpot)));
    for (const char* wrong : {"medals = [3, 2, 1]", "medals = [1, 2]", "medals = 5"})
        expect_only_error(jackpot + wrong, {4, 10}, "three rising scores");
    EXPECT_THAT(complaints("map = '@o'\nmedals = [1, 2, 3]"), testing::HasSubstr("set 'par'"));
}

}  // namespace
}  // namespace coop
