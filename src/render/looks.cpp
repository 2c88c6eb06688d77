#include "render/looks.hpp"

#include <algorithm>

#include "render/character_looks.hpp"
#include "render/fittings.hpp"
#include "render/palette.hpp"
#include "render/sprite_layout.hpp"
#include "render/theme.hpp"

namespace coop {
namespace {

/// The shape that goes with a colour, for players who cannot tell the colours apart.
void draw_emblem(Canvas& canvas, std::size_t index, Point centre, float size) {
    canvas.sprite({{"emblem", static_cast<int>(index)}, around(centre, size, size), ink::outline});
}

// ---- The things that run by themselves or on a timer: saws, switches, gates and crumbles.

constexpr SpriteLayout saw_blade{{32, 32}, {4, 4, 24, 24}}, lever{{32, 32}, {4, 8, 24, 24}};

/// A ring of dots that go out one by one, clockwise, and turn red for the last second.
void draw_timer_ring(Canvas& canvas, Point centre, float radius, Countdown countdown) {
    constexpr int dots = 12;
    const auto lit = static_cast<int>(std::ceil(countdown.share_left() * dots));
    for (int n = dots - lit; n < dots; ++n) {
        const float angle = static_cast<float>(n + 1) * 6.2832F / dots;
        const float size = std::min(radius * 0.34F, 2 + radius * 0.15F);
        const Rect dot = around(centre + Point{std::sin(angle), -std::cos(angle)} * radius, size, size);
        canvas.sprite({{"disc"}, dot.grown(size / 4), ink::outline});
        canvas.sprite({{"disc"}, dot, countdown.left <= ticks_per_second ? rgb(0xff5a48) : ink::white});
    }
}

Colour dimmed(Colour colour) {
    const auto dim = [](std::uint8_t channel) { return static_cast<std::uint8_t>(channel * 7 / 8); };
    return {dim(colour.r), dim(colour.g), dim(colour.b)};
}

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
        const Art art = thing.hold != 0 ? Art{"plate", int{pose.on}} : Art{pose.on ? "switch-on" : "switch"};
        canvas.sprite({art, to, pose.on ? key_colours[look] : dimmed(key_colours[look])});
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
        const float emblem = size * (pose.gone ? 0.2F : 0.34F);
        canvas.sprite({{"emblem", thing.colour},
                       around(part.centre(), emblem, emblem),
                       ink::outline.faded(pose.gone ? 0.45F : 1)});
        if (pose.countdown.left > 0) draw_timer_ring(canvas, part.centre(), size * 0.34F, pose.countdown);
    });
}

/// A wall that comes and goes, in the colour that it waits for if there is one.
void draw_block(Canvas& canvas, const Thing& thing, Rect box) {
    const std::int32_t colour = thing.while_colour != 0 ? thing.while_colour : thing.unless_colour;
    if (colour == 0) return draw_row(canvas, {"block"}, filled, box, 0, rgb(0x9fe0dc));
    const auto look = static_cast<std::size_t>(colour - 1);
    each_part(canvas, box, one_copy(filled, box), [&](Rect part) {
        canvas.sprite({{"block"}, part, key_colours[look]});
        draw_emblem(canvas, look, part.centre(), std::min(part.w, part.h) * 0.34F);
    });
}

void draw_crumble(Canvas& canvas, Rect box, const Pose& pose) {
    const float urgency = 1 - pose.countdown.share_left();
    // The outline grows firmer as the time to come back draws near.
    if (pose.gone)
        return draw_row(canvas, {"crumble-gone"}, filled, box, 0, ink::white.faded(0.25F + 0.45F * urgency * urgency));
    if (pose.countdown.left == 0) return draw_row(canvas, {"crumble"}, filled, box);
    const float reach = std::min(box.w, box.h) * (0.03F + 0.05F * urgency);
    draw_row(canvas, {"crumble-cracked"}, filled, box + Point{wave(pose, 5), wave(pose, 7) / 2} * reach);
}

// ---- Checkpoints.

constexpr SpriteLayout checkpoint_flag{{32, 44}, {4, 12, 24, 32}};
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

/// A flag, or bunting if the checkpoint is large enough to fill a doorway.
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

// ---- Everything else.

constexpr SpriteLayout small{{26, 26}, {3, 3, 20, 20}};
constexpr SpriteLayout coin{{24, 24}, {3, 3, 18, 18}}, spikes{{32, 32}, {4, 4, 24, 24}};
constexpr SpriteLayout spring{{32, 32}, {0, 16, 32, 16}}, trampoline{{32, 16}, {0, 4, 32, 12}};
constexpr SpriteLayout signboard{{32, 32}, {4, 4, 24, 28}}, waiting_chick{{24, 24}, {3, 6, 18, 18}};
constexpr SpriteLayout coop{{56, 56}, {14, 24, 28, 32}}, swirl{{36, 36}, {4, 4, 28, 28}};

void draw_plank(Canvas& canvas, const Names<3>& pieces, Rect box, float height, float aspect) {
    const float end = std::min(box.w / 2, height * aspect);
    const Rect left{box.x, box.y, end, height}, right{box.right() - end, box.y, end, height};
    canvas.tile({pieces[1]}, {left.right(), box.y, box.w - 2 * end, height},
                {left.right(), box.y, std::max(end, least_repeat), height});
    canvas.sprite({.art = {pieces[0]}, .to = left, .only = left});
    canvas.sprite({.art = {pieces[2]}, .to = right, .only = right});
}

