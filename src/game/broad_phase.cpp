#include "game/broad_phase.hpp"

#include <numeric>

#include "game/things/balls.hpp"

namespace coop {
namespace {

Fixed cell_size(const Tick& tick) { return tick.scratch.cell > 0 ? tick.scratch.cell : tick.level.cell; }

/// Enough for an ordinary busy tick from the start, so that the first crowded moment does not allocate either.
void reserve_buffers(Scratch& scratch, std::size_t things, std::size_t movers) {
    constexpr std::size_t spare = 256;
    if (scratch.ids.capacity() >= things + spare) return;
    const auto reserve = [](std::size_t size, auto&... lists) { (lists.reserve(size + spare), ...); };
    reserve(things, scratch.ids, scratch.boxes);
    reserve(movers, scratch.movers, scratch.near_starts, scratch.displaced, scratch.ball_group);
    reserve(3 * movers, scratch.segments, scratch.ball_pairs);
    reserve(16 * movers, scratch.pairs, scratch.near);  // A very fast mover sweeps past many things.
    reserve(0, scratch.events, scratch.candidates, scratch.obstacles, scratch.touches, scratch.heights,
            scratch.reappearing);
}

inline void add_mover(Scratch& scratch, ThingId id, Box box, Vec wanted, Fixed margin) {
    Mover& mover = scratch.movers.emplace_back();
    mover.id = id;
    mover.from = box;
    mover.wanted = wanted;
    scratch.ids.push_back(id);
    scratch.boxes.emplace_back() = grown(hull(box, box + wanted), margin);
}

/// Lists what goes into the grid: the movers, each as the box round its whole path, and then what is still.
void list_boxes(const Tick& tick) {
    const auto& [level, state, scratch, intents] = tick;
    const auto things = static_cast<ThingId>(level.things.size());
    scratch.ids.clear();
    scratch.boxes.clear();
    scratch.movers.clear();
    scratch.mover_of.assign(level.bodies_end, nothing);

    for (ThingId id = 0; id < level.bodies_end; ++id) {
        const Body& body = state.bodies[id];
        if (!is_live(state, id) || (id >= level.movers_end && body.velocity == Vec{})) continue;
        scratch.mover_of[id] = static_cast<MoverIndex>(scratch.ids.size());
        const Vec wanted = id < state.players.size() ? velocity_of(level, state, id) : body.velocity;
        add_mover(scratch, id, placed(level.thing_boxes[id], body.corner), wanted,
                  look_margin(level, level.thing_kinds[id]));
    }
    for (ThingId egg = things; egg < things + state.eggs.size(); ++egg) {
        add_mover(scratch, egg, tick.box(egg), tick.body(egg).velocity, 0);
    }

    const ThingId end = scratch.broadphase == Broadphase::Cached ? level.bodies_end : things;
    for (ThingId id = level.movers_end; id < end; ++id) {
        if (!is_live(state, id) || (id < level.bodies_end && scratch.mover_of[id] != nothing)) continue;
        scratch.ids.push_back(id);
        scratch.boxes.push_back(tick.box(id));
    }
}

/// Broadphase::Cached: adds the pairs that the grid would have found among the things left out of it.
void pair_with_static_things(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    const ThingId first = tick.level.bodies_end;
    if (!scratch.static_grid_built) {
        scratch.static_grid = Grid(std::span(tick.level.thing_boxes).subspan(first), cell_size(tick));
        scratch.static_grid_built = true;
    }
    for (MoverIndex mover = 0; mover < scratch.movers.size(); ++mover) {
        scratch.static_grid.query(scratch.boxes[mover], [&](std::uint32_t n) {
            if (!is_live(tick.state, first + n)) return;
            scratch.pairs.push_back({mover, static_cast<std::uint32_t>(scratch.ids.size())});
            scratch.ids.push_back(first + n);
        });
    }
}

/// Turns the list of pairs into a list for each mover, by a counting sort.
void group_by_mover(const Tick& tick, std::span<const Pair> pairs) {
    Scratch& scratch = tick.scratch;
    const std::size_t movers = scratch.movers.size();
    std::vector<std::uint32_t>& starts = scratch.near_starts;
    starts.assign(movers + 1, 0);
    for (const auto [a, b] : pairs) {
        ++starts[a];
        if (b < movers) ++starts[b];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    scratch.near.resize(starts.back());
    const auto note = [&](MoverIndex mover, ThingId near) {
        scratch.near[--starts[mover]] = near;
        if (has(tick.level.kind_of(near), Solid | OneWay)) scratch.movers[mover].solid_near = true;
    };
    for (const auto [a, b] : pairs) {
        note(a, scratch.ids[b]);
        if (b < movers) note(b, scratch.ids[a]);
    }
}

}  // namespace

void broad_phase(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    reserve_buffers(scratch, tick.level.things.size(), tick.state.bodies.size());
    list_boxes(tick);
    const std::size_t movers = scratch.movers.size();
    const bool use_grid = scratch.broadphase != Broadphase::AllPairs;
    if (use_grid) scratch.grid.rebuild(scratch.boxes, movers, cell_size(tick));
    tick.finished(Stage::Insert);

    scratch.checks =
        use_grid ? scratch.grid.find_pairs(scratch.pairs) : all_pairs(scratch.boxes, movers, scratch.pairs);
    if (scratch.broadphase == Broadphase::Cached) pair_with_static_things(tick);
    group_by_mover(tick, set_heaps_apart(tick));
    tick.finished(Stage::Pair);
}

std::optional<Box> overlapped(const Tick& tick, Box box, unsigned traits, unsigned except) {
    std::optional<Box> all;
    visit_near(tick, box, [&](ThingId id) {
        const Kind kind = tick.level.kind_of(id);
        if (!has(kind, traits) || has(kind, except)) return;
        if (const Box found = tick.box(id); overlaps(box, found)) take_in(all, found);
    });
    return all;
}

Box free_space_around(const Tick& tick, Box box, Box area, unsigned traits, unsigned except) {
    Fixed left = area.left(), top = area.top(), right = area.right(), bottom = area.bottom();
    for (const Box lane : {Box{area.x, box.y, area.w, box.h}, Box{box.x, area.y, box.w, area.h}}) {
        visit_near(tick, lane, [&](ThingId id) {
            const Kind kind = tick.level.kind_of(id);
            const Box found = tick.box(id);
            if (!has(kind, traits) || has(kind, except) || !overlaps(lane, found)) return;
            if (found.right() <= box.left()) left = std::max(left, found.right());
            if (found.bottom() <= box.top()) top = std::max(top, found.bottom());
            if (found.left() >= box.right()) right = std::min(right, found.left());
            if (found.top() >= box.bottom()) bottom = std::min(bottom, found.top());
        });
    }
    return from_edges(left, top, right, bottom);
}

}  // namespace coop
