#include "game/neighbours.hpp"

#include <numeric>

namespace coop {
namespace {

Fixed cell_size(const Tick& tick) { return tick.scratch.cell > 0 ? tick.scratch.cell : tick.level.cell; }

/// Room for an ordinary busy tick from the start, so that the first crowded moment does not allocate either.
void make_room(Scratch& scratch, std::size_t things, std::size_t movers) {
    constexpr std::size_t spare = 256;
    if (scratch.ids.capacity() >= things + spare) return;
    const auto reserve = [](std::size_t size, auto&... lists) { (lists.reserve(size + spare), ...); };
    reserve(things, scratch.ids, scratch.boxes);
    reserve(movers, scratch.movers, scratch.near_starts, scratch.strays, scratch.ball_group);
    reserve(3 * movers, scratch.segments, scratch.pairs, scratch.near, scratch.ball_pairs);
    reserve(0, scratch.events, scratch.candidates, scratch.obstacles, scratch.touches, scratch.heights);
}

inline void file_mover(const Tick& tick, ThingId id, Vec wanted, Fixed margin) {
    Scratch& scratch = tick.scratch;
    const Box box = tick.box(id);
    if (id < scratch.mover_of.size()) scratch.mover_of[id] = static_cast<std::uint32_t>(scratch.ids.size());
    Mover& trip = scratch.movers.emplace_back();
    trip.id = id;
    trip.from = box;
    trip.wanted = wanted;
    scratch.ids.push_back(id);
    scratch.boxes.emplace_back() = grown(hull(box, box + wanted), margin);
}

void file_any_mover(const Tick& tick, ThingId id) {
    const Level& level = tick.level;
    file_mover(tick, id, velocity_of(level, tick.state, id), look_margin(level, level.kind_of(id)));
}

void file_things(const Tick& tick) {
    const auto& [level, state, scratch, intent] = tick;
    const auto with_bodies = static_cast<ThingId>(state.bodies.size());
    const auto things = static_cast<ThingId>(level.things.size());
    scratch.ids.clear();
    scratch.boxes.clear();
    scratch.movers.clear();
    scratch.mover_of.assign(with_bodies, nothing);

    for (ThingId id = 0; id < with_bodies; ++id) {
        const bool moves = id < tick.level.first(Kind::Coin) || state.bodies[id].velocity != Vec{};
        if (!moves || !is_live(state, id)) continue;
        // There may be a great many balls, and they need nothing worked out.
        if (is_ball(level, id)) {
            file_mover(tick, id, state.bodies[id].velocity, 0);
        } else {
            file_any_mover(tick, id);
        }
    }
    for (ThingId egg = 0; egg < state.eggs.size(); ++egg) file_any_mover(tick, things + egg);

    const ThingId end = scratch.broadphase == Broadphase::Cached ? with_bodies : things;
    for (ThingId id = level.first(Kind::Coin); id < end; ++id) {
        if (!is_live(state, id) || (id < with_bodies && scratch.mover_of[id] != nothing)) continue;
        scratch.ids.push_back(id);
        scratch.boxes.push_back(tick.box(id));
    }
}

/// Broadphase::Cached: adds the pairs that the grid would have found among the things left out of it.
void pair_with_fixtures(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    const auto first = static_cast<ThingId>(tick.state.bodies.size());
    if (!scratch.fixtures_filed) {
        std::vector<Box> boxes;
        for (const Thing& thing : std::span(tick.level.things).subspan(first)) boxes.push_back(thing.box);
        scratch.fixtures = Grid(boxes, cell_size(tick));
        scratch.fixtures_filed = true;
    }
    for (std::uint32_t trip = 0; trip < scratch.movers.size(); ++trip) {
        scratch.fixtures.query(scratch.boxes[trip], [&](std::uint32_t n) {
            if (!is_live(tick.state, first + n)) return;
            scratch.pairs.push_back({trip, static_cast<std::uint32_t>(scratch.ids.size())});
            scratch.ids.push_back(first + n);
        });
    }
}

/// Turns the list of pairs into a list for each mover, by a counting sort.
void group_by_mover(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    const std::size_t movers = scratch.movers.size();
    std::vector<std::uint32_t>& starts = scratch.near_starts;
    starts.assign(movers + 1, 0);
    for (const auto [a, b] : scratch.pairs) {
        ++starts[a];
        if (b < movers) ++starts[b];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    scratch.near.resize(starts.back());
    const auto note = [&](std::uint32_t trip, ThingId near) {
        scratch.near[--starts[trip]] = near;
        if (!is_ball(tick.level, near) && has(tick.level.kind_of(near), Solid | OneWay))
            scratch.movers[trip].solid_near = true;
    };
    for (const auto [a, b] : scratch.pairs) {
        note(a, scratch.ids[b]);
        if (b < movers) note(b, scratch.ids[a]);
    }
}

}  // namespace

Fixed look_margin(const Level& level, Kind kind) {
    if (kind == Kind::Chicken) return level.tuning.nudge + 1;
    return kind == Kind::Fox ? 1 : 0;
}

void find_neighbours(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    make_room(scratch, tick.level.things.size(), tick.state.bodies.size());
    file_things(tick);
    const std::size_t movers = scratch.movers.size();
    const bool use_grid = scratch.broadphase != Broadphase::AllPairs;
    if (use_grid) scratch.grid.rebuild(scratch.boxes, movers, cell_size(tick));
    tick.finished(Stage::Insert);

    scratch.checks =
        use_grid ? scratch.grid.find_pairs(scratch.pairs) : all_pairs(scratch.boxes, movers, scratch.pairs);
    if (scratch.broadphase == Broadphase::Cached) pair_with_fixtures(tick);
    group_by_mover(tick);
    tick.finished(Stage::Pair);
}

std::optional<Box> overlapped(const Tick& tick, Box box, unsigned traits, bool with_movers) {
    std::optional<Box> all;
    visit_near(tick, box, [&](ThingId id) {
        const Kind kind = tick.level.kind_of(id);
        if (!has(kind, traits) || (!with_movers && has(kind, Moves))) return;
        if (const Box found = tick.box(id); overlaps(box, found)) take_in(all, found);
    });
    return all;
}

}  // namespace coop
