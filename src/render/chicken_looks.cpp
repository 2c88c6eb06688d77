#include "render/chicken_looks.hpp"

#include "render/palette.hpp"
#include "render/sprite_layout.hpp"

namespace coop {
namespace {

constexpr Layout standing_chicken{{36, 36}, {6, 12, 24, 24}}, flying_chicken{{48, 48}, {12, 12, 24, 24}};

/// For this long a dashing chicken is drawn crouched and hanging back. Its hitbox is already at full speed.
constexpr int wind_up_ticks = 3;

Art chicken_art(const Pose& pose) {
    if (pose.hurt) return {"chicken-hurt"};
    if (pose.mode == Mode::Fly) return {"chicken-fly", to_and_fro(pose.tick / (pose.flapping ? 3 : 9))};
    if (pose.dash_age >= wind_up_ticks) return {"chicken-dash"};
    if (pose.hovering || pose.dash_age >= 0) return {"chicken-idle"};
    if (pose.gliding) return {"chicken-glide"};
    if (!pose.grounded) return {"chicken-flap", pose.velocity.y < 0 ? pose.tick / 4 % 2 : pose.tick / 9 % 2};
    if (std::hypot(pose.velocity.x, pose.velocity.y) > 0.3F) return {"chicken-run", pose.tick / 4 % 4};
    return {pose.tick % 190 > 182 ? "chicken-blink" : "chicken-idle"};
}

/// It is mirrored when it heads left, so that it never flies on its back.
void draw_flying(Canvas& canvas, Rect box, const Pose& pose) {
    const bool left = std::abs(std::remainder(pose.heading, 360.F)) > 90;
    canvas.sprite({chicken_art(pose), fitted(flying_chicken, box), pose.tint, pose.heading - (left ? 180.F : 0), left});
}

void draw_upright(Canvas& canvas, Rect box, const Pose& pose, float squash, Colour tint) {
    const Rect rest = fitted(standing_chicken, box);
    const float w = rest.w * (1 + squash), h = rest.h * (1 - squash);
    canvas.sprite({.art = chicken_art(pose),
                   .to = {rest.centre().x - w / 2, rest.bottom() - h, w, h},
                   .tint = tint,
                   .flip = pose.faces_left,
                   .natural = {rest.w, rest.h}});
}

void draw_dashing(Canvas& canvas, Rect box, const Pose& pose) {
    // One tick's travel, kept short enough that the picture never displaced far from the hitbox.
    const float speed = std::max(1.F, std::hypot(pose.velocity.x, pose.velocity.y));
    const Point back = pose.velocity * (-std::min(speed, 12.F) / speed * box.w / standing_chicken.box.w);
    if (pose.dash_age < wind_up_ticks)
        return draw_upright(canvas, box + back * (pose.dash_age == 1 ? 1 : 0.6F), pose, 0.28F, pose.tint);
    for (int n = std::min(4, pose.dash_age); n > 0; --n) {
        const auto ago = static_cast<float>(n);
        draw_upright(canvas, box + back * ago, pose, 0, rgb(0xffe9a0).faded(0.55F - 0.11F * ago));
    }
    draw_upright(canvas, box, pose, std::abs(back.y) > std::abs(back.x) ? -0.14F : 0.14F, pose.tint);
}

/// A bolt while the dash is ready, and a bar that fills while it is not.
void draw_dash_mark(Canvas& canvas, Point at, float unit, const Pose& pose) {
    if (pose.countdown.left == 0) return canvas.sprite({{"bolt"}, around(at, 9 * unit, 12 * unit), pose.tint});
    const Rect bar = around(at, 16 * unit, 2 * unit);
    canvas.fill(bar.grown(unit), ink::outline.faded(0.7F));
    canvas.fill({bar.x, bar.y, bar.w * (1 - pose.countdown.share_left()), bar.h}, ink::gold);
}

/// A plume for each flap, dimmed once it is used. Of very many, only the last few are counted down.
void draw_flap_marks(Canvas& canvas, Point at, float unit, const Pose& pose) {
    const int shown = std::min(pose.flaps, 5);
    for (int n = 0; n < shown; ++n) {
        const Point centre = at + Point{static_cast<float>(2 * n + 1 - shown) * 4.5F * unit, 0};
        canvas.sprite(
            {{"plume"}, around(centre, 9 * unit, 12 * unit), n < pose.flaps_left ? pose.tint : ink::slate.faded(0.4F)});
    }
}

}  // namespace

void draw_chicken(Canvas& canvas, Rect box, const Pose& pose) {
    if (pose.mode == Mode::Fly && !pose.hurt) {
        draw_flying(canvas, box, pose);
    } else if (pose.dash_age >= 0) {
        draw_dashing(canvas, box, pose);
    } else {
        draw_upright(canvas, box, pose, pose.squash, pose.tint);
    }
    const float unit = box.h / standing_chicken.box.h;
    if (pose.hovering) {
        const float size = std::max(box.w, box.h) * 2.1F;
        canvas.sprite({{"bubble"}, around(box.centre() + Point{0, (wave(pose, 80) - 3) * unit}, size, size)});
    }
    if (pose.hurt || pose.hovering) return;
    const Point overhead{box.centre().x, box.y - 18 * unit};
    if (pose.has_dash && pose.dash_age < 0) draw_dash_mark(canvas, overhead, unit, pose);
    draw_flap_marks(canvas, overhead, unit, pose);
}

}  // namespace coop
