#include "game/broad_phase.hpp"

#include <numeric>

#include "game/things/balls.hpp"

namespace coop {
namespace {

Fixed cell_size(const Tick& tick) { return tick.scratch.cell > 0 ? tick.scratch.cell : tick.level.cell; }

/// Enough for an ordinary busy tick from the start, so that the first crowded moment does not allocate either.
void reserve_buffers(Scratch& scratch, std::size_t things, std::size_t movers, std::size_t players) {
    constexpr std::size_t spare = 256;
    if (scratch.ids.capacity() >= things + spare) return;
    const auto reserve = [](std::size_t size, auto&... lists) { (lists.reserve(size + spare), ...); };
    reserve(things, scratch.ids, scratch.boxes);
    reserve(movers, scratch.movers, scratch.near_starts, scratch.displaced, scratch.ball_group);
    reserve(3 * movers, scratch.segments, scratch.ball_pairs);
    reserve(16 * movers, scratch.pairs, scratch.near);  // A very fast mover sweeps past many things.
    reserve(0, scratch.events, scratch.candidates, scratch.obstacles, scratch.touches, scratch.heights,
            scratch.reappearing, scratch.broken_shots, scratch.volleys);
    for (auto& [candidates, obstacles, touches] : std::span(scratch.set_aside).first(players > 1 ? players : 0))
        reserve(0, candidates, obstacles, touches);
}

inline void add_box(Scratch& scratch, ThingId id, Box box) {
    scratch.ids.push_back(id);
    scratch.boxes.emplace_back() = box;
}

inline void add_mover(const Tick& tick, ThingId id, Box box, Vec wanted) {
    Mover& mover = tick.scratch.movers.emplace_back();
    mover.id = id;
    mover.from = box;
    mover.wanted = wanted;
    add_box(tick.scratch, id, grown(hull(box, box + wanted), look_margin(tick.level, id)));
}

inline void add_body(const Tick& tick, ThingId id, Box size, const Body& body) {
    tick.mover_of(id) = static_cast<MoverIndex>(tick.scratch.movers.size());
    add_mover(tick, id, placed(size, body.corner), body.velocity);
}

/// Adds the live emitted things that are awake, and whose traits `wanted` accepts.
void add_emitted(const Tick& tick, const auto& wanted) {
    for (const Emitted& each : tick.state.emitted) {
        if (!each.gone && !each.asleep && wanted(each.id))
            add_body(tick, each.id, tick.level.thing(each.id).box, each.body);
    }
}

void list_paired_movers(const Tick& tick) {
    const Level& level = tick.level;
    Scratch& scratch = tick.scratch;
    const auto add_placed = [&](ThingId first, ThingId end) {
        for (ThingId id = first; id < end; ++id) {
            if (!bit_of(tick.state.gone, id) && (level.thing_traits[id] & Shot) == 0)
                add_body(tick, id, level.thing_boxes[id], tick.state.bodies[id]);
        }
    };
    const auto so_far = [&] { return static_cast<MoverIndex>(scratch.movers.size()); };
    for (const Player& player : tick.state.players)
        add_body(tick, player.id, level.thing_boxes[player.id],
                 {tick.body(player.id).corner, velocity_of(level, tick.state, player.id)});
    add_placed(level.end(Kind::Chicken), level.first(Kind::Ball));
    scratch.first_ball = so_far();
    add_placed(level.first(Kind::Ball), level.end(Kind::Ball));
    add_emitted(tick, [&](ThingId id) { return level.kind_of(id) == Kind::Ball && !level.has(id, Shot); });
    scratch.end_ball = so_far();
    add_placed(level.end(Kind::Ball), level.movers_end);
    add_emitted(tick, [&](ThingId id) { return level.has(id, Prey); });
    scratch.paired_movers = so_far();
}

/// Whether a coin with a body is one that sits where it is.
bool is_still(const Tick& tick, ThingId coin) {
    return !tick.level.has(coin, Loose) && tick.state.bodies[coin].velocity == Vec{};
}

void list_still_things(const Tick& tick) {
    const auto& [level, state, scratch, intents] = tick;
    for (ThingId id = level.movers_end; id < level.bodies_end; ++id) {
        if (!bit_of(state.gone, id) && is_still(tick, id)) add_box(scratch, id, tick.box(id));
    }
    if (scratch.broadphase != Broadphase::Cached) {
        const ThingId lasting = std::max(level.bodies_end, level.vanishing_end);
        for (ThingId id = level.bodies_end; id < lasting; ++id) {
            if (!bit_of(state.gone, id)) add_box(scratch, id, level.thing_boxes[id]);
        }
        // Most things are walls and the like, which are always there, and so are copied in one go.
        const auto listed = std::ssize(scratch.ids);
        scratch.boxes.insert(scratch.boxes.end(), level.thing_boxes.begin() + lasting, level.thing_boxes.end());
        scratch.ids.resize(scratch.boxes.size());
        std::iota(scratch.ids.begin() + listed, scratch.ids.end(), lasting);
    }
    scratch.in_grid = static_cast<std::uint32_t>(scratch.boxes.size());
}

void list_things_filed_apart(const Tick& tick) {
    const Level& level = tick.level;
    const State& state = tick.state;
    for (const ThingId id : level.shots) {
        if (is_live(state, id)) add_body(tick, id, level.thing_boxes[id], state.bodies[id]);
    }
    add_emitted(tick, [&](ThingId id) { return level.has(id, Shot); });
    tick.scratch.end_shot = static_cast<std::uint32_t>(tick.scratch.boxes.size());
    for (ThingId id = level.movers_end; id < level.bodies_end; ++id) {
        if (!bit_of(state.gone, id) && !bit_of(state.asleep, id) && !is_still(tick, id))
            add_body(tick, id, level.thing_boxes[id], state.bodies[id]);
    }
    add_emitted(tick, [&](ThingId id) { return level.has(id, Pickup); });
    const auto things = static_cast<ThingId>(level.things.size());
    for (ThingId egg = things; egg < things + state.eggs.size(); ++egg)
        add_mover(tick, egg, tick.box(egg), tick.body(egg).velocity);

    for (const ThingId id : level.loose) {
        if (bit_of(state.asleep, id) && !bit_of(state.gone, id))
            add_box(tick.scratch, id, placed(level.thing_boxes[id], state.bodies[id].corner));
    }
    for (const Emitted& each : state.emitted) {
        if (each.asleep && !each.gone)
            add_box(tick.scratch, each.id, placed(level.thing(each.id).box, each.body.corner));
    }
}

/// See `Scratch::ids` for their order.
void list_boxes(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    scratch.ids.clear();
    scratch.boxes.clear();
    scratch.movers.clear();
    scratch.mover_of.assign(tick.level.bodies_end + tick.state.emitted.size(), nothing);
    list_paired_movers(tick);
    list_still_things(tick);
    list_things_filed_apart(tick);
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
        if (tick.level.has(near, Solid | OneWay)) scratch.movers[mover].solid_near = true;
    };
    for (const auto [a, b] : pairs) {
        note(a, scratch.ids[b]);
        if (b < movers) note(b, scratch.ids[a]);
    }
}

}  // namespace

bool broad_phase(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    reserve_buffers(scratch, tick.level.things.size(), tick.state.bodies.size(), tick.state.players.size());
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
