#include "render/machine_looks.hpp"

#include "render/palette.hpp"
#include "render/sprite_layout.hpp"

namespace coop {
namespace {

constexpr Layout saw_blade{{32, 32}, {4, 4, 24, 24}}, lever{{32, 32}, {4, 8, 24, 24}};

/// A ring of dots that go out one by one, clockwise, and turn red for the last second.
void draw_timer_ring(Canvas& canvas, Point centre, float radius, Countdown countdown) {
    constexpr int dots = 12;
    const auto lit = static_cast<int>(std::ceil(countdown.share_left() * dots));
    for (int n = dots - lit; n < dots; ++n) {
        const float angle = static_cast<float>(n + 1) * 6.2832F / dots;
        const Rect dot =
            around(centre + Point{std::sin(angle), -std::cos(angle)} * radius, radius * 0.34F, radius * 0.34F);
        canvas.sprite({{"disc"}, dot.grown(radius * 0.09F), ink::outline});
        canvas.sprite({{"disc"}, dot, countdown.left <= ticks_per_second ? rgb(0xff5a48) : ink::white});
    }
}

Colour dimmed(Colour colour) {
    const auto dim = [](std::uint8_t channel) { return static_cast<std::uint8_t>(channel * 7 / 8); };
    return {dim(colour.r), dim(colour.g), dim(colour.b)};
}

}  // namespace

void draw_saw(Canvas& canvas, Rect box, const Pose& pose) {
    each_part(canvas, box, one_copy(saw_blade, box), [&](Rect part) {
        // It stays round, so that it does not wobble as it turns.
        const float size = std::max(part.w, part.h);
        canvas.sprite({{"saw"},
                       fitted(saw_blade, around(part.centre(), size, size)),
                       pose.tint,
                       static_cast<float>(pose.tick % 18 * 10)});  // After half a turn it looks the same.
    });
}

void draw_switch(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose) {
    const auto look = static_cast<std::size_t>(thing.colour);
    each_part(canvas, box, one_copy(lever, box), [&](Rect part) {
        const Rect to = fitted(lever, part);
        const Point face{to.centre().x, to.y + to.h * 0.68F};
        const float size = std::min(to.w, to.h);
        if (pose.on) canvas.sprite({{"disc"}, around(face, size * 1.25F, size * 1.25F), key_colours[look].faded(0.4F)});
        canvas.sprite(
            {{pose.on ? "switch-on" : "switch"}, to, pose.on ? key_colours[look] : dimmed(key_colours[look])});
        draw_emblem(canvas, look, face, size * 0.32F);
        if (pose.countdown.left > 0) {
            draw_timer_ring(canvas, face, size * 0.62F, pose.countdown);
        } else if (thing.time > 0) {
            canvas.sprite({{"clock"}, around({to.x + to.w * 0.82F, to.y + to.h * 0.26F}, size * 0.48F, size * 0.48F)});
        }
    });
}

void draw_gate(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose) {
    const auto look = static_cast<std::size_t>(thing.colour);
    each_part(canvas, box, one_copy(filled, box), [&](Rect part) {
        const float size = std::min(part.w, part.h);
        // One that is about to open rattles, and one that is about to shut shows through.
        if (pose.warns && !pose.gone) part.x += wave(pose, 8) * size / 20;
        if (pose.warns && pose.gone)
            canvas.sprite({{"gate"}, part, key_colours[look].faded(0.4F + 0.2F * wave(pose, 40))});
        canvas.sprite({{pose.gone ? "gate-open" : "gate"}, part, key_colours[look]});
        if (pose.gone)
            canvas.sprite({{"disc"}, around(part.centre(), size * 0.44F, size * 0.44F), key_colours[look].faded(0.6F)});
        draw_emblem(canvas, look, part.centre(), size * (pose.gone ? 0.26F : 0.34F));
        if (pose.countdown.left > 0) draw_timer_ring(canvas, part.centre(), size * 0.34F, pose.countdown);
    });
}

void draw_crumble(Canvas& canvas, Rect box, const Pose& pose) {
    const float urgency = 1 - pose.countdown.share_left();
    // The outline grows firmer as its return comes near.
    if (pose.gone)
        return draw_row(canvas, {"crumble-gone"}, filled, box, 0, ink::white.faded(0.25F + 0.45F * urgency * urgency));
    if (pose.countdown.left == 0) return draw_row(canvas, {"crumble"}, filled, box);
    const float reach = std::min(box.w, box.h) * (0.03F + 0.05F * urgency);
    draw_row(canvas, {"crumble-cracked"}, filled, box + Point{wave(pose, 5), wave(pose, 7) / 2} * reach);
}

}  // namespace coop
