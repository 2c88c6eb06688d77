#include "render/route.hpp"

#include "render/palette.hpp"

namespace coop {

void draw_route(Canvas& canvas, const View& view, const Level& level, std::span<const Vec> corners, Colour colour) {
    constexpr Fixed jump = px(40);
    const auto centre = [&](std::size_t n) { return view.place(placed(level.chicken().box, corners[n]).centre()); };
    for (const bool rim : {true, false}) {
        for (std::size_t n = 1; n < corners.size(); ++n) {
            const Fixed step_before = n > 1 ? length(corners[n - 1] - corners[n - 2]) : max_speed;
            if (length(corners[n] - corners[n - 1]) > step_before + jump) continue;
            canvas.line(centre(n - 1), centre(n), rim ? ink::outline : colour, rim ? 5 : 2.5F);
        }
    }
}

void draw_missed(Canvas& canvas, Rect thing) {
    const Rect mark = thing.grown(8);
    canvas.frame(mark.grown(2), ink::white, 7);
    canvas.frame(mark, ink::barn, 3);
    canvas.line(mark.corner(), {mark.right(), mark.bottom()}, ink::barn, 3);
}

}  // namespace coop
