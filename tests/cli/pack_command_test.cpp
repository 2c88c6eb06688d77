#include "cli/program.hpp"

namespace coop {
namespace {

class PackCommand : public Program {
protected:
    PackCommand() {
        std::filesystem::create_directory(folder.path() / "mine");
        folder.save("mine/ant.toml", "map = '@.o'\n");
        folder.save("mine/bee.toml", "map = '@..o'\n");
        folder.save("mine/pack.toml", "levels = ['bee.toml', 'ant.toml']\n");
    }
};

TEST_F(PackCommand, AFolderIsPackedCheckedAndSolvedInItsOrder) {
    EXPECT_EQ(call("check mine").status, 0);
    EXPECT_EQ(call("check mine/pack.toml").status, 0);
    ASSERT_EQ(call("pack mine -o mine.zip").status, 0);
    EXPECT_EQ(call("check mine.zip").out, "mine.zip/bee.toml: ok\nmine.zip/ant.toml: ok\n");
    const Outcome solved = call("solve mine.zip");
    EXPECT_EQ(solved.status, 0);
    EXPECT_THAT(solved.out, testing::MatchesRegex("mine.zip/bee.toml: won[^\n]*\nmine.zip/ant.toml: won[^\n]*\n"));
}

TEST_F(PackCommand, AnImpossibleLevelOutranksGivingUp) {
    folder.save("mine/ant.toml", "map = '@" + std::string(60, '.') + "o'\n");
    EXPECT_EQ(call("solve mine --budget 1").status, 3);
    folder.save("mine/bee.toml", "map = '@#o'\n");
    const Outcome solved = call("solve mine --budget 1");
    EXPECT_EQ(solved.status, 1);
    EXPECT_THAT(solved.err, testing::HasSubstr("mine/bee.toml:1:10: error"));
    EXPECT_EQ(call("solve mine -o run.replay").status, 2);
}

TEST_F(PackCommand, AProofIsRecordedCarriedTriedAndChecked) {
    ASSERT_EQ(call("simulate mine/bee.toml --keys 'right*90' --record mine/bee.replay").status, 0);
    EXPECT_THAT(call("verify mine/bee.replay").out, testing::HasSubstr(R"("status": "won")"));
    EXPECT_THAT(call("solve mine/bee.toml --budget 1").err, testing::HasSubstr("by its proof"));
    EXPECT_EQ(call("check mine").err, "");
    ASSERT_EQ(call("pack mine -o mine.zip").status, 0);
    EXPECT_THAT(call("solve mine.zip --budget 1").out, testing::MatchesRegex(".*bee.toml: won.*ant.toml: gave up.*"));

    folder.save("mine/bee.toml", "map = 'o..@'\n");
    for (const char* command : {"check mine", "solve mine/bee.toml", "pack mine -o mine.zip", "check mine.zip"}) {
        const Outcome outcome = call(command);
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_THAT(outcome.err, testing::HasSubstr("bee.replay: warning: this proof does not win")) << command;
    }
    folder.save("mine/bee.replay", "something else");
    EXPECT_THAT(call("check mine/bee.toml").err, testing::HasSubstr("this is not a replay"));
}

TEST_F(PackCommand, AScriptNeedsOneLevelAndIsNotRecordedOver) {
    EXPECT_EQ(call("play mine --keys 'right*5'").status, 2);
    EXPECT_EQ(call("play win.toml --keys 'rihgt*5'").status, 2);
    folder.save("keys.replay", "right*5");
    for (const char* output : {"keys.replay", "win.toml"})
        EXPECT_EQ(call(fmt::format("simulate win.toml --keys @keys.replay --record {}", output)).status, 2);
    EXPECT_EQ(bytes_of("keys.replay"), "right*5");
}

TEST_F(PackCommand, NothingIsWrittenOverALevelOrAnInputOrWithErrors) {
    for (const char* output : {"win.toml", "mine/pack.toml"})
        EXPECT_EQ(call(fmt::format("pack mine -o {}", output)).status, 2);
    folder.save("mine.zip", "the old one");
    folder.save("mine/pack.toml", "levels = ['wasp.toml']\n");
    EXPECT_EQ(call("check mine").status, 1);
    EXPECT_EQ(call("pack mine -o mine.zip").status, 1);
    EXPECT_EQ(bytes_of("mine.zip"), "the old one");
}

}  // namespace
}  // namespace coop
