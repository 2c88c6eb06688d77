// The lab says why each gate, crumble, route, enemy and skill did what it did.
#include "lab/overlay.hpp"

#include <gmock/gmock.h>

#include "lab/crowd.hpp"
#include "lab/inspector.hpp"
#include "lab/lab.hpp"
#include "language/translations.hpp"
#include "levels/level_file.hpp"
#include "render/drawing.hpp"

namespace coop {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

/// A playground with the chicken at (100, 100), watched by the lab.
struct Watched {
    explicit Watched(const std::string& things, const std::string& keys = "")
        : timeline(std::make_shared<const Level>(
              parse_level(keys + "\ngoal = 'none'\nthings = [{ type = 'chicken', x = 100, y = 100 }, " + things + "]",
                          "level.toml")
                  .level.value())) {
        for (const Layer layer : {Layer::Log, Layer::Moves}) lab.layers.set(layer, true);
    }

    void run(Keys keys, int ticks) {
        for (int n = 0; n < ticks; ++n) {
            lab.before_tick(timeline);
            timeline.advance(keys);
            lab.after_tick(timeline);
        }
    }
    std::vector<std::string> status(Kind kind) const {
        return status_of(timeline.level(), timeline.now(), timeline.level().first(kind));
    }
    std::string words() {
        Canvas canvas;
        const Frame frame{timeline.level(), timeline.before(), timeline.now()};
        lab.view({}, frame, canvas);
        lab.draw(canvas, timeline, frame, 0);
        std::string all;
        for (const Text& text : all_of<Text>(canvas)) all += text.text + '\n';
        return all;
    }

