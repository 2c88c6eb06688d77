// The levels that are made for two. The solver plays one chicken, so each is proved by the replay beside it.
#include <gmock/gmock.h>

#include "campaign/tool/playback.hpp"
#include "game/goals.hpp"
#include "game/players.hpp"
#include "game/step.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"
#include "saves/pack/proof.hpp"

namespace coop {
namespace {

std::vector<std::string> levels_for_two() {
    std::vector<std::string> names;
    for (const std::filesystem::path& file : list_folder(SOURCE_DIR "/levels/together")) {
        if (is_named_as_level(file)) names.push_back(file.filename().string());
    }
    std::ranges::sort(names);
    return names;
}

class LevelForTwo : public testing::TestWithParam<std::string> {
protected:
    /// Plays the proof with a chicken for each of `parts`, which says whose keys it is given.
    State played_by(const std::vector<std::size_t>& parts) const {
        const Level table = with_players(level, parts.size());
        State state = start(table);
        Scratch scratch;
        for (const Keys recorded : keys_by_tick(proof.keys)) {
            Keys keys = key::none;
            for (std::size_t player = 0; player < parts.size(); ++player)
                keys |= keys_for(player, keys_of(parts[player], recorded));
            step(table, state, keys, scratch);
        }
        return state;
    }

    /// The proof has no keys for a third player.
    static constexpr std::size_t idle = 2;

    const std::filesystem::path file = SOURCE_DIR "/levels/together/" + GetParam();
    const Level level = with_players(load_level(file).level.value(), 2);
    const LevelProof proof = proof_beside(file);
};

INSTANTIATE_TEST_SUITE_P(Each, LevelForTwo, testing::ValuesIn(levels_for_two()));

TEST_P(LevelForTwo, IsWonUnhurtWithinParAndWithEveryChickByItsProof) {
    EXPECT_EQ(level.least_players, 2U);
    EXPECT_THAT(check_proof(level, proof), testing::IsEmpty());
    const State end = played_by({0, 1});
    ASSERT_EQ(end.status, Status::Won);
    EXPECT_LE(end.tick, level.par);
    EXPECT_EQ(chicks_rescued(level, end), level.count(Kind::Chick));
    EXPECT_THAT(end.players, testing::Each(testing::Field(&Player::deaths, 0)));
}

TEST_P(LevelForTwo, IsNotWonWithoutEitherPlayersKeys) {
    EXPECT_EQ(played_by({0, idle}).status, Status::Playing);
    EXPECT_EQ(played_by({idle, 1}).status, Status::Playing);
}

TEST_P(LevelForTwo, IsWonByThreeOrFour) {
    EXPECT_EQ(played_by({0, 1, 0}).status, Status::Won);
    EXPECT_EQ(played_by({0, 1, 0, 1}).status, Status::Won);
}

// A carried chicken would pass a gate that its friend should have had to open.
TEST_P(LevelForTwo, IsTooSmallForAChickenToBeCarried) {
    EXPECT_NE(level.edges, Edges::Pit);
    EXPECT_LE(length(level.bounds.size() - level.chicken().box.size()), most_apart);
}

}  // namespace
}  // namespace coop
