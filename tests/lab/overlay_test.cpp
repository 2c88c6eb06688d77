#include "lab/overlay.hpp"

#include <gmock/gmock.h>

#include "game/step.hpp"
#include "render/drawing.hpp"

namespace coop {
namespace {

TEST(Overlay, OutlinesAContactThreePixelsOutForAQuarterOfASecondEvenWhenItIsGone) {
    const Level level = level_of({at(Kind::Chicken, 500, 100), at(Kind::Coin, 510, 110, 100, 100)});
    State state = start(level);
    Scratch scratch;
    Overlay overlay;
    int ticks_outlined = 0;
    for (int n = 0; n < 40; ++n) {
        step(level, state, key::none, scratch);
        overlay.listen(state, scratch.events);
        Canvas canvas;
        overlay.draw({canvas, {}, {level, state, state}, scratch, first_chicken});
        ticks_outlined += std::ranges::any_of(all_of<Fill>(canvas), [](const Fill& fill) {
            return fill.colour == rgb(0x00e0ff) && fill.rect.x == 613 && fill.rect.h > 100;
        });
    }
    EXPECT_EQ(ticks_outlined, 15);
}

TEST(Overlay, OutlinesNothingWhileTheChickenMeetsNothing) {
    const Level level = level_of({at(Kind::Chicken, 100, 100), at(Kind::Coin, 510, 110)});
    State state = start(level);
    Scratch scratch;
    Overlay overlay;
    step(level, state, key::none, scratch);
    overlay.listen(state, scratch.events);
    Canvas canvas;
    overlay.draw({canvas, {}, {level, state, state}, scratch, first_chicken});
    EXPECT_EQ(std::ranges::count(all_of<Fill>(canvas), ink::contact, &Fill::colour), 0);
}

}  // namespace
}  // namespace coop
