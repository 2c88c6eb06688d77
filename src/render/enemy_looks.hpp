// Foxes and hawks, from the smallest to a boss.
#pragma once

#include "render/pose.hpp"

namespace coop {

/// Whether it is a fox or a hawk so large that it gets a boss's art, sounds and shake.
constexpr bool is_boss(const Thing& thing) {
    return has(thing.kind, Prey) && thing.box.w >= px(48) && thing.box.h >= px(36);
}

void draw_enemy(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose, bool left);

}  // namespace coop
