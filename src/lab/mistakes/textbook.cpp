// Collision as tutorials teach it, with the ten mistakes that people make on the way.
//
// Each `if (makes(...))` is one mistake, and its `else` is the mended code. The lab shows those very lines, cut from
// this file. Start at `resolve`, at the bottom. All that is not collision is in rest_of_game.hpp.
#include "lab/mistakes/textbook.hpp"

#include <algorithm>
#include <utility>

namespace coop {

// ---- Do two boxes overlap, and by how much?

bool Textbook::overlap(Box a, Box b) const {
    if (makes(Mistake::Touching)) {
        const bool on_x = a.left() <= b.right() && b.left() <= a.right();
        const bool on_y = a.top() <= b.bottom() && b.top() <= a.bottom();
        return on_x && on_y;
    } else {
        const bool on_x = a.left() < b.right() && b.left() < a.right();
        const bool on_y = a.top() < b.bottom() && b.top() < a.bottom();
        return on_x && on_y;
    }
}

namespace {

/// On each axis, the shorter move that takes `a` out of `b`. It leads away from the centre of `b`.
Vec depths_out_of(Box a, Box b) {
    Vec depth;
    for (const Axis axis : axes) {
        const Fixed back = a.high(axis) - b.low(axis), on = b.high(axis) - a.low(axis);
        depth[axis] = back <= on ? -back : on;
    }
    return depth;
}

Axis smaller(Vec depth) { return std::abs(depth.x) < std::abs(depth.y) ? Axis::X : Axis::Y; }

}  // namespace

// ---- The grid: test only what is near.

Box whole_cells(Box box, Fixed cell) {
    const auto round_down = [cell](Fixed place) { return place - (place % cell + cell) % cell; };
    return from_edges(round_down(box.left()), round_down(box.top()), round_down(box.right() - 1) + cell,
                      round_down(box.bottom() - 1) + cell);
}

void Textbook::build_grid(const Tick& tick) {
    filed_.clear();
    for (const ThingId id : every_thing(tick)) {
        const Box box = tick.box(id);
        const Vec motion = velocity_of(tick.level, tick.state, id);
        if (makes(Mistake::NineCells)) {
            filed_.push_back(unit_box(box.corner()));  // One cell, however large.
        } else {
            filed_.push_back(hull(box, box + motion));  // Every cell on its path.
        }
    }
    grid_ = Grid(filed_, tick.level.cell);
}

/// The live things that are filed in the cells where `box` looks.
std::vector<ThingId> Textbook::near(const Tick& tick, Box box, Vec motion) const {
    const Fixed cell = tick.level.cell;
    Box cells;
    if (makes(Mistake::NineCells)) {
        cells = grown(whole_cells(unit_box(box.corner()), cell), cell);
    } else {
        cells = whole_cells(grown(hull(box, box + motion), 1), cell);
    }
    return live_things_in(tick, grid_, cells);
}

// ---- Walls.

void Textbook::push_out(Moving& mover, const Obstacle& wall) const {
    const Box inside = mover.box;
    const Vec depth = depths_out_of(inside, wall.path.origin);
    const Axis axis = smaller(depth);
    if (makes(Mistake::BothAxes)) {
        mover.box = inside + depth;
        mover.stop(wall.id, Axis::X, -sign(depth.x));
        mover.stop(wall.id, Axis::Y, -sign(depth.y));
    } else if (makes(Mistake::KeepVelocity)) {
        mover.box = inside + along(axis, depth[axis]);
    } else {
        mover.box = inside + along(axis, depth[axis]);
        mover.stop(wall.id, axis, -sign(depth[axis]));  // Zeroes the velocity.
    }
    mover.report_push(wall.id, inside);
}

void Textbook::move_among_walls(Moving& mover) const {
    const Box before = mover.box;
    const std::vector<Obstacle> walls = mover.walls_among(near(mover.tick, before, mover.motion));
    const auto in_the_way = [&](const Obstacle& wall) { return overlap(mover.box, wall.path.origin); };
    if (makes(Mistake::Rollback)) {
        mover.box = before + mover.motion;
        const auto wall = std::ranges::find_if(walls, in_the_way);
        if (wall != walls.end()) {
            mover.box = before;  // Undo it all, on both axes.
            for (const Axis axis : axes) mover.stop(wall->id, axis, sign(mover.motion[axis]));
        }
    } else if (pushes_out()) {              // Mistake::PushOut, and the two that get its push wrong as well.
        mover.box = before + mover.motion;  // What lies between is never tested.
        for (const Obstacle& wall : walls) {
            if (in_the_way(wall)) push_out(mover, wall);
        }
    } else {
        Segment path{before, mover.motion};
        while (const std::optional<Hit> hit = first_hit(path, walls)) {
            mover.stop(hit->obstacle.id, hit->axis, hit->direction);
            path = slide(path, *hit);  // Flush with it, and on along the other axis.
        }
        mover.box = box_at(path, tick_end);
    }
}

// ---- The level's edges.

void Textbook::move(const Tick& tick, ThingId id) const {
    Moving mover(tick, id);
    // A sweep keeps things out of walls, but cannot free what began in one.
    if (!makes(Mistake::Rollback) && !pushes_out()) mover.leave_solids(near(tick, mover.box));

    const Box bounds = roaming_area(tick.level, mover.box.size());
    if (makes(Mistake::StickyEdge) && id == the_player(tick).id && tick.level.edges != Edges::Wrap) {
        for (const Axis axis : axes) {
            const Fixed low = mover.box.low(axis), high = mover.box.high(axis);
            const bool inside = bounds.low(axis) < low && high < bounds.high(axis);
            if (!inside) mover.motion[axis] = 0;  // Even if it leads back in.
        }
        move_among_walls(mover);
    } else {
        move_among_walls(mover);
        mover.wrap_if_the_edges_do();
        const Vec back = kept_within(mover.box, bounds).corner() - mover.box.corner();
        mover.box = mover.box + back;  // The clamp.
        for (const Axis axis : axes) mover.stop(nothing, axis, -sign(back[axis]));
    }
    mover.arrive();
}

// ---- Balls: first list the pairs that have met, and then let each pair swap velocities.

void Textbook::bounce_balls(const Tick& tick) const {
    std::vector<Pair> pairs;
    for (const ThingId a : live_balls(tick)) {
        for (const ThingId b : near(tick, tick.box(a))) {
            if (!is_bouncing_ball(tick, b) || !overlap(tick.box(a), tick.box(b))) continue;
            if (!are_closing(tick, a, b, smaller(depths_out_of(tick.box(a), tick.box(b))))) continue;
            if (makes(Mistake::DoublePairs)) {
                if (a != b) pairs.push_back({a, b});  // And later {b, a}.
            } else {
                if (a < b) pairs.push_back({a, b});
            }
        }
    }
    for (const auto [a, b] : pairs) {
        const Axis axis = smaller(depths_out_of(tick.box(a), tick.box(b)));
        std::swap(tick.body(a).velocity[axis], tick.body(b).velocity[axis]);
    }
}

// ---- Coins.

void Textbook::take_coins(const Tick& tick) const {
    const Box chicken = tick.box(the_player(tick).id);
    for (const ThingId coin : near(tick, chicken)) {
        if (tick.level.kind_of(coin) != Kind::Coin || !overlap(chicken, tick.box(coin))) continue;
        if (makes(Mistake::NoAliveFlag)) {
            add_to_score(tick, coin);
        } else {
            add_to_score(tick, coin);
            set_live(tick.state, coin, false);  // Never tested or drawn again.
        }
    }
}

// ---- One tick.

void Textbook::resolve(const Tick& tick) {
    if (!move_other_kinds(tick)) return;

    if (makes(Mistake::StaleGrid)) {
        if (filed_.empty()) build_grid(tick);  // Once, as if nothing moved.
    } else {
        build_grid(tick);  // On every tick.
    }

    for (const ThingId ball : live_balls(tick)) move(tick, ball);
    bounce_balls(tick);
    move(tick, the_player(tick).id);
    take_coins(tick);

    std::vector<ThingId> touched = near(tick, tick.box(the_player(tick).id));
    std::erase_if(touched, [&](ThingId id) { return !overlap(tick.box(the_player(tick).id), tick.box(id)); });
    finish_tick(tick, touched);
}

}  // namespace coop
