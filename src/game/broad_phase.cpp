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

inline void add_mover(Scratch& scratch, ThingId id, Box box, Vec wanted) {
    if (id < scratch.mover_of.size()) scratch.mover_of[id] = static_cast<MoverIndex>(scratch.movers.size());
    Mover& mover = scratch.movers.emplace_back();
    mover.id = id;
    mover.from = box;
    mover.wanted = wanted;
}

inline void add_box(Scratch& scratch, ThingId id, Box box) {
    scratch.ids.push_back(id);
    scratch.boxes.emplace_back() = box;
}

/// Lists the movers, each as the box round its whole path, and what is still. See `Scratch::ids` for their order.
void list_boxes(const Tick& tick) {
    const auto& [level, state, scratch, intents] = tick;
    const auto things = static_cast<ThingId>(level.things.size());
    scratch.ids.clear();
    scratch.boxes.clear();
    scratch.movers.clear();
    scratch.mover_of.assign(level.bodies_end, nothing);

    for (ThingId id = 0; id < level.movers_end; ++id) {
        if (!is_live(state, id)) continue;
        const Body& body = state.bodies[id];
        const Box box = placed(level.thing_boxes[id], body.corner);
        const Vec wanted = id < state.players.size() ? velocity_of(level, state, id) : body.velocity;
        add_mover(scratch, id, box, wanted);
        add_box(scratch, id, grown(hull(box, box + wanted), look_margin(level, level.thing_kinds[id])));
    }
    scratch.paired_movers = static_cast<std::uint32_t>(scratch.movers.size());

    for (ThingId id = level.movers_end; id < level.bodies_end; ++id) {
        if (!is_live(state, id)) continue;
        const Vec velocity = state.bodies[id].velocity;
        velocity == Vec{} ? add_box(scratch, id, tick.box(id)) : add_mover(scratch, id, tick.box(id), velocity);
    }
    for (ThingId id = level.bodies_end; id < things && scratch.broadphase != Broadphase::Cached; ++id) {
        if (is_live(state, id)) add_box(scratch, id, level.thing_boxes[id]);
    }
    scratch.in_grid = static_cast<std::uint32_t>(scratch.boxes.size());

    for (ThingId egg = things; egg < things + state.eggs.size(); ++egg)
        add_mover(scratch, egg, tick.box(egg), tick.body(egg).velocity);
    for (const Mover& mover : std::span(scratch.movers).subspan(scratch.paired_movers))
        add_box(scratch, mover.id, hull(mover.from, mover.from + mover.wanted));
}

/// Broadphase::Cached: adds the pairs that the grid would have found among the things left out of it.
void pair_with_static_things(const Tick& tick, std::size_t most) {
    Scratch& scratch = tick.scratch;
    const ThingId first = tick.level.bodies_end;
    if (!scratch.static_grid_built) {
        scratch.static_grid = Grid(std::span(tick.level.thing_boxes).subspan(first), cell_size(tick));
        scratch.static_grid_built = true;
    }
    for (MoverIndex mover = 0; mover < scratch.paired_movers && scratch.pairs.size() <= most; ++mover) {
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
    const std::size_t movers = scratch.paired_movers;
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

bool broad_phase(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    reserve_buffers(scratch, tick.level.things.size(), tick.state.bodies.size());
    list_boxes(tick);
    const std::span<const Box> boxes = scratch.boxes_in_grid();
    const bool use_grid = scratch.broadphase != Broadphase::AllPairs;
    if (use_grid) scratch.grid.rebuild(boxes, scratch.paired_movers, cell_size(tick));
    tick.finished(Stage::Insert);

    // An old replay is held only to what fits in memory.
    const std::size_t most = tick.level.follows(OldRule::HeapsMayGrow) ? 8 * max_pairs : max_pairs;
    scratch.checks = use_grid ? scratch.grid.find_pairs(scratch.pairs, most)
                              : all_pairs(boxes, scratch.paired_movers, scratch.pairs, most);
    if (scratch.broadphase == Broadphase::Cached) pair_with_static_things(tick, most);
    const bool within_limit = scratch.pairs.size() <= most;
    if (!within_limit) scratch.pairs.clear();
    group_by_mover(tick, set_heaps_apart(tick));
    tick.finished(Stage::Pair);
    return within_limit;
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
