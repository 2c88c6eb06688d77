#include "solver/simulator.hpp"

#include <gtest/gtest.h>

#include "game/random_scene.hpp"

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

}  // namespace
}  // namespace coop
