// What a player sees as a level is played: skills, timers, chicks, signs, blows and the HUD.
#include "render/scene.hpp"

#include <gmock/gmock.h>

#include "game/step.hpp"
#include "render/drawing.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

struct Watched {
    explicit Watched(Level played) : level(std::move(played)), state(start(level)), scene(level, state) {}

    void hold(Keys keys, int ticks) {
        for (int n = 0; n < ticks; ++n) {
            step(level, state, keys, scratch);
            scene.advance(level, state, scratch.events);
        }
    }
    Canvas picture() const {
        Canvas canvas;
        scene.draw(canvas, {}, {level, state, state});
        scene.draw_labels(canvas, {}, {level, state, state}, canvas.area);
        draw_hud(canvas, level, state);
        return canvas;
    }
    std::ptrdiff_t count(std::string_view sprite) const { return count_drawn(picture(), sprite); }
    bool says(std::string_view words) const {
        return std::ranges::count(all_of<Text>(picture()), words, &Text::text) > 0;
    }
    bool fills_with(Colour colour) const {
        return std::ranges::any_of(all_of<Fill>(picture()), [&](Fill fill) {
            return fill.colour.r == colour.r && fill.colour.g == colour.g && fill.colour.b == colour.b;
        });
    }

    Level level;
    State state;
    Scene scene;
    Scratch scratch;
};

Level yard_with_dash(std::vector<Thing> things) {
    things.push_back(at(Kind::Chicken, 100, 300));
    Level level = level_of(std::move(things));
    level.tuning.dash = px(10);
    return level;
}

TEST(Scene, ADashWindsUpLeavesATrailAndMarksWhenItIsReady) {
    Watched run(yard_with_dash({}));
    EXPECT_EQ(run.count("bolt"), 1);
    run.hold(key::action, 1);
    EXPECT_EQ(run.count("chicken-dash"), 0);
    run.hold(key::none, 5);
    EXPECT_GT(run.count("chicken-dash"), 3);
    run.hold(key::none, 22);
    EXPECT_EQ(run.count("bolt"), 0);
    run.hold(key::none, 1);
    EXPECT_EQ(run.count("bolt"), 1);
    EXPECT_EQ(run.count("ring"), 1);
}

TEST(Scene, ATimedGateLeavesAFrameThatCountsDown) {
    Thing timed = at(Kind::Switch, 130, 300);
    timed.time = 120;
    Watched run(yard_with_dash({timed, at(Kind::Gate, 600, 300)}));
    run.hold(key::right, 20);
    EXPECT_EQ(run.count("gate-open"), 1);
    EXPECT_EQ(run.count("switch-on"), 1);
    const std::ptrdiff_t dots = run.count("disc");
    run.hold(key::none, 60);
    EXPECT_LT(run.count("disc"), dots);
    run.hold(key::none, 60);
    EXPECT_EQ(run.count("gate"), 1);
}

TEST(Scene, OnlyACrumbleThatWillComeBackLeavesAnOutline) {
    for (const int back : {0, 120}) {
        Thing crumble = at(Kind::Crumble, 126, 300);
        crumble.delay = 10;
        crumble.back = back;
        Watched run(yard_with_dash({crumble}));
        run.hold(key::right, 2);
        EXPECT_EQ(run.count("crumble-cracked"), 1);
        run.hold(key::none, 15);
        EXPECT_EQ(run.count("crumble-gone"), back > 0 ? 1 : 0);
    }
}

TEST(Scene, ATrackIsDrawnWhileItsSawIsOutOfView) {
    Thing saw = at(Kind::Saw, 5000, 100);
    saw.by_x = px(-4500);
    saw.speed = pixel;
    EXPECT_THAT(all_of<Line>(Watched(yard_with_dash({saw})).picture()), testing::SizeIs(2));
}

TEST(Scene, RescuedChicksFollowInALineAndKeepUpWithAJump) {
    Watched run(yard_with_dash({at(Kind::Chick, 130, 300), at(Kind::Chick, 160, 300)}));
    const auto places = [&] {
        std::vector<float> behind;
        for (const Sprite& sprite : all_of<Sprite>(run.picture())) {
            if ((sprite.art.name == "chick" || sprite.art.name == "chick-hop") && sprite.to.y > 100)
                behind.push_back(static_cast<float>(to_pixels(run.state.bodies[first_chicken].corner.x)) - sprite.to.x);
        }
        return behind;
    };
    const auto in_line = testing::ElementsAre(testing::FloatNear(20, 8), testing::FloatNear(38, 10));
    run.hold(key::right, 60);
    EXPECT_THAT(places(), in_line);
    EXPECT_TRUE(run.says("2 / 2"));
    run.state.bodies[first_chicken].corner.x = px(900);
    const auto huddled = testing::ElementsAre(testing::FloatNear(8, 3), testing::FloatNear(15, 3));
    run.hold(key::none, 1);
    EXPECT_THAT(places(), huddled);
    run.scene.cut_to(run.level, run.state);
    EXPECT_THAT(places(), huddled);
}

