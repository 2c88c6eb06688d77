#include "game/fingerprint.hpp"
#include "levels/loading.hpp"
#include "saves/replay/replay.hpp"

namespace coop {
namespace {

TEST(MusicKey, IsReadInAnyCaseAndASlipGetsASuggestion) {
    EXPECT_EQ(level_of("music = 'Squall'\nmap = '@o'").music, "squall");
    EXPECT_EQ(level_of("map = '@o'").music, "");
    expect_only_error("music = 'breze'\nmap = '@o'", {1, 9}, "did you mean 'breeze'?");
}

TEST(MusicKey, IsInAReplayOnlyWhenSetAndLeavesTheFingerprintAlone) {
    const Level plain = level_of("map = '@o'"), scored = level_of("music = 'boss'\nmap = '@o'");
    EXPECT_EQ(fingerprint(plain), fingerprint(scored));
    EXPECT_EQ(format_replay({plain, start(plain)}).find("music"), std::string::npos);
    const Replay replay{.level = scored, .first = start(scored), .hashes = {{0, hash(start(scored))}}};
    EXPECT_EQ(parse_replay(format_replay(replay)).replay.value().level.music, "boss");
}

}  // namespace
}  // namespace coop