    ComparedRun timeline;
    Lab lab;
};

const std::string timed_gate = "{ type = 'switch', x = 126, y = 100, time = 20 }, { type = 'gate', x = 160, y = 96 }";

TEST(LabWorkings, ASwitchOutOfViewIsJoinedToAGateOnlyIfNoneIsInView) {
    const auto lines = [](const std::string& things) {
        Watched game(things + "{ type = 'gate', x = 160, y = 96 }");
        Canvas canvas;
        const Frame frame{game.timeline.level(), game.timeline.before(), game.timeline.now()};
        game.lab.view({}, frame, canvas);
        game.lab.draw(canvas, game.timeline, frame, 0);
        return all_of<Line>(canvas).size();
    };
    const std::string near = "{ type = 'switch', x = 300, y = 200 }, ",
                      far = "{ type = 'switch', x = 2500, y = 100 }, ";
    EXPECT_GT(lines(near), lines(""));
    EXPECT_GT(lines(far), lines(""));
    EXPECT_EQ(lines(near + far), lines(near));
}

TEST(LabWorkings, LinesAlreadyInTheLogFollowAChangeOfLanguage) {
    Watched game(timed_gate);
    game.run(key::right, 15);
    use_translations({.code = "ru",
                      .messages = {{{"", "{colour} on: {thing}"}, {"{thing} включает {colour}"}},
                                   {{"a colour", "gold"}, {"золотой"}}}});
    const std::string russian = game.words();
    use_translations({});
    EXPECT_THAT(russian, testing::ContainsRegex("включает[ \n]золотой"));
    EXPECT_THAT(game.words(), HasSubstr("gold on: switch"));
}

TEST(LabWorkings, AGateSaysWhomItWaitsForAndCanBeInspectedWhileOpen) {
    Watched game(timed_gate);
    game.run(key::right, 15);
    EXPECT_THAT(game.status(Kind::Gate), testing::ElementsAre("open, so not live", "gold is on for 6 ticks"));
    game.run(key::none, 10);
    EXPECT_THAT(game.status(Kind::Gate), Contains("waits to shut for the chicken"));
    ASSERT_TRUE(game.lab.inspect_at(game.timeline, {px(190), px(98)}));
    EXPECT_THAT(game.words(), AllOf(HasSubstr("A: gate"), HasSubstr("It stops nothing"), HasSubstr("\nwaits\n"),
                                    HasSubstr("tick 1: gold on"), HasSubstr("tick 21: gold off")));
}

TEST(LabWorkings, RewindingAndAddingBallsKeepEveryTimer) {
    Watched game(timed_gate + ", { type = 'saw', x = 0, y = 300, path = [[64, 0], [64, 64]] }");
    game.run(key::right, 15);
    const State then = game.timeline.now();
    game.run(key::right, 100);
    game.timeline.seek(15);
    EXPECT_EQ(game.timeline.now(), then);
    const CrowdChange next = with_balls(game.timeline.level(), then, 50, {0, px(400), px(300), px(300)}, Spread::Even);
    for (const Kind kind : {Kind::Gate, Kind::Saw})
        EXPECT_EQ(status_of(next.level, next.state, next.level.first(kind)), game.status(kind));
}

TEST(LabWorkings, AStreakAndAGatesScoreAreShown) {
    Watched game("{ type = 'coin', x = 125, y = 100 }, { type = 'gate', x = 400, y = 100, score = 5 }",
                 "physics = { streak = 60 }");
    game.run(key::right, 1);
    EXPECT_THAT(game.status(Kind::Chicken), Contains("streak: 1, multiplier: 1, ticks left: 60"));
    EXPECT_THAT(game.status(Kind::Gate), Contains("reverses at a score of 5: 4 to go"));
}

TEST(LabWorkings, ACrumbleCountsDownBothWays) {
    Watched game("{ type = 'crumble', x = 124, y = 96, delay = 5, back = 9 }");
    game.run(key::right, 1);
    EXPECT_THAT(game.status(Kind::Crumble), Contains("cracked: goes in 5 ticks"));
    game.run(key::none, 5);
    EXPECT_THAT(game.status(Kind::Crumble), Contains("comes back in 9 ticks"));
}

TEST(LabWorkings, ARouteNamesItsLegAndItsStops) {
    Watched game("{ type = 'saw', x = 500, y = 300, path = [[20, 0], [20, 64]], loop = true, wait = 4 }");
    game.run(key::none, 3);
    EXPECT_THAT(game.status(Kind::Saw), Contains("leg 1 of 3: 14 px to go"));
    game.run(key::none, 8);
    EXPECT_THAT(game.status(Kind::Saw), Contains("after leg 1 of 3: rests for 3 ticks"));
    ASSERT_TRUE(game.lab.inspect_at(game.timeline, {px(530), px(310)}));
    EXPECT_THAT(game.words(), HasSubstr("start\n1\n2\n"));
}

TEST(LabWorkings, ADashDazesAToughFox) {
    Watched game("{ type = 'fox', x = 130, y = 100, speed = 0, hits = 3 }", "physics.dash = 8");
    game.run(key::action, 1);
    EXPECT_THAT(game.status(Kind::Chicken), Contains("dashing (1, 0): 7 ticks more"));
    EXPECT_THAT(game.status(Kind::Fox), testing::ElementsAre("hits left: 2 of 3", "dazed for 45 ticks"));
    game.run(key::none, 28);
    EXPECT_THAT(game.words(), AllOf(HasSubstr("tick 1: dashed right"), HasSubstr("tick 29: the dash is ready again")));
}

TEST(LabWorkings, WindIsTheDifferenceBetweenTheWantedAndTheActualMove) {
    Watched game("{ type = 'wind', x = 0, y = 0, w = 300, h = 300, facing = 'down', power = 3 }");
    game.run(key::right, 1);
    EXPECT_THAT(game.words(), HasSubstr("wanted\n(4, 0)\nwind\n(0, 3)\nactual\n(4, 3)\n"));
}

TEST(LabWorkings, SayWhenTheChickenIsIdleAndWhenTimeRunsOut) {
    Watched game("{ type = 'spikes', x = 126, y = 100 }", "time_limit = 1");
    game.run(key::right, 1);
    EXPECT_THAT(game.status(Kind::Chicken), Contains(HasSubstr("idle")));
    game.run(key::none, 59);
    EXPECT_THAT(game.words(), HasSubstr("tick 60: ran out of time"));
}

TEST(LabWorkings, SayThatAnEggIsFiledApartAndWhenTheNextMayGo) {
    Watched game("", "mode = 'fly'\nphysics = { egg_rest = 20 }");
    game.run(key::action, 6);
    EXPECT_THAT(game.status(Kind::Chicken), Contains("next egg in 15 ticks"));
    const Box egg = egg_box(game.timeline.level(), game.timeline.now().eggs.at(0));
    ASSERT_TRUE(game.lab.inspect_at(game.timeline, egg.centre()));
    game.lab.layers.set(Layer::Cost, true);
    game.lab.layers.set(Layer::Log, false);
    EXPECT_THAT(game.words(), AllOf(HasSubstr("cells\nfiled apart from the grid\n"), HasSubstr("in no pair\n1\n"),
                                    HasSubstr("The egg's move"), HasSubstr("all pairs\n0\n")));
}

TEST(LabWorkings, SayThatAPressWaitsForTheGround) {
    Watched game("{ type = 'wall', x = 0, y = 200, w = 300, h = 20 }", "mode = 'platform'\nphysics = { flaps = 1 }");
    while (game.timeline.now().bodies[first_chicken].corner.y < px(155)) game.run(key::none, 1);
    game.run(key::action, 1);
    EXPECT_THAT(game.status(Kind::Chicken),
                AllOf(Contains(HasSubstr("waits for the ground")), Contains("flaps left: 1 of 1")));
}

}  // namespace
}  // namespace coop
