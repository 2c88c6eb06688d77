#include "render/enemy_looks.hpp"

#include "render/palette.hpp"
#include "render/sprite_layout.hpp"

namespace coop {
namespace {

constexpr Layout fox_layout{{44, 28}, {11, 10, 26, 18}}, hawk_layout{{40, 32}, {8, 8, 24, 18}};

/// A fox's legs move only while it runs on the ground.
Art enemy_art(const Thing& thing, const Pose& pose) {
    const std::string_view set = is_boss(thing) ? "boss" : "";
    const bool dazed = pose.countdown.left > 0, still = pose.velocity == Point{};
    if (pose.asleep && !dazed && !is_boss(thing)) return {"hawk-asleep"};
    if (thing.kind == Kind::Hawk) return {"hawk", dazed ? 2 : to_and_fro(pose.tick / (still ? 12 : 5)), set};
    if (pose.floats || (pose.mode != Mode::Walk && pose.velocity.y != 0)) return {"fox-dangle", -1, set};
    return dazed || still ? Art{"fox-stand", -1, set} : Art{"fox", pose.tick / 6 % 4, set};
}

/// Red just after a hit, and then pale for as long as it cannot hurt.
Colour enemy_tint(const Pose& pose) {
    if (pose.countdown.left == 0) return pose.tint;
    return pose.since_hit < 8 ? rgb(0xff6a5a) : pose.tint.faded(0.7F);
}

void draw_daze(Canvas& canvas, Point head, float unit, const Pose& pose) {
    const float size = 9 * std::sqrt(unit);
    for (int n = 0; n < 3; ++n) {
        const float angle = static_cast<float>(pose.tick % 3600) * 0.1745F + static_cast<float>(n) * 2.094F;
        canvas.sprite({{"star"}, around(head + Point{10 * std::cos(angle), 3 * std::sin(angle)} * unit, size, size)});
    }
}

/// Snores drift up from a sleeping hawk, and an exclamation mark takes their place as it stirs.
void draw_slumber(Canvas& canvas, Point head, float unit, const Pose& pose) {
    if (pose.warns) {
        const Point at = head + Point{0, -12 * unit};
        canvas.sprite({{"disc"}, around(at, 20 * unit, 20 * unit), ink::barn});
        return canvas.text("!", at, 16 * unit, ink::white, Align::Centre);
    }
    for (int n = 0; n < 2; ++n) {
        const float through = static_cast<float>((pose.tick + 40 * n) % 80) / 80;
        canvas.text("z", head + Point{4 + 12 * through, -16 * through} * unit, 15 * unit,
                    ink::white.faded(std::min(1.F, 3 * (1 - through))), Align::Centre);
    }
}

/// A bar with a notch for each hit, while they are few enough to count.
void draw_hits_left(Canvas& canvas, Rect bar, int left, int hits) {
    const float rim = bar.h / 3, step = bar.w / static_cast<float>(hits);
    canvas.fill(bar.grown(rim * 1.7F), ink::cream, rim * 2);
    canvas.fill(bar.grown(rim), ink::outline, rim);
    canvas.fill({bar.x, bar.y, std::max(1.F, step * static_cast<float>(left)), bar.h}, rgb(0xff5a48));
    for (int n = 1; n < hits && step >= 4; ++n)
        canvas.fill({bar.x + step * static_cast<float>(n) - 0.75F, bar.y, 1.5F, bar.h},
                    n <= left ? ink::outline : ink::soft);
}

}  // namespace

void draw_enemy(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose, bool left) {
    const Layout layout = thing.kind == Kind::Fox ? fox_layout : hawk_layout;
    const bool dazed = pose.countdown.left > 0;
    const Point copy = one_copy(layout, box);
    const float unit = copy.y / layout.box.h, forwards = left ? -unit : unit;
    each_part(canvas, box, copy, [&](Rect part) {
        if (dazed) part.x += wave(pose, 9) * pose.countdown.share_left() * unit * 1.5F;
        if (pose.warns) part.x += wave(pose, 6) * unit;
        // Where there is no gravity to keep a fox on the ground, it hangs from balloons.
        if (thing.kind == Kind::Fox && pose.floats) {
            const Point centre{part.centre().x - 3 * forwards, part.y + (wave(pose, 110) - 14) * unit};
            canvas.sprite(
                {.art = {"fox-balloons"}, .to = around(centre, 32 * unit, 40 * unit), .tint = pose.tint, .flip = left});
        }
        canvas.sprite(
            {.art = enemy_art(thing, pose), .to = fitted(layout, part, left), .tint = enemy_tint(pose), .flip = left});
        const Point head{part.centre().x + part.w * (left ? -1.F : 1.F) * (thing.kind == Kind::Fox ? 0.27F : 0.4F),
                         part.y - part.h * (thing.kind == Kind::Fox ? 0.33F : 0.2F)};
        if (is_boss(thing) && !dazed) canvas.sprite({{"crown"}, around(head, 9 * unit, 6 * unit), pose.tint});
        if (dazed) draw_daze(canvas, head, unit, pose);
        if (!dazed && (pose.asleep || pose.warns)) draw_slumber(canvas, head, unit, pose);
    });
    // A lurker with very many hits is meant to be dazed, not beaten, so it has no bar.
    if (thing.hits <= 1 || (thing.lurks != 0 && thing.hits >= 100)) return;
    const Rect bar = around({box.centre().x, box.y - 12 * unit - 3}, copy.x, 3.5F * std::sqrt(unit));
    draw_hits_left(canvas, bar, thing.hits - pose.hits_taken, thing.hits);
}

}  // namespace coop
