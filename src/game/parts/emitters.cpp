#include "game/parts/emitters.hpp"

#include "collision/angle.hpp"
#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/movement/move_and_slide.hpp"
#include "game/parts/presence.hpp"

namespace coop {
namespace {

// clang-format off
constexpr auto emitter_rows = std::to_array<Key<Emitter>>({
    {"every", &Emitter::every, Unit::Count, 0, 0, longest_timer, "It emits on each tick that is a multiple of this. With 0 it emits once, as it is taken, beaten or burst."},
    {"count", &Emitter::count, Unit::Count, 1, 1, max_emitted, "How many leave at once."},
    {"speed", &Emitter::speed, Unit::Speed, px(4), 0, max_speed, "How fast they leave."},
    {"angle", &Emitter::angle, Unit::Angle, -90 * degree, -36'000 * degree, 36'000 * degree, "The middle of the fan: 0 is right and 90 down."},
    {"spread", &Emitter::spread, Unit::Angle, 0, 0, full_turn, "The width of the fan. 360 is a ring."},
    {"aim", &Emitter::aim, Unit::Flag, 0, 0, 1, "The middle of the fan points at the nearest chicken."},
    {"life", &Emitter::life, Unit::Count, 0, 0, longest_timer, "Ticks that each lasts; 0 is no limit."},
    {"total", &Emitter::total, Unit::Count, 0, 0, 1'000'000'000, "How many leave in all; 0 is no limit."},
    {"last", &Emitter::last, Unit::Count, 0, 0, longest_timer, "Its clock runs only in this many last ticks of the `time_limit`; 0 is all along."},
});
// clang-format on

/// Emits things one after another, each into the first free slot.
class Spout {
public:
    explicit Spout(const Tick& tick) : tick_(tick) {
        for (const Emitted& each : tick.state.emitted) room_ -= !each.gone || each.away ? 1 : 0;
    }

    /// Emits them all, or none if there is not room for all. Returns whether it did.
    bool emit(const Burst& burst, std::int32_t count) {
        if (count > room_) return false;
        room_ -= count;
        const Emitter& emitter = tick_.level.emitter(burst.emitter);
        const Vec centre = burst.from.centre();
        const Vec aim = tick_.box(nearest_player(tick_.level, tick_.state, centre).id).centre() - centre;
        for (std::int32_t n = 0; n < count; ++n) add(emitter, burst, launch_velocity(emitter, n, count, aim));
        tick_.report(Happened::Emitted, burst.source);
        tick_.scratch.events.back().box = burst.from;
        tick_.scratch.events.back().vector = launch_velocity(emitter, 0, 1, aim);
        return true;
    }

    /// Emits one thing, if there is room.
    void emit(const Emitter& emitter, Box from, Vec velocity) {
        if (room_ == 0) return;
        --room_;
        add(emitter, {.from = from}, velocity);
    }

private:
    void add(const Emitter& emitter, const Burst& burst, Vec velocity) {
        std::vector<Emitted>& slots = tick_.state.emitted;
        while (slot_ < slots.size() && slots[slot_].id != nothing) ++slot_;
        if (slot_ == slots.size()) slots.emplace_back();
        const ThingId id = emitted_id(emitter.prototype, slot_);
        const Thing& thing = tick_.level.thing(id);
        const Box place = launch_place(burst.from, burst.solid, thing.box.size(), velocity);
        slots[slot_] = {.id = id, .body = {place.corner(), velocity}, .life = emitter.life, .gone = false};
        if (tick_.level.has(id, Shot)) {
            if (overlapped(tick_, place, Solid)) set_live(tick_.state, id, false);
        } else if (tick_.level.has(id, KeptOut)) {
            put_down(tick_, id, place);
        }
        call(behaviour_of(thing.kind).emitted, tick_, id);
        if (is_live(tick_.state, id) && !is_due(tick_.state, thing)) set_away(tick_.state, id, true);
    }

    const Tick& tick_;
    std::int32_t room_ = max_emitted;
    std::uint32_t slot_ = 0;
};

void grow_old(State& state) {
    for (Emitted& each : state.emitted) {
        if (each.id == nothing) continue;
        each.age = std::min(each.age + 1, longest_timer);
        if (each.age != each.life) continue;
        each.gone = true;
        each.away = false;
    }
}

/// Not before this tick's things have been emitted, so that an id never passes straight from one thing to another.
void free_slots(State& state) {
    for (Emitted& each : state.emitted) {
        if (each.gone && !each.away) each = {};
    }
    while (!state.emitted.empty() && state.emitted.back().id == nothing) state.emitted.pop_back();
    std::erase_if(state.thing_states, [&](const ThingState& kept) {
        return is_emitted(kept.id) && find_emitted(state, kept.id) == nullptr;
    });
}

}  // namespace

constexpr std::span<const Key<Emitter>> emitter_keys = emitter_rows;

Vec launch_velocity(const Emitter& emitter, std::int32_t n, std::int32_t count, Vec aim) {
    // In a ring the last would fall on the first, so there is one gap more.
    const Fixed turn = emitter.spread == full_turn ? mul_div(full_turn, n, count)
                       : count > 1                 ? mul_div(emitter.spread, 2 * n - (count - 1), 2 * (count - 1))
                                                   : 0;
    if (emitter.aim == 0 || aim == Vec{}) return pointing(wrapped_angle(emitter.angle + turn), emitter.speed);
    const Vec ahead = with_length(aim, emitter.speed);
    const Vec x = pointing(wrapped_angle(turn), ahead.x), y = pointing(wrapped_angle(turn), ahead.y);
    return within_speed_limit({x.x - y.y, x.y + y.x});
}

Box launch_place(Box source, bool solid, Vec size, Vec velocity) {
    const Box centred = centred_on({0, 0, size.x, size.y}, source);
    if (!solid) return centred;
    if (velocity == Vec{}) velocity = {0, -1};
    const auto way_to_face = [&](Axis axis) {
        return velocity[axis] > 0 ? source.high(axis) - centred.low(axis) : centred.high(axis) - source.low(axis);
    };
    // The face that the line from the centre crosses first.
    const bool side = std::int64_t{way_to_face(Axis::X)} * std::abs(velocity.y) <
                      std::int64_t{way_to_face(Axis::Y)} * std::abs(velocity.x);
    const Axis axis = side ? Axis::X : Axis::Y;
    const Fixed distance = way_to_face(axis), speed = std::abs(velocity[axis]);
    return centred + Vec{mul_div(velocity.x, distance, speed), mul_div(velocity.y, distance, speed)};
}

std::int32_t ticks_until_emission(const Thing& thing, const Emitter& emitter, std::int32_t tick) {
    return emitter.every - (tick + thing.phase) % emitter.every;
}

void queue_burst(const Tick& tick, std::int32_t emitter, ThingId source) {
    tick.state.bursts.push_back({emitter, source, tick.box(source)});
}

void queue_volley(const Tick& tick, std::int32_t emitter, ThingId source) {
    tick.scratch.volleys.push_back({emitter, source, tick.box(source), tick.level.has(source, Solid)});
}

void emit_from_each(const Tick& tick, const Emitter& emitter, const std::function<Box(std::int32_t)>& place) {
    Spout spout(tick);
    for (std::int32_t n = 0; n < emitter.count; ++n)
        spout.emit(emitter, place(n), launch_velocity(emitter, n, emitter.count, {}));
}

std::int32_t shower_ticks(const Level& level) {
    std::int32_t longest = 0;
    for (const ThingId id : level.clocked_emitters)
        longest = std::max(longest, level.emitter(level.things[id].emit).last);
    return std::min(longest, level.time_limit);
}

void run_emitters(const Tick& tick) {
    const Level& level = tick.level;
    State& state = tick.state;
    if (level.prototypes.empty()) return;
    grow_old(state);
    for (const ThingId id : level.clocked_emitters) {
        const Thing& thing = level.things[id];
        const Emitter& emitter = level.emitter(thing.emit);
        if (is_live(state, id) && is_running(level, emitter, state.tick) &&
            ticks_until_emission(thing, emitter, state.tick - 1) == 1)
            queue_volley(tick, thing.emit, id);
    }

    if (!state.bursts.empty() || !tick.scratch.volleys.empty()) {
        Spout spout(tick);
        const auto count_of = [&](const Burst& burst, std::int32_t so_far) {
            const Emitter& emitter = level.emitter(burst.emitter);
            return emitter.total == 0 ? emitter.count : std::min(emitter.count, emitter.total - so_far);
        };
        std::erase_if(state.bursts, [&](const Burst& burst) { return spout.emit(burst, count_of(burst, 0)); });
        for (const Burst& volley : tick.scratch.volleys) {
            const std::int32_t count = count_of(volley, state_of(state, volley.source).emitted);
            if (count > 0 && spout.emit(volley, count) && level.emitter(volley.emitter).total > 0)
                edit_state_of(state, volley.source).emitted += count;
        }
        tick.scratch.volleys.clear();
    }
    free_slots(state);
}

}  // namespace coop
