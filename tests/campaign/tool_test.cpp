#include <gmock/gmock.h>

#include "campaign/tool/audit.hpp"
#include "campaign/tool/jitter.hpp"
#include "campaign/tool/playback.hpp"
#include "campaign/tool/tighten.hpp"
#include "levels/level_file.hpp"
#include "saves/key_script.hpp"

namespace coop {
namespace {

Level mapped(const std::string& rows) { return parse_level("map = '''\n" + rows + "'''", "test.toml").level.value(); }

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
    EXPECT_TRUE(Playback(level).states_of_win(keys));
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

}  // namespace
}  // namespace coop
