#include <gmock/gmock.h>

#include <algorithm>

#include "web/music.hpp"
#include "web/script_run.hpp"
#include "web/solver_message.hpp"

namespace coop {
namespace {

constexpr const char* one_coin_level = "map = '@..o'";

TEST(ScriptRun, StopsAtTheWin) {
    const ScriptRun run = run_script(one_coin_level, "right*600");
    EXPECT_EQ(run.status, "won");
    EXPECT_LT(run.tick, 60);
    EXPECT_NE(run.hash, run_script(one_coin_level, "right*5").hash);
}

TEST(ScriptRun, NamesAFaultInTheLevelOrTheKeys) {
    EXPECT_THAT(run_script("map = '..o'", "right*5").error, testing::HasSubstr("chicken"));
    EXPECT_THAT(run_script(one_coin_level, "rihgt*5").error, testing::HasSubstr("rihgt"));
}

TEST(SolverMessage, CarriesAWinAndAProof) {
    for (const char* level : {one_coin_level, "map = '@.#o'"}) {
        const SolvedText sent = solve_text({level}, {});
        const SolvedText got = from_message(to_message(sent));
        EXPECT_EQ(got.solution.verdict, level == one_coin_level ? Verdict::Won : Verdict::Impossible);
        EXPECT_EQ(got.solution.reason, sent.solution.reason);
        EXPECT_EQ(got.solution.route, sent.solution.route);
        EXPECT_EQ(got.solution.missed.size(), sent.solution.missed.size());
        EXPECT_EQ(got.solution.steps, sent.solution.steps);
    }
}

TEST(MusicStream, FadesOutAndThenGivesNothing) {
    MusicStream music(SOURCE_DIR "/assets/music");
    const auto sounds = [&] {
        return std::ranges::any_of(music.next(sample_rate / 2), [](Stereo sample) { return sample != Stereo{}; });
    };
    EXPECT_TRUE(music.next(100).empty());
    music.play(Tune::Map);
    EXPECT_TRUE(sounds());
    music.play(std::nullopt);
    EXPECT_TRUE(sounds());
    EXPECT_EQ(music.next(sample_rate).back(), Stereo{});
    EXPECT_TRUE(music.next(100).empty());
}

}  // namespace
}  // namespace coop
