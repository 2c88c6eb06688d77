#include "render/character_looks.hpp"

#include <algorithm>

#include "render/palette.hpp"
#include "render/sprite_layout.hpp"

namespace coop {
namespace {

// ---- The chicken, and the marks that show what is left of its skill.

constexpr SpriteLayout standing_chicken{{36, 36}, {6, 12, 24, 24}}, flying_chicken{{48, 48}, {12, 12, 24, 24}};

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
    draw_in_hat(canvas,
                {chicken_art(pose), fitted(flying_chicken, box), pose.tint, pose.heading - (left ? 180.F : 0), left},
                pose.hat);
}

void draw_upright(Canvas& canvas, Rect box, const Pose& pose, float squash, Colour tint) {
    const Rect rest = fitted(standing_chicken, box);
    const float w = rest.w * (1 + squash), h = rest.h * (1 - squash);
    draw_in_hat(canvas,
                {.art = chicken_art(pose),
                 .to = {rest.centre().x - w / 2, rest.bottom() - h, w, h},
                 .tint = tint,
                 .flip = pose.faces_left,
                 .natural = {rest.w, rest.h}},
                pose.hat);
}

void draw_dashing(Canvas& canvas, Rect box, const Pose& pose) {
    // One tick's travel, kept short enough that the picture is never far from the hitbox.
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

// ---- Foxes and hawks, from the smallest to a boss.

constexpr SpriteLayout fox_layout{{44, 28}, {11, 10, 26, 18}}, hawk_layout{{40, 32}, {8, 8, 24, 18}};

/// A fox's legs move only while it runs on the ground.
Art enemy_art(const Thing& thing, const Pose& pose) {
    const std::string_view set = is_boss(thing) ? "boss" : "";
    const bool dazed = pose.countdown.left > 0, still = pose.velocity == Point{};
    if (pose.scared && thing.kind == Kind::Fox) return {"fox-scared"};
    if (pose.asleep && !dazed && !is_boss(thing)) return {thing.kind == Kind::Fox ? "fox-asleep" : "hawk-asleep"};
    if (thing.kind == Kind::Hawk) return {"hawk", dazed ? 2 : to_and_fro(pose.tick / (still ? 12 : 5)), set};
    if (pose.floats || (pose.mode != Mode::Walk && pose.velocity.y != 0)) return {"fox-dangle", -1, set};
    return dazed || still ? Art{"fox-stand", -1, set} : Art{"fox", pose.tick / 6 % 4, set};
}

/// Red just after a hit, and then pale for as long as it cannot hurt.
Colour enemy_tint(const Pose& pose) {
    if (pose.countdown.left == 0) return pose.resting ? pose.tint.faded(0.75F) : pose.tint;
    return pose.since_hit < 8 ? rgb(0xff6a5a) : pose.tint.faded(0.7F);
}

void draw_daze(Canvas& canvas, Point head, float unit, const Pose& pose) {
    const float size = 9 * std::sqrt(unit);
    for (int n = 0; n < 3; ++n) {
        const float angle = static_cast<float>(pose.tick % 3600) * 0.1745F + static_cast<float>(n) * 2.094F;
        canvas.sprite({{"star"}, around(head + Point{10 * std::cos(angle), 3 * std::sin(angle)} * unit, size, size)});
    }
}

/// Snores drift up from an enemy that sleeps or rests, and an exclamation mark takes their place as it stirs.
void draw_slumber(Canvas& canvas, Point head, float unit, const Pose& pose) {
    unit = std::min(std::sqrt(unit) * 1.1F, 8.F);
    if (pose.warns) return canvas.sprite({{"alert"}, around(head + Point{0, -18 * unit}, 20 * unit, 20 * unit)});
    for (int n = 0; n < 2; ++n) {
        const float through = static_cast<float>((pose.tick + 40 * n) % 80) / 80;
        canvas.sprite({{"snore"},
                       around(head + Point{4 + 12 * through, -16 * through} * unit, 10 * unit, 10 * unit),
                       ink::white.faded(std::min(1.F, 3 * (1 - through)))});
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
    const Point overhead{box.centre().x, box.y - (pose.hat == Hat::None ? 18.F : 28.F) * unit};
    if (pose.has_dash && pose.dash_age < 0) draw_dash_mark(canvas, overhead, unit, pose);
    draw_flap_marks(canvas, overhead, unit, pose);
}

void draw_enemy(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose, bool left) {
    const SpriteLayout layout = thing.kind == Kind::Fox ? fox_layout : hawk_layout;
    const bool dazed = pose.countdown.left > 0;
    const Point copy = one_copy(layout, box);
    const float unit = copy.y / layout.box.h, forwards = left ? -unit : unit;
    each_part(canvas, box, copy, [&](Rect part) {
        if (dazed) part.x += wave(pose, 9) * pose.countdown.share_left() * unit * 1.5F;
        if (pose.warns || pose.scared) part.x += wave(pose, 6) * unit;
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
        const bool helmeted = thing.armoured != 0 && !pose.resting && !dazed;
        if (helmeted) canvas.sprite({{"helmet"}, around(head + Point{0, 2 * unit}, 15 * unit, 11 * unit), pose.tint});
        if (is_boss(thing) && !dazed && !helmeted)
            canvas.sprite({{"crown"}, around(head, 9 * unit, 6 * unit), pose.tint});
        if (dazed) draw_daze(canvas, head, unit, pose);
        if (!dazed && (pose.asleep || pose.warns || pose.resting)) draw_slumber(canvas, head, unit, pose);
    });
    if (!has_health_bar(thing) || is_boss(thing)) return;
    const Rect bar = around({box.centre().x, box.y - 12 * unit - 3}, copy.x, 3.5F * std::sqrt(unit));
    draw_hits_left(canvas, bar, thing.hits - pose.hits_taken, thing.hits);
}

}  // namespace coop
