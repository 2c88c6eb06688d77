#include "solver/simulator.hpp"

#include <gtest/gtest.h>

#include "collision/property.hpp"
#include "game/random_parts.hpp"

namespace coop {
namespace {

TEST(Simulator, ASnapshotBringsBackTheWholeState) {
    Game game(coast({chicken(0, 0), thing(Kind::Coin, 0, 0), thing(Kind::Ball, 900, 900), thing(Kind::Door, 500, 0),
                     thing(Kind::Door, 600, 0)}));
    const SolveOptions options;
    solving::Budget budget(options);
    const solving::Terrain terrain(game.level);
    solving::Simulator simulator(game.level, terrain, false, budget);
    solving::CulledState culled = simulator.begin(game.state, true);

    Dice dice(1);
    std::vector<std::pair<solving::Simulator::Snapshot, State>> saved;
    for (const Keys keys : random_keys(dice, 300)) {
        simulator.play(culled, keys);
        edit_state_of(culled.state, game.first(Kind::Door) + dice.among({0U, 1U})).count = dice.between(0, 3);
        saved.emplace_back(simulator.save(culled), culled.state);
    }
    for (const auto& [snapshot, state] : saved) {
        ASSERT_TRUE(simulator.load(snapshot, culled));
        ASSERT_TRUE(culled.state == state) << state.tick;
    }
    EXPECT_NE(culled.state.gone, game.state.gone);
    EXPECT_TRUE(std::ranges::any_of(saved, [](const auto& each) { return !each.second.eggs.empty(); }));
}

TEST(Simulator, ASnapshotHoldsTheStateOfEveryPart) {
    int with_emitted = 0;
    for_random_scenes(100, 12, [&](Dice& dice, const Parts& parts) {
        Game game(random_level_with_parts(dice, parts));
        for (const Keys keys : random_keys(dice, 20)) game.hold(keys);
        const SolveOptions options;
        solving::Budget budget(options);
        const solving::Terrain terrain(game.level);
        solving::Simulator simulator(game.level, terrain, false, budget);
        solving::CulledState culled = simulator.begin(game.state, true);
        std::vector<std::pair<solving::Simulator::Snapshot, State>> saved;
        for (const Keys keys : random_keys(dice, 60)) {
            simulator.play(culled, keys);
            saved.emplace_back(simulator.save(culled), culled.state);
        }
        for (const auto& each : saved) {
            const bool is_whole = simulator.load(each.first, culled) && culled.state == each.second;
            RC_ASSERT(is_whole);
        }
        with_emitted += culled.state.emitted.empty() ? 0 : 1;
    });
    EXPECT_GT(with_emitted, 5);
}

}  // namespace
}  // namespace coop
