// A run of several players through time: its keys, its replay, and players joining and leaving.
#include "game/players.hpp"

#include <gmock/gmock.h>

#include "levels/level_file.hpp"
#include "run/reload.hpp"
#include "run/timeline.hpp"
#include "saves/key_script.hpp"

namespace coop {
namespace {

std::vector<KeyRun> together(std::initializer_list<std::string_view> texts) {
    std::vector<std::vector<KeyRun>> scripts;
    for (const std::string_view text : texts) scripts.push_back(parse_key_script(text, "keys").runs);
    return played_together(scripts);
}

std::shared_ptr<const Level> table_of(std::size_t players, const std::string& text) {
    return std::make_shared<const Level>(with_players(parse_level(text, "test.toml").level.value(), players));
}

Timeline played_out(const std::shared_ptr<const Level>& level, const State& first, std::span<const KeyRun> keys) {
    Timeline run(level, first, keys);
    run.seek(run.last_tick());
    return run;
}

const std::string lane = "goal = 'none'\nmap = 'o.k.@.o.o.C..D'";

TEST(ScriptsTogether, LastAsLongAsTheLongestAndComeApartAgain) {
    const std::vector<KeyRun> keys = together({"right*5 right+up*2", "none*1", "left*3 down*6"});
    EXPECT_EQ(format_key_script(keys, 0), "right*5 right+up*2 none*2");
    EXPECT_EQ(format_key_script(keys, 1), "none*9");
    EXPECT_EQ(format_key_script(keys, 2), "left*3 down*6");
}

TEST(ReplayOfSeveral, HoldsEveryPlayerAndTheStateThatTheyBeganIn) {
    const auto level = table_of(3, "mode = 'fly'\n" + lane);
    const State middle = played_out(level, start(*level), together({"left*9", "up*40", "none*35 action*1"})).now();
    ASSERT_EQ(middle.eggs.size(), 1U);
    ASSERT_GT(middle.players[1].score, 0);
    const Timeline run = played_out(level, middle, together({"up*70", "right*20", "up*30"}));

    const LoadedReplay loaded = parse_replay(format_replay(run.replay()));
    ASSERT_EQ(loaded.error, "");
    EXPECT_EQ(loaded.replay->first, middle);
    const Verified verified = verify_replay(*loaded.replay);
    EXPECT_FALSE(verified.divergence);
    EXPECT_EQ(verified.last, run.now());
}

TEST(RewindingSeveral, GoesBackForAllAndForgetsWhatLayAhead) {
    const auto level = table_of(2, lane);
    Timeline run = played_out(level, start(*level), together({"right*40", "left*10 up*30"}));
    run.seek(5);
    run.advance(keys_for(1, key::right));
    EXPECT_EQ(run.script(), together({"right*5", "left*5 right*1"}));
    EXPECT_EQ(run.now(), played_out(level, start(*level), run.script()).now());
}

TEST(DroppingIn, ANewcomerJoinsBesideTheFirstWithItsKeysAndCheckpointAndNoScore) {
    const auto one = table_of(1, lane), two = table_of(2, lane);
    const State alone = played_out(one, start(*one), together({"left*30 right*80"})).now();
    const State joined = carried_over(*one, alone, *two);
    EXPECT_EQ(joined.bodies[1].corner, alone.bodies[0].corner);
    EXPECT_EQ(std::tuple(joined.players[0].score, joined.players[1].score, joined.score), std::tuple(3, 0, 3));
    EXPECT_NE(joined.players[1].colours, 0U);
    EXPECT_EQ(two->kind_of(joined.players[1].checkpoint), Kind::Checkpoint);
    EXPECT_EQ(count_live(*two, joined), count_live(*one, alone) + 1);
}

TEST(DroppingOut, AnyPlayerCanLeaveAndTheLevelKeepsItsScore) {
    const auto three = table_of(3, lane), two = table_of(2, lane);
    const State before = played_out(three, start(*three), together({"right*40", "left*40", "none*1"})).now();
    const State after = carried_over(*three, with_player_last(before, 0), *two);
    EXPECT_EQ(after.bodies[0].corner, before.bodies[1].corner);
    EXPECT_EQ(after.bodies[1].corner, before.bodies[2].corner);
    EXPECT_EQ(std::tuple(after.players[0].score, after.players[1].score, after.score), std::tuple(3, 0, 3));
}

}  // namespace
}  // namespace coop
