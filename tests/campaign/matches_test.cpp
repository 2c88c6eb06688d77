// Rounds between players in the arenas of the coin rush: no seat is the better one.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "campaign/rush_bot.hpp"
#include "collision/property.hpp"
#include "game/parts/emitters.hpp"
#include "game/parts/rivals.hpp"
#include "game/players.hpp"
#include "game/random_scene.hpp"
#include "levels/level_file.hpp"

namespace coop {
namespace {

constexpr std::array match_arenas{"1-hedge-maze", "2-harvest-steps", "3-star-ring", "coin-rush"};

Level round_in(const std::string& arena, std::size_t players) {
    return with_players(as_a_round(load_level(SOURCE_DIR "/levels/endless/" + arena + ".toml").level.value()), players);
}

/// A round in play, with a count of its knocks.
struct Round {
    explicit Round(const Level& level) : level(level), state(start(level)) {}

    void hold(Keys keys, int ticks = 1) {
        for (int n = 0; n < ticks; ++n) {
            step(level, state, keys, scratch);
            knocks += std::ranges::count(scratch.events, Happened::Knocked, &Event::what);
        }
    }

    const Level& level;
    State state;
    Scratch scratch{.broadphase = Broadphase::Cached};
    std::int64_t knocks = 0;
};

class Match : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Each, Match, testing::ValuesIn(match_arenas));

TEST_P(Match, ARoundIsAMinuteThatEndsInTheShower) {
    const Level level = round_in(GetParam(), 2);
    EXPECT_EQ(level.time_limit, 60 * ticks_per_second);
    EXPECT_EQ(shower_ticks(level), 20 * ticks_per_second);
}

// The first tie is the seed's to give, and moves along with the players. For two, this is swapping seats.
TEST_P(Match, MovingEveryoneOneSeatAlongMovesTheirScoresWithThem) {
    constexpr std::size_t ticks = 400;
    const Level arena = round_in(GetParam(), 2);
    std::int64_t knocks = 0, scored = 0;
    for_random_scenes(12, 0, [&](Dice& dice, const Parts&) {
        const auto count = static_cast<ThingId>(dice.between(2, max_players));
        const auto along = [&](ThingId id) { return (id + 1) % count; };
        Level level = with_players(arena, count);
        level.seed = dice.between(0, 1'000'000);
        level.time_limit = dice.among({arena.time_limit, std::int32_t{ticks}});  // The shorter is all shower.
        Round round(level), moved(level);
        moved.state.turn = along(round.state.turn);
        std::vector<std::vector<Keys>> own(count);
        for (ThingId id = 0; id < count; ++id) {
            own[id] = random_keys(dice, ticks);
            round.state.players[id].train = moved.state.players[along(id)].train = dice.between(0, 30);
        }
        for (std::size_t tick = 0; tick < ticks; ++tick) {
            Keys keys = key::none, moved_keys = key::none;
            for (ThingId id = 0; id < count; ++id) {
                keys |= keys_for(id, own[id][tick]);
                moved_keys |= keys_for(along(id), own[id][tick]);
            }
            round.hold(keys);
            moved.hold(moved_keys);
        }
        for (Player player : round.state.players) {
            RC_ASSERT(round.state.bodies[player.id] == moved.state.bodies[along(player.id)]);
            player.id = along(player.id);
            RC_ASSERT(player == moved.state.players[player.id]);
        }
        knocks += round.knocks;
        scored += round.state.score;
    });
    EXPECT_GT(knocks, 0);
    EXPECT_GT(scored, 0);
}

// Two bots play each seed twice, changing seats. Only who has the first tie can part those rounds. It prints the
// scores.
TEST(Matches, BotsThatChangeSeatsScoreAlikeInEach) {
    std::array<std::int64_t, 2> by_seat{};
    std::uint32_t seed = 0;
    for (const char* arena : match_arenas) {
        Level level = round_in(arena, 2);
        level.seed = ++seed;
        for (const ThingId seat : {0U, 1U}) {
            Round round(level);
            RushBot one(level, Banking::Judged, seed, seat), other(level, Banking::Judged, seed + 100, 1 - seat);
            while (round.state.status == Status::Playing)
                round.hold(one.choose(round.state) | other.choose(round.state), RushBot::move_ticks);
            const std::vector<Player>& players = round.state.players;
            fmt::print("{}: {} to {}, {} knocks\n", arena, players[0].score, players[1].score, round.knocks);
            for (const Player& player : players) by_seat[player.id] += player.score;
        }
    }
    const std::int64_t total = by_seat[0] + by_seat[1];
    EXPECT_GT(total, 1000);
    EXPECT_LT(std::abs(by_seat[0] - by_seat[1]), total / 5);
}

}  // namespace
}  // namespace coop
