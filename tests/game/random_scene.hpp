// Crowded random levels that mix every kind of thing, and random keys to play them with.
#pragma once

#include "collision/dice.hpp"
#include "game/scene.hpp"

namespace coop {

/// What the things of one scene have in common.
struct Style {
    Fixed grain = pixel;     ///< Places and sizes are multiples of this. A coarse one makes exact ties common.
    Fixed fastest = px(10);  ///< The most that any speed may be.
};

inline Style random_style(Dice& dice) {
    return {dice.among({1, px(1), px(8), px(16)}), dice.among({px(4), px(16), px(64), max_speed})};
}

inline Fixed random_length(Dice& dice, Style style, Fixed low, Fixed high) {
    return dice.between((low + style.grain - 1) / style.grain, high / style.grain) * style.grain;
}

inline Fixed random_speed(Dice& dice, Style style) {
    return random_length(dice, {std::min(style.grain, px(2))}, 0, dice.one_in(2) ? style.fastest : px(4));
}

inline Vec random_stop(Dice& dice, Style style) {
    const auto offset = [&] { return dice.one_in(3) ? 0 : random_length(dice, style, 0, px(256)) - px(128); };
    return {offset(), offset()};
}

constexpr Box arena{0, 0, px(256), px(192)};

inline Thing random_thing(Dice& dice, Style style, Kind kind) {
    const auto length = [&](Fixed low, Fixed high) { return random_length(dice, style, low, high); };
    const auto velocity = [&] { return std::array{random_speed(dice, style), dice.among({-1, 1})}; };
    const auto side = [&] { return length(1, has(kind, Solid | OneWay) && dice.one_in(3) ? px(96) : px(32)); };
    Thing made = default_thing(kind, px(32));
    made.box = {length(0, arena.w - px(32)), length(0, arena.h - px(32)), side(), side()};
    if (kind == Kind::Chicken || kind == Kind::Ball) {
        for (Fixed* field : {&made.vx, &made.vy}) {
            const auto [size, way] = velocity();
            *field = size * way;
        }
    }
    if (has(kind, Routed)) {
        const Vec by = random_stop(dice, style);
        made.by_x = by.x;
        made.by_y = by.y;
        made.wait = dice.among({0, 0, 1, 5});
    }
    if (has(kind, Routed | Prey)) made.speed = random_speed(dice, style);
    if (has(kind, Prey)) {
        made.hits = dice.among({1, 1, 2, 3});
        made.rage = dice.among({whole, whole, 2 * whole});
    }
    if (kind == Kind::Spring || kind == Kind::Wind) made.power = random_speed(dice, style);
    if (kind == Kind::Spring || kind == Kind::Fox || kind == Kind::Wind) made.facing = dice.between(Up, Left);
    if (kind == Kind::Switch) made.time = dice.among({0, 0, 1, 10});
    if (kind == Kind::Gate) {
        made.open = dice.between(0, 1);
        made.score = dice.among({0, 0, 0, 1});
    }
    if (kind == Kind::Crumble) {
        made.delay = dice.among({0, 1, 8});
        made.back = dice.among({0, 1, 8});
    }
    if (kind == Kind::Ball || kind == Kind::Bumper) made.bounce = dice.among({0, whole / 2, whole, whole, 9 * whole});
    if (kind == Kind::Key || kind == Kind::Door || kind == Kind::Switch || kind == Kind::Gate) {
        made.colour = dice.between(0, 1);
    }
    return made;
}

/// Adds a thing, or a pair of teleporters.
inline void add_random(Level& level, Dice& dice, Style style, Kind kind) {
    level.things.push_back(random_thing(dice, style, kind));
    if (has(kind, Routed) && dice.one_in(3)) {
        Thing& routed = level.things.back();
        routed.by_x = routed.by_y = 0;
        routed.path = static_cast<int>(level.paths.size());
        routed.loop = dice.between(0, 1);
        level.paths.push_back({random_stop(dice, style), random_stop(dice, style), random_stop(dice, style)});
    }
    if (kind != Kind::Teleporter) return;
    level.things.push_back(random_thing(dice, style, kind));
    level.things.rbegin()[0].link = level.things.rbegin()[1].link = static_cast<int>(level.links.size());
    level.links.push_back(std::to_string(level.links.size()));
}

/// Whether a level may have any number of this kind.
inline bool can_be_scattered(Kind kind) { return kind != Kind::Chicken && row_of(kind).symbol != 0; }

inline Kind random_kind(Dice& dice) {
    if (dice.one_in(3)) return dice.among({Kind::Wall, Kind::Wall, Kind::Lift, Kind::Ball, Kind::Fox});
    if (dice.one_in(4)) return dice.among({Kind::Switch, Kind::Gate, Kind::Crumble});
    std::vector<Kind> choices;
    for (const KindRow& row : kinds) {
        if (can_be_scattered(row.kind)) choices.push_back(row.kind);
    }
    return choices[static_cast<std::size_t>(dice.between(0, static_cast<int>(choices.size()) - 1))];
}

/// A level in the arena, with one thing for each of `parts`.
inline Level random_level(Dice& dice, std::span<const std::uint64_t> parts) {
    const Style style = random_style(dice);
    Level level = playground(dice.among({Mode::Walk, Mode::Platform, Mode::Fly}), {});
    level.bounds = arena;
    level.edges = dice.among({Edges::Clamp, Edges::Wrap, Edges::Pit});
    level.goal = dice.among({Goal::None, Goal::None, Goal::Endless, Goal::Coins});
    level.lives = 20;
    level.tuning.nudge = dice.among({0, px(4), px(20)});
    level.tuning.respawn_hold = dice.among({0, 3});
    level.tuning.drag = dice.among({level.tuning.drag, whole});
    level.tuning.gravity = dice.among({level.tuning.gravity, px(0.5), px(4)});
    Tuning& tuning = level.tuning;
    for (Fixed* speed : {&tuning.speed, &tuning.jump, &tuning.max_fall, &tuning.thrust, &tuning.egg_speed}) {
        if (dice.one_in(2)) *speed = random_speed(dice, style);
    }
    for (Fixed* skill : {&tuning.dash, &tuning.glide, &tuning.recoil, &tuning.flap}) {
        if (dice.one_in(2)) *skill = random_speed(dice, style);
    }
    tuning.dash_time = dice.among({1, 8});
    tuning.dash_rest = dice.among({0, 5});
    tuning.streak = dice.among({0, 20});
    tuning.flaps = dice.among({0, 0, 1, 3});
    add_random(level, dice, style, Kind::Chicken);
    for (const std::uint64_t part : parts) {
        Dice own(part);
        add_random(level, own, style, random_kind(own));
    }
    return level;
}

/// Keys for each of `ticks`, held a few ticks at a time.
inline std::vector<Keys> random_keys(Dice& dice, std::size_t ticks) {
    std::vector<Keys> keys(ticks);
    Keys held = key::none;
    for (Keys& each : keys) {
        if (dice.one_in(5)) held = static_cast<Keys>(dice.between(0, 31));
        each = held;
    }
    return keys;
}

/// A level that never ends, with several of each kind up to the chick. Its hash is pinned, so it takes in no new kind.
inline Level busy_level(Mode mode, Edges edges) {
    Dice dice(7);
    Level level = bounded(playground(mode, {}), edges, box(0, 0, 768, 576));
    level.goal = Goal::Endless;
    level.lives = 1'000'000;
    level.tuning = default_tuning(mode);
    level.tuning.dash = px(10);
    level.tuning.flaps = 1;
    level.tuning.glide = level.tuning.recoil = px(2);
    level.things.push_back(thing(Kind::Chicken, 370, 270, 24, 24));
    for (Fixed block = 0; block < 9; ++block) {
        const std::size_t before = level.things.size();
        for (const KindRow& row : kinds) {
            if (can_be_scattered(row.kind) && row.kind <= Kind::Chick) add_random(level, dice, {1, px(12)}, row.kind);
        }
        for (Thing& added : std::span(level.things).subspan(before)) {
            added.box = added.box + Vec{block % 3 * arena.w, block / 3 * arena.h};
        }
    }
    // Teleporters lead right across the level, so that the chicken sees all of it.
    int link = 0;
    for (Thing& each : level.things) {
        if (each.kind == Kind::Teleporter) each.link = link++ % 9;
    }
    return level;
}

}  // namespace coop
