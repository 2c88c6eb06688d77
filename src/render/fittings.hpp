// Ironwork and carpentry, built to any size: a lift that is a press, and what holds a switch up.
#pragma once

#include "game/kinds.hpp"
#include "render/view.hpp"

namespace coop {

/// Whether a lift is a block that pushes, rather than a plank to stand on.
constexpr bool is_press(const Thing& lift, Mode mode) {
    return mode == Mode::Walk || lift.box.h > px(32) || 2 * lift.box.h > lift.box.w;
}

/// An iron block, with warning stripes on the faces that lead and a cog that turns as it moves.
void draw_press(Canvas& canvas, const Thing& lift, Rect box, Point velocity, int tick);

struct Mount {
    enum Form : std::uint8_t { Slab, Post, LeftBracket, RightBracket, Ropes, Balloon };
    Form form;
    Fixed gap = 0;  ///< From the switch to what the mount is fixed to.
};

/// Draw it before the switch. It is thin and dull, so as not to be taken for a ledge.
void draw_mount(Canvas& canvas, const View& view, Box lever, Mount mount);

}  // namespace coop
