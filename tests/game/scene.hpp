// Small levels written in code, and a way to play them.
#pragma once

#include <optional>

#include "collision/pixels.hpp"
#include "game/step.hpp"

namespace coop {

/// A thing's properties, in a level file's units. What is left out keeps its default.
struct With {
    std::optional<double> vx, vy, angle, dx, dy, speed, power, bounce;
    std::optional<int> facing, value, colour, link, hits, time, open, delay, back, wait;
};

inline Thing thing(Kind kind, double x, double y, double w = 16, double h = 16, const With& with = {}) {
    Thing made = default_thing(kind, px(32));
    made.box = box(x, y, w, h);
    if (with.vx || with.vy) made.vx = fixed(with.vx.value_or(0)), made.vy = fixed(with.vy.value_or(0));
    if (with.dx || with.dy) made.by_x = fixed(with.dx.value_or(0)), made.by_y = fixed(with.dy.value_or(0));
    if (with.angle) made.angle = static_cast<Fixed>(*with.angle * degree);
    if (with.speed) made.speed = fixed(*with.speed);
    if (with.power) made.power = fixed(*with.power);
    if (with.bounce) made.bounce = static_cast<Ratio>(std::lround(*with.bounce * whole));
    made.facing = with.facing.value_or(made.facing);
    made.value = with.value.value_or(made.value);
    made.colour = with.colour.value_or(made.colour);
    made.link = with.link.value_or(made.link);
    made.hits = with.hits.value_or(made.hits);
    made.time = with.time.value_or(made.time);
    made.open = with.open.value_or(made.open);
    made.delay = with.delay.value_or(made.delay);
    made.back = with.back.value_or(made.back);
    made.wait = with.wait.value_or(made.wait);
    return made;
}

inline Thing thing(Kind kind, double x, double y, const With& with) { return thing(kind, x, y, 16, 16, with); }
inline Thing chicken(double x, double y, const With& with = {}) { return thing(Kind::Chicken, x, y, with); }
inline Thing wall(double x, double y, double w = 16, double h = 16) { return thing(Kind::Wall, x, y, w, h); }

/// A floor that a chicken at y = 84 stands on.
inline Thing ground() { return wall(-2000, 100, 4000, 32); }

/// A roomy playground with round numbers and no corner easing.
inline Level playground(Mode mode, std::vector<Thing> things) {
    Level level{.mode = mode, .goal = Goal::None, .bounds = box(-5000, -5000, 10000, 10000)};
    level.tuning = default_tuning(mode);
    level.tuning.nudge = 0;
    level.links = {"a", "b", "c"};
    level.things = std::move(things);
    return level;
}

inline Level walk(std::vector<Thing> things, double speed = 4) {
    Level level = playground(Mode::Walk, std::move(things));
    level.tuning.speed = fixed(speed);
    return level;
}

inline Level platform(std::vector<Thing> things) {
    Level level = playground(Mode::Platform, std::move(things));
    level.tuning.speed = px(4);
    level.tuning.gravity = px(0.5);
    level.tuning.jump = px(10);
    level.tuning.max_fall = px(20);
    return level;
}

/// Fly mode without drag: the chicken keeps its start velocity until it hits something.
inline Level coast(std::vector<Thing> things) {
    Level level = playground(Mode::Fly, std::move(things));
    level.tuning.drag = whole;
    return level;
}

inline Level bounded(Level level, Edges edges, Box bounds = box(0, 0, 640, 480)) {
    level.edges = edges;
    level.bounds = bounds;
    return level;
}

inline Level with_goal(Level level, Goal goal) {
    level.goal = goal;
    return level;
}

struct Game {
    Level level;
    State state;
    Scratch scratch;

    explicit Game(Level unprepared) : level(std::move(unprepared)) {
        prepare(level);
        state = start(level);
    }

    Game& hold(Keys keys, int ticks = 1) {
        for (int n = 0; n < ticks; ++n) step(level, state, keys, scratch);
        return *this;
    }
    Game& wait(int ticks = 1) { return hold(key::none, ticks); }

    /// Holds `keys`, and returns the highest place that the chicken got to, in pixels.
    double apex(Keys keys, int ticks) {
        Fixed highest = place().y;
        for (int n = 0; n < ticks; ++n) highest = std::min(highest, hold(keys).place().y);
        return to_pixels(highest);
    }

    Box box(ThingId id = first_chicken) const { return box_of(level, state, id); }
    Vec place(ThingId id = first_chicken) const { return box(id).corner(); }
    Vec velocity(ThingId id = first_chicken) const { return velocity_of(level, state, id); }
    ThingId first(Kind kind) const { return level.first(kind); }

    int live(Kind kind) const {
        return static_cast<int>(std::ranges::count_if(level.ids(kind), [&](ThingId id) { return is_live(state, id); }));
    }

    bool saw(Happened what) const { return std::ranges::count(scratch.events, what, &Event::what) > 0; }

    /// Whether a mover that should be kept out of solids is inside one.
    bool anything_is_stuck() const {
        for (ThingId solid = 0; solid < level.things.size(); ++solid) {
            if (!has(level.things[solid].kind, Solid) || !is_live(state, solid)) continue;
            const Box taken = box(solid);
            for (ThingId id = 0; id < level.movers_end; ++id) {
                if (has(level.kind_of(id), KeptOut) && is_live(state, id) && overlaps(box(id), taken)) return true;
            }
        }
        return false;
    }
};

}  // namespace coop
