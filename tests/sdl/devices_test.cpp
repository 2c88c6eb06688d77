#include <gmock/gmock.h>

#include "sdl/devices.hpp"

namespace coop {
namespace {

class Translating : public testing::Test {
protected:
    Translating() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_Init(SDL_INIT_GAMECONTROLLER);
    }
    ~Translating() override {
        devices.reset();
        SDL_Quit();
    }
    std::vector<Input> pumped() {
        std::vector<Input> inputs;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            devices->translate(event, {640, 360}, [&](const Input& input) { inputs.push_back(input); });
        return inputs;
    }
    static auto is(Input::Type type, int code = 0) {
        return testing::AllOf(testing::Field(&Input::type, type), testing::Field(&Input::code, code));
    }

    std::optional<Devices> devices{std::in_place};
};

TEST_F(Translating, ADroppedFileGivesItsPathAndDroppedTextNothing) {
    pumped();
    for (const Uint32 type : {SDL_DROPTEXT, SDL_DROPFILE}) {
        SDL_Event event{.drop = {.type = type, .file = SDL_strdup("/a/лес.zip")}};
        SDL_PushEvent(&event);
    }
    const std::vector<Input> inputs = pumped();
    ASSERT_THAT(inputs, testing::ElementsAre(is(Input::Dropped, 0)));
    EXPECT_EQ(inputs[0].text, "/a/лес.zip");
}

TEST_F(Translating, OnARussianLayoutKeysGoByPlaceAndShortcutsByTheirLatinLetter) {
    pumped();
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, 0x446}}};
    SDL_PushEvent(&event);
    event.key.keysym = {SDL_SCANCODE_W, 'z'};  // French.
    SDL_PushEvent(&event);
    const std::vector<Input> inputs = pumped();
    ASSERT_THAT(inputs,
                testing::ElementsAre(is(Input::KeyDown, scan::letter('w')), is(Input::KeyDown, scan::letter('w'))));
    EXPECT_EQ(inputs[0].letter, 'w');
    EXPECT_EQ(inputs[1].letter, 'z');
}

TEST_F(Translating, AGamepadCanBePluggedInUsedAndPulledOut) {
    pumped();
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    EXPECT_THAT(pumped(), testing::Contains(is(Input::PadFound)));
    SDL_Joystick* stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    pumped();
    SDL_JoystickSetVirtualButton(stick, pad::a, 1);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, 30'000);
    EXPECT_THAT(pumped(), testing::IsSupersetOf({is(Input::PadDown, pad::a), is(Input::PadDown, pad::stick_right)}));
    SDL_JoystickDetachVirtual(index);
    EXPECT_THAT(pumped(), testing::Contains(is(Input::PadLost)));
}

}  // namespace
}  // namespace coop
