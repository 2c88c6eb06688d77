// Random mixes of the parts that combine, on top of a random scene.
#pragma once

#include "game/random_scene.hpp"

namespace coop {

/// Returns its index in the level.
inline std::int32_t add_emitter(Level& level, Thing emitted, Emitter emitter) {
    emitted.box = placed(emitted.box, {});
    emitted.path = emitted.by_x = emitted.by_y = 0;
    emitter.prototype = static_cast<std::int32_t>(level.prototypes.size());
    level.prototypes.push_back(emitted);
    level.emitters.push_back(emitter);
    return static_cast<std::int32_t>(level.emitters.size() - 1);
}

inline void add_random_parts(Level& level, Dice& dice, Style style, Thing& thing, bool is_placed);

inline std::int32_t add_random_emitter(Level& level, Dice& dice, Style style, bool on_a_clock) {
    Thing emitted =
        random_thing(dice, style, dice.among({Kind::Coin, Kind::Coin, Kind::Ball, Kind::Ball, Kind::Fox, Kind::Hawk}));
    add_random_parts(level, dice, style, emitted, false);
    return add_emitter(level, emitted,
                       {.every = on_a_clock ? dice.among({3, 7, 20}) : 0,
                        .count = dice.among({1, 3}),
                        .speed = random_speed(dice, style),
                        .angle = dice.between(0, 7) * 45 * degree,
                        .spread = dice.among({0, 90, 360}) * degree,
                        .aim = dice.between(0, 1),
                        .life = dice.among({0, 5, 30}),
                        .total = dice.among({0, 4, 4})});
}

inline void add_random_parts(Level& level, Dice& dice, Style style, Thing& thing, bool is_placed) {
    const auto takes = [&](std::string_view name) {
        return std::ranges::count(row_of(thing.kind).properties, name, &Property::name) > 0;
    };
    const auto sometimes = [&](std::string_view name, int one_in, std::int32_t& field, std::int32_t value) {
        if (takes(name) && dice.one_in(one_in)) field = value;
    };
    sometimes("after", 12, thing.after, 1);
    sometimes("until", 12, thing.until, dice.between(1, 3));
    sometimes("while", 12, thing.while_colour, dice.between(1, 2));
    sometimes("unless", 12, thing.unless_colour, dice.between(1, 2));
    sometimes("blink", 6, thing.blink_on, dice.between(1, 12));
    thing.blink_off = thing.blink_on > 0 ? dice.between(1, 12) : 0;
    sometimes("phase", 3, thing.phase, dice.between(0, 40));
    sometimes("sets", 3, thing.sets, dice.between(1, 2));
    sometimes("hold", 2, thing.hold, 1);
    sometimes("gravity", 2, thing.gravity, dice.among({px(0.5), px(4)}));
    sometimes("drag", 3, thing.drag, dice.among({whole / 2, ratio(0.95)}));
    sometimes("max_speed", 4, thing.max_speed, px(9));
    sometimes("breaks", 3, thing.breaks, 1);
    sometimes("armoured", 4, thing.armoured, 1);
    sometimes("sleeps", 3, thing.sleeps, 1);
    sometimes("trail", 4, thing.trail, dice.between(1, 2));
    sometimes("scares", 8, thing.scares, 10);
    if (thing.kind == Kind::Fox) sometimes("back", 3, thing.back, 5);
    if (thing.kind == Kind::Coin) sometimes("vx", 3, thing.vx, random_speed(dice, style));
    if (takes("emit") && dice.one_in(8))
        thing.emit = add_random_emitter(level, dice, style, is_placed && dice.one_in(2));
    if (!takes("attacks") || dice.one_in(2)) return;
    std::vector<Attack> attacks;
    for (int n = dice.between(1, 3); n > 0; --n) {
        attacks.push_back({.move = dice.between(Charge, Throw),
                           .tell = dice.among({0, 5}),
                           .rest = dice.among({0, 5}),
                           .speed = random_speed(dice, style),
                           .emit = is_placed && dice.one_in(3) ? add_random_emitter(level, dice, style, false) : 0,
                           .sets = dice.between(0, 2),
                           .from_hit = dice.among({0, 0, 1})});
    }
    thing.attacks = static_cast<std::int32_t>(level.attack_lists.size());
    level.attack_lists.push_back(attacks);
}

/// A random level in which many of the things have parts.
inline Level random_level_with_parts(Dice& dice, std::span<const std::uint64_t> seeds) {
    Level level = random_level(dice, seeds);
    const Style style = random_style(dice);
    for (int n = dice.between(0, 4); n > 0; --n) add_random(level, dice, style, Kind::Coin);
    std::vector<Thing> things = level.things;
    for (Thing& each : things) add_random_parts(level, dice, style, each, true);
    level.things = things;
    level.tuning.train = dice.among({0, 0, 2});
    level.tuning.pace = dice.among({whole, 2 * whole});
    return level;
}

}  // namespace coop
