#include "solver/simulator.hpp"

#include <bit>
#include <utility>

#include "solver/facts.hpp"

namespace coop::solving {
namespace {

constexpr std::int32_t ticks_between_culls = 8;
constexpr std::size_t bodies_per_step = 64;

/// Whether it must be played in every tick, however far off it is: it comes and goes, or acts on other things.
bool has_a_part_to_play(const Thing& thing) {
    return is_optional(thing) || thing.emit != 0 || thing.attacks != 0 || thing.sets != 0 || thing.sleeps != 0 ||
           (thing.kind == Kind::Fox && thing.back > 0);
}

/// Balls knock each other about, so their paths are known beforehand either all or none.
bool balls_ignore_the_chicken(const Level& level) {
    const auto knocks = [](const Thing& thing) { return thing.kind == Kind::Ball && thing.breaks == 0; };
    const auto plays_a_part = [&](ThingId id) { return has_a_part_to_play(level.things[id]); };
    return level.hold_colours == 0 && std::ranges::none_of(level.prototypes, knocks) &&
           std::ranges::none_of(level.ids(Kind::Ball), plays_a_part);
}

/// By ThingId: whether its path is the same whatever the chicken does. A mover that is left out here is only slower to
/// solve.
std::vector<bool> find_predictable(const Level& level, const Terrain& terrain) {
    const auto changes = [](const Thing& thing) {
        return is_vanishing_solid(thing) && (thing.kind != Kind::Door || is_conditional(thing));
    };
    const bool solids_change = std::ranges::any_of(level.things, changes);
    const bool lifts_change =
        std::ranges::any_of(level.ids(Kind::Lift), [&](ThingId id) { return changes(level.things[id]); });
    const bool balls = !solids_change && balls_ignore_the_chicken(level);
    const auto ignores_the_chicken = [&](ThingId id) {
        const Thing& thing = level.things[id];
        if (has_a_part_to_play(thing)) return false;
        if (thing.kind == Kind::Lift || thing.kind == Kind::Saw) return true;
        if (thing.kind == Kind::Ball) return balls && thing.breaks == 0;
        if (thing.kind != Kind::Fox || thing.hits > 1 || lifts_change) return false;
        if (thing.value > 0 && level.edges == Edges::Pit) return false;  // Its fall would change the score.
        if (!solids_change) return true;
        bool undisturbed = true;
        terrain.each_in(grown(hull(thing.box, terrain.patrol_of(id, thing.box)), px(25)),
                        [&](ThingId solid) { undisturbed &= !is_vanishing_solid(level.things[solid]); });
        return undisturbed;
    };
    std::vector<bool> predictable(level.vanishing_end);
    for (ThingId id = 1; id < level.movers_end; ++id) predictable[id] = ignores_the_chicken(id);
    return predictable;
}

/// What a slot of an earlier state would hold `ticks` later, if nothing happened to it.
Emitted left_alone(const State& earlier, std::size_t slot, std::int32_t ticks) {
    Emitted emitted = slot < earlier.emitted.size() ? earlier.emitted[slot] : Emitted{};
    if (emitted.id != nothing) emitted.age += ticks;
    return emitted;
}

Fixed spare_speed_in(const Level& level) {
    const Tuning& tuning = level.tuning;
    Fixed strongest_push = 0;
    for (const Thing& thing : level.things) {
        const Vec push = surface_of(thing).push;
        strongest_push = std::max({strongest_push, std::abs(push.x), std::abs(push.y)});
    }
    return strongest_push + std::max({scaled(tuning.speed, tuning.pace), level.mode == Mode::Platform ? tuning.jump : 0,
                                      can_flap(level) ? tuning.flap : 0, can_dash(level) ? tuning.dash : 0});
}

/// Everything that a mover might cover before the next cull.
Box range_until_next_cull(Box box, Vec velocity, Fixed spare_speed) {
    return grown(box, ticks_between_culls * (std::max(std::abs(velocity.x), std::abs(velocity.y)) + spare_speed));
}

}  // namespace

Simulator::Simulator(const Level& level, const Terrain& terrain, bool all, Budget& budget, Hurt hurt)
    : level_(level),
      budget_(budget),
      all_(all),
      hurt_(hurt),
      spare_speed_(spare_speed_in(level)),
      predictable_(find_predictable(level, terrain)) {
    scratch_.broadphase = Broadphase::Cached;
    for (ThingId id = 1; id < level.movers_end; ++id) {
        if (predictable_[id]) row_size_ = id + 1;
    }
    for (ThingId id = 1; id < level.things.size(); ++id) {
        if (cycle_of(level, level.things[id]) > 0) clocks_.push_back(id);
    }
}

CulledState Simulator::begin(const State& state, bool exact) {
    first_ = state;
    exact_ = exact;
    changes_.clear();
    thing_states_.clear();
    emitted_.clear();
    bursts_.clear();
    if (!exact && !timetable_fits(state)) restart_timetable(state);
    CulledState culled{state, std::vector<std::uint64_t>(state.gone.size())};
    cull(culled);
    return culled;
}

bool Simulator::play(State& state, Keys keys) {
    step(level_, state, keys, scratch_);
    // A very fast mover has much in its path, and each segment of its way is tested against all of that.
    const std::size_t pair_tests = scratch_.pairs.size() / 8;
    const std::size_t looked_at = state.bodies.size() + 4 * (state.emitted.size() + clocks_.size());
    budget_.spend(scratch_.movers.size() + pair_tests + looked_at / bodies_per_step);
    if (state.status == Status::Won && all_ && !has_taken_all(level_, state)) return false;
    return state.status != Status::Lost && (hurt_ == Hurt::IsAllowed || !happened(Happened::Hurt));
}

bool Simulator::play(CulledState& culled, Keys keys) {
    if (culled.state.tick >= culled.good_until && !cull(culled)) return false;
    if (!play(culled.state, keys)) return false;
    if (happened(Happened::Teleported) || happened(Happened::Wrapped) || happened(Happened::Threw) ||
        happened(Happened::Hurt))
        culled.good_until = 0;
    return true;
}

void Simulator::play_without_chicken(State& state) {
    Player& player = lone_player(state);
    state.status = Status::Playing;
    state.endless_lives = true;
    player.hold_ticks = player.invulnerable_ticks = 2;
    play(state, key::none);
}

bool Simulator::happened(Happened what) const {
    return std::ranges::find(scratch_.events, what, &Event::what) != scratch_.events.end();
}

bool Simulator::is_timetabled(ThingId id) const {
    if (exact_ || !predictable_[id]) return false;
    return is_live(first_, id);  // When a thing spawns depends on the chicken.
}

std::size_t Simulator::row_at(std::int32_t tick) const {
    return static_cast<std::size_t>(tick - first_row_tick_) * row_size_;
}

bool Simulator::timetable_fits(const State& state) const {
    if (timetable_.empty() || state.tick < first_row_tick_ || state.tick > last_row_.tick) return false;
    if (state.spawned != last_row_.spawned) return false;
    if (timetable_.size() * sizeof(Body) > budget_.memory_for_timetable() / 2) return false;
    for (ThingId id = 1; id < row_size_; ++id) {
        if (!predictable_[id] || !is_live(state, id)) continue;
        if (!is_live(last_row_, id) || state.bodies[id] != timetable_[row_at(state.tick) + id]) return false;
    }
    const auto unchanged = [&](ThingId id) { return is_live(state, id) == is_live(last_row_, id); };
    return std::ranges::all_of(level_.ids(Kind::Door), unchanged);
}

void Simulator::restart_timetable(const State& state) {
    last_row_ = state;
    last_row_.eggs.clear();
    last_row_.score = -1;  // So that nothing spawns.
    Player& player = lone_player(last_row_);
    player.colours = 0;
    player.magnet = 0;
    for (ThingId id = 1; id < level_.vanishing_end; ++id) {
        const Kind kind = level_.kind_of(id);
        if (!predictable_[id] && !has(kind, Solid | OneWay)) set_live(last_row_, id, false);
    }
    first_row_tick_ = state.tick;
    timetable_.assign(state.bodies.begin(), state.bodies.begin() + row_size_);
}

bool Simulator::extend_timetable(std::int32_t tick) {
    while (last_row_.tick < tick) {
        if (timetable_.size() * sizeof(Body) > budget_.memory_for_timetable()) return false;
        last_row_.emitted.clear();  // Nothing on the timetable takes any notice of them.
        play_without_chicken(last_row_);
        timetable_.insert(timetable_.end(), last_row_.bodies.begin(), last_row_.bodies.begin() + row_size_);
    }
    return true;
}

bool Simulator::may_matter(const State& state, ThingId id) const {
    const Thing& thing = level_.thing(id);
    if (has_a_part_to_play(thing)) return true;
    const Body& body = state.bodies[id];
    Box reach =
        range_until_next_cull(placed(thing.box, body.corner), body.velocity,
                              thing.kind == Kind::Saw || thing.wait > 0 || thing.path != 0 ? thing.speed : pixel);
    if (thing.kind == Kind::Hawk) {
        if (body.corner != thing.box.corner() || period_of(level_, id) > 1) return true;
        reach = grown(reach, thing.range);
    } else if (has(thing.kind, Pulled)) {
        if (body.velocity != Vec{} || (level_.has(id, Loose) && !bit_of(state.asleep, id))) return true;
        if (lone_player(state).magnet > 0) reach = grown(reach, level_.tuning.magnet_range);
    } else if (!is_timetabled(id)) {
        return true;
    }
    if (overlaps(reach, range_until_next_cull(box_of(level_, state, first_chicken),
                                              state.bodies[first_chicken].velocity, spare_speed_)))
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
    culled.nearest_hazard = culled.nearest_clock = nothing;
    bool must_keep_prey = level_.goal == Goal::Beat;  // With all of them hidden, the game would be won.
    const auto gap = [&](ThingId id) {
        return length_squared(box_of(level_, state, id).corner() - state.bodies[first_chicken].corner);
    };
    const auto keep_nearer = [&](ThingId& nearest, ThingId id) {
        if (nearest == nothing || gap(id) < gap(nearest)) nearest = id;
    };
    for (ThingId id = 1; id < state.bodies.size(); ++id) {
        if (!is_live(state, id)) continue;
        if (is_timetabled(id)) state.bodies[id] = timetable_[row_at(state.tick) + id];
        if (may_matter(state, id)) {
            if (level_.has(id, Hurts)) keep_nearer(culled.nearest_hazard, id);
        } else if (must_keep_prey && level_.has(id, Prey)) {
            must_keep_prey = false;
        } else if (!exact_) {
            set_live(state, id, false);
            culled.hidden[id / 64] |= std::uint64_t{1} << id % 64;
        }
    }
    const Box near =
        range_until_next_cull(box_of(level_, state, first_chicken), state.bodies[first_chicken].velocity, spare_speed_);
    for (const Emitted& each : state.emitted) {
        if (each.gone || !level_.has(each.id, Hurts) || level_.thing(each.id).harmless != 0) continue;
        if (overlaps(near, range_until_next_cull(box_of(level_, state, each.id), each.body.velocity, pixel)))
            keep_nearer(culled.nearest_hazard, each.id);
    }
    for (const ThingId id : clocks_) {
        if (overlaps(near, box_of(level_, state, id))) keep_nearer(culled.nearest_clock, id);
    }
    budget_.spend((state.bodies.size() + state.emitted.size() + clocks_.size()) / 16);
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
        for (std::uint64_t bits = state.away[word] ^ first_.away[word]; bits != 0; bits &= bits - 1)
            changes_.push_back({Change::What::Came, 64 * word + static_cast<ThingId>(std::countr_zero(bits))});
    }
    for (std::uint32_t word = 0; word < state.asleep.size(); ++word) {
        for (std::uint64_t bits = state.asleep[word] ^ first_.asleep[word]; bits != 0; bits &= bits - 1)
            changes_.push_back({Change::What::Slept, 64 * word + static_cast<ThingId>(std::countr_zero(bits))});
    }
    for (std::uint32_t slot = 0; slot < state.emitted.size(); ++slot) {
        if (state.emitted[slot] == left_alone(first_, slot, state.tick - first_.tick)) continue;
        changes_.push_back({Change::What::Emitted, static_cast<std::uint32_t>(emitted_.size())});
        emitted_.emplace_back(slot, state.emitted[slot]);
    }
    for (const Burst& burst : state.bursts) {
        changes_.push_back({Change::What::Burst, static_cast<std::uint32_t>(bursts_.size())});
        bursts_.push_back(burst);
    }
    for (const ThingId id : state.crumbled) changes_.push_back({Change::What::Crumbled, id});
    for (const Vec place : state.footprints) changes_.push_back({Change::What::Footprint, 0, {place}});
    for (const Egg& egg : state.eggs)
        changes_.push_back({Change::What::Egg, static_cast<std::uint32_t>(egg.ticks_left), egg.body});
    const auto end = static_cast<std::uint32_t>(changes_.size());
    const auto first_thing_state = static_cast<std::uint32_t>(thing_states_.size());
    thing_states_.insert(thing_states_.end(), state.thing_states.begin(), state.thing_states.end());
    const StateCore& core = state;
    return {core,
            lone_player(state),
            first,
            end,
            first_thing_state,
            static_cast<std::uint32_t>(thing_states_.size()),
            static_cast<std::uint32_t>(state.emitted.size())};
}

