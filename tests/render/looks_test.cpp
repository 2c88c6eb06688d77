// Every kind, and every state of one, can be told from the others by eye.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <set>

#include "render/backdrop.hpp"
#include "render/drawing.hpp"
#include "render/looks.hpp"
#include "render/mud.hpp"
#include "render/scenery.hpp"

namespace coop {
namespace {

Canvas drawn_alone(const Thing& thing, const Pose& pose, Rect box = {100, 100, 24, 24}) {
    Canvas canvas;
    draw_thing(canvas, thing, box, pose);
    return canvas;
}

/// What is drawn where. It leaves out colour, which not every player sees.
std::string shapes_in(const Canvas& canvas) {
    std::string shapes;
    for (const Sprite& sprite : all_of<Sprite>(canvas)) {
        const std::string stem = sprite.art.file_stem();
        EXPECT_TRUE(std::filesystem::exists(SOURCE_DIR "/assets/sprites/" + stem + ".svg")) << stem;
        shapes += fmt::format("{} {} {} {} {};", stem, sprite.to.x, sprite.to.y, sprite.quarter_turns, sprite.tint.a);
    }
    for (const Fill& fill : all_of<Fill>(canvas)) shapes += fmt::format("fill {};", fill.rect.w);
    return shapes;
}

TEST(Looks, EveryKindAndStateIsDistinctWithoutColour) {
    std::map<std::string, std::string> seen;
    const auto add = [&](std::string_view name, const Thing& thing, const Pose& pose) {
        const auto [entry, is_new] = seen.emplace(shapes_in(drawn_alone(thing, pose)), name);
        EXPECT_TRUE(is_new) << name << " looks like " << entry->second;
    };
    for (const KindRow& row : kinds) add(row.name, {row.kind}, {});
    for (std::int32_t colour = 1; colour < std::ssize(colour_names); ++colour) {
        for (const Kind kind : {Kind::Key, Kind::Door, Kind::Switch, Kind::Gate})
            add(row_of(kind).name, {.kind = kind, .colour = colour}, {});
    }
    for (std::int32_t look = 1; look < std::ssize(look_names); ++look)
        add(look_names[static_cast<std::size_t>(look)], {.kind = look <= 5 ? Kind::Ball : Kind::Bale, .look = look},
            {});
    add("plate", {.kind = Kind::Switch, .hold = 1}, {});
    add("pressed plate", {.kind = Kind::Switch, .hold = 1}, {.on = true});
    add("blinking wall", {.kind = Kind::Wall, .blink_on = 9}, {});
    add("wall of a colour", {.kind = Kind::Wall, .while_colour = 2}, {});
    add("armoured", {.kind = Kind::Fox, .armoured = 1}, {});
    add("armoured, at rest", {.kind = Kind::Fox, .armoured = 1}, {.resting = true});
    add("switch on", {Kind::Switch}, {.on = true});
    add("timed switch", {.kind = Kind::Switch, .time = 60}, {});
    add("open gate", {Kind::Gate}, {.gone = true});
    add("gate with time", {Kind::Gate}, {.gone = true, .countdown = {50, 60}});
    add("gate with little time", {Kind::Gate}, {.gone = true, .countdown = {10, 60}});
    add("cracked crumble", {Kind::Crumble}, {.tick = 1, .countdown = {10, 30}});
    add("shaken crumble", {Kind::Crumble}, {.tick = 3, .countdown = {10, 30}});
    add("gone crumble", {Kind::Crumble}, {.gone = true});
    add("left wind", {.kind = Kind::Wind, .facing = Left}, {});
    add("open coop", {Kind::Exit}, {.on = true});
    for (const Kind kind : {Kind::Fox, Kind::Hawk}) {
        add("tough", {.kind = kind, .hits = 3}, {});
        add("hit", {.kind = kind, .hits = 3}, {.hits_taken = 1});
        add("dazed", {.kind = kind, .hits = 3}, {.countdown = {20, 45}, .hits_taken = 1});
        for (const int tick : {0, 6, 12}) add("boss", at(kind, 0, 0, 96, 72), {.tick = tick, .velocity = {1, 0}});
    }
    add("running fox", {Kind::Fox}, {.velocity = {1, 0}});
    add("falling fox", {Kind::Fox}, {.velocity = {1, 3}});
    add("hovering", {Kind::Chicken}, {.hovering = true});
    add("falling", {Kind::Chicken}, {.grounded = false});
    add("gliding", {Kind::Chicken}, {.grounded = false, .gliding = true});
    add("dash ready", {Kind::Chicken}, {.has_dash = true});
    add("dash resting", {Kind::Chicken}, {.countdown = {10, 20}, .has_dash = true});
    for (const int age : {0, 5}) add("dashing", {Kind::Chicken}, {.velocity = {10, 0}, .dash_age = age});
    for (const int left : {0, 1, 2}) add("flaps", {Kind::Chicken}, {.flaps = 2, .flaps_left = left});
}

TEST(Looks, ALongThingIsRepeatedAndCostsOnlyWhatIsInView) {
    for (const Kind kind : {Kind::Saw, Kind::Switch, Kind::Gate, Kind::Crumble, Kind::Bale, Kind::Sign, Kind::Chick,
                            Kind::Fox, Kind::Hawk}) {
        const std::vector<Sprite> sprites = all_of<Sprite>(drawn_alone({kind}, {}, {-400'000, 100, 900'000, 32}));
        EXPECT_THAT(sprites.size(), testing::AllOf(testing::Gt(20), testing::Lt(200))) << row_of(kind).name;
        for (const Sprite& sprite : sprites) EXPECT_LT(sprite.to.w, 2 * sprite.to.h) << row_of(kind).name;
    }
}

TEST(Looks, AFoxMovesItsLegsOnlyWhileItRunsOnTheGround) {
    const auto frames = [](Pose pose) {
        std::set<std::string> stems;
        for (; pose.tick < 24; ++pose.tick)
            stems.insert(all_of<Sprite>(drawn_alone({Kind::Fox}, pose)).at(pose.floats ? 1 : 0).art.file_stem());
        return stems.size();
    };
    EXPECT_EQ(frames({.velocity = {1, 0}}), 4);
    EXPECT_EQ(frames({.mode = Mode::Walk, .velocity = {0, 1}}), 4);
    EXPECT_EQ(frames({}), 1);
    EXPECT_EQ(frames({.velocity = {1, 2}}), 1);
    EXPECT_EQ(frames({.mode = Mode::Fly, .velocity = {1, 0}, .floats = true}), 1);
    EXPECT_EQ(frames({.velocity = {1, 0}, .countdown = {20, 45}}), 1);
}

TEST(Wind, GustsGoItsWayAtItsPowerAndFillOnlyTheView) {
    const auto gusts = [](Facing facing, int power, int tick) {
        Thing wind = at(Kind::Wind, -400'000, -400'000, 900'000, 900'000);
        wind.facing = facing;
        wind.power = power * pixel;
        Canvas canvas;
        draw_wind(canvas, {}, wind, tick);
        return all_of<Sprite>(canvas);
    };
    const auto blows_by = [&](Facing facing, int power, Point by) {
        const std::vector<Sprite> before = gusts(facing, power, 0), after = gusts(facing, power, 1);
        const Point due = before.at(before.size() / 2).to.corner() + by;
        return std::ranges::any_of(after,
                                   [&](const Sprite& gust) { return around(due, 0.1F, 0.1F).holds(gust.to.corner()); });
    };
    EXPECT_TRUE(blows_by(Right, 2, {2, 0}));
    EXPECT_TRUE(blows_by(Up, 5, {0, -5}));
    EXPECT_GT(gusts(Left, 6, 0).size(), gusts(Left, 1, 0).size());
    EXPECT_LT(gusts(Left, 1000, 0).size(), 2000);
}

TEST(Looks, ALiftIsAPlankOnlyWhereItIsThinAndSeenFromTheSide) {
    const auto cogs = [](Mode mode, int w, int h) {
        const Thing lift = at(Kind::Lift, 100, 100, w, h);
        return count_drawn(drawn_alone(lift, {mode}, View{}.place(lift.box)), "press-cog");
    };
    EXPECT_EQ(cogs(Mode::Platform, 96, 16), 0);
    EXPECT_EQ(cogs(Mode::Platform, 64, 128), 1);
    EXPECT_EQ(cogs(Mode::Walk, 96, 16), 1);
}

TEST(Looks, ASwitchIsFixedToWhatIsNearestOrElseHangsFromABalloon) {
    const auto drawn_with = [](Thing other) {
        Level level = level_of({at(Kind::Chicken, 0, 0), at(Kind::Switch, 600, 300), other});
        level.mode = Mode::Fly;
        Canvas canvas;
        draw_start(canvas, {}, level);
        return canvas;
    };
    // Whether a beam or a rope touches a place just outside the other thing.
    const auto reaches = [&](Thing other, Rect place) {
        const Canvas canvas = drawn_with(other);
        EXPECT_EQ(count_drawn(canvas, "mount-balloon"), 0);
        return std::ranges::any_of(all_of<Fill>(canvas), [&](Fill fill) { return fill.rect.overlaps(place); }) ||
               std::ranges::any_of(all_of<Line>(canvas), [&](Line line) { return place.grown(1).holds(line.to); });
    };
    EXPECT_TRUE(reaches(at(Kind::Wall, 500, 364, 200, 32), {600, 362, 24, 1}));
    EXPECT_TRUE(reaches(at(Kind::Ledge, 500, 364, 200, 8), {600, 362, 24, 1}));
    EXPECT_TRUE(reaches(at(Kind::Wall, 548, 200, 32, 300), {581, 320, 1, 8}));
    EXPECT_TRUE(reaches(at(Kind::Wall, 644, 200, 32, 300), {642, 320, 1, 8}));
    EXPECT_TRUE(reaches(at(Kind::Wall, 500, 168, 200, 32), {590, 200, 44, 1}));
    EXPECT_EQ(count_drawn(drawn_with(at(Kind::Wall, 602, 324, 4, 20)), "mount-balloon"), 0);
    EXPECT_EQ(count_drawn(drawn_with(at(Kind::Wall, 100, 100)), "mount-balloon"), 1);
}

TEST(Looks, ACoinInAShowerIsOneUprightSpriteThatTumbles) {
    std::set<int> frames;
    for (int tick = 0; tick < 60; ++tick) {
        const Canvas canvas = drawn_alone({Kind::Coin}, {.tick = tick, .velocity = {1, 2}});
        ASSERT_EQ(canvas.commands.size(), 1);
        EXPECT_NE(shapes_in(canvas), "");
        EXPECT_EQ(all_of<Sprite>(canvas)[0].angle, 0);
        frames.insert(all_of<Sprite>(canvas)[0].art.frame);
    }
    EXPECT_EQ(frames.size(), 7);
}

TEST(Mud, FromTheSideHasASurfaceOnlyOnTop) {
    Canvas canvas;
    draw_mud_from_the_side(canvas, {},
                           std::vector<Box>{{px(64), px(64), px(32), px(32)}, {px(64), px(96), px(32), px(32)}}, 0);
    ASSERT_EQ(count_drawn(canvas, "mud-surface"), 1);
    EXPECT_LT(all_of<Sprite>(canvas).front().to.y, 64);
}

}  // namespace
}  // namespace coop
