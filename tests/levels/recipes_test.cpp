// Each level of docs/recipes.md does what its words say.
#include <set>

#include "collision/angle.hpp"
#include "game/goals.hpp"
#include "game/parts/attacks.hpp"
#include "game/step.hpp"
#include "levels/loading.hpp"
#include "platform/disk.hpp"
#include "saves/key_script.hpp"

namespace coop {
namespace {

/// The level under that heading, being played.
struct Recipe {
    explicit Recipe(const std::string& heading) {
        const std::string page = read_file(SOURCE_DIR "/docs/recipes.md").bytes;
        const std::string text = toml_examples(page.substr(page.find("## " + heading + "\n"))).at(0);
        EXPECT_EQ(complaints(text), "");
        level = level_of(text);
        state = start(level);
    }

    const State& play(std::string_view script) {
        for (const KeyRun run : parse_key_script(script, "keys").runs) {
            for (int tick = 0; tick < run.ticks; ++tick) step(level, state, run.keys, scratch);
        }
        return state;
    }

    bool has_live(Kind kind, ThingId nth = 0) const { return is_live(state, level.first(kind) + nth); }

    Level level;
    State state;
    Scratch scratch;
};

TEST(Recipes, TheFountainThrowsSixtyCoinsThatLieUntilTaken) {
    Recipe fountain("A coin fountain");
    EXPECT_EQ(fountain.play("none*60").emitted.size(), 5U);
    fountain.play("none*1200");
    std::int64_t lying = 0;
    each_live(fountain.level, fountain.state, Kind::Coin,
              [&](ThingId id) { lying += velocity_of(fountain.level, fountain.state, id) == Vec{} ? 1 : 0; });
    EXPECT_EQ(lying + fountain.state.score, 60);
    EXPECT_EQ(fountain.play("right*120").status, Status::Won);
}

TEST(Recipes, ThePinballTableIsWonOnItsBumpers) {
    Recipe table("A pinball table");
    for (int turn = 0; turn < 40; ++turn) table.play("left*50 right*70");
    EXPECT_EQ(table.state.status, Status::Won);
    EXPECT_GE(table.state.score, 200);
    EXPECT_EQ(table.level.count(Kind::Coin), 7);
}

TEST(Recipes, TheTurretHitsInTheOpenUntilItIsSwitchedOff) {
    EXPECT_EQ(count_deaths(Recipe("A turret").play("none*300")), 0) << "the wall is cover";
    EXPECT_GT(count_deaths(Recipe("A turret").play("up*16 none*200")), 0);
    Recipe turret("A turret");
    EXPECT_TRUE(turret.play("down*8 right*24 none*200").emitted.empty());
    EXPECT_EQ(turret.play("right*60").status, Status::Won);
}

TEST(Recipes, TheSpikesTakeTurns) {
    Recipe spikes("Timed spikes");
    spikes.play("none*60");
    EXPECT_TRUE(spikes.has_live(Kind::Spikes, 0) && !spikes.has_live(Kind::Spikes, 1));
    spikes.play("none*1");
    EXPECT_TRUE(!spikes.has_live(Kind::Spikes, 0) && spikes.has_live(Kind::Spikes, 1));
    EXPECT_EQ(spikes.play("right*32 none*30 right*40").status, Status::Won);
    EXPECT_EQ(count_deaths(spikes.state), 0);
    EXPECT_GT(count_deaths(Recipe("Timed spikes").play("none*60 right*60")), 0);
}

TEST(Recipes, TheBallHoldsThePlateThatTheChickenCannot) {
    Recipe alone("A plate and a gate");
    alone.play("down*8 right*48 up*8");
    EXPECT_FALSE(alone.has_live(Kind::Gate));
    EXPECT_EQ(alone.play("down*8 right*60").status, Status::Playing);
    EXPECT_TRUE(alone.has_live(Kind::Gate));
    EXPECT_EQ(Recipe("A plate and a gate").play("right*6 right+action*1 none*90 down*10 right*80").status, Status::Won);
}

TEST(Recipes, TheBossChangesItsAttacksAndIsHitOnlyAtRest) {
    Recipe fight("A boss");
    const ThingId boss = fight.level.first(Kind::Hawk);
    std::set<std::pair<std::int32_t, std::int32_t>> hits_and_moves;
    int parried = 0;
    for (int tick = 0; tick < 6000 && fight.state.status == Status::Playing; ++tick) {
        // It turns towards the boss, and throws eggs. Between volleys it watches.
        const ThingState before = state_of(fight.state, boss);
        const Vec gap = box_of(fight.level, fight.state, boss).centre() - box_of(fight.level, fight.state, 0).centre();
        const Vec ahead = pointing(fight.state.players[0].heading, px(1));
        const bool is_to_the_right = std::int64_t{ahead.x} * gap.y > std::int64_t{ahead.y} * gap.x;
        const bool throws = tick % 8 == 0 && tick % 600 >= 400;
        fight.play(std::string(is_to_the_right ? "right" : "left") + (throws ? "+action*1" : "*1"));
        for (const Event& event : fight.scratch.events) {
            parried += event.what == Happened::Parried ? 1 : 0;
            if (event.what == Happened::Told)
                hits_and_moves.emplace(before.count, attack_of(fight.level, fight.state, boss)->move);
        }
    }
    EXPECT_EQ(fight.state.status, Status::Won);
    EXPECT_GT(parried, 0);
    for (const auto& [hits, move] : hits_and_moves) {
        EXPECT_EQ(move == Charge, hits == 0);
        EXPECT_TRUE(move != Leap || hits >= 2);
    }
    for (const std::int32_t move : {Charge, Throw, Leap})
        EXPECT_THAT(hits_and_moves, testing::Contains(testing::Pair(testing::_, move)));
}

}  // namespace
}  // namespace coop
