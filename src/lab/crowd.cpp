#include "lab/crowd.hpp"

#include <numeric>
#include <random>

#include "collision/grid.hpp"

namespace coop {
namespace {

constexpr Fixed ball_size = px(6), clump_size = px(160);

/// `kept` lists the old things that stay. Preparing sorts the new ones in among them, so most ids shift, but the old
/// ones keep their order.
CrowdChange rebuilt(const Level& old, const State& present, std::span<const ThingId> kept,
                    std::span<const Thing> added) {
    CrowdChange next{old, present, old.things.size() - kept.size() + added.size()};
    next.level.things.assign(added.begin(), added.end());
    for (const ThingId id : kept) next.level.things.push_back(old.things[id]);
    prepare(next.level);

    State fresh = start(next.level);
    next.state.bodies = std::move(fresh.bodies);
    next.state.gone = std::move(fresh.gone);
    next.state.away = std::move(fresh.away);
    next.state.asleep = std::move(fresh.asleep);
    next.state.bursts.clear();
    next.state.crumbled.clear();
    next.state.thing_states.clear();
    for (ThingId id = 0; id < next.level.things.size() && !kept.empty(); ++id) {
        const ThingId was = kept.front();
        if (next.level.things[id] != old.things[was]) continue;
        kept = kept.subspan(1);
        if (was < present.bodies.size()) next.state.bodies[id] = present.bodies[was];
        if (id < next.level.vanishing_end) {
            set_away(next.state, id, is_away(present, was));
            set_live(next.state, id, is_live(present, was));
        }
        if (!is_live(present, was) && old.kind_of(was) == Kind::Crumble &&
            std::ranges::count(present.crumbled, was) > 0)
            next.state.crumbled.push_back(id);
        if (ThingState memory = state_of(present, was); memory != ThingState{was}) {
            memory.id = id;
            next.state.thing_states.push_back(memory);
        }
        for (const Player& player : present.players) {
            if (was == player.checkpoint) next.state.players[player.id].checkpoint = id;
            if (was == player.own_checkpoint) next.state.players[player.id].own_checkpoint = id;
            if (was == player.sleeping_teleporter) next.state.players[player.id].sleeping_teleporter = id;
        }
    }
    std::ranges::copy_if(present.thing_states, std::back_inserter(next.state.thing_states), is_emitted,
                         &ThingState::id);
    return next;
}

std::vector<ThingId> every_id(const Level& level) {
    std::vector<ThingId> ids(level.things.size());
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
}

Grid grid_of_solids(const Level& level, const State& state) {
    std::vector<Box> solids;
    for (ThingId id = 0; id < level.things.size(); ++id) {
        if (has(level.kind_of(id), Solid) && is_live(state, id)) solids.push_back(box_of(level, state, id));
    }
    return Grid(solids, level.cell);
}

}  // namespace

CrowdChange with_balls(const Level& level, const State& state, std::size_t count, Box area, Spread spread) {
    constexpr std::size_t tries_each = 50;
    if (spread == Spread::Clump) area = kept_within(centred_on({0, 0, clump_size, clump_size}, area), level.bounds);
    area = intersection(area, level.bounds);
    count = std::min(count, max_things - std::min(max_things, level.things.size()));
    if (area.w < ball_size || area.h < ball_size) count = 0;

    std::mt19937_64 random(hash(state));
    const auto up_to = [&](Fixed most) { return static_cast<Fixed>(random() % static_cast<std::uint64_t>(most + 1)); };
    // A clump drifts, so that it stays one long enough to be studied.
    const Fixed pace = spread == Spread::Clump ? px(1.0 / 32) : px(0.5);
    const auto speed = [&] { return (2 * up_to(1) - 1) * (1 + up_to(3)) * pace; };
    const Grid solids = grid_of_solids(level, state);
    std::vector<Thing> balls;
    for (std::size_t tries = 0; balls.size() < count && tries < count * tries_each; ++tries) {
        Thing ball = default_thing(Kind::Ball, level.tile);
        ball.box = {area.x + up_to(area.w - ball_size), area.y + up_to(area.h - ball_size), ball_size, ball_size};
        ball.vx = speed();
        ball.vy = speed();
        ball.harmless = 1;
        if (!solids.any_in(ball.box)) balls.push_back(ball);
    }
    return rebuilt(level, state, every_id(level), balls);
}

CrowdChange without_balls(const Level& level, const State& state, std::size_t count) {
    const auto may_go = [&](ThingId id) { return level.things[id].harmless != 0 && level.things[id].after == 0; };
    std::vector<ThingId> kept = every_id(level), balls;
    std::ranges::copy_if(kept, std::back_inserter(balls), may_go);
    // Ids run down the level, so taking them at even steps thins the whole crowd alike.
    count = std::min(count, balls.size());
    for (std::size_t n = 0; n < count; ++n) kept[balls[n * balls.size() / count]] = nothing;
    std::erase(kept, nothing);
    return rebuilt(level, state, kept, {});
}

}  // namespace coop
