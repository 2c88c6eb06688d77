// The real loop, on SDL's dummy drivers, for the state that only SDL can report.
#include "sdl/window.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

namespace coop {
namespace {

struct ScriptedScreen : Screen {
    using Screen::Screen;
    void handle(const Input& /*input*/) override {}
    void draw(Canvas& /*canvas*/) override {}
    bool is_animated() const override { return animated; }
    bool wants_text() const override { return typing; }
    bool animated = false, typing = false;
};

TEST(WindowLoop, SetsTextInputThePointerAndTheScreensaverForEachKindOfScreen) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    App app(SOURCE_DIR, {});
    app.open<ScriptedScreen>();
    app.update(0);
    auto& scripted = dynamic_cast<ScriptedScreen&>(*app.top());

    std::vector<std::string> seen;
    run_in_window(app, [&] {
        seen.push_back(std::string(SDL_IsTextInputActive() == SDL_TRUE ? "text " : "") +
                       (SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE ? "pointer " : "") +
                       (SDL_IsScreenSaverEnabled() == SDL_TRUE ? "screensaver" : ""));
        scripted.typing = seen.size() == 2;
        scripted.animated = seen.size() == 3;
        return seen.size() == 5;
    });
    EXPECT_THAT(seen, testing::ElementsAre("pointer screensaver", "pointer screensaver", "text pointer screensaver", "",
                                           "pointer screensaver"));
}

}  // namespace
}  // namespace coop
