// A fight as the player sees it: the health bar, the mark of a leap, the camera and the freeze.
#include "render/boss_fight.hpp"

#include <fmt/format.h>

#include "app/player.hpp"
#include "game/step.hpp"
#include "render/drawing.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/part_looks.hpp"

namespace coop {
namespace {

Level level_with(const std::string& keys, const std::string& things) {
    return parse_level(keys + "\nthings = [{type = 'chicken', x = 100, y = 300}, " + things + "]", "a.toml")
        .level.value();
}

std::vector<Fill> fills_of(const Canvas& canvas, Colour colour) {
    std::vector<Fill> fills = all_of<Fill>(canvas);
    std::erase_if(fills, [&](const Fill& fill) {
        return fill.colour.r != colour.r || fill.colour.g != colour.g || fill.colour.b != colour.b;
    });
    return fills;
}

TEST(BossFight, TheHealthBarIsInTheHudWithAFlagForEachLaterPhase) {
    const Level level = level_with("goal = 'beat'",
                                   "{type = 'fox', x = 600, y = 300, w = 78, h = 54, hits = 9, attacks = ["
                                   "{do = 'charge', until_hit = 3}, {do = 'leap', from_hit = 6}]}");
    const Colour red = rgb(0xff5a48);
    State state = start(level);
    Canvas world, full, hit;
    Scenery(level).draw(world, {}, {level, state, state}, 0);
    EXPECT_THAT(fills_of(world, red), testing::IsEmpty());

    draw_hud(full, level, state);
    edit_state_of(state, level.first(Kind::Fox)).count = 3;
    draw_hud(hit, level, state);
    EXPECT_NEAR(fills_of(hit, red).at(0).rect.w, fills_of(full, red).at(0).rect.w * 2 / 3, 0.01);
    EXPECT_EQ(fills_of(full, ink::mist).size(), 2U);
    EXPECT_EQ(fills_of(hit, ink::mist).size(), 1U);
    EXPECT_EQ(fills_of(hit, ink::gold).size(), 1U);
}

TEST(BossFight, InALargeLevelTheCameraTakesInABossOnlyOnceItIsNear) {
    const auto sees_a_boss_at = [](int x) {
        const Level level = level_with("goal = 'beat'\nbounds = {x = -4000, w = 8000, h = 720}",
                                       fmt::format("{{type = 'fox', x = {}, y = 300, w = 78, h = 54, hits = 9}}", x));
        const State state = start(level);
        const Box seen = Camera(level, state).view(1, screen).covering(screen);
        EXPECT_TRUE(contains(seen, level.start));
        return contains(seen, level.things[level.first(Kind::Fox)].box);
    };
    EXPECT_TRUE(sees_a_boss_at(660));
    EXPECT_FALSE(sees_a_boss_at(760));
}

TEST(BossFight, ALeapsMarkIsWhereItEndsWhateverIsInTheWay) {
    for (const char* mode : {"walk", "platform"}) {
        for (const char* solid :
             {"'wall', x = 300, y = 0, w = 32, h = 324", "'wall', x = 200, y = 120, w = 300, h = 40",
              "'ledge', x = 60, y = 250, w = 160", "'wall', x = 900, y = 0"}) {
            const Level level = level_with(
                fmt::format("goal = 'none'\nlives = 'endless'\nmode = '{}'", mode),
                fmt::format(
                    "{{type = 'wall', x = 0, y = 324, w = 1280}}, {{type = {}}}, {{type = 'fox', x = 500, y = 270,"
                    "w = 78, h = 54, range = 999, attacks = [{{do = 'leap', rest = 600}}]}}",
                    solid));
            const ThingId fox = level.first(Kind::Fox);
            State state = start(level);
            Scratch scratch;
            std::vector<Point> marks;
            while (state_of(state, fox).attacking.stage != Attacking::Rest && state.tick < 300) {
                step(level, state, key::none, scratch);
                Canvas canvas;
                draw_tells(canvas, {}, {level, state, state}, 0);
                for (const Sprite& sprite : all_of<Sprite>(canvas)) {
                    if (sprite.art.name == "mark") marks.push_back(sprite.to.centre());
                }
            }
            SCOPED_TRACE(std::string(mode) + " " + solid);
            EXPECT_EQ(std::ssize(marks), state.tick - 1);
            const Point end = View{}.place(box_of(level, state, fox).centre());
            for (const Point mark : marks) ASSERT_LT(std::hypot(mark.x - end.x, mark.y - end.y), 1);
        }
    }
}

using LastHit = AppTest;

TEST_F(LastHit, FreezesThePictureForHalfASecondAndCostsTheRunNothing) {
    play(
        "goal = 'beat'\nmode = 'fly'\nphysics = {egg_rest = 50}\nthings = [{type = 'chicken', x = 100, y = 300},"
        "{type = 'fox', x = 200, y = 290, w = 78, h = 54, speed = 0, hits = 2}, {type = 'exit', x = 900, y = 300}]");
    const Level& level = playing->timeline().level();
    hold(scan::space);
    int frames = 0;
    for (; is_live(state(), level.first(Kind::Fox)) && frames < 200; ++frames) wait(1);
    const std::int32_t last_hit = state().tick;
    EXPECT_NEAR(last_hit, frames, 1);
    wait(25);
    EXPECT_EQ(state().tick, last_hit);
    wait(15);
    EXPECT_NEAR(state().tick, last_hit + 11, 1);

    State unwatched = start(level);
    Scratch scratch;
    while (unwatched.tick < state().tick) step(level, unwatched, key::action, scratch);
    EXPECT_EQ(hash(state()), hash(unwatched));
}

}  // namespace
}  // namespace coop