TEST(Scene, ASignSpeaksOnlyWhileTheChickenIsNear) {
    Thing sign = at(Kind::Sign, 300, 300);
    sign.text = 1;
    Level level = yard_with_dash({sign});
    level.texts.emplace_back("Mind the gap");
    Watched run(level);
    EXPECT_FALSE(run.says("Mind the gap"));
    run.hold(key::right, 45);
    EXPECT_TRUE(run.says("Mind the gap"));
}

TEST(Speech, FadesOnlyWhereItWouldHideTheChicken) {
    const auto opacity_with_chicken_at = [](Point at) {
        Canvas canvas;
        draw_speech(canvas, "Mind the mud.", around(screen.centre(), 60, 60), std::array{around(at, 24, 24)});
        return all_of<Fill>(canvas).at(1).colour.a;
    };
    EXPECT_EQ(opacity_with_chicken_at(screen.centre()), 255);
    EXPECT_LT(opacity_with_chicken_at(screen.centre() - Point{0, 60}), 100);
}

TEST(Speech, StaysOnTheCanvasWhateverItsLengthAndPlace) {
    for (const std::string& text : {std::string("꼬꼬댁"), std::string(100'000, 'w'), "a" + std::string(99, '\n')}) {
        for (const Point at : {Point{0, 0}, Point{1280, 720}, Point{-50, 360}, screen.centre()}) {
            Canvas canvas;
            draw_speech(canvas, text, around(at, 60, 60));
            const Rect bubble = all_of<Fill>(canvas).at(0).rect;
            EXPECT_NEAR(bubble.clipped(screen).w, bubble.w, 0.01);
            EXPECT_NEAR(bubble.clipped(screen).h, bubble.h, 0.01);
        }
    }
}

TEST(Scene, ABossIsFeltWithinTheOptionsAndCountedByTheHud) {
    Thing boss = at(Kind::Fox, 130, 280, 96, 72);
    boss.hits = 1;
    boss.rage = whole;
    Level level = yard_with_dash({boss, at(Kind::Exit, 900, 500)});
    level.goal = Goal::Beat;
    Watched run(level);
    EXPECT_TRUE(run.says("1 to beat"));
    EXPECT_EQ(run.count("exit-closed"), 1);
    run.hold(key::action, 3);
    EXPECT_TRUE(run.says("0 to beat"));
    EXPECT_EQ(run.count("exit-open"), 1);
    EXPECT_GT(run.count("star"), 10);
    EXPECT_TRUE(run.fills_with(ink::gold));
    EXPECT_NE(run.scene.view(1, screen, 1).origin.x, 0);
    run.scene.shake = run.scene.flashes = false;
    EXPECT_FALSE(run.fills_with(ink::gold));
    EXPECT_EQ(run.scene.view(1, screen, 1).origin.x, 0);
}

TEST(Hud, TheTimeLeftTurnsRedInItsLastSeconds) {
    Level level = yard_with_dash({});
    level.time_limit = 11 * ticks_per_second;
    Watched run(level);
    EXPECT_TRUE(run.says("0:11 left"));
    EXPECT_FALSE(run.fills_with(ink::barn));
    run.hold(key::none, 61);
    EXPECT_TRUE(run.says("0:10 left"));
    EXPECT_TRUE(run.fills_with(ink::barn));
}

TEST(Speech, ShowsEveryLineThatTheScreenHasRoomFor) {
    std::string text;
    for (int n = 1; n <= 30; ++n) text += std::to_string(n) + "\n";
    Canvas canvas;
    draw_speech(canvas, text, around(screen.centre(), 60, 60));
    EXPECT_EQ(all_of<Text>(canvas).back().text, "30");
}

TEST(Speech, AWrappedLineRunsTheWayOfItsParagraph) {
    EXPECT_THAT(Canvas{}.wrap("שלום Space\nSpace שלום", 1, 4),
                testing::ElementsAre("שלום", "\u200FSpace", "Space", "\u200Eשלום"));
}

TEST(Scene, AHeapOfHugeThingsOfAnyKindCostsAFewScreensAndHidesNoChicken) {
    for (const KindRow& row : kinds) {
        if (row.kind == Kind::Chicken || row.kind == Kind::Egg) continue;
        std::vector<Thing> things{at(Kind::Chicken, 100, 100)};
        for (int n = 0; n < 300; ++n) things.push_back(at(row.kind, n, n, 3000, 3000));
        const Level level = level_of(things);
        Canvas canvas;
        draw_start(canvas, {}, level);
        float painted = 0;
        const auto paint = [&](Rect rect) {
            if (rect.overlaps(screen)) painted += rect.clipped(screen).w * rect.clipped(screen).h;
        };
        for (const Sprite& sprite : all_of<Sprite>(canvas)) paint(sprite.only.value_or(sprite.to));
        for (const Fill& fill : all_of<Fill>(canvas)) paint(fill.rect);
        EXPECT_LT(painted, 40 * screen.w * screen.h) << row.name;
        EXPECT_TRUE(std::ranges::any_of(all_of<Sprite>(canvas), [](const Sprite& sprite) {
            return sprite.art.name.starts_with("chicken");
        })) << row.name;
    }
}

}  // namespace
}  // namespace coop
