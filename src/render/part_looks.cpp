#include "render/part_looks.hpp"

#include <algorithm>
#include <cmath>

#include "collision/angle.hpp"
#include "game/parts/attacks.hpp"
#include "game/parts/emitters.hpp"
#include "game/parts/loose.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

/// More tells or spouts than this in one view could not be read, and would slow the frame.
constexpr int most_shown = 200;

/// A spout swells for this long before it emits.
constexpr std::int32_t spout_wind_up = 24;

constexpr Colour danger = rgb(0xff4a36);

float degrees_of(Vec way) { return std::atan2(static_cast<float>(way.y), static_cast<float>(way.x)) * 57.296F; }

void draw_dot(Canvas& canvas, const View& view, Vec place, Colour colour) {
    const Rect dot = around(view.place(place), 5 * view.zoom, 5 * view.zoom);
    canvas.sprite({{"disc"}, dot.grown(1.2F * view.zoom), ink::outline.faded(static_cast<float>(colour.a) / 400)});
    canvas.sprite({{"disc"}, dot, colour});
}

/// Chevrons through the mark and on to the solid or the edge that will stop the charge.
void draw_charge(Canvas& canvas, const View& view, const Level& level, const Thing& enemy, Box from, Vec mark,
                 std::span<const Obstacle> solids, Colour colour) {
    const Fixed size = std::clamp(std::min(from.w, from.h), px(14), px(40));
    const std::vector<Box> path = charge_path(level, enemy, from, mark, size, px(1200), solids);
    for (std::size_t n = 1; n < path.size(); ++n) {
        const Vec way = path[n].corner() - path[n - 1].corner();
        const Rect place = around(view.place(path[n].centre()), view.size(size), view.size(size));
        if (length(way) > size / 2 && place.overlaps(canvas.area))
            canvas.sprite({{"chevron"}, place, colour, degrees_of(way)});
    }
}

/// The arc, and a mark where it will really end.
void draw_leap(Canvas& canvas, const View& view, std::span<const Box> path, Colour colour) {
    // Counted from the end, so that the dots keep still as the enemy goes along them.
    for (std::size_t back = 4; back < path.size(); back += 4)
        draw_dot(canvas, view, path[path.size() - 1 - back].centre(), colour);
    const Box landing = path.back();
    const float size = view.size(std::min(std::max(landing.w, landing.h), px(200))) * 1.3F;
    canvas.sprite({{"mark"}, around(view.place(landing.centre()), size, size), colour});
}

}  // namespace

void draw_fan(Canvas& canvas, const View& view, const Level& level, const Emitter& emitter, Box from, bool solid,
              Vec aim, Colour colour) {
    constexpr std::int32_t most_rays = 24, ticks_shown = 30;
    const Thing& thing = level.prototypes[static_cast<std::size_t>(emitter.prototype)];
    const std::int32_t rays = std::min(emitter.count, most_rays);
    for (std::int32_t ray = 0; ray < rays; ++ray) {
        Vec velocity = launch_velocity(emitter, ray, rays, aim);
        Vec place = launch_place(from, solid, thing.box.size(), velocity).centre();
        for (std::int32_t tick = 1; tick <= ticks_shown; ++tick) {
            velocity = drifted(thing, velocity);
            place = place + velocity;
            if (tick % 5 == 0) draw_dot(canvas, view, place, colour);
        }
    }
}

std::vector<Obstacle> solids_in(const Level& level, const State* state, Box area) {
    std::vector<Obstacle> solids;
    for (ThingId id = 0; id < level.things.size(); ++id) {
        if (!level.has(id, Solid | OneWay)) continue;
        const Box box = state != nullptr ? box_of(level, *state, id) : level.thing_boxes[id];
        if (overlaps(box, area) && (state != nullptr ? is_live(*state, id) : is_there_at_first(level.things[id])))
            solids.push_back({{box}, id, level.has(id, OneWay)});
    }
    return solids;
}

void draw_attack(Canvas& canvas, const View& view, const Level& level, const Thing& enemy, const Attack& attack,
                 Box from, Vec mark, std::span<const Obstacle> solids, Colour colour) {
    if (attack.move == Charge) draw_charge(canvas, view, level, enemy, from, mark, solids, colour);
    if (attack.move == Leap) {
        const std::int32_t ticks = leap_ticks(attack, mark - from.centre());
        draw_leap(canvas, view, leap_path(level, enemy, from, mark, ticks, solids), colour);
    }
    if (attack.move == Throw && attack.emit != 0)
        draw_fan(canvas, view, level, level.emitter(attack.emit), from, false, mark - from.centre(), colour);
}

