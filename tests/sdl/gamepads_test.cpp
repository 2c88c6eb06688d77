// SDL's virtual gamepads, through the real translation of events and into a game.
#include "app/player.hpp"
#include "sdl/devices.hpp"

namespace coop {
namespace {

class VirtualPads : public AppTest {
protected:
    VirtualPads() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_Init(SDL_INIT_GAMECONTROLLER);
    }
    ~VirtualPads() override {
        devices.reset();
        SDL_Quit();
    }

    void pump() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;)
            devices->translate(event, {640, 360}, [&](const Input& input) { app->handle(input); });
        app->update(0);
    }
    SDL_JoystickID plug_in(Uint16 model) {
        const SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                          .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                          .naxes = SDL_CONTROLLER_AXIS_MAX,
                                          .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                          .vendor_id = 0x1209,
                                          .product_id = model};
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(SDL_JoystickAttachVirtualEx(&pad));
        pump();
        return id;
    }
    void pull_out(SDL_JoystickID pad) {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == pad) SDL_JoystickDetachVirtual(index);
        }
        pump();
    }
    void set(SDL_JoystickID pad, int button, Uint8 down) {
        SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(pad), button, down);
        pump();
    }
    void push(SDL_JoystickID pad, int button) {
        set(pad, button, 1);
        set(pad, button, 0);
    }

    std::optional<Devices> devices{std::in_place};
};

TEST_F(VirtualPads, JoinLeaveComeBackAndWinALevelForTwo) {
    play("players = 2\nlegend.P = { type = 'switch', hold = true }\nmap = 'P.@...G.E'");
    SDL_JoystickID second = plug_in(1), first = plug_in(2);
    const SDL_JoystickID third = plug_in(3);
    for (const SDL_JoystickID pad : {second, first, third}) push(pad, pad::a);
    EXPECT_EQ(state().players.size(), 3U);
    for (const int button : {pad::start, pad::x, pad::b}) push(third, button);
    EXPECT_EQ(state().players.size(), 2U);

    pull_out(first);
    pull_out(second);
    second = plug_in(1);
    first = plug_in(2);
    set(first, pad::left, 1);
    set(second, pad::right, 1);
    wait(5);
    EXPECT_EQ(state().players[0].held, key::left);
    EXPECT_EQ(state().players[1].held, key::right);
    wait(120);
    EXPECT_EQ(state().status, Status::Won);
}

}  // namespace
}  // namespace coop