bool Simulator::load(const Snapshot& snapshot, CulledState& culled) {
    State& state = culled.state = first_;
    static_cast<StateCore&>(state) = static_cast<const StateCore&>(snapshot);
    lone_player(state) = snapshot.player;
    state.thing_states.assign(thing_states_.begin() + snapshot.first_thing_state,
                              thing_states_.begin() + snapshot.end_thing_state);
    state.eggs.clear();
    state.crumbled.clear();
    state.bursts.clear();
    state.footprints.clear();
    state.emitted.resize(snapshot.slots);
    for (std::uint32_t slot = 0; slot < snapshot.slots; ++slot)
        state.emitted[slot] = left_alone(first_, slot, state.tick - first_.tick);
    for (std::uint32_t n = snapshot.first_change; n < snapshot.end_change; ++n) {
        const auto& [what, number, body] = changes_[n];
        if (what == Change::What::Moved) state.bodies[number] = body;
        if (what == Change::What::Flipped) set_live(state, number, !is_live(state, number));
        if (what == Change::What::Came) set_bit(state.away, number, !is_away(state, number));
        if (what == Change::What::Slept) set_asleep(state, number, !bit_of(state.asleep, number));
        if (what == Change::What::Emitted) state.emitted[emitted_[number].first] = emitted_[number].second;
        if (what == Change::What::Burst) state.bursts.push_back(bursts_[number]);
        if (what == Change::What::Crumbled) state.crumbled.push_back(number);
        if (what == Change::What::Footprint) state.footprints.push_back(body.corner);
        if (what == Change::What::Egg) state.eggs.push_back({body, static_cast<std::int32_t>(number)});
    }
    culled.hidden.assign(state.gone.size(), 0);
    return cull(culled);
}

}  // namespace coop::solving
