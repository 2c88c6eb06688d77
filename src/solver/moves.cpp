#include "solver/moves.hpp"

#include "solver/distance_field.hpp"
#include "solver/geometry.hpp"

namespace coop::solving {
namespace {

constexpr std::array<Keys, 3> sideways{key::right, key::left, key::none};

/// Rounds to the nearest multiple, so that standing still is in the middle of a bucket rather than on its edge.
constexpr Fixed bucket(Fixed value, Fixed width) {
    const Fixed shifted = value + width / 2;
    return shifted / width - (shifted % width < 0 ? 1 : 0);
}

constexpr std::uint64_t with_buckets(std::uint64_t sum, Vec value, Fixed width) {
    return mixed(mixed(sum, bucket(value.x, width)), bucket(value.y, width));
}

/// Whether a crumble is close enough for its state to matter soon. Telling all of them apart would leave no two runs
/// over a long bridge alike.
bool is_underfoot(const Level& level, const State& state, ThingId crumble) {
    const Box chicken = box_of(level, state, first_chicken);
    return overlaps(grown(chicken, chicken.w), level.things[crumble].box);
}

/// What the chicken has done that changes where it can go, leaving out timers: keys, colours, hits and solids gone.
std::uint64_t hash_of_changes(const Level& level, const CulledState& culled) {
    const State& state = culled.state;
    std::uint64_t sum = state.players[0].colours | std::uint64_t{state.colours_on} << 32;
    for (const ThingId id : level.ids(Kind::Bale)) {
        if (!is_live(state, id)) sum = mixed(sum, id);
    }
    for (const ThingId id : level.ids(Kind::Crumble)) {
        if (!is_live(state, id) && is_underfoot(level, state, id)) sum = mixed(sum, id);
    }
    for (const ThingState thing : state.thing_states) {
        if (thing.count > 0) sum = mixed(mixed(sum, thing.id), thing.count);
    }
    return sum;
}

/// The timers of switches, crumbles and dazes, each to the nearest few holds.
std::uint64_t with_timers(std::uint64_t sum, const Level& level, const State& state, const Resolution& resolution) {
    for (const ThingState thing : state.thing_states) {
        const Kind kind = level.kind_of(thing.id);
        if (kind == Kind::Crumble && resolution.hold > 1 && !is_underfoot(level, state, thing.id)) continue;
        sum = mixed(mixed(sum, thing.id), thing.timer / ((kind == Kind::Switch ? 4 : 2) * resolution.hold));
    }
    return sum;
}

void add_with_each_side(Keys keys, std::vector<Keys>& choices) {
    for (const Keys side : sideways) choices.push_back(side | keys);
}

/// Up and action both jump, so pressing the other one flaps without letting go of a jump or a glide.
void list_jumps(const Level& level, const State& state, std::vector<Keys>& choices) {
    const Player& chicken = state.players[0];
    const Fixed fall = state.bodies[first_chicken].velocity.y;
    const Keys kept = (state.players[0].held & key::action) != 0 ? key::action : key::up;
    const bool holding = (state.players[0].held & kept) != 0;
    const bool may_jump = chicken.grounded || chicken.coyote_ticks > 1 || chicken.jumping;
    const bool may_flap = chicken.flaps_used < level.tuning.flaps && fall > -level.tuning.flap / 2;
    if (may_jump || (may_flap && !holding) || can_glide(level) || (fall >= 0 && level.count(Kind::Trampoline) > 0))
        add_with_each_side(kept, choices);
    if (may_flap && holding) add_with_each_side(kept == key::up ? key::action : key::up, choices);
    if (fall >= 0 && level.count(Kind::Ledge) > 0) add_with_each_side(key::down, choices);
}

}  // namespace

Resolution resolution_for(const Level& level, int fineness) {
    const Box chicken = level.chicken().box;
    const Fixed size = std::clamp(std::min(chicken.w, chicken.h), level.tile / 2, std::max(level.tile, px(24)));
    const Fixed speed = cruising_speed(level);
    const Fixed spot = std::max(pixel, size);
    if (fineness >= finest) return {.spot = spot / 4};

    const std::int32_t longest = level.mode == Mode::Walk ? 16 : 5;
    const std::int32_t usual = std::clamp((size * 2 / 3 + speed / 2) / speed, 1, longest);
    const std::int32_t hold = level.mode == Mode::Fly ? std::max(usual, 4) : usual;
    return {.hold = fineness == 3 ? 1 : std::max(1, hold * (4 - fineness) / 4),
            .place = std::max(1, size / 3 >> fineness),
            .speed = std::max(1, speed / (level.mode == Mode::Fly ? 4 : 2) >> fineness / 2),
            .heading = 20 * degree >> fineness,
            .spot = fineness < 2 ? spot : spot / 2};
}

void list_choices(const Level& level, const CulledState& culled, std::vector<Keys>& choices) {
    const State& state = culled.state;
    choices.clear();
    if (state.players[0].dash_ticks > level.tuning.dash_rest + 1)
        return choices.push_back(key::none);  // Keys do not steer.
    add_with_each_side(key::none, choices);
    if (level.mode == Mode::Platform) return list_jumps(level, state, choices);
    add_with_each_side(key::up, choices);
    add_with_each_side(key::down, choices);
    if ((state.players[0].held & key::action) != 0) return;

    if (can_dash(level) && state.players[0].dash_ticks <= 1) {
        for (const Keys way : {key::none, key::up, key::down}) add_with_each_side(way | key::action, choices);
        std::erase(choices, key::action);
    }
    const bool prey_near = culled.nearest_hazard != nothing && has(level.kind_of(culled.nearest_hazard), Prey);
    if (level.mode == Mode::Fly && (has_recoil(level) || (prey_near && state.eggs.size() < 2)))
        choices.insert(choices.end(), {key::action, key::action | key::up});
}

std::uint64_t duplicate_key(const Level& level, const CulledState& culled, const Cell* cell,
                            const Resolution& resolution) {
    const State& state = culled.state;
    const Player& chicken = state.players[0];
    const Body& body = state.bodies[first_chicken];
    std::uint64_t sum =
        with_timers(mixed(hash_of_changes(level, culled), chicken.magnet > 0), level, state, resolution);
    for (const Kind kind : {Kind::Fox, Kind::Hawk}) {
        for (const ThingId id : level.ids(kind)) {
            if (culled.has_taken(id)) sum = mixed(sum, id);
        }
    }
    sum = with_buckets(sum, body.corner, cell != nullptr && cell->tight ? 1 : resolution.place);
    if (cell != nullptr) sum = with_buckets(sum, cell->box.corner(), 1);
    sum = with_buckets(sum, level.mode == Mode::Walk ? chicken.knock : body.velocity, resolution.speed);
    sum = mixed(sum, chicken.sleeping_teleporter);
    if (level.mode == Mode::Fly) {
        sum = mixed(sum, bucket(chicken.heading, resolution.heading));
        sum = mixed(sum, std::ssize(state.eggs));
        if (has_recoil(level)) sum = mixed(sum, state.players[0].held & key::action);
    } else if (level.mode == Mode::Platform) {
        for (const bool flag : {chicken.grounded, chicken.jumping, chicken.coyote_ticks > 1,
                                (state.players[0].held & (key::up | key::action)) != 0})
            sum = mixed(sum, flag);
        sum = mixed(sum, chicken.flaps_used);
    } else if (can_dash(level)) {
        sum = mixed(sum, (chicken.dash_ticks + 2 * resolution.hold - 2) / (2 * resolution.hold));
        sum = with_buckets(mixed(sum, state.players[0].held & key::action),
                           is_dashing(level, state.players[0]) ? chicken.dash_way : Vec{}, 1);
    }
    // Where things move, the same place at another time is another state.
    const bool busy = culled.nearest_hazard != nothing || (cell != nullptr && cell->lift != nothing);
    const bool nothing_moves = level.movers_end == 1 && chicken.magnet == 0;
    return nothing_moves ? sum : mixed(sum, state.tick / (busy ? 2 * resolution.hold : 32));
}

std::uint64_t novelty_key(const Level& level, const CulledState& culled, const Cell* cell,
                          const Resolution& resolution) {
    const State& state = culled.state;
    const Body& body = state.bodies[first_chicken];
    std::uint64_t sum = with_buckets(hash_of_changes(level, culled), body.corner, resolution.spot);
    sum = mixed(sum, state.players[0].sleeping_teleporter);
    if (can_dash(level)) sum = mixed(sum, state.players[0].dash_ticks <= 1);
    // Waiting for a timer is progress too.
    if (!state.thing_states.empty()) sum = with_timers(sum, level, state, {.hold = 8});
    if (level.mode == Mode::Fly) sum = mixed(sum, bucket(state.players[0].heading, 90 * degree));
    if (level.mode == Mode::Platform) {
        sum = mixed(mixed(sum, state.players[0].grounded), state.players[0].flaps_used);
        // The height that its speed would carry it to tells one bounce on a trampoline from the next.
        const std::int64_t height = length_squared({0, body.velocity.y}) / (2 * std::max(1, level.gravity()));
        sum = mixed(mixed(sum, body.velocity.y < 0), (body.corner.y - height) / (2 * std::int64_t{resolution.spot}));
    }
    if (cell != nullptr && cell->lift != nothing) {
        const Thing& lift = level.things[cell->lift];
        return mixed(sum, state.tick % period_of(level, cell->lift) * lift.speed / (2 * std::int64_t{resolution.spot}));
    }
    if (culled.nearest_hazard == nothing) return sum;
    return with_buckets(sum, state.bodies[culled.nearest_hazard].corner, 2 * resolution.spot);
}

}  // namespace coop::solving
