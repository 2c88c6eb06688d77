// Sticks, rumble, and which device the prompts name.
#include "app/player.hpp"

namespace coop {
namespace {

class DevicesInPlay : public AppTest {
protected:
    void fly() {
        play(
            "mode = 'fly'\nbounds = { x = 0, y = 0, w = 4000, h = 4000 }\ngoal = 'none'\n"
            "things = [{ type = 'chicken', x = 2000, y = 2000 }]");
    }
    void lean(Point way, int device = 1) { app->handle({.type = Input::Lean, .device = device, .lean = way}); }
    void press_on_pad(int button) { app->handle({.type = Input::PadDown, .code = button, .device = 2}); }
    std::optional<Rumble> first_rumble() {
        Canvas canvas;
        for (int frame = 0; frame < 60; ++frame) {
            if (const auto all = run_frame(*app, {.seconds = 1.0 / 60}, canvas).rumbles; !all.empty()) return all[0];
        }
        return std::nullopt;
    }
};

TEST(Pointing, TurnsTheShortWayAndThrustsOnceNearlyThere) {
    constexpr Fixed turn = 5 * degree;
    EXPECT_EQ(keys_towards({0.1F, 0.1F}, 0, turn), key::none);
    EXPECT_EQ(keys_towards({1, 0}, 2 * degree, turn), key::up);
    EXPECT_EQ(keys_towards({1, 0}, 340 * degree, turn), key::right | key::up);
    EXPECT_EQ(keys_towards({0, -1}, 0, turn), key::left);
    EXPECT_EQ(keys_towards({0.5F, 0}, 20 * degree, turn), key::left);
}

TEST_F(DevicesInPlay, AStickFliesWhereItPointsAndTheReplayIsOfOrdinaryKeys) {
    fly();
    lean({0, -1});
    press_on_pad(pad::stick_up);
    lean({0.02F, 0}, 3);
    wait(5);
    EXPECT_EQ(playing->player().held, key::left);
    wait(55);
    EXPECT_EQ(playing->player().heading, 270 * degree);
    EXPECT_LT(chicken().y, px(1900));
    ComparedRun again(playing->replay());
    again.seek(again.last_tick());
    EXPECT_EQ(again.now().bodies[first_chicken].corner, chicken());
    app->handle({.type = Input::PadLost, .device = 1});
    EXPECT_EQ(app->lean(), Point{});
}

TEST_F(DevicesInPlay, WithoutPointingTheStickIsFourButtons) {
    app->profile.settings.point_to_steer = false;
    fly();
    lean({1, 0});
    press_on_pad(pad::stick_right);
    wait(5);
    EXPECT_EQ(playing->player().held, key::right);
}

TEST_F(DevicesInPlay, OnlyAGamepadInUseRumblesAndOnlyIfTheOptionIsOn) {
    play("map = '@^.o'");
    hold(scan::right);
    EXPECT_FALSE(first_rumble());
    for (const bool wanted : {true, false}) {
        relaunch();
        app->profile.settings.rumble = wanted;
        play("map = '@^.o'");
        press_on_pad(pad::right);
        EXPECT_EQ(first_rumble().value_or(Rumble{}).device, wanted ? 2 : 0);
    }
}

TEST_F(DevicesInPlay, AHintNamesTheDeviceLastUsed) {
    play("hint = 'Press {action}.'\nmap = '@..o'");
    EXPECT_THAT(words(), testing::HasSubstr("Press key 44."));
    app->set_touch(true);
    EXPECT_THAT(words(), testing::HasSubstr("Press Dash."));
    press_on_pad(pad::left_shoulder);
    EXPECT_THAT(words(), testing::HasSubstr("Press A."));
    app->set_touch(false);
    tap(scan::tab);
    EXPECT_THAT(words(), testing::HasSubstr("Press key 44."));
}

}  // namespace
}  // namespace coop
