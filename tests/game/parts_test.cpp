// The parts that combine, one at a time. parts_properties_test.cpp mixes them.
#include <gmock/gmock.h>

#include "game/goals.hpp"
#include "game/random_parts.hpp"

namespace coop {
namespace {

constexpr std::int32_t red = 1, any_red = red + 1;

Thing distant_chicken() { return chicken(-2000, 0); }
Thing thin_floor() { return wall(-400, 200, 800, 2); }

/// `made`, after `change`.
Thing with(Thing made, const auto& change) {
    change(made);
    return made;
}

Thing blinking(Thing made, int on, int off, int phase = 0) {
    made.blink_on = on, made.blink_off = off, made.phase = phase;
    return made;
}

Thing falling(Thing made) {
    made.vx = made.vy = 0, made.gravity = px(0.5), made.bounce = whole / 2;
    return made;
}

Thing shot() {
    return with(thing(Kind::Ball, 0, 0), [](Thing& ball) { ball.breaks = 1; });
}

std::vector<ThingId> all_live(const Game& game, Kind kind) {
    std::vector<ThingId> ids;
    each_live(game.level, game.state, kind, [&](ThingId id) { ids.push_back(id); });
    return ids;
}

Level with_emitter(Level level, Thing source, const Thing& emitted, const Emitter& emitter) {
    source.emit = add_emitter(level, emitted, emitter);
    level.things.push_back(source);
    return level;
}

TEST(Presence, AScoreBringsAndTakesAnyKind) {
    Game game(walk({chicken(0, 0), thing(Kind::Coin, 40, 0), thing(Kind::Coin, 120, 0),
                    with(thing(Kind::Spring, 0, 300), [](Thing& t) { t.after = 1, t.until = 2; }),
                    with(wall(300, 300), [](Thing& t) { t.until = 1; }), wall(300, 200)}));
    const auto counts = [&] { return std::pair(game.live(Kind::Spring), game.live(Kind::Wall)); };
    EXPECT_EQ(counts(), std::pair(0, 2));
    game.hold(key::right, 7);
    ASSERT_EQ(game.state.score, 1);
    EXPECT_EQ(counts(), std::pair(0, 2)) << "not until the next tick";
    game.hold(key::right);
    EXPECT_EQ(counts(), std::pair(1, 1));
    game.hold(key::right, 30);
    EXPECT_EQ(counts(), std::pair(0, 1));
}

TEST(Presence, AColourWorksAnyKind) {
    Game game(walk({chicken(0, 0), thing(Kind::Switch, 40, 0, {.colour = red}),
                    with(thing(Kind::Spikes, 100, 0), [](Thing& t) { t.unless_colour = any_red; }),
                    with(thing(Kind::Heart, 200, 0), [](Thing& t) { t.while_colour = any_red; })}));
    EXPECT_EQ(game.hold(key::right, 60).state.lives, 4);
}

TEST(Presence, ABlinkKeepsTimeFromItsPhase) {
    Game game(walk(
        {distant_chicken(), blinking(thing(Kind::Spikes, 0, 0), 3, 2), blinking(thing(Kind::Puddle, 0, 99), 3, 2, 3)}));
    std::string spikes, puddle;
    for (int n = 0; n < 10; ++n) {
        spikes += game.wait().live(Kind::Spikes) == 1 ? '#' : '.';
        puddle += game.live(Kind::Puddle) == 1 ? '#' : '.';
    }
    EXPECT_EQ(spikes, "###..###..");
    EXPECT_EQ(puddle, "..###..###");
}

TEST(Presence, APhaseMovesARouteOnFromTheStart) {
    Game game(walk(
        {distant_chicken(), with(thing(Kind::Saw, 0, 0, {.dx = 100, .speed = 2}), [](Thing& t) { t.phase = 20; })}));
    EXPECT_EQ(game.place(game.first(Kind::Saw)), vec(40, 0));
    EXPECT_EQ(game.wait(5).place(game.first(Kind::Saw)), vec(50, 0));
}

TEST(Presence, ASolidWaitsUntilItsPlaceIsClear) {
    Game game(
        walk({chicken(0, 0), thing(Kind::Coin, 0, 0), with(wall(-8, -8, 32, 32), [](Thing& t) { t.after = 1; })}));
    EXPECT_EQ(game.wait(30).live(Kind::Wall), 0);
    EXPECT_EQ(game.hold(key::right, 20).live(Kind::Wall), 1);
}

TEST(Presence, WhatWasTakenStaysTakenAndNoGoalAsksForWhatIsOptional) {
    Level level = walk({chicken(0, 0), blinking(thing(Kind::Coin, 0, 0), 3, 3),
                        blinking(thing(Kind::Coin, 0, 500), 3, 3), thing(Kind::Coin, 100, 0)});
    level.goal = Goal::Coins;
    Game game(level);
    EXPECT_EQ(game.wait(60).state.score, 1);
    EXPECT_EQ(game.state.status, Status::Playing);
    EXPECT_EQ(game.hold(key::right, 30).state.status, Status::Won);
}

TEST(Presence, ABeatenEnemySetsItsColour) {
    Level level = walk({chicken(0, 0), with(thing(Kind::Fox, 40, 0, {.speed = 0}), [](Thing& t) { t.sets = any_red; }),
                        with(thing(Kind::Saw, 0, 300), [](Thing& t) { t.unless_colour = any_red; })});
    level.tuning.dash = px(12);
    EXPECT_EQ(Game(level).hold(key::action).wait(20).live(Kind::Saw), 0);
}

TEST(Presence, ABallOrAChickenHoldsASwitchDown) {
    const Thing plate = with(thing(Kind::Switch, 60, 0), [](Thing& t) { t.hold = 1; });
    for (Game game :
         {Game(walk({distant_chicken(), thing(Kind::Ball, 0, 0, {.vx = 2}), plate, thing(Kind::Gate, 0, 300)})),
          Game(walk({chicken(0, 0), plate, thing(Kind::Gate, 0, 300)}, 2))}) {
        EXPECT_EQ(game.hold(key::right, 10).live(Kind::Gate), 1);
        EXPECT_EQ(game.hold(key::right, 20).live(Kind::Gate), 0);
        EXPECT_EQ(game.hold(key::right, 20).live(Kind::Gate), 1);
    }
}

TEST(LooseThings, FallBounceRollAndRestFlush) {
    for (const Kind kind : {Kind::Coin, Kind::Ball}) {
        for (const Ratio bounce : {0, whole / 2, ratio(0.9)}) {
            Game game(walk({distant_chicken(), wall(-4000, 200, 8000),
                            with(falling(thing(kind, 0, 0)), [&](Thing& t) { t.vx = px(2), t.bounce = bounce; })}));
            const ThingId id = game.first(kind);
            const Body rest = game.wait(900).state.bodies[id];
            EXPECT_EQ(rest.corner.y, px(184));
            EXPECT_EQ(rest.velocity, Vec{});
            for (int n = 0; n < 20; ++n) EXPECT_EQ(game.wait().state.bodies[id], rest);
        }
    }
}

TEST(LooseThings, ACoinNeitherTunnelsNorIsMissed) {
    Game fast(walk({distant_chicken(), thin_floor(), thing(Kind::Coin, 0, 0, {.vy = 900})}));
    EXPECT_EQ(fast.wait().place(fast.first(Kind::Coin)), vec(0, 184));
    EXPECT_EQ(Game(walk({chicken(0, 0), thing(Kind::Coin, -300, 0, {.vx = 500})})).wait().state.score, 1);
}

TEST(LooseThings, SpringsThrowACoinAndLiftsCarryIt) {
    Game sprung(walk(
        {distant_chicken(), thing(Kind::Spring, -8, 200, 32, 16, {.power = 15}), falling(thing(Kind::Coin, 0, 150))}));
    EXPECT_LT(sprung.wait(40).place(sprung.first(Kind::Coin)).y, 0);
    Game carried(walk({distant_chicken(), thing(Kind::Lift, -8, 200, 32, 16, {.dx = 400, .speed = 2}),
                       falling(thing(Kind::Coin, 0, 184))}));
    EXPECT_EQ(carried.wait(100).place(carried.first(Kind::Coin)), vec(200, 184));
}

TEST(LooseThings, CoinsAtRestSleepMakeNoPairsAndFallWhenTheFloorGoes) {
    Level level = walk({distant_chicken(), blinking(thin_floor(), 200, 1000)});
    level.things.insert(level.things.end(), 3000, falling(thing(Kind::Coin, 0, 180)));
    Game game(level);
    EXPECT_EQ(game.wait(100).scratch.movers.size(), 1U);
    EXPECT_TRUE(game.scratch.pairs.empty());
    EXPECT_GT(game.wait(130).place(game.first(Kind::Coin)).y, px(300));
}

TEST(LooseThings, ATopSpeedHoldsAmongBumpers) {
    Game game(walk({distant_chicken(), with(thing(Kind::Ball, 50, 0, {.vx = 3}), [](Thing& t) { t.max_speed = px(9); }),
                    thing(Kind::Bumper, 0, 0, {.bounce = 2}), thing(Kind::Bumper, 120, 0, {.bounce = 2})}));
    EXPECT_EQ(std::abs(game.wait(300).velocity(game.first(Kind::Ball)).x), px(9));
}

TEST(LooseThings, ACoinThatFallsIntoThePitIsAskedForNoMore) {
    Level level =
        bounded(walk({chicken(0, 0), thing(Kind::Coin, 40, 0), falling(thing(Kind::Coin, 300, 0))}), Edges::Pit);
    level.goal = Goal::Coins;
    EXPECT_EQ(Game(level).wait(60).hold(key::right, 10).state.status, Status::Won);
}

TEST(Emitters, ABaleBurstsIntoCoins) {
    Game game(with_emitter(coast({chicken(0, 0)}), thing(Kind::Bale, 200, 0), thing(Kind::Coin, 0, 0),
                           {.count = 50, .speed = px(1), .spread = 360 * degree}));
    EXPECT_EQ(all_live(game.hold(key::action).wait(30), Kind::Coin).size(), 50U);
    EXPECT_EQ(game.live(Kind::Bale), 0);
}

TEST(Emitters, KeepToAClockALifeAndATotal) {
    Game game(with_emitter(walk({distant_chicken()}), thing(Kind::Spikes, 0, 0), shot(),
                           {.every = 20, .life = 30, .total = 3}));
    std::vector<std::size_t> counts;
    for (const int tick : {19, 20, 49, 50, 60, 89, 90, 200})
        counts.push_back(all_live(game.wait(tick - game.state.tick), Kind::Ball).size());
    EXPECT_THAT(counts, testing::ElementsAre(0, 1, 2, 1, 2, 1, 0, 0));
    EXPECT_TRUE(game.state.emitted.empty());
}

TEST(Emitters, FanOutEvenlyFromASolidsFace) {
    Game game(with_emitter(walk({distant_chicken()}), wall(0, 0, 32, 32), shot(),
                           {.every = 1, .count = 3, .angle = 0, .spread = 180 * degree}));
    std::vector<Body> bodies;
    for (const Emitted& each : game.wait().state.emitted) bodies.push_back(each.body);
    EXPECT_THAT(bodies, testing::ElementsAre(Body{vec(8, -16), vec(0, -4)}, Body{vec(32, 8), vec(4, 0)},
                                             Body{vec(8, 32), vec(0, 4)}));
}

TEST(Emitters, AnAimedShotHurtsUnlessAWallStopsIt) {
    const auto under_fire = [](Level level) {
        return Game(with_emitter(std::move(level), thing(Kind::Spikes, 300, 0), shot(),
                                 {.every = 10, .speed = px(8), .aim = 1, .total = 1}))
            .wait(90);
    };
    EXPECT_EQ(under_fire(walk({chicken(0, 200)})).state.lives, 2);
    const Game sheltered = under_fire(walk({chicken(0, 200), wall(100, -300, 2, 900)}));
    EXPECT_EQ(sheltered.state.lives, 3);
    EXPECT_TRUE(sheltered.state.emitted.empty());
}

TEST(Emitters, WaitForRoom) {
    Level level = with_emitter(walk({chicken(0, 500)}), thing(Kind::Spikes, 0, 0), thing(Kind::Coin, 0, 0),
                               {.every = 1, .count = 500, .life = 40, .total = max_emitted});
    Game game(with_emitter(level, thing(Kind::Heart, 100, 500), shot(), {.count = 7}));
    EXPECT_EQ(all_live(game.hold(key::right, 30), Kind::Coin).size(), 10'000U);
    EXPECT_EQ(game.state.bursts.size(), 1U);
    EXPECT_EQ(all_live(game.wait(11), Kind::Ball).size(), 7U);
}

TEST(Emitters, WhatIsEmittedHasItsOwnParts) {
    Level level = walk({chicken(0, 0)});
    Thing fox = thing(Kind::Fox, 0, 0, {.speed = 0, .hits = 2});
    fox.emit = add_emitter(level, thing(Kind::Coin, 0, 0), {.count = 5, .speed = 0});
    level.tuning.dash = px(1);
    level.tuning.dash_time = 200;
    level.goal = Goal::Score;
    level.target = 5;
    Game game(with_emitter(level, thing(Kind::Sign, 40, 0, 200, 16), with(fox, [](Thing& t) { t.box.w = px(200); }),
                           {.every = 1, .total = 1}));
    EXPECT_EQ(game.hold(key::action, 200).state.status, Status::Won);
}

Level with_boss(Level level, Thing boss, const std::vector<Attack>& attacks) {
    boss.range = px(1000);
    boss.attacks = static_cast<std::int32_t>(level.attack_lists.size());
    level.attack_lists.push_back(attacks);
    level.things.push_back(boss);
    return level;
}

TEST(Attacks, AChargeIsToldGoesForTheMarkAndEndsAtAWall) {
    const Level level = with_boss(walk({chicken(0, 0), wall(-116, -200, 16, 400)}), thing(Kind::Fox, 300, 0),
                                  {{.rest = 200, .speed = px(10)}});
    Game game(level);
    const ThingId fox = game.first(Kind::Fox);
    EXPECT_EQ(game.hold(key::down, 40).place(fox), vec(300, 0));
    EXPECT_EQ(game.wait().place(fox), vec(290, 0));
    EXPECT_EQ(game.wait(100).place(fox), vec(-100, 0));
    EXPECT_EQ(game.hold(key::left, 25).hold(key::up, 50).state.lives, 3) << "it hurts no one while it rests";
    EXPECT_EQ(Game(level).wait(100).state.lives, 2);
}

TEST(Attacks, ABigFoxChargesAlongTheGroundAndLeapsOnToTheMark) {
    const auto end_of = [](const Attack& attack) {
        Game game(with_boss(platform({chicken(0, 84), ground(), wall(-216, -400, 16, 500)}),
                            thing(Kind::Fox, 300, 36, 64, 64), {attack}));
        game.state.players[0].invulnerable_ticks = 1000;
        return game.wait(300).place(game.first(Kind::Fox));
    };
    EXPECT_EQ(end_of({.move = Charge, .rest = 600, .speed = px(8)}), vec(-200, 36));
    EXPECT_EQ(end_of({.move = Leap, .rest = 600}), vec(-24, 36));
}

TEST(Attacks, AFoxThatLeapsAtAMarkInTheAirRestsOnlyOnTheGroundBelowIt) {
    Game game(with_boss(platform({chicken(0, -200), ground()}), thing(Kind::Fox, 300, 36, 64, 64),
                        {{.move = Leap, .rest = 600, .sets = any_red}}));
    game.state.players[0].invulnerable_ticks = 1000;
    while (game.state.colours_on == 0 && game.state.tick < 300) game.wait();
    EXPECT_EQ(game.place(game.first(Kind::Fox)), vec(-24, 36));
    EXPECT_LT(game.state.tick, 300);
}

TEST(Attacks, ArmourYieldsOnlyInTheRest) {
    const Level level =
        with_boss(coast({chicken(0, 0)}), with(thing(Kind::Hawk, 200, 0), [](Thing& t) { t.armoured = 1; }),
                  {{.move = Throw, .tell = 100, .rest = 100}});
    EXPECT_EQ(Game(level).wait(5).hold(key::action).wait(40).live(Kind::Hawk), 1);
    EXPECT_EQ(Game(level).wait(110).hold(key::action).wait(40).live(Kind::Hawk), 0);
}

TEST(Attacks, WithNoRestLeaveNoOpening) {
    const Level level =
        with_boss(coast({chicken(0, 0)}), with(thing(Kind::Hawk, 200, 0), [](Thing& t) { t.armoured = 1; }),
                  {{.move = Throw, .tell = 2, .rest = 0}});
    for (int delay = 0; delay < 4; ++delay)
        EXPECT_EQ(Game(level).wait(delay).hold(key::action).wait(40).live(Kind::Hawk), 1) << delay;
}

TEST(Attacks, GoInTurnByTheHitsTaken) {
    const auto sets = [](std::int32_t colour, std::int32_t from, std::int32_t until) {
        return Attack{.move = Throw, .tell = 2, .rest = 2, .sets = colour + 1, .from_hit = from, .until_hit = until};
    };
    Game game(with_boss(coast({chicken(0, 0)}), thing(Kind::Hawk, 200, 0, {.speed = 0, .hits = 3}),
                        {sets(0, 0, 1), sets(1, 1, 0), sets(2, 0, 0)}));
    EXPECT_EQ(game.wait(3).state.colours_on, 0b001U);
    EXPECT_EQ(game.wait(5).state.colours_on, 0b101U);
    game.hold(key::action).wait(30).state.colours_on = 0;
    EXPECT_EQ(game.wait(60).state.colours_on, 0b110U);
}

TEST(Attacks, BeginOnlyOnceAChickenIsInRange) {
    Game game(with_boss(walk({chicken(-1100, 0)}), thing(Kind::Fox, 0, 0, {.speed = 0}),
                        {{.move = Throw, .tell = 0, .sets = any_red}}));
    EXPECT_EQ(game.hold(key::right, 25).state.colours_on, 0U);
    EXPECT_NE(game.wait().state.colours_on, 0U);
}

TEST(Goals, AScoreOpensTheExitOrWinsAndABumperScores) {
    Level level = coast({chicken(0, 0, {.vx = 4}), thing(Kind::Bumper, 50, 0, {.value = 10})});
    level.goal = Goal::Score;
    level.target = 10;
    EXPECT_EQ(Game(level).wait(10).state.status, Status::Won);
    level.things.push_back(thing(Kind::Exit, -100, 0));
    EXPECT_EQ(Game(level).wait(20).state.status, Status::Playing);
    EXPECT_EQ(Game(level).wait(60).state.status, Status::Won);
}

TEST(Goals, WithEndlessLivesAHurtIsOnlyCounted) {
    Level level = walk({chicken(0, 0), thing(Kind::Spikes, 40, 0)});
    level.endless_lives = true;
    const State end = Game(level).hold(key::right, 300).state;
    EXPECT_EQ(end.status, Status::Playing);
    EXPECT_EQ(count_deaths(end), 12);
}

}  // namespace
}  // namespace coop
