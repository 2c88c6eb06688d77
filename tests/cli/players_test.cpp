#include "cli/program.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

TEST_F(Program, EachFurtherScriptIsOneMorePlayer) {
    const Outcome two = call("simulate win.toml --keys 'none*1' --keys 'right*30' --things --record two.replay");
    EXPECT_THAT(
        two.out,
        testing::ContainsRegex(
            R"("status": "won".*"chickens": .*"score": 0, "deaths": 0.*"score": 1, "deaths": 0.*"things": \[\])"));
    EXPECT_THAT(call("verify two.replay").out, HasSubstr(R"("score": 1, "deaths": 0}])"));
    EXPECT_THAT(call("simulate --keys 'right*1' win.toml").out, testing::Not(HasSubstr("chickens")));
    EXPECT_EQ(call("shot win.toml -o two.png --keys 'up*1' --keys 'right*3'").status, 0);
}

TEST_F(Program, RefusesAFifthPlayerAndAMistakeForTwo) {
    const Outcome five =
        call("simulate win.toml --keys 'up*1' --keys 'up*1' --keys 'up*1' --keys 'up*1' --keys 'up*1'");
    EXPECT_EQ(five.status, 2);
    EXPECT_THAT(five.err, HasSubstr("at most 4"));
    EXPECT_EQ(call("simulate win.toml --keys 'up*1' --keys 'up*1' --mistake rollback").status, 2);
}

TEST_F(Program, PlayRefusesANumberOfPlayersThatCannotBe) {
    for (const char* wrong : {"5", "0", "1 --keys 'up*1' --keys 'up*1'", "2 --mistake rollback"})
        EXPECT_EQ(call(std::string("play win.toml --players ") + wrong).status, 2) << wrong;
}

TEST_F(Program, SolvesALevelForTwoOnlyByItsProof) {
    folder.save("pair.toml", "players = 2\nlegend.P = { type = 'switch', hold = true }\nmap = 'P@...G.E'\n");
    const Outcome unproved = call("solve pair.toml");
    EXPECT_EQ(unproved.status, 3);
    EXPECT_THAT(unproved.err, HasSubstr("only by a replay"));

    call("simulate pair.toml --keys 'left*10' --keys 'right*90' --record pair.replay");
    EXPECT_EQ(call("check pair.toml").err, "");
    EXPECT_THAT(call("solve pair.toml -o again.replay").out,
                testing::MatchesRegex("left\\*10 none\\*[0-9]+\nright\\*[0-9]+\n"));
    EXPECT_THAT(call("verify again.replay").out, HasSubstr(R"("status": "won")"));
}

}  // namespace
}  // namespace coop
