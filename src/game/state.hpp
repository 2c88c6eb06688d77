// Everything that changes during play. It is small and copyable, so rewinding, ghosts and the solver are just copies.
#pragma once

#include "game/keys.hpp"
#include "game/level.hpp"

namespace coop {

enum class Status : std::uint8_t { Playing, Won, Lost };
constexpr Names<3> status_names{"playing", "won", "lost"};

/// The changing part of a thing that can move. Its size stays in the level.
struct Body {
    Vec corner, velocity;
    friend bool operator==(Body, Body) = default;
};

struct Egg {
    Body body;
    std::int32_t ticks_left = 0;
    ThingId thrower = first_chicken;
    friend bool operator==(Egg, Egg) = default;
};

/// What a player's chicken has beyond a body. A new field here or in StateCore needs a line in state_fields.hpp.
struct Player {
    ThingId id = first_chicken;           ///< Of its chicken, which is also its place among the players.
    Keys held = key::none;                ///< The last tick's keys, to tell a press from a hold.
    Fixed heading = 0;                    ///< Fly mode.
    Vec knock;                            ///< Walk mode: what is left of a spring, a bumper or the start velocity.
    Ratio slow = whole;                   ///< From the surfaces that it is on.
    Ratio grip = whole;                   ///< The same.
    bool grounded = false;                ///< It stood on something at the end of the last tick.
    bool jumping = false;                 ///< It is rising from a jump that releasing the key would cut short.
    std::int32_t coyote_ticks = 0;        ///< Ticks left in which it may still jump after leaving the ground.
    std::int32_t jump_buffer = 0;         ///< Ticks left in which a press still becomes a jump on landing.
    std::int32_t hold_ticks = 0;          ///< Ticks left of being held still after a lost life.
    std::int32_t invulnerable_ticks = 0;  ///< Ticks left in which enemies do not hurt.
    std::int32_t magnet = 0;              ///< Ticks of magnet left.
    std::uint32_t colours = 0;            ///< Bit n: it has the key of colour n.
    Vec respawn_point;
    ThingId checkpoint = nothing;
    ThingId sleeping_teleporter = nothing;
    bool idle_since_respawn = false;  ///< No key has been pressed since a respawn. See movement/respawn.hpp.
    bool hovering = false;            ///< It hovers where it respawned until a key is pressed.
    bool respawn_blocked = false;     ///< It is out of play until there is space to respawn.
    std::int32_t dash_ticks = 0;      ///< Ticks left of a dash and of the rest after it.
    std::int32_t dash_buffer = 0;     ///< Ticks left in which a press still becomes a dash.
    Vec dash_way{1, 0};               ///< The way that it dashes, or last walked. Each half is -1, 0 or 1.
    std::int32_t flaps_used = 0;
    bool flap_deferred = false;  ///< The buffered press waits for the ground, and is a flap if that does not come.
    Fixed free_fall = 0;         ///< While it glides: how fast it would be falling if it did not.
    std::int32_t egg_wait = 0;   ///< Ticks left until it may throw another egg.
    std::int32_t deaths = 0;
    std::int64_t score = 0;            ///< Its share of the level's.
    ThingId own_checkpoint = nothing;  ///< Among several players: the last that it reached itself.
    std::int32_t streak = 0;           ///< Coins taken in quick succession.
    std::int32_t streak_ticks = 0;     ///< Ticks left in which another coin adds to them.
    std::int32_t train = 0;          ///< Coins that follow it and have yet to score. One counts as often as its value.
    std::int32_t catches = 0;        ///< Hits that it has made since a golden egg was taken.
    std::int32_t ruffled_ticks = 0;  ///< Ticks left of the grace after a knock. See parts/rivals.hpp.

