#include "game/fingerprint.hpp"
#include "levels/loading.hpp"
#include "levels/tiled/tiled.hpp"
#include "saves/replay/replay.hpp"

namespace coop {
namespace {

std::string replay_text_of(const Level& level) {
    Replay replay{.level = level};
    replay.first = start(replay.level);
    replay.hashes = {{0, hash(replay.first)}};
    return format_replay(replay);
}

TEST(Author, IsStoredInAReplayOnlyWhenSetAndLeavesTheFingerprintAlone) {
    const Level plain = level_of("map = '@o'"), credited = level_of("author = 'Ряба'\nmap = '@o'");
    EXPECT_EQ(fingerprint(credited), fingerprint(plain));
    EXPECT_EQ(parse_replay(replay_text_of(credited)).replay.value().level.author, "Ряба");
    EXPECT_THAT(replay_text_of(plain), testing::Not(testing::HasSubstr("author")));
}

TEST(Author, IsImportedFromATiledMap) {
    const Imported imported = import_tiled(
        "<map width='4' height='4' tilewidth='32' tileheight='32'><properties><property name='author' value='Ряба'/>"
        "</properties><objectgroup><object type='chicken' x='0' y='0'/></objectgroup></map>",
        "a.tmx", read_ordinary_file, {});
    EXPECT_EQ(level_of(imported.text.value()).author, "Ряба");
}

}  // namespace
}  // namespace coop
