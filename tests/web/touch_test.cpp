#include "app/app.hpp"
#include "app/campaign/world_map.hpp"
#include "app/menus/title.hpp"
#include "app/player.hpp"
#include "editor/library/my_levels.hpp"
#include "web/touch_layout.hpp"

namespace coop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view touch_pen = "map = '''\n##########\n#.@......#\n##########\n'''\n";

class Phone : public AppTest {
protected:
    Phone() { app->set_touch(true); }

    std::vector<std::string> thumb_labels() const {
        std::vector<std::string> labels;
        for (const TouchButton& button : touch_layout(*app).thumbs) labels.push_back(button.label);
        return labels;
    }
};

TEST_F(Phone, EachModeHasItsOwnControls) {
    play(touch_pen);
    EXPECT_THAT(thumb_labels(), ElementsAre("Left", "Right", "Up", "Down"));
    play("physics.dash = 9\n" + std::string(touch_pen));
    EXPECT_THAT(thumb_labels(), ElementsAre("Left", "Right", "Up", "Down", "Dash"));
    play("mode = 'platform'\n" + std::string(touch_pen));
    EXPECT_THAT(thumb_labels(), ElementsAre("Left", "Right", "Jump", "Drop"));
    play("mode = 'fly'\n" + std::string(touch_pen));
    EXPECT_THAT(thumb_labels(), ElementsAre("Steer", "Fly", "Brake", "Throw"));
    app->profile.settings.point_to_steer = false;
    EXPECT_THAT(thumb_labels(), ElementsAre("Left", "Right", "Fly", "Brake", "Throw"));
}

TEST_F(Phone, ControlsWorkWhateverIsBound) {
    play(touch_pen);
    app->profile.settings.bindings = {};
    const Vec before = chicken();
    app->handle(touch_layout(*app).thumbs[1].press);
    wait(10);
    EXPECT_GT(chicken().x, before.x);
    EXPECT_EQ(app->device, Device::Touch);
}

TEST_F(Phone, PromptsFollowTheDevice) {
    app->open<TitleScreen>();
    Canvas canvas;
    run_frame(*app, {.by_touch = true}, canvas);
    EXPECT_THAT(words(), Not(HasSubstr("Enter")));
    EXPECT_TRUE(run_frame(*app, {}, canvas).drawn);
    EXPECT_THAT(words(), HasSubstr("Enter"));
}

TEST_F(Phone, TheFirstTapOnTheMapOnlyShowsALevel) {
    app->profile.settings.open_all = true;
    app->open<WorldMap>();
    click("Sack Race");
    EXPECT_TRUE(app->top_is<WorldMap>());
    click("Sack Race");
    EXPECT_TRUE(app->top_is<PlayScreen>());
    EXPECT_THAT(words(), HasSubstr("Press Dash "));
}

TEST_F(Phone, TwoFingersScrollTheEditorsSettings) {
    open_editor(*app, save("level.toml", touch_pen));
    wait(1);
    const std::string before = words();
    app->handle({.type = Input::PointerDown, .code = mouse::middle, .at = {1100, 380}});
    app->handle({.type = Input::PointerMove, .at = {1100, 180}});
    EXPECT_NE(words(), before);
}

TEST_F(Phone, AHintNamesTheButtonsOfItsMode) {
    play("mode = 'fly'\ngoal = 'none'\nhint = '{up}, {down}, {action}, {pointer}'\n" + std::string(touch_pen));
    EXPECT_THAT(words(), HasSubstr("the stick, Brake, Throw, a finger"));
}

using Gamepad = AppTest;

TEST_F(Gamepad, BackTogglesTheOverlayUnlessItIsBound) {
    constexpr int back = 4;
    play(touch_pen);
    tap_button(back);
    EXPECT_TRUE(app->debug);
    rebind(app->profile.settings.bindings, Action::Act, BindingSlot::Button, back);
    tap_button(back);
    EXPECT_TRUE(app->debug);
}

}  // namespace
}  // namespace coop
