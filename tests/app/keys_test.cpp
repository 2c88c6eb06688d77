// Keys that are down while one screen gives way to another, and rebinding.
#include "app/menus/options.hpp"
#include "app/play/level_menu.hpp"
#include "app/play/results.hpp"
#include "app/player.hpp"

namespace coop {
namespace {

using testing::Contains;
using testing::HasSubstr;

class HeldThroughMenus : public AppTest {
protected:
    static constexpr std::string_view ground =
        "mode = 'platform'\nmap = '''\n.........\n.........\n@.......o\n#########\n'''";

    void repeat(int key) { app->handle({.type = Input::KeyDown, .code = key, .repeat = true}); }
    Keys next_keys() {
        wait(1);
        playing = dynamic_cast<PlayScreen*>(app->top());
        return state().players[0].held;
    }
};

TEST_F(HeldThroughMenus, ADirectionOutlastsAPause) {
    play(ground);
    for (const Input& press : {Input{Input::KeyDown, scan::right}, Input{Input::PadDown, pad::stick_right}}) {
        app->handle(press);
        tap(scan::escape);
        wait(2);
        tap(scan::escape);
        EXPECT_EQ(next_keys(), key::right);
        app->handle({press.is_key() ? Input::KeyUp : Input::PadUp, press.code});
        EXPECT_EQ(next_keys(), key::none);
    }
}

TEST_F(HeldThroughMenus, OneGamepadDoesNotLetGoOfAnothersButton) {
    play(ground);
    for (const int device : {1, 2}) app->handle({.type = Input::PadDown, .code = pad::right, .device = device});
    EXPECT_EQ(next_keys(), key::right);
    app->handle({.type = Input::PadUp, .code = pad::right, .device = 2});
    EXPECT_EQ(next_keys(), key::right);
    tap(scan::escape);
    wait(2);
    tap(scan::escape);
    EXPECT_EQ(next_keys(), key::right);
    app->handle({.type = Input::PadUp, .code = pad::right, .device = 1});
    EXPECT_EQ(next_keys(), key::none);
}

TEST_F(HeldThroughMenus, UnpluggingAGamepadEndsOnlyItsOwnHolds) {
    play(ground);
    app->handle({.type = Input::PadDown, .code = pad::right, .device = 1});
    app->handle({.type = Input::PadDown, .code = pad::down, .device = 2});
    EXPECT_EQ(next_keys(), key::right | key::down);
    app->handle({.type = Input::PadLost, .device = 2});
    tap(scan::enter);  // The game has paused itself.
    EXPECT_EQ(next_keys(), key::right);
}

TEST_F(HeldThroughMenus, ADirectionChangedDuringAPauseIsFollowedHoweverShortThePause) {
    play(ground);
    hold(scan::right);
    tap(scan::escape);
    release(scan::right);
    hold(scan::left);
    tap(scan::escape);
    EXPECT_EQ(next_keys(), key::left);
}

TEST_F(HeldThroughMenus, ADirectionOutlastsARetryAndTheNextLevel) {
    save("levels/2.toml", "name = 'Second'\nmap = '@....o'");
    ASSERT_TRUE(open_level(*app, save("levels/1.toml", "map = '@.o'")));
    hold(scan::right);
    for (const char* button : {"Play again", "Next level"}) {
        wait(90);
        click(button);
        EXPECT_EQ(next_keys(), key::right) << button;
    }
    EXPECT_EQ(playing->timeline().level().name, "Second");
}

TEST_F(HeldThroughMenus, ADirectionOutlastsTheLossOfAGamepad) {
    play(ground);
    hold(scan::right);
    app->handle({Input::PadLost});
    tap(scan::enter);
    EXPECT_EQ(next_keys(), key::right);
}

TEST_F(HeldThroughMenus, TheKeyThatEndsAPauseIsNoJump) {
    play(ground);
    for (const Input& pause : {Input{Input::KeyDown, scan::escape}, Input{Input::FocusLost}}) {
        app->handle(pause);
        wait(31);  // The play keys must rest first.
        hold(scan::space);
        EXPECT_EQ(next_keys(), key::none);
        repeat(scan::space);
        EXPECT_EQ(next_keys(), key::none);
        release(scan::space);
        tap(scan::space);
        EXPECT_EQ(next_keys(), key::action);
        wait(1);
    }
}

TEST_F(HeldThroughMenus, TheUpThatMovedThroughAMenuIsNoJump) {
    play(ground);
    tap(scan::escape);
    hold(scan::up);
    tap(scan::escape);
    EXPECT_EQ(next_keys(), key::none);
}

TEST_F(HeldThroughMenus, AJumpHeldThroughAPauseIsNotCutShort) {
    play(ground);
    hold(scan::space);
    wait(2);
    tap(scan::escape);
    wait(2);
    tap(scan::escape);
    EXPECT_EQ(next_keys(), key::action);
}

TEST_F(HeldThroughMenus, AKeyStillDownFromPlayDoesNotWorkTheMenu) {
    play("map = '''\n@\no\n'''");
    hold(scan::down);
    wait(90);
    const auto& results = dynamic_cast<ResultsScreen&>(*app->top());
    repeat(scan::down);
    EXPECT_EQ(results.selected, 0U);
    release(scan::down);
    hold(scan::down);
    EXPECT_EQ(results.selected, 1U);
    repeat(scan::down);
    EXPECT_EQ(results.selected, 2U);
}

TEST_F(HeldThroughMenus, AltWithEitherEnterTogglesFullScreenOnceAndChoosesNothing) {
    play(ground);
    tap(scan::escape);
    for (const int enter : {scan::enter, scan::keypad_enter}) {
        app->handle({.type = Input::KeyDown, .code = enter, .alt = true});
        app->handle({.type = Input::KeyDown, .code = enter, .repeat = true, .alt = true});
        EXPECT_EQ(app->profile.settings.full_screen, enter == scan::enter);
        EXPECT_TRUE(app->top_is<PauseScreen>());
    }
}

class Rebinding : public AppTest {
protected:
    Rebinding() {
        app->open<BindingsScreen>();
        wait(1);
    }
    void bind(Action action, BindingSlot slot, int key) {
        dynamic_cast<Menu&>(*app->top()).selected =
            3 * static_cast<std::size_t>(action) + static_cast<std::size_t>(slot);
        tap(scan::enter);
        tap(key);
    }
    Bindings& bindings() { return app->profile.settings.bindings; }
};

TEST_F(Rebinding, RefusesToTakeAnActionsOnlyKeyAndSaysWhy) {
    bind(Action::Pause, BindingSlot::SecondKey, scan::space);
    EXPECT_EQ(bindings(), default_bindings);
    EXPECT_THAT(app->messages(), Contains(HasSubstr("is all that \"Jump, dash, throw\" has")));
}

TEST_F(Rebinding, SaysWhatBecameOfTheActionThatHadTheKey) {
    bind(Action::Pause, BindingSlot::Key, scan::space);
    EXPECT_EQ(first_key(binding_of(bindings(), Action::Act)), scan::letter('p'));
    EXPECT_THAT(app->messages(), Contains("\"Jump, dash, throw\" now has key 19 in place of key 44."));
    bind(Action::Pause, BindingSlot::SecondKey, scan::letter('a'));
    EXPECT_THAT(app->messages(), Contains("\"Left\" no longer has key 4."));
}

TEST_F(Rebinding, TakesNoKeyThatTheSystemCannotName) {
    bind(Action::Act, BindingSlot::Key, 0);
    EXPECT_EQ(bindings(), default_bindings);
}

TEST_F(Rebinding, PointsOutAnActionThatTheSettingsFileLeftWithNoKey) {
    binding_of(bindings(), Action::Restart).keys = {};
    EXPECT_THAT(words(), HasSubstr("\"Restart\" has no key"));
}

TEST_F(Rebinding, NeverLeavesAnActionWithoutAKey) {
    for (const Action action : all_actions) {
        for (const Binding from : default_bindings) {
            for (const BindingSlot slot : {BindingSlot::SecondKey, BindingSlot::Key}) {
                rebind(bindings(), action, slot, from.keys[slot == BindingSlot::Key && from.keys[1] != 0 ? 1 : 0]);
                for (const Binding binding : bindings()) ASSERT_NE(first_key(binding), 0);
            }
        }
    }
}

}  // namespace
}  // namespace coop
