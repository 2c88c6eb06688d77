#include "game/parts/rivals.hpp"

#include <tuple>

#include "game/movement/chicken.hpp"
#include "game/parts/train.hpp"
#include "game/players.hpp"

namespace coop {
namespace {

constexpr std::int32_t round_ticks = 60 * ticks_per_second, round_rivalry = 90;
constexpr Fixed round_dash = px(11);
constexpr std::int32_t round_dash_rest = 50, round_hawk_hits = 1000;

struct Knock {
    TickFraction when = tick_end;
    ThingId victim = nothing, by = nothing;
    Vec place;  ///< Of the victim.
};

bool can_be_knocked(const Player& player) {
    return player.train > 0 && player.ruffled_ticks == 0 && player.invulnerable_ticks == 0;
}

/// One that is only risen into has stomped no one.
bool is_a_stomp(const Level& level, const Segment& way, const SweepHit& hit) {
    return level.gravity() > 0 && way.motion.y > 0 && !hit.initial_overlap && hit.axis == Axis::Y && hit.direction > 0;
}

/// Eggs have moved already. They are the last of the movers.
std::span<const Segment> flight_of(const Tick& tick, std::size_t egg) {
    const std::vector<Egg>& eggs = tick.state.eggs;
    const std::span<const Segment> path = tick.scratch.path(std::span(tick.scratch.movers).last(eggs.size())[egg]);
    // A broken one lies where it broke for the rest of the tick.
    return eggs[egg].ticks_left == 0 && path.back().motion == Vec{} ? path.first(path.size() - 1) : path;
}

}  // namespace

Level as_a_round(Level arena) {
    Tuning& tuning = arena.tuning;
    arena.time_limit = arena.time_limit > 0 ? std::min(arena.time_limit, round_ticks) : round_ticks;
    arena.medals = {};
    arena.endless_lives = true;  // Lives are shared, so whoever led could end the round by losing them.
    if (tuning.rivalry == 0) tuning.rivalry = round_rivalry;
    if (arena.mode == Mode::Walk && tuning.dash == 0) {
        tuning.dash = round_dash;
        tuning.dash_rest = round_dash_rest;
    }
    for (Thing& thing : arena.things) {
        if (thing.kind != Kind::Hawk) continue;
        thing.lurks = 0;
        thing.hits = round_hawk_hits;
    }
    prepare(arena);
    return arena;
}

std::int64_t top_score(const State& state) {
    return std::ranges::max_element(state.players, {}, &Player::score)->score;
}

ThingId sole_leader(const State& state) {
    const std::int64_t top = top_score(state);
    if (std::ranges::count(state.players, top, &Player::score) > 1) return nothing;
    return std::ranges::find(state.players, top, &Player::score)->id;
}

const Player& prey_of(const Level& level, const State& state, ThingId enemy) {
    const bool hunts_the_leader = has_rivals(level, state) && level.kind_of(enemy) == Kind::Hawk;
    return nearest_player(level, state, box_of(level, state, enemy).centre(), hunts_the_leader ? top_score(state) : 0);
}

void Knocks::deal(const Ways& ways, TickFraction begin, TickFraction end) {
    const Level& level = tick_.level;
    State& state = tick_.state;
    std::array<Knock, max_players> knocks;
    for (const Player& victim : state.players) {
        if (ways[victim.id] == nullptr || !can_be_knocked(victim)) continue;
        const Segment way{ways[victim.id]->origin, ways[victim.id]->motion, begin, end};
        Knock& first = knocks[victim.id];
        const auto consider = [&](const SweepHit& hit, ThingId by) {
            if (hit.enter < first.when) first = {hit.enter, victim.id, by, box_at(way, hit.enter).corner()};
        };
        for (const Player& rival : state.players) {
            if (rival.id == victim.id || ways[rival.id] == nullptr) continue;
            const std::optional<SweepHit> hit = sweep(*ways[rival.id], way);
            if (!hit) continue;
            const bool stomps = is_a_stomp(level, *ways[rival.id], *hit);
            stomped_[rival.id] |= stomps;
            if (stomps || is_dashing(level, rival)) consider(*hit, rival.id);
        }
        for (std::size_t egg = 0; egg < state.eggs.size(); ++egg) {
            const ThingId thrower = state.eggs[egg].thrower;
            if (thrower == victim.id) continue;
            if (const std::optional<SweepHit> hit = sweep({&way, 1}, flight_of(tick_, egg))) consider(*hit, thrower);
        }
    }
    // Scattered coins are numbered as they come, so their order must not be that of the seats.
    std::ranges::sort(knocks, {}, [&](const Knock& knock) {
        return std::tuple(knock.when, knock.place.x, knock.place.y, place_in_turn(state, knock.victim));
    });
    for (const Knock& knock : knocks) {
        if (knock.victim == nothing) break;
        Player& victim = state.players[knock.victim];
        tick_.body(victim.id).corner = knock.place;
        tick_.report(victim, Happened::Knocked, knock.by);
        victim.ruffled_ticks = level.tuning.rivalry;
        scatter_train(tick_, victim);
    }
}

void Knocks::finish() const {
    for (Player& player : tick_.state.players) {
        if (stomped_[player.id] && !player.idle_since_respawn) bounce_off_enemy(tick_, player);
    }
}

}  // namespace coop
