// Small levels to draw, and a way to look at what was drawn.
#pragma once

#include <algorithm>

#include "game/level.hpp"
#include "render/canvas.hpp"

namespace coop {

inline Level level_of(std::vector<Thing> things, Box bounds = {0, 0, px(1280), px(720)}) {
    Level level{.goal = Goal::None, .bounds = bounds, .things = std::move(things)};
    prepare(level);
    return level;
}

inline Thing at(Kind kind, int x, int y, int w = 24, int h = 24) {
    return {kind, {x * pixel, y * pixel, w * pixel, h * pixel}};
}

template <class Shape>
std::vector<Shape> all_of(const Canvas& canvas) {
    std::vector<Shape> shapes;
    for (const Command& command : canvas.commands) {
        if (const auto* shape = std::get_if<Shape>(&command)) shapes.push_back(*shape);
    }
    return shapes;
}

inline std::ptrdiff_t count_drawn(const Canvas& canvas, std::string_view name) {
    return std::ranges::count(all_of<Sprite>(canvas), name, [](const Sprite& sprite) { return sprite.art.name; });
}

}  // namespace coop
