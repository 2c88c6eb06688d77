#include "render/checkpoint_looks.hpp"

#include "render/palette.hpp"
#include "render/sprite_layout.hpp"

namespace coop {
namespace {

constexpr Layout checkpoint_flag{{32, 44}, {4, 12, 24, 32}};
constexpr float pennant_size = 15;

Colour pennant_colour(int n, const Pose& pose) {
    constexpr std::array reached{rgb(0x3fbfa0), ink::gold, ink::cream},
        waiting{rgb(0xb9b2a8), rgb(0xe4ded6), ink::straw};
    return (pose.on ? reached : waiting)[static_cast<std::size_t>(n % 3)];
}

void draw_bunting_post(Canvas& canvas, Point top, float height, float unit, const Pose& pose) {
    const Rect post{top.x - 1.5F * unit, top.y, 3 * unit, height - unit}, knob = around(top, 6 * unit, 6 * unit);
    canvas.fill(post.grown(unit), ink::outline);
    canvas.fill(post, rgb(0xcf9455));
    canvas.sprite({{"disc"}, knob.grown(1.2F * unit), ink::outline});
    canvas.sprite({{"disc"}, knob, pose.on ? ink::gold : rgb(0xb5ab9e)});
}

/// Once the checkpoint is reached, a ripple runs along its pennants.
float flutter(int n, const Pose& pose) {
    return pose.on ? 12 * std::sin(static_cast<float>(pose.tick % 36'000) / 6 + static_cast<float>(n)) : 0;
}

int pennants_in(float length, float unit) {
    return static_cast<int>(std::clamp(length / (pennant_size * unit), 1.F, 200.F));
}

/// Pennants all the way up a mast.
void draw_mast(Canvas& canvas, Rect box, float unit, const Pose& pose) {
    const float x = box.centre().x - 5 * unit, size = pennant_size * unit, length = box.h - 14 * unit;
    const int count = pennants_in(length, unit);
    for (int n = 0; n < count; ++n) {
        const float y = box.y + 8 * unit + length * (static_cast<float>(n) + 0.5F) / static_cast<float>(count);
        canvas.sprite(
            {{"pennant"}, around({x + size / 2, y}, size, size), pennant_colour(n, pose), flutter(n, pose) - 90});
    }
    draw_bunting_post(canvas, {x, box.y + 4 * unit}, box.h - 4 * unit, unit, pose);
}

/// Pennants on a string that sags between two posts.
void draw_garland(Canvas& canvas, Rect box, float unit, const Pose& pose) {
    const float left = box.x + 3 * unit, length = box.w - 6 * unit, size = pennant_size * unit;
    const float height = std::max(box.h - 4 * unit, 24 * unit), top = box.bottom() - height;
    const int count = pennants_in(length, unit);
    const auto on_string = [&](float pennants) {
        const float share = pennants / static_cast<float>(count);
        return Point{left + length * share, top + (3 + 24 * share * (1 - share)) * unit};
    };
    for (int n = 0; n < count; ++n) {
        const auto place = static_cast<float>(n);
        canvas.line(on_string(place), on_string(place + 1), ink::outline, 1.5F * unit);
        canvas.sprite({{"pennant"},
                       around(on_string(place + 0.5F) + Point{0, size * 0.45F}, size, size),
                       pennant_colour(n, pose),
                       flutter(n, pose)});
    }
    for (const float x : {left, left + length}) draw_bunting_post(canvas, {x, top}, height, unit, pose);
}

}  // namespace

void draw_checkpoint(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose) {
    const bool tall = thing.box.h > pose.tile / 4 * 5, wide = thing.box.w > pose.tile / 4 * 5;
    if (!tall && !wide) {
        // The flag keeps its shape, and stands on the bottom of its box.
        const Point size = one_copy(checkpoint_flag, box);
        const Art art = pose.on ? Art{"checkpoint-on", pose.tick / 12 % 2} : Art{"checkpoint-off"};
        const Rect foot{box.centre().x - size.x / 2, box.bottom() - size.y, size.x, size.y};
        return canvas.sprite({art, fitted(checkpoint_flag, foot), pose.tint});
    }
    const float unit = box.w * static_cast<float>(pose.tile) / static_cast<float>(thing.box.w) / 32;
    wide ? draw_garland(canvas, box, unit, pose) : draw_mast(canvas, box, unit, pose);
}

}  // namespace coop
