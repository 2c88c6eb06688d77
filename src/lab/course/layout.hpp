// Where the parts of the course's screen are.
#pragma once

#include "render/canvas.hpp"

namespace coop {

namespace course_area {
constexpr Rect stage{14, 14, 840, 520}, bench{14, 546, 840, 160}, card{872, 16, 392, 684};
constexpr Rect scenes{892, 30, 310, 30}, close{1210, 26, 44, 38};
constexpr Rect back{888, 610, 108, 48}, again{1004, 610, 108, 48}, next{1120, 610, 128, 48};
}  // namespace course_area

}  // namespace coop
