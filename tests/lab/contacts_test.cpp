#include "lab/moves.hpp"

#include <gmock/gmock.h>

#include "game/step.hpp"
#include "levels/level_file.hpp"
#include "render/drawing.hpp"

namespace coop {
namespace {

/// The text of the moves panel after one tick, with the level's one ball inspected.
std::vector<std::string> panel_for_ball(const std::string& ball) {
    const Level level = parse_level(
                            "goal = 'none'\nthings = [{ type = 'chicken', x = 500, y = 500 },"
                            "{ type = 'wall', x = 100, y = 100, w = 100, h = 100 },"
                            "{ type = 'ball', w = 20, h = 20, " +
                                ball + " }]",
                            "a.toml")
                            .level.value();
    const State before = start(level);
    State now = before;
    Scratch scratch;
    step(level, now, key::none, scratch);
    Canvas canvas;
    Panels panels(canvas, canvas.area.w);
    draw_moves_panel({canvas, {}, {level, before, now}, scratch, first_chicken, level.first(Kind::Ball)}, panels);
    std::vector<std::string> words;
    for (const Text& text : all_of<Text>(panels.all.front().canvas)) words.push_back(text.text);
    return words;
}

TEST(Contacts, AnInspectedBallShowsTheNormalOfWhatItHit) {
    EXPECT_THAT(panel_for_ball("x = 78, y = 120, vx = 5, vy = 1"), testing::Contains(" (-1, 0)"));
    EXPECT_THAT(panel_for_ball("x = 120, y = 200, vx = 1, vy = -5"), testing::Contains(" (0, 1)"));
    EXPECT_THAT(panel_for_ball("x = 20, y = 20, vx = 5, vy = 1"), testing::Contains("none").Times(2));
}

TEST(Contacts, AnInspectedBallShowsTheDepthsOfItsPushOut) {
    EXPECT_THAT(panel_for_ball("x = 86, y = 110, vx = -1, vy = 0"), testing::Contains("(6, 30), out along x"));
}

}  // namespace
}  // namespace coop
