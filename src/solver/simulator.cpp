#include "solver/simulator.hpp"

#include <bit>
#include <utility>

#include "solver/geometry.hpp"

namespace coop::solving {
namespace {

constexpr std::int32_t ticks_between_culls = 8;
constexpr std::size_t bodies_per_step = 64;

/// Whether its path is the same whatever the chicken does. A mover that is left out here is only slower to solve.
constexpr bool ignores_the_chicken(Kind kind) { return kind == Kind::Lift || kind == Kind::Ball || kind == Kind::Fox; }

/// Everything that a mover might cover before the next cull.
Box range_until_next_cull(Box box, Vec velocity, Fixed spare_speed) {
    return grown(box, ticks_between_culls * (std::max(std::abs(velocity.x), std::abs(velocity.y)) + spare_speed));
}

}  // namespace

Simulator::Simulator(const Level& level, Budget& budget) : level_(level), budget_(budget) {
    scratch_.broadphase = Broadphase::Cached;
    for (const Kind kind : level.kinds_present) {
        if (ignores_the_chicken(kind)) row_size_ = std::max(row_size_, level.end(kind));
    }
}

CulledState Simulator::begin(const State& state, bool exact) {
    first_ = state;
    exact_ = exact;
    changes_.clear();
    thing_states_.clear();
    if (!exact && !timetable_fits(state)) restart_timetable(state);
    CulledState culled{state, std::vector<std::uint64_t>(state.gone.size())};
    cull(culled);
    return culled;
}

bool Simulator::play(State& state, Keys keys) {
    step(level_, state, keys, scratch_);
    // A very fast mover has much in its path, and each segment of its way is tested against all of that.
    const std::size_t crowding = scratch_.pairs.size() / 8;
    budget_.spend(scratch_.movers.size() + crowding + state.bodies.size() / bodies_per_step);
    return !happened(Happened::Hurt);
}

bool Simulator::play(CulledState& culled, Keys keys) {
    if (culled.state.tick >= culled.good_until && !cull(culled)) return false;
    if (!play(culled.state, keys)) return false;
    if (happened(Happened::Teleported) || happened(Happened::Wrapped)) culled.good_until = 0;
    return true;
}

bool Simulator::happened(Happened what) const {
    return std::ranges::find(scratch_.events, what, &Event::what) != scratch_.events.end();
}

bool Simulator::is_timetabled(ThingId id) const {
    if (exact_ || !ignores_the_chicken(level_.kind_of(id))) return false;
    return is_live(first_, id);  // When a latecomer comes depends on the chicken.
}

std::size_t Simulator::row_at(std::int32_t tick) const {
    return static_cast<std::size_t>(tick - first_row_tick_) * row_size_;
}

bool Simulator::timetable_fits(const State& state) const {
    if (timetable_.empty() || state.tick < first_row_tick_ || state.tick > last_row_.tick) return false;
    if (state.latecomers_in != last_row_.latecomers_in) return false;
    if (timetable_.size() * sizeof(Body) > budget_.memory_for_timetable() / 2) return false;
    for (ThingId id = 1; id < row_size_; ++id) {
        if (!ignores_the_chicken(level_.kind_of(id)) || !is_live(state, id)) continue;
        if (!is_live(last_row_, id) || state.bodies[id] != timetable_[row_at(state.tick) + id]) return false;
    }
    const auto unchanged = [&](ThingId id) { return is_live(state, id) == is_live(last_row_, id); };
    return std::ranges::all_of(level_.kinds_present, [&](Kind kind) {
        return !is_vanishing_solid(kind) || std::ranges::all_of(level_.ids(kind), unchanged);
    });
}

void Simulator::restart_timetable(const State& state) {
    last_row_ = state;
    last_row_.eggs.clear();
    last_row_.endless_lives = true;
    last_row_.score = -1;  // So that no latecomer comes.
    last_row_.chicken.colours = 0;
    last_row_.chicken.magnet = 0;
    for (ThingId id = 1; id < level_.vanishing_end; ++id) {
        const Kind kind = level_.kind_of(id);
        if (!ignores_the_chicken(kind) && !has(kind, Solid | OneWay)) set_live(last_row_, id, false);
    }
    first_row_tick_ = state.tick;
    timetable_.assign(state.bodies.begin(), state.bodies.begin() + row_size_);
}

bool Simulator::extend_timetable(std::int32_t tick) {
    while (last_row_.tick < tick) {
        if (timetable_.size() * sizeof(Body) > budget_.memory_for_timetable()) return false;
        last_row_.status = Status::Playing;
        last_row_.chicken.hold_ticks = last_row_.chicken.invulnerable_ticks = 2;
        play(last_row_, key::none);
        timetable_.insert(timetable_.end(), last_row_.bodies.begin(), last_row_.bodies.begin() + row_size_);
    }
    return true;
}

bool Simulator::may_matter(const State& state, ThingId id) const {
    const Thing& thing = level_.things[id];
    const Body& body = state.bodies[id];
    Box reach = range_until_next_cull(placed(thing.box, body.corner), body.velocity, pixel);
    if (thing.kind == Kind::Hawk) {
        if (body.corner != thing.box.corner()) return true;
        reach = grown(reach, thing.range);
    } else if (has(thing.kind, Pulled)) {
        if (body.velocity != Vec{}) return true;
        if (state.chicken.magnet > 0) reach = grown(reach, level_.tuning.magnet_range);
    } else if (!is_timetabled(id)) {
        return true;
    }
    const Fixed spare = std::max(level_.tuning.speed, level_.mode == Mode::Platform ? level_.tuning.jump : 0);
    if (overlaps(reach,
                 range_until_next_cull(box_of(level_, state, chicken_id), state.bodies[chicken_id].velocity, spare)))
        return true;
    return std::ranges::any_of(state.eggs, [&](const Egg& egg) {
        return overlaps(reach, range_until_next_cull(egg_box(level_, egg), egg.body.velocity, 0));
    });
}

bool Simulator::cull(CulledState& culled) {
    State& state = culled.state;
    const bool has_timetable = !exact_ && row_size_ > 1;
    if (has_timetable && !extend_timetable(state.tick)) return false;
    for (std::size_t word = 0; word < state.gone.size(); ++word)
        state.gone[word] &= ~std::exchange(culled.hidden[word], 0);
    culled.good_until = state.tick + ticks_between_culls;
    culled.nearest_enemy = nothing;
    const auto gap = [&](ThingId id) { return length_squared(state.bodies[id].corner - state.bodies[0].corner); };
    for (ThingId id = 1; id < state.bodies.size(); ++id) {
        if (!is_live(state, id)) continue;
        if (is_timetabled(id)) state.bodies[id] = timetable_[row_at(state.tick) + id];
        if (may_matter(state, id)) {
            const bool nearer = culled.nearest_enemy == nothing || gap(id) < gap(culled.nearest_enemy);
            if (nearer && has(level_.kind_of(id), Enemy)) culled.nearest_enemy = id;
        } else if (!exact_) {
            set_live(state, id, false);
            culled.hidden[id / 64] |= std::uint64_t{1} << id % 64;
        }
    }
    budget_.spend(state.bodies.size() / 16);
    return true;
}

Simulator::Snapshot Simulator::save(const CulledState& culled) {
    const State& state = culled.state;
    const auto first = static_cast<std::uint32_t>(changes_.size());
    for (ThingId id = 0; id < state.bodies.size(); ++id) {
        if (state.bodies[id] != first_.bodies[id] && !is_timetabled(id))
            changes_.push_back({Change::What::Moved, id, state.bodies[id]});
    }
    for (std::uint32_t word = 0; word < state.gone.size(); ++word) {
        for (std::uint64_t bits = (state.gone[word] & ~culled.hidden[word]) ^ first_.gone[word]; bits != 0;
             bits &= bits - 1)
            changes_.push_back({Change::What::Flipped, 64 * word + static_cast<ThingId>(std::countr_zero(bits))});
    }
    for (const Egg& egg : state.eggs)
        changes_.push_back({Change::What::Egg, static_cast<std::uint32_t>(egg.ticks_left), egg.body});
    const auto end = static_cast<std::uint32_t>(changes_.size());
    const auto first_thing_state = static_cast<std::uint32_t>(thing_states_.size());
    thing_states_.insert(thing_states_.end(), state.thing_states.begin(), state.thing_states.end());
    const StateCore& core = state;
    return {core, first, end, first_thing_state, static_cast<std::uint32_t>(thing_states_.size())};
}

bool Simulator::load(const Snapshot& snapshot, CulledState& culled) {
    State& state = culled.state = first_;
    static_cast<StateCore&>(state) = static_cast<const StateCore&>(snapshot);
    state.thing_states.assign(thing_states_.begin() + snapshot.first_thing_state,
                              thing_states_.begin() + snapshot.end_thing_state);
    state.eggs.clear();
    for (std::uint32_t n = snapshot.first_change; n < snapshot.end_change; ++n) {
        const auto& [what, number, body] = changes_[n];
        if (what == Change::What::Moved) state.bodies[number] = body;
        if (what == Change::What::Flipped) set_live(state, number, !is_live(state, number));
        if (what == Change::What::Egg) state.eggs.push_back({body, static_cast<std::int32_t>(number)});
    }
    culled.hidden.assign(state.gone.size(), 0);
    return cull(culled);
}

}  // namespace coop::solving
