#include "app/frame.hpp"

#include "app/menus/title.hpp"
#include "app/player.hpp"

namespace coop {
namespace {

class Frames : public Player {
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

TEST_F(Frames, CarryEachSoundOnceAndTheWishForFullScreen) {
    app->open<TitleScreen>();
    EXPECT_THAT(press(scan::down).audio.sounds, testing::ElementsAre(Sound{Cue::Move}));
    EXPECT_TRUE(frame().audio.sounds.empty());
    EXPECT_EQ(frame().audio.tune, Mode::Walk);
    EXPECT_TRUE(press(scan::f(11)).window.full_screen);
}

}  // namespace
}  // namespace coop
