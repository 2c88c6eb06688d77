#include "game/fingerprint.hpp"
#include "levels/loading.hpp"
#include "saves/replay/replay.hpp"

namespace coop {
namespace {

TEST(ThemeKey, IsReadInAnyCaseAndASlipGetsASuggestion) {
    EXPECT_EQ(level_of("theme = 'Snow'\nmap = '@o'").theme, "snow");
    EXPECT_EQ(level_of("map = '@o'").theme, "");
    expect_only_error("theme = 'autum'\nmap = '@o'", {1, 9}, "did you mean 'autumn'?");
}

TEST(ThemeKey, IsInAReplayOnlyWhenSetAndLeavesTheFingerprintAlone) {
    const Level plain = level_of("map = '@o'"), dark = level_of("theme = 'night'\nmap = '@o'");
    EXPECT_EQ(fingerprint(plain), fingerprint(dark));
    EXPECT_EQ(format_replay({plain, start(plain)}).find("theme"), std::string::npos);
    const LoadedReplay loaded = parse_replay(format_replay({dark, start(dark), {}, {{0, hash(start(dark))}}}));
    ASSERT_TRUE(loaded.replay) << loaded.error;
    EXPECT_EQ(loaded.replay->level.theme, "night");
}

}  // namespace
}  // namespace coop