/// Frame 0 is its face, 1 to 5 a turn, and 6 a glint.
int coin_frame(const Thing& thing, const Pose& pose) {
    // One in flight tumbles, and flashes at every other turn.
    constexpr std::array tumble{0, 0, 0, 1, 2, 3, 4, 5, 0, 6, 6, 0, 1, 2, 3, 4, 5};
    if (pose.velocity != Point{}) return tumble[static_cast<std::size_t>(pose.tick / 3) % tumble.size()];
    // Each starts its spin a little after the one to its left, so that a ripple runs along a trail.
    const int frame = (pose.tick / 6 + 60'000 - thing.box.x / px(48)) % 12;
    return frame < 6 ? frame : 0;
}

/// Speed lines behind a hailstone. They take only a few angles, each of which a back end can keep.
void draw_hail_trail(Canvas& canvas, Rect box, Point velocity) {
    const float speed = std::hypot(velocity.x, velocity.y), size = std::min(box.w, box.h);
    if (speed < 1) return;
    canvas.sprite({{"hail-trail"},
                   around(box.centre() - velocity * (size * 0.85F / speed), size * 1.7F, size),
                   {},
                   std::round(std::atan2(velocity.y, velocity.x) * 5.7296F) * 10});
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
    const bool left = pose.velocity.x < 0 ||
                      (pose.velocity.x == 0 && (pose.looks_to != 0 ? pose.looks_to < 0 : thing.facing == Left));
    const Art chosen{look_names[static_cast<std::size_t>(thing.look)], -1, row_of(thing.kind).name};
    const auto draw = [&](Art art, SpriteLayout layout, bool flip = false) {
        canvas.sprite({.art = art, .to = fitted(layout, box, flip), .tint = pose.tint, .flip = flip});
    };
    switch (thing.kind) {
        case Kind::Chicken: return draw_chicken(canvas, box, pose);
        case Kind::Coin: {
            if (thing.scares > 0) {
                canvas.sprite({{"disc"}, box.grown(box.w * 0.7F), ink::white.faded(0.35F + 0.15F * wave(pose, 50))});
                return canvas.sprite({{"egg-golden"}, bobbing(box.grown(box.w * 0.4F), pose), pose.tint});
            }
            if (thing.value > 1) box = box.grown(box.w / 7);
            return draw({"coin", coin_frame(thing, pose)}, coin);
        }
        case Kind::Ball: {
            const auto angle = static_cast<float>(pose.tick % 90 * (left ? -4 : 4));
            if (thing.harmless != 0 && thing.look == 0) return canvas.sprite({{"disc"}, box, rgb(0xf4ecff)});
            if (chosen.name == "hail") draw_hail_trail(canvas, box, pose.velocity);
            return canvas.sprite(
                {thing.look != 0 ? chosen : Art{"ball"}, fitted(small, box), pose.tint, box.w < 12 ? 0 : angle});
        }
        case Kind::Fox:
        case Kind::Hawk: return draw_enemy(canvas, thing, box, pose, left);
        case Kind::Saw: return draw_saw(canvas, box, pose);
        case Kind::Switch: return draw_switch(canvas, thing, box, pose);
        case Kind::Gate: return draw_gate(canvas, thing, box, pose);
        case Kind::Crumble: return draw_crumble(canvas, box, pose);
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
            if (is_press(thing, pose.mode)) return draw_press(canvas, thing, box, pose.velocity, pose.tick);
            return draw_plank(canvas, {"lift-left", "lift-mid", "lift-right"}, box, box.h, 1);
        case Kind::Exit: return draw({pose.on ? "exit-open" : "exit-closed"}, coop);
        case Kind::Checkpoint: return draw_checkpoint(canvas, thing, box, pose);
        case Kind::Teleporter: return draw_teleporter(canvas, link_look(thing.link), box, pose);
        case Kind::Key: return draw_key(canvas, static_cast<std::size_t>(thing.colour), bobbing(box, pose));
        case Kind::Door: return draw_door(canvas, static_cast<std::size_t>(thing.colour), box);
        case Kind::Wall: {
            if (is_conditional(thing)) return draw_block(canvas, thing, box);
            const Theme& theme = find_theme("", pose.mode);
            const Paint& paint = pose.mode == Mode::Walk ? theme.from_above.body : theme.from_the_side.body;
            canvas.sprite({paint.art("wall"), box, paint.tint});
            return canvas.frame(box, ink::outline, 1.5F);
        }
        default:
            // Blocks and patches of ground fill their boxes, so that neighbours join up.
            if (has(thing.kind, Solid | OneWay) || row_of(thing.kind).depth == Depth::Ground)
                return draw_row(canvas, thing.look != 0 ? chosen : Art{row_of(thing.kind).name}, filled, box);
            if (has(thing.kind, Pickup)) box = bobbing(box, pose);
            return draw({row_of(thing.kind).name}, small);
    }
}

}  // namespace coop
