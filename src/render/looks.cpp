#include "render/looks.hpp"

#include "render/checkpoint_looks.hpp"
#include "render/chicken_looks.hpp"
#include "render/enemy_looks.hpp"
#include "render/machine_looks.hpp"
#include "render/palette.hpp"
#include "render/sprite_layout.hpp"
#include "render/theme.hpp"

namespace coop {
namespace {

constexpr Layout small{{26, 26}, {3, 3, 20, 20}};
constexpr Layout coin{{24, 24}, {3, 3, 18, 18}}, spikes{{32, 32}, {4, 4, 24, 24}};
constexpr Layout spring{{32, 32}, {0, 16, 32, 16}}, trampoline{{32, 16}, {0, 4, 32, 12}};
constexpr Layout signboard{{32, 32}, {4, 4, 24, 28}}, waiting_chick{{24, 24}, {3, 6, 18, 18}};
constexpr Layout coop{{56, 56}, {14, 24, 28, 32}}, swirl{{36, 36}, {4, 4, 28, 28}};

void draw_plank(Canvas& canvas, const Names<3>& pieces, Rect box, float height, float aspect) {
    const float end = std::min(box.w / 2, height * aspect);
    const Rect left{box.x, box.y, end, height}, right{box.right() - end, box.y, end, height};
    canvas.tile({pieces[1]}, {left.right(), box.y, box.w - 2 * end, height},
                {left.right(), box.y, std::max(end, least_repeat), height});
    canvas.sprite({.art = {pieces[0]}, .to = left, .only = left});
    canvas.sprite({.art = {pieces[2]}, .to = right, .only = right});
}

Rect bobbing(Rect box, const Pose& pose) { return box + Point{0, wave(pose, 90) * box.h / 12}; }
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

/// It hops now and then, to be noticed.
void draw_chick(Canvas& canvas, Rect box, const Pose& pose) {
    const float hop = pose.grounded ? std::max(0.F, -wave(pose, 70) - 0.6F) * box.h * 0.6F : 0;
    const bool wings_up = pose.grounded ? hop > 0 : pose.tick / 4 % 2 == 0;
    each_part(canvas, box, one_copy(waiting_chick, box), [&](Rect part) {
        canvas.sprite({.art = {wings_up ? "chick-hop" : "chick"},
                       .to = fitted(waiting_chick, part) + Point{0, -std::min(hop, part.h / 4)},
                       .tint = pose.tint,
                       .flip = pose.faces_left});
    });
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
        case Kind::Fox:
        case Kind::Hawk: return draw_enemy(canvas, thing, box, pose, left);
        case Kind::Saw: return draw_saw(canvas, box, pose);
        case Kind::Switch: return draw_switch(canvas, thing, box, pose);
        case Kind::Gate: return draw_gate(canvas, thing, box, pose);
        case Kind::Crumble: return draw_crumble(canvas, box, pose);
        case Kind::Bale: return draw_row(canvas, {"bale"}, filled, box);
        case Kind::Wind: return draw_row(canvas, {"wind"}, filled, box, (thing.facing + 3) % 4);
        case Kind::Sign: return draw_row(canvas, {"sign"}, signboard, box);
        case Kind::Chick: return draw_chick(canvas, box, pose);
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
        case Kind::Checkpoint: return draw_checkpoint(canvas, thing, box, pose);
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