    friend bool operator==(const Player&, const Player&) = default;
};

/// Where an enemy is in its attacks.
struct Attacking {
    enum Stage : std::uint8_t { Idle, Tell, Strike, Rest };
    Stage stage = Idle;
    bool roused = false;          ///< A chicken has come within its range.
    std::int32_t next = 0;        ///< Where in its list to look for the next. The one before that is in hand.
    std::int32_t ticks_left = 0;  ///< Of a tell, a leap or a rest.
    Vec mark;                     ///< What it aims at.
    friend bool operator==(const Attacking&, const Attacking&) = default;
};

/// Where a fox that `sleeps` is in a chase. See parts/chase.hpp.
struct Chasing {
    ThingId quarry = nothing;  ///< The chicken that it follows, or `nothing` while it sleeps.
    std::int32_t lag = 0;      ///< How many ticks behind that it runs.
    std::int32_t wait = 0;     ///< Ticks until it sets off or, asleep, until it can be woken.
    friend bool operator==(const Chasing&, const Chasing&) = default;
};

/// What one thing remembers, such as how long until it comes back.
struct ThingState {
    ThingId id = nothing;
    std::int32_t timer = 0;    ///< Counts down a tick at a time. At 0 its kind's `timer_ended` is called.
    std::int32_t count = 0;    ///< For its kind to use.
    std::int32_t emitted = 0;  ///< Towards its emitter's `total`.
    Attacking attacking;
    Chasing chasing;
    friend bool operator==(const ThingState&, const ThingState&) = default;
};

/// A slot for an emitted thing.
struct Emitted {
    ThingId id = nothing;  ///< `nothing` if the slot is free.
    Body body;
    std::int32_t age = 0, life = 0;                  ///< In ticks. A life of 0 has no end.
    bool gone = true, away = false, asleep = false;  ///< As the State's bits are for a placed thing.
    friend bool operator==(const Emitted&, const Emitted&) = default;
};

/// Things that are about to be emitted together.
struct Burst {
    std::int32_t emitter = 0;
    ThingId source = nothing;
    Box from;
    bool solid = false;  ///< They start at a face of `from`.
    friend bool operator==(const Burst&, const Burst&) = default;
};

/// The part of the state that is the same size in every level.
struct StateCore {
    std::int32_t tick = 0;
    Status status = Status::Playing;
    std::int64_t score = 0;
    std::int32_t lives = 0;
    bool endless_lives = false;  ///< An assist: a hurt costs no life.
    std::uint32_t coins_left = 0;
    std::uint32_t spawned = 0;  ///< How many things have come for good by their `after`.
    bool overloaded = false;    ///< The run was ended for having more than `max_pairs`.
    std::uint64_t random = 0;
    std::uint32_t colours_on = 0;                  ///< Bit n: a switch has turned colour n on.
    std::int32_t fright = 0;                       ///< Ticks left of a golden egg.
    std::int32_t left_trail = 0, right_trail = 0;  ///< The one that was last laid in each half.
    std::uint32_t turn = 0;                        ///< The player who wins the next tie.

    friend bool operator==(const StateCore&, const StateCore&) = default;
};

struct State : StateCore {
    std::vector<Player> players;
    std::vector<Body> bodies;         ///< By ThingId, up to the level's `bodies_end`.
    std::vector<std::uint64_t> gone;  ///< A bit by ThingId, up to the level's `vanishing_end`.
    std::vector<std::uint64_t> away;  ///< The same, for those that are gone only because their conditions do not hold.
    std::vector<std::uint64_t> asleep;  ///< The same, for loose coins at rest. Clearing it changes no result.
    std::vector<ThingId> crumbled;  ///< What has gone for good since the last checkpoint, and a lost life brings back.
    std::vector<Egg> eggs;
    std::vector<Emitted> emitted;
    std::vector<Burst> bursts;             ///< Waiting for room.
    std::vector<ThingState> thing_states;  ///< In order of id, and only for things with something to remember.
    std::vector<Vec> footprints;  ///< Where each chicken's centre was in each of the last ticks. See `footprint`.

