#include "collision/property.hpp"
#include "game/random_scene.hpp"
#include "solver/drawn.hpp"
#include "solver/proof.hpp"

namespace coop {
namespace {

/// A platform level whose map is `top`, `gap` empty rows, and `bottom`.
Level tall_level(const std::string& head, const std::string& top, int gap, const std::string& bottom) {
    std::string map = top + "\n";
    for (int row = 0; row < gap; ++row) map += ".\n";
    return drawn("mode = 'platform'\n" + head + "\nmap = '''\n" + map + bottom + "\n'''");
}

bool is_proved_too_high(const Level& level) {
    const solving::Proof proof = solving::try_to_prove_impossible(level, {});
    return proof.by_height && !proof.sealed.empty();
}

TEST(HeightLimit, ProvesACoinTooHighWithoutSearching) {
    const Level level = tall_level("", "..o..", 20, "@....\n#####");
    const Solution solution = solve(level);
    EXPECT_EQ(solution.verdict, Verdict::Impossible);
    EXPECT_EQ(solution.reason, "the goal, or the way to it, is higher than the chicken can get");
    EXPECT_EQ(solution.steps, 0U);
    EXPECT_TRUE(solution.reached.empty());
    ASSERT_EQ(solution.missed.size(), 1U);
    EXPECT_EQ(solution.missed[0].id, level.first(Kind::Coin));
    EXPECT_TRUE(solution.missed[0].proved);
}

TEST(HeightLimit, ProvesAWallTooTallAndAKeyTooHigh) {
    EXPECT_TRUE(is_solved(tall_level("", ".", 2, "..#..\n..#..\n@.#.E")));
    EXPECT_TRUE(is_proved_too_high(tall_level("", ".", 2, "..#..\n..#..\n..#..\n@.#.E")));
    EXPECT_TRUE(is_proved_too_high(tall_level("", "k", 8, "...##\n@..DE")));
}

TEST(HeightLimit, TheTilesOfAWallAreNoSteps) {
    EXPECT_TRUE(is_proved_too_high(tall_level("", "#.o.#", 0, "#...#\n#...#\n#...#\n#...#\n#...#\n#.@.#")));
}

// Each aid wins a coin that is too high without it, and leaves one that is higher still proved.
TEST(HeightLimit, AllowsForEachWayUpAndNoMore) {
    struct Aid {
        const char *head, *bottom;
        int gap;
    };
    for (const auto& [head, bottom, gap] : {
             Aid{"legend = { S = { type = 'spring', power = 16 } }", "@.S..", 7},
             Aid{"", "@.U..", 6},
             Aid{"legend = { B = { type = 'bumper', bounce = 1.2 } }", "@.B..", 6},
             Aid{"legend = { L = { type = 'lift', by = [0, -128] } }", "@.L..", 7},
             Aid{"legend = { A = { type = 'chicken', vy = -16 } }", "..A..", 7},
             Aid{"physics = { stomp = 16 }", "@...F", 7},
             Aid{"", "@.M..", 6},
             Aid{"physics = { flaps = 2 }", "@....", 6},
             Aid{"physics = { glide = 1 }\nlegend = { W = { type = 'wind', facing = 'up' } }",
                 "..W..\n..W..\n..W..\n..W..\n@.W..", 0},
             Aid{"", "..:..\n.....\n@....", 3},
             Aid{"", "..G..\n.....\n@.../", 3},
             Aid{"legend = { L = { type = 'lift', path = [[32, 0], [0, -128]] } }", "@.L..", 7},
             Aid{"physics = { stomp = 16 }\nlegend = { F = { type = 'fox', hits = 9 } }", "@...F\n#:::#", 7},
             Aid{"", "..T..\n.###.\n.....\n.....\n.....\n.....\n@...T", 2},
             Aid{"", "..-..\n.....\n..-..\n.....\n@....", 2},
         }) {
        EXPECT_TRUE(is_solved(tall_level(head, "..o..", gap, bottom))) << bottom;
        EXPECT_TRUE(is_proved_too_high(tall_level(head, "..o..", gap + 6, bottom))) << bottom;
    }
    EXPECT_TRUE(is_proved_too_high(tall_level("", "..o..", 4, "@....")));
}

TEST(HeightLimit, AllowsForFallingThroughAWrappedEdge) {
    EXPECT_TRUE(is_solved(tall_level("edges = 'wrap'", "..o..", 10, "@....\n##.##")));
    EXPECT_TRUE(is_proved_too_high(tall_level("edges = 'wrap'", "..o..", 10, "@....\n#####")));
}

/// A crowded platform level at the bottom of a tall, empty shaft. Some of its things are higher up.
Level random_shaft(Dice& dice, const Parts& parts) {
    Level level = random_level(dice, parts);
    level.mode = Mode::Platform;
    level.goal = Goal::Exit;
    level.bounds = from_edges(0, -px(3000), arena.right(), arena.bottom());
    level.tuning.gravity = dice.among({px(0.5), px(1), px(4)});
    level.tuning.jump = dice.between(0, px(12));
    level.tuning.stomp = dice.between(0, px(16));
    level.tuning.max_fall = dice.between(px(1), px(16));
    level.tuning.speed = dice.between(px(2), px(10));
    std::erase_if(level.things, [](const Thing& each) { return each.kind == Kind::Exit; });
    for (Thing& each : level.things) {
        if (each.kind != Kind::Chicken && dice.one_in(4)) each.box.y -= dice.between(0, 25) * px(8);
    }
    if (level.edges != Edges::Clamp && !dice.one_in(4)) level.things.push_back(wall(-32, 180, 320, 12));
    prepare(level);
    return level;
}

// The hardest case for the proof: an exit that the run only just touches, at the highest place that it got to.
TEST(HeightLimit, NoLevelThatRandomPlayWinsIsCalledImpossible) {
    int levels = 0, won = 0, proved_further_up = 0;
    for_random_scenes(600, 16, [&](Dice& dice, const Parts& parts) {
        const Level shaft = random_shaft(dice, parts);
        const std::vector<Keys> script = random_keys(dice, 600);
        Game first_run(shaft);
        Box highest = first_run.hold(script.front()).box();
        for (const Keys keys : std::span(script).subspan(1)) {
            if (first_run.hold(keys).box().y < highest.y) highest = first_run.box();
        }
        const auto with_exit = [&](Box exit) {
            Level level = shaft;
            level.things.push_back({.kind = Kind::Exit, .box = exit});
            prepare(level);
            return level;
        };
        Game game(with_exit({highest.x, highest.y, highest.w, 1}));
        for (const Keys keys : script) game.hold(keys);
        ++levels;
        if (game.state.status != Status::Won) return;
        ++won;
        RC_ASSERT(solving::try_to_prove_impossible(game.level, {}).sealed.empty());
        proved_further_up += is_proved_too_high(with_exit({highest.x, highest.y - px(300), highest.w, 1})) ? 1 : 0;
    });
    // Neither side may pass by doing nothing.
    EXPECT_GT(won, levels * 3 / 4);
    EXPECT_GT(proved_further_up, levels / 4);
}

}  // namespace
}  // namespace coop
