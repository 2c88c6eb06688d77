#include <gmock/gmock.h>

#include "campaign/tool/audit.hpp"
#include "campaign/tool/blind.hpp"
#include "campaign/tool/high_score.hpp"
#include "campaign/tool/jitter.hpp"
#include "campaign/tool/playback.hpp"
#include "campaign/tool/skills.hpp"
#include "campaign/tool/tighten.hpp"
#include "levels/level_file.hpp"
#include "saves/key_script.hpp"

namespace coop {
namespace {

Level mapped(const std::string& rows, const std::string& keys = "") {
    return parse_level(keys + "\nmap = '''\n" + rows + "'''", "test.toml").level.value();
}

std::vector<Keys> typed(std::string_view script) { return keys_by_tick(parse_key_script(script, "test").runs); }

TEST(CampaignTool, JitterHurtsOnlyARunThatPassesCloseToDanger) {
    const std::vector<Keys> keys = typed("right*16 down*30");
    EXPECT_EQ(share_hurt(mapped("@....\n.....\n.....\n.EEE.\n"), keys), 0);
    EXPECT_THAT(share_hurt(mapped("@....\n.....\n.^.^.\n.EEE.\n"), keys),
                testing::AllOf(testing::Gt(0), testing::Lt(1)));
}

TEST(CampaignTool, TighteningCutsWaitsAndCornersAndStillWins) {
    const Level level = mapped("@....\n.....\n.....\n.....\n....E\n");
    const std::vector<Keys> keys = tightened(level, typed("none*20 right*32 down*32"), 20'000);
    EXPECT_TRUE(Rehearsal(level).states_of_win(keys));
    EXPECT_LT(keys.size(), 32U);
}

TEST(CampaignTool, NamesACheckpointThatDoesNotFillItsDoorway) {
    EXPECT_THAT(missable_checkpoints(mapped("..#..\n@.C.E\n..#..\n")), testing::IsEmpty());
    EXPECT_THAT(missable_checkpoints(mapped("..#..\n@.C.E\n.....\n")), testing::SizeIs(1));
}

TEST(CampaignTool, NamesAnEnemyInAPen) {
    EXPECT_THAT(sealed_off_enemies(mapped("@.#.F.\nE.#...\n")), testing::SizeIs(1));
    EXPECT_THAT(sealed_off_enemies(mapped("@.#.F.\nE.....\n")), testing::IsEmpty());
}

TEST(CampaignTool, ABlindRhythmMashesThroughABaleButFindsNoWayRoundThreeBends) {
    const std::string keys = "par = 5\nphysics = { dash = 10 }";
    EXPECT_TRUE(best_blind_run(mapped("@..&..E\n", keys)));
    EXPECT_FALSE(best_blind_run(mapped("@......\n######.\n...E.#.\n.#####.\n.......\n", keys)));
}

TEST(CampaignTool, ASkillIsNeededOnlyWhereThereIsNoWayRound) {
    const Level barred = mapped("@.&.E\n", "physics = { dash = 10 }");
    EXPECT_THAT(skills_needed(barred, "# An idea.\n# needs: dash\n"), testing::ElementsAre("dash"));
    EXPECT_THAT(skills_needed(barred, "# A dash.\n"), testing::IsEmpty());
    EXPECT_FALSE(is_won_without(barred, skills_of(barred)));
    EXPECT_TRUE(is_won_without(mapped("@.&.E\n.....\n", "physics = { dash = 10 }"), skills_of(barred)));
}

TEST(CampaignTool, TheBotGathersCoinsThatLieApart) {
    const Level level =
        mapped("o.......o\n.........\n....@....\n.........\no.......o\n", "goal = 'jackpot'\ntime_limit = 8");
    EXPECT_EQ(Rehearsal(level).states_of_win(high_scoring_run(level)).value().back().score, 4);
}

TEST(CampaignTool, CountsOnlyWhatMovesInView) {
    const Level level = mapped("@...o\n",
                               "goal = 'none'\nbounds = { w = 9000, h = 600 }\nthings = [{ type = 'ball', x = 300, y = "
                               "300 }, { type = 'ball', x = 8000, y = 300 }]");
    EXPECT_EQ(moving_in_view(level, typed("none*10")).most, 1);
    EXPECT_EQ(moving_in_view(level, typed("down*10")).most, 2);
}

}  // namespace
}  // namespace coop