    friend bool operator==(const State&, const State&) = default;
};

/// The state before the first tick.
State start(const Level& level);

/// Covers the state, but for bookkeeping: `away`, `asleep`, `crumbled` and the fields that state_fields.hpp marks
/// NotHashed. Replays store it, so it must never change for a run that has not.
std::uint64_t hash(const State& state);

/// SplitMix64, reduced to a number from 0 up to `count`.
inline std::int64_t random_below(std::uint64_t& state, std::int64_t count) {
    std::uint64_t z = state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return static_cast<std::int64_t>((z ^ z >> 31) % static_cast<std::uint64_t>(count));
}

/// Roughly what a copy costs.
inline std::size_t bytes_in(const State& state) {
    return sizeof(State) + std::span(state.players).size_bytes() + std::span(state.bodies).size_bytes() +
           3 * std::span(state.gone).size_bytes() + std::span(state.emitted).size_bytes() +
           std::span(state.thing_states).size_bytes() + std::span(state.footprints).size_bytes();
}

/// What a thing remembers: all zeros if nothing.
ThingState state_of(const State& state, ThingId id);

/// The same, to be changed. The reference lasts until the next call.
ThingState& edit_state_of(State& state, ThingId id);

inline bool bit_of(std::span<const std::uint64_t> bits, ThingId id) {
    return id / 64 < bits.size() && (bits[id / 64] >> id % 64 & 1) != 0;
}

inline void set_bit(std::span<std::uint64_t> bits, ThingId id, bool on) {
    const std::uint64_t bit = std::uint64_t{1} << id % 64;
    bits[id / 64] = on ? bits[id / 64] | bit : bits[id / 64] & ~bit;
}

/// The slot that an emitted thing is in, or null if it has gone and left it.
template <class AnyState>
auto* find_emitted(AnyState& state, ThingId id) {
    const std::uint32_t slot = slot_of(id);
    return slot < state.emitted.size() && state.emitted[slot].id == id ? &state.emitted[slot] : nullptr;
}

/// An egg is live for as long as it has an id.
inline bool is_live(const State& state, ThingId id) {
    if (!is_emitted(id)) return !bit_of(state.gone, id);
    const Emitted* emitted = find_emitted(state, id);
    return emitted != nullptr && !emitted->gone;
}

inline bool is_away(const State& state, ThingId id) {
    if (!is_emitted(id)) return bit_of(state.away, id);
    const Emitted* emitted = find_emitted(state, id);
    return emitted != nullptr && emitted->away;
}

/// Whether it has been taken, beaten or burst, and is not merely away.
inline bool is_spent(const State& state, ThingId id) { return !is_live(state, id) && !is_away(state, id); }

inline void set_live(State& state, ThingId id, bool live) {
    is_emitted(id) ? void(state.emitted[slot_of(id)].gone = !live) : set_bit(state.gone, id, !live);
}

inline void set_asleep(State& state, ThingId id, bool asleep) {
    is_emitted(id) ? void(state.emitted[slot_of(id)].asleep = asleep) : set_bit(state.asleep, id, asleep);
}

inline void set_away(State& state, ThingId id, bool away) {
    is_emitted(id) ? void(state.emitted[slot_of(id)].away = away) : set_bit(state.away, id, away);
    set_live(state, id, !away);
    set_asleep(state, id, false);
}

/// Calls `visit(id)` for each live thing of a kind, placed or emitted.
template <class Visit>
void each_live(const Level& level, const State& state, Kind kind, Visit&& visit) {
    for (const ThingId id : level.ids(kind)) {
        if (is_live(state, id)) visit(id);
    }
    for (const Emitted& each : state.emitted) {
        if (!each.gone && level.kind_of(each.id) == kind) visit(each.id);
    }
}

Box egg_box(const Level& level, const Egg& egg);

/// Where a thing or an egg is now. An emitted thing that has left its slot is nowhere in particular.
inline Box box_of(const Level& level, const State& state, ThingId id) {
    if (id < state.bodies.size()) return placed(level.thing_boxes[id], state.bodies[id].corner);
    if (id < level.thing_boxes.size()) return level.thing_boxes[id];
    if (is_emitted(id)) {
        const Emitted* emitted = find_emitted(state, id);
        return placed(level.thing(id).box, emitted == nullptr ? Vec{} : emitted->body.corner);
    }
    return egg_box(level, state.eggs[id - level.thing_boxes.size()]);
}

/// How fast a thing or an egg is really going: for a chicken, after any puddle.
Vec velocity_of(const Level& level, const State& state, ThingId id);

/// Live things, chickens and eggs included.
std::size_t count_live(const Level& level, const State& state);

/// Of the players with at least `score`, the one whose chicken is nearest to `place`. Of equals, the one furthest left,
/// and then up.
const Player& nearest_player(const Level& level, const State& state, Vec place, std::int64_t score = 0);

bool overlaps_a_chicken(const Level& level, const State& state, Box box);

inline bool is_dashing(const Level& level, const Player& player) { return player.dash_ticks > level.tuning.dash_rest; }

/// Its colour being on reverses a gate's `open`, and so does reaching its `score`.
inline bool is_due_to_shut(const State& state, const Thing& gate) {
    const bool reversed = has_colour_of(state.colours_on, gate) != (gate.score > 0 && state.score >= gate.score);
    return reversed == (gate.open != 0);
}

constexpr std::int32_t coins_per_multiplier = 5, top_multiplier = 8;

/// The step that the player's streak is on. With no `train`, it multiplies the value of the next coin.
inline std::int32_t multiplier(const Player& player) {
    return std::min(1 + player.streak / coins_per_multiplier, top_multiplier);
}

/// A speed or a thrust, raised by the level's `pace` as far as the player's streak has earned.
inline Fixed at_pace(const Tuning& tuning, const Player& player, Fixed speed) {
    if (tuning.pace == whole) return speed;
    return std::min(max_speed,
                    scaled(speed, whole + (tuning.pace - whole) * (multiplier(player) - 1) / (top_multiplier - 1)));
}

/// How many ticks of footprints are kept. Only a level with a `train` or a fox that `sleeps` has any.
constexpr std::int32_t footprint_ticks = 256;

/// Where a chicken's centre was so many ticks ago, or as long ago as is known.
inline Vec footprint(const Level& level, const State& state, ThingId chicken, std::int32_t ago) {
    const std::size_t players = state.players.size(), ticks = state.footprints.size() / players;
    if (ticks == 0) return box_of(level, state, chicken).centre();
    return state.footprints[std::min(static_cast<std::size_t>(ago), ticks - 1) * players + chicken];
}

/// How long an enemy is dazed by a hit that does not beat it.
constexpr std::int32_t daze_ticks = 45;

inline bool is_dazed(const Level& level, const State& state, ThingId enemy) {
    return level.thing(enemy).hits > 1 && state_of(state, enemy).timer > 0;
}

/// The hits that a live fox or hawk can still take, the one that beats it included.
inline std::int32_t hits_left(const Level& level, const State& state, ThingId enemy) {
    return level.thing(enemy).hits - state_of(state, enemy).count;
}

}  // namespace coop
