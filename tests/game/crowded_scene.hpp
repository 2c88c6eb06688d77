// Random levels with heaps and swarms of balls in them.
#pragma once

#include "game/random_scene.hpp"

namespace coop {

/// A random level, with some dozens more balls in each of a few places. Some of these lie in solids or on the edges.
inline Level crowded_level(Dice& dice) {
    std::vector<std::uint64_t> parts(static_cast<std::size_t>(dice.among({0, 4, 16})));
    for (std::uint64_t& part : parts) part = dice.next();
    Level level = random_level(dice, parts);
    level.goal = Goal::None;
    if (dice.one_in(3)) level.bounds = grown(arena, px(256));
    for (int heaps = dice.between(1, 3); heaps > 0; --heaps) {
        const Style style = random_style(dice);
        const Thing model = random_thing(dice, style, Kind::Ball);
        const Fixed spread = dice.among({0, px(32), px(192)});
        const bool alike = dice.one_in(3);
        for (int n = dice.between(20, 50); n > 0; --n) {
            Thing ball = alike ? model : random_thing(dice, style, Kind::Ball);
            const Vec offset{random_length(dice, style, 0, spread), random_length(dice, style, 0, spread)};
            ball.box = placed(ball.box, model.box.corner() + offset);
            ball.harmless = 1;
            level.things.push_back(ball);
        }
    }
    return level;
}

}  // namespace coop