void draw_tells(Canvas& canvas, const View& view, const Frame& frame, int tick) {
    const auto& [level, before, state, between, seating] = frame;
    const Box near = grown(view.covering(canvas.area), px(400));
    const Colour colour = danger.faded(0.75F + 0.15F * std::sin(static_cast<float>(tick % 3600) * 0.25F));
    std::vector<Obstacle> solids;
    int shown = 0;
    for (const ThingState& kept : state.thing_states) {
        const Attacking& now = kept.attacking;
        if (now.stage == Attacking::Idle || !is_live(state, kept.id)) continue;
        const Attack& attack = *attack_of(level, state, kept.id);
        const bool in_the_air = now.stage == Attacking::Strike && attack.move == Leap;
        const Box box = box_of(level, state, kept.id);
        if ((now.stage != Attacking::Tell && !in_the_air) || !overlaps(hull(box, unit_box(now.mark)), near)) continue;
        if (++shown > most_shown / 10) return;
        if (shown == 1) solids = solids_in(level, &state, near);
        const Thing& enemy = level.thing(kept.id);
        if (in_the_air) {
            draw_leap(canvas, view, leap_path(level, enemy, box, now.mark, now.ticks_left, solids), colour);
            continue;
        }
        // An aimed throw goes for the chicken wherever it then is.
        const Vec mark = attack.move == Throw
                             ? box_of(level, state, nearest_player(level, state, box.centre()).id).centre()
                             : now.mark;
        draw_attack(canvas, view, level, enemy, attack, box, mark, solids, colour);
    }
}

void draw_spouts(Canvas& canvas, const View& view, const Frame& frame, const std::function<bool(ThingId)>& shows) {
    const auto& [level, before, state, between, seating] = frame;
    int shown = 0;
    for (const ThingId id : level.clocked_emitters) {
        const Thing& thing = level.thing(id);
        const Box box = box_of(level, state, id);
        const Rect rect = frame.place(view, id);
        if (!is_live(state, id) || !rect.overlaps(canvas.area.grown(32)) || !shows(id)) continue;
        const Emitter& emitter = level.emitter(thing.emit);
        if (!is_running(level, emitter, state.tick + 2 * ticks_per_second)) continue;
        if (++shown > most_shown) return;
        const Vec prey = box_of(level, state, nearest_player(level, state, box.centre()).id).centre();
        Emitter pointer = emitter;
        pointer.speed = px(16);
        pointer.spread = 0;
        const Vec way = launch_velocity(pointer, 0, 1, prey - box.centre());
        const Vec mouth = launch_place(box, true, {2, 2}, way).centre();

        const bool spent = emitter.total > 0 && state_of(state, id).emitted >= emitter.total;
        const std::int32_t wind_up = std::min(spout_wind_up, emitter.every);
        const std::int32_t wound = spent ? 0 : std::max(0, wind_up - ticks_until_emission(thing, emitter, state.tick));
        const float size = 26 * view.zoom, swell = 1 + 0.35F * static_cast<float>(wound) / spout_wind_up;
        const bool hurts = !has(level.prototypes[static_cast<std::size_t>(emitter.prototype)].kind, Pickup);
        const Colour colour = spent ? ink::mist : hurts ? rgb(0xff8a75) : ink::gold;
        const bool ring = emitter.spread > full_turn / 4 * 3;
        const Point at = ring ? rect.centre() : view.place(mouth) + (rect.corner() - view.place(box).corner());
        canvas.sprite({.art = {ring ? "spout-ring" : "spout"},
                       .to = around(at, size * swell, size * swell),
                       .tint = colour,
                       .angle = ring ? 0 : std::round(degrees_of(way) / 5) * 5,
                       .natural = {size, size}});
    }
}

void draw_contents(Canvas& canvas, const Level& level, const Thing& thing, Rect box, const Pose& pose) {
    const Emitter& emitter = level.emitter(thing.emit);
    if (thing.kind != Kind::Bale || emitter.every != 0) return;
    const float size = std::min(box.w, box.h) * 0.42F;
    canvas.sprite({{"disc"}, around(box.centre(), size * 1.5F, size * 1.5F), ink::outline.faded(0.6F)});
    draw_thing(canvas, level.prototypes[static_cast<std::size_t>(emitter.prototype)], around(box.centre(), size, size),
               {pose.mode, pose.tick});
}

void fade_from(Canvas& canvas, std::size_t first_command, float opacity) {
    const auto fade = [&](auto& command) {
        if constexpr (requires { command.tint; }) command.tint = command.tint.faded(opacity);
        if constexpr (requires { command.colour; }) command.colour = command.colour.faded(opacity);
    };
    for (Command& command : std::span(canvas.commands).subspan(first_command)) std::visit(fade, command);
}

}  // namespace coop
