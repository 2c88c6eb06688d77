#include "game/players.hpp"

#include <tuple>

#include "game/movement/respawn.hpp"

namespace coop {
namespace {

/// In an arena there is no way forward, and so no one is behind.
bool is_an_arena(const Level& level) {
    const bool is_one_screen = level.bounds.w <= px(1280) && level.bounds.h <= px(720);
    return is_played_for_score(level) || (level.goal == Goal::Beat && is_one_screen);
}

/// Of two chickens, the one with the greater rank is ahead: the one that is in play, then the one that has done more
/// in this tick to part them, then the one that is further from where they respawn.
auto rank_ahead(const Tick& tick, const Player& player, const Player& other) {
    const Vec place = tick.body(player.id).corner, away = place - tick.body(other.id).corner;
    const Vec moved = place - tick.scratch.movers[player.id].from.corner();
    return std::tuple(!player.idle_since_respawn, std::int64_t{moved.x} * away.x + std::int64_t{moved.y} * away.y,
                      length_squared(place - player.respawn_point), place.x, place.y);
}

void carry(const Tick& tick, Player& straggler, const Player& leader) {
    Body& body = tick.body(straggler.id);
    tick.report(straggler, Happened::Carried, leader.id, tick.body(leader.id).corner - body.corner);
    // It goes on as the leader does, so that it makes whatever jump or glide the leader is in.
    body = tick.body(leader.id);
    straggler.heading = leader.heading;
    straggler.knock = leader.knock;
    straggler.grounded = leader.grounded;
    straggler.sleeping_teleporter = leader.sleeping_teleporter;
    straggler.own_checkpoint = leader.own_checkpoint;
    straggler.hovering = leader.hovering;
    straggler.jumping = straggler.respawn_blocked = false;
    straggler.flaps_used = straggler.dash_ticks = 0;
    // Its player did not choose this place, so it is as safe as after a respawn.
    straggler.invulnerable_ticks = tick.level.tuning.respawn_grace;
    straggler.idle_since_respawn = true;
}

/// Returns false if no one is too far from another.
bool carry_furthest(const Tick& tick) {
    Player *behind = nullptr, *ahead = nullptr;
    std::tuple<std::int64_t, Fixed, Fixed, Fixed, Fixed> furthest{std::int64_t{most_apart} * most_apart + 1, INT32_MIN,
                                                                  0, 0, 0};
    for (Player& a : tick.state.players) {
        for (Player& b : tick.state.players) {
            const Vec from = tick.body(a.id).corner, to = tick.body(b.id).corner;
            const std::tuple gap(length_squared(to - from), from.x, from.y, to.x, to.y);
            if (gap <= furthest || rank_ahead(tick, a, b) > rank_ahead(tick, b, a)) continue;
            // One that is falling to its death leads no one.
            if (b.respawn_blocked || (!b.grounded && is_over_a_deadly_drop(tick, tick.box(b.id)))) continue;
            furthest = gap;
            behind = &a;
            ahead = &b;
        }
    }
    if (behind != nullptr) carry(tick, *behind, *ahead);
    return behind != nullptr;
}

}  // namespace

Level with_players(Level level, std::size_t count) {
    if (level.count(Kind::Chicken) == count) return level;
    const Thing chicken = level.chicken();
    std::erase_if(level.things, [](const Thing& thing) { return thing.kind == Kind::Chicken; });
    level.things.insert(level.things.begin(), count, chicken);
    prepare(level);
    return level;
}

void pass_turn_if_tied(const Tick& tick, ThingId nearest) {
    const auto place = [&](const Player& player) { return tick.body(player.id).corner; };
    if (std::ranges::count(tick.state.players, tick.body(nearest).corner, place) > 1) pass_turn(tick, nearest);
}

void order_new_eggs(const Tick& tick, std::size_t first) {
    State& state = tick.state;
    const std::span thrown = std::span(state.eggs).subspan(first);
    std::ranges::sort(thrown, {}, [&](const Egg& egg) {
        const auto [corner, velocity] = egg.body;
        return std::tuple(corner.x, corner.y, velocity.x, velocity.y, place_in_turn(state, egg.thrower));
    });
    if (const auto twin = std::ranges::adjacent_find(thrown, {}, &Egg::body); twin != thrown.end())
        pass_turn(tick, twin->thrower);
}

void carry_stragglers(const Tick& tick) {
    if (tick.state.status != Status::Playing || is_an_arena(tick.level)) return;
    for (std::size_t carried = 0; carried < 2 * max_players && carry_furthest(tick);) ++carried;
}

}  // namespace coop
