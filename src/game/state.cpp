#include "game/state.hpp"

#include <bit>

#include "game/behaviour.hpp"
#include "game/movement/surfaces.hpp"
#include "game/parts/chase.hpp"
#include "game/players.hpp"
#include "game/state_fields.hpp"

namespace coop {
namespace {

Player new_player(const Level& level, ThingId id) {
    const Thing& chicken = level.things[id];
    Player player{.id = id, .heading = wrapped_angle(chicken.angle), .respawn_point = chicken.box.corner()};
    if (level.mode == Mode::Walk) player.knock = {chicken.vx, chicken.vy};
    feel_surfaces_at_start(level, player);
    return player;
}

}  // namespace

State start(const Level& level) {
    State state;
    state.lives = level.lives;
    state.coins_left = level.coins_needed;
    state.random = static_cast<std::uint64_t>(level.seed);
    for (const Thing& thing : std::span(level.things).first(level.bodies_end)) {
        state.bodies.push_back({thing.box.corner(), {thing.vx, thing.vy}});
    }
    for (const ThingId id : level.ids(Kind::Chicken)) state.players.push_back(new_player(level, id));
    // Among rivals even the first tie must not belong to a seat.
    if (level.tuning.rivalry > 0) state.turn = static_cast<std::uint32_t>(state.random % state.players.size());
    state.gone.resize((level.vanishing_end + 63) / 64);
    state.away = state.asleep = state.gone;
    for (const ThingId id : level.conditional) set_away(state, id, !is_there_at_first(level.things[id]));
    for (ThingId id = 0; id < level.movers_end; ++id) state.bodies[id].corner = place_on_route(level, id, 0).corner();
    for (const Kind kind : level.kinds_present) call(behaviour_of(kind).start, level, state);

    // So that a tick need not allocate.
    constexpr std::size_t usually_enough = 32;
    state.eggs.reserve(usually_enough);
    state.thing_states.reserve(usually_enough);
    if (leaves_footprints(level)) state.footprints.reserve((footprint_ticks + 1) * state.players.size());
    state.crumbled.reserve(level.count(Kind::Crumble));
    return state;
}

std::uint64_t hash(const State& state) {
    Hasher hasher;
    hash_fields<StateCore>(hasher, state, core_fields);
    for (const Player& player : state.players) hash_fields(hasher, player, key_fields);
    hash_fields<StateCore>(hasher, state, later_core_fields);
    for (const Player& player : state.players) hash_fields(hasher, player, player_fields);
    // The first player's score is what the others' leave of the level's.
    for (const Player& player : std::span(state.players).subspan(1)) hasher.add(player.score);
    for (const Body body : state.bodies) hasher.add(body.corner, body.velocity);
    for (const std::uint64_t bits : state.gone) hasher.add(bits);
    for (const Egg egg : state.eggs) {
        hasher.add(egg.body.corner, egg.body.velocity, egg.ticks_left);
        if (egg.thrower != first_chicken) hasher.add(egg.thrower);
    }
    for (const auto& [id, timer, count, emitted, attacking, chasing] : state.thing_states) {
        hasher.add(id, timer, count);
        if (emitted != 0) hasher.add(emitted);
        if (attacking != Attacking{})
            hasher.add(attacking.stage, attacking.roused, attacking.next, attacking.ticks_left, attacking.mark);
        if (chasing != Chasing{}) hasher.add(chasing.quarry, chasing.lag, chasing.wait);
    }
    for (const Vec place : state.footprints) hasher.add(place);
    for (const Emitted& each : state.emitted)
        hasher.add(each.id, each.body.corner, each.body.velocity, each.age, each.life, each.away);
    for (const Burst& burst : state.bursts) hasher.add(burst.emitter, burst.from);
    return hasher.value();
}

ThingState state_of(const State& state, ThingId id) {
    const auto found = std::ranges::lower_bound(state.thing_states, id, {}, &ThingState::id);
    return found != state.thing_states.end() && found->id == id ? *found : ThingState{id};
}

ThingState& edit_state_of(State& state, ThingId id) {
    const auto found = std::ranges::lower_bound(state.thing_states, id, {}, &ThingState::id);
    return found != state.thing_states.end() && found->id == id ? *found : *state.thing_states.insert(found, {id});
}

Box egg_box(const Level& level, const Egg& egg) {
    const Box chicken = level.chicken().box;
    const Fixed size = std::min({level.tuning.egg_size, chicken.w, chicken.h});
    return placed({0, 0, size, size}, egg.body.corner);
}

Vec velocity_of(const Level& level, const State& state, ThingId id) {
    if (is_emitted(id)) return is_live(state, id) ? find_emitted(state, id)->body.velocity : Vec{};
    if (id >= level.things.size()) return state.eggs[id - level.things.size()].body.velocity;
    if (id >= state.bodies.size()) return {};
    const Vec velocity = state.bodies[id].velocity;
    if (id >= state.players.size()) return velocity;
    const Vec slowed = scaled(velocity, state.players[id].slow);
    // A puddle leaves jumps their height, or a chicken could not get out of one.
    return level.mode == Mode::Platform ? Vec{slowed.x, velocity.y} : slowed;
}

const Player& nearest_player(const Level& level, const State& state, Vec place, std::int64_t score) {
    return *std::ranges::min_element(state.players, {}, [&](const Player& player) {
        const Vec centre = box_of(level, state, player.id).centre();
        return std::tuple(player.score < score, length_squared(centre - place), centre.x, centre.y,
                          player.invulnerable_ticks, player.idle_since_respawn, player.streak,
                          place_in_turn(state, player.id));
    });
}

bool overlaps_a_chicken(const Level& level, const State& state, Box box) {
    return std::ranges::any_of(state.players,
                               [&](const Player& player) { return overlaps(box, box_of(level, state, player.id)); });
}

std::size_t count_live(const Level& level, const State& state) {
    std::size_t live = level.things.size() + state.eggs.size();
    for (const std::uint64_t bits : state.gone) live -= static_cast<std::size_t>(std::popcount(bits));
    return live + static_cast<std::size_t>(std::ranges::count(state.emitted, false, &Emitted::gone));
}

}  // namespace coop
