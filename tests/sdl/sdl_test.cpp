#include <gmock/gmock.h>

#include "sdl/devices.hpp"
#include "sdl/painter.hpp"

namespace coop {
namespace {

class Painting : public testing::Test {
protected:
    Uint32 pixel_at(int x, int y) const {
        return static_cast<const Uint32*>(surface->pixels)[y * surface->pitch / 4 + x] & 0xffffff;
    }

    Image surface{SDL_CreateRGBSurfaceWithFormat(0, 400, 400, 32, SDL_PIXELFORMAT_RGB888)};
    Renderer renderer{SDL_CreateSoftwareRenderer(surface.get())};
    Painter painter{renderer.get(), SOURCE_DIR "/assets/sprites"};
    Canvas canvas;
};

TEST_F(Painting, TilesLeaveNoSeamAtAnAwkwardScale) {
    painter.begin(canvas, 1.37F);
    canvas.fill(screen, rgb(0x0000ff));
    canvas.tile({"wall", -1, "hills"}, screen, {3.3F, 7.7F, 53, 53});
    painter.paint(canvas);
    for (int n = 0; n < 400 * 400; ++n) ASSERT_LT(pixel_at(n % 400, n / 400) & 0xff, 0xc0U) << n;
}

TEST_F(Painting, OneSpriteKeepsEachOfAThemesTintsApart) {
    painter.begin(canvas, 1);
    canvas.sprite({{"wall", -1, "stone"}, {0, 0, 64, 64}});
    canvas.sprite({{"wall", -1, "stone"}, {64, 0, 64, 64}, rgb(0xff0000)});
    painter.paint(canvas);
    EXPECT_GT(pixel_at(10, 10) & 0xffff, 0U);
    EXPECT_EQ(pixel_at(74, 10) & 0xffffff, pixel_at(10, 10) & 0xff0000);
}

TEST_F(Painting, ASpriteKeptAtAWholeAngleLiesWhereOneTurnedAfreshDoes) {
    const auto covered = [&](float angle) {
        painter.begin(canvas, 1);
        canvas.fill(screen, rgb(0x0000ff));
        canvas.sprite({{"wall", -1, "hills"}, {100, 120, 90, 40}, {}, angle});
        painter.paint(canvas);
        std::vector<bool> dots;
        for (int n = 0; n < 400 * 400; ++n) dots.push_back((pixel_at(n % 400, n / 400) & 0xff) < 0xc0);
        return dots;
    };
    for (const float angle : {30.F, -100.F}) {
        const std::vector<bool> kept = covered(angle), afresh = covered(angle + 0.01F);
        int differing = 0;
        for (std::size_t n = 0; n < kept.size(); ++n) differing += kept[n] != afresh[n] ? 1 : 0;
        EXPECT_LT(differing, 2 * (90 + 40)) << "more than its outline, at " << angle;
        EXPECT_GT(std::count(kept.begin(), kept.end(), true), 80 * 40);
    }
}

TEST_F(Painting, AMissingSpriteIsReportedOnceAndDrawnAsAChequer) {
    painter.begin(canvas, 1);
    canvas.sprite({{"goose"}, {0, 0, 20, 20}});
    canvas.sprite({{"goose"}, {30, 0, 40, 40}});
    painter.paint(canvas);
    EXPECT_THAT(painter.take_faults(), testing::ElementsAre(testing::HasSubstr("goose.svg")));
    EXPECT_NE(pixel_at(2, 2), pixel_at(10, 2));
}

TEST_F(Painting, TextThatThePreferredFontLacksComesFromAnother) {
    const auto drawn = [&](const char* text) {
        painter.begin(canvas, 1);
        canvas.fill(screen, rgb(0));
        canvas.text(text, {10, 30}, 40, rgb(0xffffff));
        painter.paint(canvas);
        return std::string(static_cast<const char*>(surface->pixels), static_cast<std::size_t>(surface->pitch) * 60);
    };
    // Two letters that the font lacked would both be its one empty box.
    EXPECT_FALSE(drawn("ש") == drawn("ל"));
}

TEST_F(Painting, AnEmojiIsInColourAndAsTallAsTheLine) {
    painter.begin(canvas, 1);
    canvas.fill(screen, rgb(0));
    canvas.text("a\U0001F414b", {10, 100}, 20, rgb(0x0000ff));
    painter.paint(canvas);
    int red = 0;
    for (int n = 0; n < 400 * 400; ++n) {
        const int x = n % 400, y = n / 400;
        red += pixel_at(x, y) >> 16 > 0xa0 ? 1 : 0;
        if (pixel_at(x, y) != 0) ASSERT_TRUE(y > 84 && y < 116 && x < 70) << x << ", " << y;
    }
    EXPECT_GT(red, 20) << "needs a colour emoji font, such as fonts-noto-color-emoji";
    EXPECT_NEAR(canvas.measure("a\U0001F414b", 20) - canvas.measure("ab", 20), 25, 5);
}

// The widths and the clipping matter under sdl2-compat, which blends the last pixels of a row differently.
TEST_F(Painting, ATranslucentPanelIsOneEvenColourAtAnyWidthAndHoweverItIsCutOff) {
    const auto expect_even = [&](Rect panel, Rect clip) {
        canvas = {};
        painter.begin(canvas, 1);
        canvas.fill(screen, rgb(0xffffff));
        canvas.fill({0, 0, 400, 50}, rgb(0xff0000).faded(0.3F));
        canvas.clip(clip);
        canvas.fill(panel, rgb(0x204060).faded(0.8F));
        painter.paint(canvas);
        for (int x = 0; x < 400; ++x) {
            const Point centre{static_cast<float>(x) + 0.5F, 70};
            const Uint32 expected = panel.holds(centre) && clip.holds(centre) ? 0x4d6680 : 0xffffff;
            for (const int shift : {0, 8, 16})
                ASSERT_NEAR(pixel_at(x, 70) >> shift & 0xff, expected >> shift & 0xff, 2) << x << " of " << panel.w;
        }
    };
    for (const float w : {21.F, 22.F, 23.F, 24.F, 391.F, 500.F}) {
        expect_even({3, 51, w, 40}, screen);
        expect_even({-5, 51, w, 40}, screen);
        expect_even({3, 51, w, 40}, {6, 0, 101, 400});
    }
}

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
