// What the picture, the overlay and the textbook make of the parts that combine.
#include <gmock/gmock.h>

#include "game/step.hpp"
#include "lab/mistakes/compared_run.hpp"
#include "lab/overlay.hpp"
#include "levels/level_file.hpp"
#include "render/drawing.hpp"

namespace coop {
namespace {

/// A level of `things` and a chicken, played with no key held.
struct OnShow {
    Level level;
    State state;
    Scratch scratch;

    explicit OnShow(const std::string& things)
        : level(parse_level("goal = 'none'\nthings = [{type = 'chicken', x = 100, y = 300}, " + things + "]", "a.toml")
                    .level.value()),
          state(start(level)) {}

    OnShow& wait(int ticks) {
        for (int n = 0; n < ticks; ++n) step(level, state, key::none, scratch);
        return *this;
    }
    Canvas picture() const {
        Canvas canvas;
        Scenery(level).draw(canvas, {}, {level, state, state}, state.tick);
        return canvas;
    }
    Sprite sprite(std::string_view name) const {
        const std::vector<Sprite> sprites = all_of<Sprite>(picture());
        const auto found = std::ranges::find(sprites, name, [](const Sprite& each) { return each.art.name; });
        return found != sprites.end() ? *found : Sprite{.tint = {.a = 0}};
    }
    std::vector<std::string> tags() const {
        Canvas canvas;
        Overlay().draw({canvas, {}, {level, state, state}, scratch, first_chicken}, false);
        std::vector<std::string> words;
        for (const Text& text : all_of<Text>(canvas)) words.push_back(text.text);
        return words;
    }
};

TEST(PartsShown, WhatIsNotThereSaysWhatItWaitsFor) {
    OnShow run(
        "{type = 'coin', x = 400, y = 100, after = 5}, {type = 'wall', x = 400, y = 200, while = 'red'},"
        "{type = 'spikes', x = 400, y = 400, blink = [5, 20]}");
    EXPECT_THAT(run.wait(10).tags(),
                testing::UnorderedElementsAre("waits for score 5", "waits for red on", "comes in 16"));
}

TEST(PartsShown, ABlinkingThingIsAGhostWhileAwayAndPulsesBeforeEachChange) {
    OnShow run("{type = 'wall', x = 400, y = 200, blink = [100, 100]}");
    EXPECT_EQ(run.wait(20).sprite("block").tint.a, 255);
    EXPECT_LT(run.wait(60).sprite("block").tint.a, 160);
    EXPECT_EQ(run.wait(40).sprite("block").tint.a, 51);
    EXPECT_GT(run.wait(60).sprite("block").tint.a, 100);
}

TEST(PartsShown, ASpoutSwellsAndThenWhatItEmitsIsDrawn) {
    OnShow run("{type = 'wall', x = 400, y = 200, emit = {thing = 'coin', every = 60, count = 3, spread = 90}}");
    const float at_rest = run.wait(10).sprite("spout").to.w;
    EXPECT_GT(run.wait(49).sprite("spout").to.w, at_rest * 1.2F);
    EXPECT_THAT(run.tags(), testing::ElementsAre("emits in 1"));
    EXPECT_EQ(count_drawn(run.picture(), "coin"), 0);
    EXPECT_EQ(count_drawn(run.wait(5).picture(), "coin"), 3);
}

TEST(PartsShown, ATellShowsItsLineOrItsMarkAndItsClock) {
    OnShow charge("{type = 'fox', x = 400, y = 300, range = 999, attacks = [{do = 'charge'}]}");
    EXPECT_GT(count_drawn(charge.wait(10).picture(), "chevron"), 10);
    EXPECT_THAT(charge.tags(), testing::ElementsAre("charges in 30"));
    OnShow leap("{type = 'fox', x = 400, y = 300, range = 999, attacks = [{do = 'leap'}]}");
    EXPECT_NEAR(leap.wait(10).sprite("mark").to.centre().x, 112, 1);
}

TEST(PartsShown, TheMendedTextbookAgreesWithTheGameOnWhatIsEmitted) {
    const std::string things =
        "{type = 'wall', x = 400, y = 296, emit = {thing = 'coin', every = 30, angle = 180}},"
        "{type = 'wall', x = 600, y = 100, emit = {thing = {type = 'ball', breaks = true}, every = 20}},"
        "{type = 'wall', x = 800, y = 100, emit = {thing = 'ball', every = 50, angle = 90}}";
    OnShow game(things), book(things);
    Textbook textbook(Mistake::None);
    for (int n = 0; n < 150; ++n) step_by_the_book(textbook, book.level, book.state, key::none, book.scratch);
    EXPECT_EQ(game.wait(150).state.score, 2);
    EXPECT_EQ(book.state.score, 2);
    EXPECT_EQ(book.state.emitted, game.state.emitted);
}

}  // namespace
}  // namespace coop
