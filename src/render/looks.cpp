#include "render/looks.hpp"

#include "render/palette.hpp"
#include "render/theme.hpp"

namespace coop {
namespace {

/// A sprite's size, and the hitbox within it, in the sprite's own units.
struct Layout {
    Point size;
    Rect box;
};

constexpr Layout standing_chicken{{36, 36}, {6, 12, 24, 24}}, flying_chicken{{48, 48}, {12, 12, 24, 24}};
constexpr Layout small{{26, 26}, {3, 3, 20, 20}}, filled{{32, 32}, {0, 0, 32, 32}};
constexpr Layout coin{{24, 24}, {3, 3, 18, 18}}, spikes{{32, 32}, {4, 4, 24, 24}};
constexpr Layout spring{{32, 32}, {0, 16, 32, 16}}, trampoline{{32, 16}, {0, 4, 32, 12}};
constexpr Layout fox{{44, 28}, {11, 10, 26, 18}}, hawk{{40, 32}, {8, 8, 24, 18}};
constexpr Layout coop{{56, 56}, {14, 24, 28, 32}}, flag{{32, 44}, {4, 12, 24, 32}}, swirl{{36, 36}, {4, 4, 28, 28}};

/// Repeats smaller than this on the canvas are not worth telling apart.
constexpr float least_repeat = 6;

Layout turned(Layout layout, int quarter_turns) {
    for (int turn = 0; turn < quarter_turns; ++turn) {
        const auto [size, box] = layout;
        layout = {{size.y, size.x}, {size.y - box.bottom(), box.x, box.h, box.w}};
    }
    return layout;
}

Rect fitted(Layout layout, Rect box, bool flip = false) {
    const float sx = box.w / layout.box.w, sy = box.h / layout.box.h;
    const float left = flip ? layout.size.x - layout.box.right() : layout.box.x;
    return {box.x - left * sx, box.y - layout.box.y * sy, layout.size.x * sx, layout.size.y * sy};
}

/// Calls `visit(part)` for the visible ones of the equal parts, each about `wanted` in size, that make up `box`.
template <class Visit>
void each_part(const Canvas& canvas, Rect box, Point wanted, Visit&& visit) {
    const float columns = std::max(1.F, std::round(box.w / std::max(wanted.x, least_repeat)));
    const float rows = std::max(1.F, std::round(box.h / std::max(wanted.y, least_repeat)));
    const Point size{box.w / columns, box.h / rows};
    const Rect seen = box.clipped(canvas.area.grown(64));
    const auto index = [](float offset, float step, float count) {
        return static_cast<int>(std::clamp(offset / step, 0.F, count - 1));
    };
    for (int row = index(seen.y - box.y, size.y, rows); row <= index(seen.bottom() - box.y, size.y, rows); ++row) {
        for (int column = index(seen.x - box.x, size.x, columns);
             column <= index(seen.right() - box.x, size.x, columns); ++column) {
            visit(Rect{box.x + static_cast<float>(column) * size.x, box.y + static_cast<float>(row) * size.y, size.x,
                       size.y});
        }
    }
}

/// The size of one undistorted copy of `layout` that spans `box` the short way.
Point one_copy(Layout layout, Rect box) {
    return Point{layout.box.w, layout.box.h} * std::min(box.w / layout.box.w, box.h / layout.box.h);
}

/// A long thing is drawn as a row of its sprite, not as a smear.
void draw_row(Canvas& canvas, Art art, Layout layout, Rect box, int quarter_turns = 0) {
    layout = turned(layout, quarter_turns);
    each_part(canvas, box, one_copy(layout, box), [&](Rect part) {
        canvas.sprite({.art = art, .to = fitted(layout, part), .quarter_turns = quarter_turns});
    });
}

void draw_plank(Canvas& canvas, const Names<3>& pieces, Rect box, float height, float aspect) {
    const float end = std::min(box.w / 2, height * aspect);
    const Rect left{box.x, box.y, end, height}, right{box.right() - end, box.y, end, height};
    canvas.tile({pieces[1]}, {left.right(), box.y, box.w - 2 * end, height},
                {left.right(), box.y, std::max(end, least_repeat), height});
    canvas.sprite({.art = {pieces[0]}, .to = left, .only = left});
    canvas.sprite({.art = {pieces[2]}, .to = right, .only = right});
}

void draw_emblem(Canvas& canvas, std::size_t index, Point centre, float size) {
    canvas.sprite({{"emblem", static_cast<int>(index)}, around(centre, size, size), ink::outline});
}

float wave(const Pose& pose, float period) {
    return std::sin(static_cast<float>(pose.tick % 36'000) * 6.2832F / period);
}
Rect bobbing(Rect box, const Pose& pose) { return box + Point{0, wave(pose, 90) * box.h / 12}; }
int to_and_fro(int step) { return std::array{0, 1, 2, 1}[static_cast<std::size_t>(step % 4)]; }

Art chicken_art(const Pose& pose) {
    if (pose.hurt) return {"chicken-hurt"};
    if (pose.mode == Mode::Fly) return {"chicken-fly", to_and_fro(pose.tick / (pose.flapping ? 3 : 12))};
    if (!pose.grounded) return {"chicken-flap", pose.velocity.y < 0 ? pose.tick / 4 % 2 : pose.tick / 9 % 2};
    if (std::hypot(pose.velocity.x, pose.velocity.y) > 0.3F) return {"chicken-run", pose.tick / 4 % 4};
    return {pose.tick % 190 > 182 ? "chicken-blink" : "chicken-idle"};
}

void draw_chicken(Canvas& canvas, Rect box, const Pose& pose) {
    const Art art = chicken_art(pose);
    if (pose.mode == Mode::Fly && !pose.hurt) {
        // It is mirrored when it heads left, so that it never flies on its back.
        const bool left = std::abs(std::remainder(pose.heading, 360.F)) > 90;
        return canvas.sprite({art, fitted(flying_chicken, box), pose.tint, pose.heading - (left ? 180.F : 0), left});
    }
    const Rect rest = fitted(standing_chicken, box);
    const float w = rest.w * (1 + pose.squash), h = rest.h * (1 - pose.squash);
    canvas.sprite({.art = art,
                   .to = {rest.centre().x - w / 2, rest.bottom() - h, w, h},
                   .tint = pose.tint,
                   .flip = pose.faces_left,
                   .natural = {rest.w, rest.h}});
}

/// Its legs move only on the ground. Where there is no gravity to keep it there, it hangs from balloons.
void draw_fox(Canvas& canvas, Rect box, const Pose& pose, bool left) {
    const bool in_air = pose.floats || (pose.mode != Mode::Walk && pose.velocity.y != 0);
    const int frame = in_air || pose.velocity == Point{} ? 0 : pose.tick / 6 % 4;
    if (pose.floats) {
        const float unit = box.h / fox.box.h, behind = (left ? 3.F : -3.F) * unit;
        const Point centre{box.centre().x + behind, box.y + (wave(pose, 110) - 14) * unit};
        canvas.sprite(
            {.art = {"fox-balloons"}, .to = around(centre, 32 * unit, 40 * unit), .tint = pose.tint, .flip = left});
    }
    canvas.sprite({.art = {"fox", frame}, .to = fitted(fox, box, left), .tint = pose.tint, .flip = left});
}

void draw_key(Canvas& canvas, std::size_t colour, Rect box) {
    const Rect to = fitted(small, box);
    canvas.sprite({{"key"}, to, key_colours[colour]});
    draw_emblem(canvas, colour, {to.x + to.w * 9 / 26, to.centre().y}, to.h * 0.36F);
}

void draw_door(Canvas& canvas, std::size_t colour, Rect box) {
    each_part(canvas, box, one_copy(filled, box), [&](Rect part) {
        canvas.sprite({{"door"}, part, key_colours[colour]});
        draw_emblem(canvas, colour, part.centre(), std::min(part.w, part.h) * 0.42F);
    });
}

void draw_teleporter(Canvas& canvas, std::size_t look, Rect box, const Pose& pose) {
    canvas.sprite({{"teleporter"}, fitted(swirl, box), key_colours[look], static_cast<float>(pose.tick % 120 * -3)});
    const float size = std::min(box.w, box.h);
    canvas.sprite({{"disc"}, around(box.centre(), size * 0.55F, size * 0.55F), key_colours[look]});
    draw_emblem(canvas, look, box.centre(), size * 0.38F);
}

}  // namespace

void draw_thing(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose) {
    const bool left = pose.velocity.x < 0 || (pose.velocity.x == 0 && thing.facing == Left);
    const auto draw = [&](Art art, Layout layout, bool flip = false) {
        canvas.sprite({.art = art, .to = fitted(layout, box, flip), .tint = pose.tint, .flip = flip});
    };
    switch (thing.kind) {
        case Kind::Chicken: return draw_chicken(canvas, box, pose);
        case Kind::Coin: {
            // Each starts its spin a little after the one to its left, so that a ripple runs along a trail.
            const int frame = (pose.tick / 6 + 60'000 - thing.box.x / px(48)) % 12;
            if (thing.value > 1) box = box.grown(box.w / 7);
            return draw({"coin", frame < 6 ? frame : 0}, coin);
        }
        case Kind::Ball: {
            const auto angle = static_cast<float>(pose.tick % 90 * (left ? -4 : 4));
            if (thing.harmless != 0) return canvas.sprite({{"disc"}, box, rgb(0xf4ecff)});
            return canvas.sprite({{"ball"}, fitted(small, box), pose.tint, box.w < 12 ? 0 : angle});
        }
        case Kind::Fox: return draw_fox(canvas, box, pose, left);
        case Kind::Hawk: return draw({"hawk", to_and_fro(pose.tick / (pose.velocity == Point{} ? 12 : 5))}, hawk, left);
        case Kind::Spikes:
            if (pose.mode == Mode::Walk) return draw_row(canvas, {"spikes-above"}, spikes, box);
            return draw_row(canvas, {"spikes"}, spikes, box, thing.facing);
        case Kind::Spring: {
            const int frame = pose.since_hit < 3 ? 1 : pose.since_hit < 12 ? 2 : 0;
            return draw_row(canvas, {"spring", frame}, spring, box, thing.facing);
        }
        case Kind::Trampoline: return draw_row(canvas, {"trampoline", int{pose.since_hit < 7}}, trampoline, box);
        case Kind::Bumper: return draw_row(canvas, {"bumper", int{pose.since_hit < 12}}, filled, box);
        case Kind::Ledge: {
            const Names<3> pieces{pose.joins_left ? "ledge-mid" : "ledge-left", "ledge-mid",
                                  pose.joins_right ? "ledge-mid" : "ledge-right"};
            return draw_plank(canvas, pieces, box, box.h * 1.5F, 4.F / 3);
        }
        case Kind::Lift:
            // A tall one is a stack of planks.
            return each_part(canvas, box, {box.w, box.w / 2}, [&](Rect plank) {
                draw_plank(canvas, {"lift-left", "lift-mid", "lift-right"}, plank, plank.h, 1);
            });
        case Kind::Exit: return draw({pose.on ? "exit-open" : "exit-closed"}, coop);
        case Kind::Checkpoint:
            return draw(pose.on ? Art{"checkpoint-on", pose.tick / 12 % 2} : Art{"checkpoint-off"}, flag);
        case Kind::Teleporter: return draw_teleporter(canvas, link_look(thing.link), box, pose);
        case Kind::Key: return draw_key(canvas, static_cast<std::size_t>(thing.colour), bobbing(box, pose));
        case Kind::Door: return draw_door(canvas, static_cast<std::size_t>(thing.colour), box);
        case Kind::Puddle: return draw_row(canvas, {"puddle"}, filled, box);
        case Kind::Wall: {
            const Paint& paint = find_theme("", pose.mode).wall;
            canvas.sprite({paint.art("wall"), box, paint.tint});
            return canvas.frame(box, ink::outline, 1.5F);
        }
        default:
            if (has(thing.kind, Pickup)) box = bobbing(box, pose);
            return draw({row_of(thing.kind).name}, small);
    }
}

}  // namespace coop
