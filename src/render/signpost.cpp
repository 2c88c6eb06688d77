#include "render/signpost.hpp"

#include "game/goals.hpp"
#include "render/palette.hpp"

namespace coop {

void draw_signpost(Canvas& canvas, const View& view, const Frame& frame) {
    constexpr std::uint32_t few = 3;
    const Level& level = frame.level;
    const bool last_coins = level.goal == Goal::Coins && frame.now.coins_left <= few;
    const bool all_beaten = level.goal == Goal::Beat && exit_is_open(level, frame.now);
    if (frame.now.status != Status::Playing || !(last_coins || all_beaten)) return;
    const Kind wanted = last_coins && frame.now.coins_left > 0 ? Kind::Coin : Kind::Exit;
    const Point chicken = frame.place(view, first_chicken).centre();
    std::optional<Point> nearest;
    for (const ThingId id : level.ids(wanted)) {
        if (!is_live(frame.now, id)) continue;
        const Rect there = frame.place(view, id);
        if (there.overlaps(canvas.area)) return;
        const Point way = there.centre() - chicken;
        if (!nearest || std::hypot(way.x, way.y) < std::hypot(nearest->x, nearest->y)) nearest = way;
    }
    if (!nearest) return;
    const Rect rim = canvas.area.grown(-90);
    const Point target = chicken + *nearest, unit = *nearest * (1 / std::hypot(nearest->x, nearest->y));
    const Point at{std::clamp(target.x, rim.x, rim.right()), std::clamp(target.y, rim.y, rim.bottom())};
    canvas.sprite({{"arrow"}, around(at + unit * 32, 30, 30), ink::white, std::atan2(unit.y, unit.x) * 57.296F});
    canvas.sprite(
        {wanted == Kind::Coin ? Art{"coin", 0} : Art{"exit-open"}, around(at, 32, 32), ink::white.faded(0.85F)});
}

}  // namespace coop
