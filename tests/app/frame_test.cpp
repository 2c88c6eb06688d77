#include "app/app.hpp"

#include "app/editor_hands.hpp"
#include "app/menus/title.hpp"
#include "app/player.hpp"
#include "editor/library/my_levels.hpp"
#include "editor/screen/screen.hpp"

namespace coop {
namespace {

class Frames : public AppTest {
protected:
    FrameOutput frame(const FrameInput& input = {.seconds = 1.0 / 60}) { return run_frame(*app, input, canvas); }
    FrameOutput press(int key) { return frame({.inputs = {{Input::KeyDown, key}, {Input::KeyUp, key}}}); }

    Canvas canvas;
};

TEST_F(Frames, AreDrawnOnlyWhenSomethingHasChanged) {
    app->open<TitleScreen>();
    EXPECT_TRUE(frame().drawn);
    const std::size_t commands = canvas.commands.size();
    const FrameOutput still = frame();
    EXPECT_FALSE(still.drawn);
    EXPECT_TRUE(still.idle);
    EXPECT_TRUE(frame({.must_draw = true}).drawn);
    EXPECT_EQ(canvas.commands.size(), commands);
}

TEST_F(Frames, ShowAKeyInTheVeryNextOneThoughTheirLengthsAreUneven) {
    const auto drawn_x = [&] {
        for (const Command& command : canvas.commands) {
            const auto* sprite = std::get_if<Sprite>(&command);
            if (sprite != nullptr && sprite->art.name.starts_with("chicken")) return sprite->to.centre().x;
        }
        return 0.F;
    };
    for (const double rate : {59.94, 60.0, 60.05}) {
        play("map = '......@......o'");
        hold(scan::left);
        wait(1);
        release(scan::left);
        frame({.seconds = 1.3 / 60});  // A stall, which leaves the clock early in a tick.
        int frames = 0;
        const auto uneven = [&] { return 1 / rate + (++frames % 2 == 0 ? 0.001 : -0.001); };
        for (int turn = 0; turn < 10; ++turn) {
            for (int n = 0; n < 120; ++n) frame({.seconds = uneven()});
            const float before = drawn_x();
            const int key = turn % 2 == 0 ? scan::right : scan::left;
            frame({.inputs = {{Input::KeyDown, key}}, .seconds = uneven()});
            ASSERT_GT((drawn_x() - before) * (key == scan::right ? 1 : -1), 1) << rate << " a second, turn " << turn;
            release(key);
        }
    }
}

TEST_F(Frames, CarryEachSoundOnceAndTheWishForFullScreen) {
    app->open<TitleScreen>();
    EXPECT_THAT(press(scan::down).audio.sounds, testing::ElementsAre(Sound{Cue::Move}));
    EXPECT_TRUE(frame().audio.sounds.empty());
    EXPECT_EQ(frame().audio.tune, Tune::Map);
    EXPECT_TRUE(press(scan::f(11)).window.full_screen);
}

TEST_F(Frames, AskForTheLevelsTuneWithNoGapAcrossAPauseOrARetry) {
    play("mode = 'fly'\nmap = '@.o'");
    EXPECT_EQ(frame().audio.tune, Tune::Breeze);
    for (int n = 0; n < 2; ++n) EXPECT_EQ(press(scan::escape).audio.tune, Tune::Breeze);
    EXPECT_EQ(press(scan::letter('r')).audio.tune, Tune::Breeze);
    play("goal = 'endless'\nmap = '@.o'");
    EXPECT_EQ(frame().audio.tune, Tune::Rush);
}

TEST_F(Frames, HideThePointerAndHoldOffTheScreensaverOnlyInPlay) {
    const auto shown_and_allowed = [&] {
        const WindowWishes wishes = frame().window;
        return std::pair(wishes.pointer, wishes.screensaver);
    };
    play("map = '@.o'");
    EXPECT_EQ(shown_and_allowed(), std::pair(false, false));
    app->handle({Input::PointerMove});
    EXPECT_EQ(shown_and_allowed(), std::pair(true, false));
    wait(120);
    EXPECT_EQ(shown_and_allowed(), std::pair(false, false));
    tap(scan::escape);
    EXPECT_EQ(shown_and_allowed(), std::pair(true, true));
    tap(scan::escape);
    tap(scan::f(1));
    EXPECT_EQ(shown_and_allowed(), std::pair(true, false));
    app->handle({Input::FocusLost});
    EXPECT_EQ(shown_and_allowed(), std::pair(true, true));
}

TEST_F(Frames, AskForTextInputOnlyInATextField) {
    open_editor(*app, save("level.toml", "map = '@.o'\n"));
    EXPECT_FALSE(frame().window.text_input);
    ASSERT_TRUE(use_in_editor(*app, "lives"));
    EXPECT_TRUE(frame().window.text_input);
    const Point caret = frame().window.text_caret.centre();
    EXPECT_TRUE(find_in_editor(*app, "lives").value().holds(caret));
    EXPECT_EQ(frame({.inputs = {{.type = Input::KeyDown, .letter = 'c', .ctrl = true}}}).copied, "3");
    EXPECT_FALSE(frame().copied);
    EXPECT_FALSE(press(scan::escape).window.text_input);
    EXPECT_FALSE(press(scan::f(5)).window.text_input);
}

TEST_F(Frames, AreSilentWhileTheWindowIsMinimised) {
    app->open<TitleScreen>();
    const AudioOutput audio = frame({.inputs = {{Input::KeyDown, scan::down}}, .minimised = true}).audio;
    EXPECT_TRUE(audio.paused);
    EXPECT_TRUE(audio.sounds.empty());
    EXPECT_FALSE(frame().audio.paused);
}

TEST_F(Frames, SaveTheWindowsSizeOnlyOnceItHasBeenChanged) {
    app->open<TitleScreen>();
    press(scan::f(11));
    EXPECT_THAT(contents("settings.json"), testing::Not(testing::HasSubstr("window")));
    frame({.resized = WindowSize{900, 500}});
    app->quit();
    EXPECT_EQ(Profile(folder).settings.window, (WindowSize{900, 500}));
}

}  // namespace
}  // namespace coop
