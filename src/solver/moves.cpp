#include "solver/moves.hpp"

#include "game/state_fields.hpp"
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

/// What the chicken has done that changes where it can go: keys, a magnet, enemies beaten, solids gone, and what things
/// remember. Timers count to the nearest `ticks`.
std::uint64_t hash_of_changes(const Level& level, const CulledState& culled, std::int32_t ticks) {
    const Chicken& chicken = culled.state.chicken;
    std::uint64_t sum = mixed(chicken.colours, chicken.magnet > 0);
    for (const Kind kind : level.kinds_present) {
        // A door is as good as gone once its key is held.
        if (kind == Kind::Door || !(has(kind, Prey) || is_vanishing_solid(kind))) continue;
        for (const ThingId id : level.ids(kind)) {
            if (culled.has_taken(id)) sum = mixed(sum, id);
        }
    }
    for (const ThingState thing : culled.state.thing_states)
        sum = mixed(mixed(mixed(sum, thing.id), thing.count), bucket(thing.timer, ticks));
    // `duplicate_key` picks among the fields that every chicken has. One that only some levels set counts in full.
    each_field(chicken_fields, [&](const auto& field) {
        if (field.kept != Kept::WhenSet || !field.is_set(chicken)) return;
        Hasher hasher;
        hasher.add(field.name, chicken.*field.member);
        sum = mixed(sum, static_cast<std::int64_t>(hasher.value()));
    });
    return sum;
}

}  // namespace

Resolution resolution_for(const Level& level, int fineness) {
    const Box chicken = level.things[chicken_id].box;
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
    const auto add = [&](Keys keys) {
        for (const Keys side : sideways) choices.push_back(side | keys);
    };
    add(key::none);
    if (level.mode == Mode::Platform) {
        const Chicken& chicken = state.chicken;
        const bool may_jump = chicken.grounded || chicken.coyote_ticks > 1 || chicken.jumping;
        const bool falling = state.bodies[chicken_id].velocity.y >= 0;
        if (may_jump || (falling && level.count(Kind::Trampoline) > 0)) add(key::up);
        if (falling && level.count(Kind::Ledge) > 0) add(key::down);
        return;
    }
    add(key::up);
    add(key::down);
    const bool prey_near = culled.nearest_enemy != nothing && has(level.kind_of(culled.nearest_enemy), Prey);
    if (level.mode == Mode::Fly && prey_near && state.eggs.size() < 2 && (state.held & key::action) == 0)
        choices.insert(choices.end(), {key::action, key::action | key::up});
}

std::uint64_t duplicate_key(const Level& level, const CulledState& culled, const Cell* cell,
                            const Resolution& resolution) {
    const State& state = culled.state;
    const Chicken& chicken = state.chicken;
    const Body& body = state.bodies[chicken_id];
    std::uint64_t sum = with_buckets(hash_of_changes(level, culled, resolution.hold), body.corner,
                                     cell != nullptr && cell->tight ? 1 : resolution.place);
    if (cell != nullptr) sum = with_buckets(sum, cell->box.corner(), 1);
    sum = with_buckets(sum, level.mode == Mode::Walk ? chicken.knock : body.velocity, resolution.speed);
    sum = mixed(sum, chicken.sleeping_teleporter);
    if (level.mode == Mode::Fly) {
        sum = mixed(sum, bucket(chicken.heading, resolution.heading));
        sum = mixed(sum, std::ssize(state.eggs));
    } else if (level.mode == Mode::Platform) {
        for (const bool flag :
             {chicken.grounded, chicken.jumping, chicken.coyote_ticks > 1, (state.held & key::up) != 0})
            sum = mixed(sum, flag);
    }
    // Where things move, the same place at another time is another state.
    const bool busy = culled.nearest_enemy != nothing || (cell != nullptr && cell->lift != nothing);
    const bool nothing_moves = level.movers_end == 1 && chicken.magnet == 0;
    return nothing_moves ? sum : mixed(sum, state.tick / (busy ? 2 * resolution.hold : 32));
}

std::uint64_t novelty_key(const Level& level, const CulledState& culled, const Cell* cell,
                          const Resolution& resolution) {
    const State& state = culled.state;
    const Body& body = state.bodies[chicken_id];
    std::uint64_t sum = with_buckets(state.chicken.colours, body.corner, resolution.spot);
    sum = mixed(sum, state.chicken.sleeping_teleporter);
    if (level.mode == Mode::Fly) sum = mixed(sum, bucket(state.chicken.heading, 90 * degree));
    if (level.mode == Mode::Platform) {
        sum = mixed(sum, state.chicken.grounded);
        // The height that its speed would carry it to tells one bounce on a trampoline from the next.
        const std::int64_t height = length_squared({0, body.velocity.y}) / (2 * std::max(1, level.gravity()));
        sum = mixed(mixed(sum, body.velocity.y < 0), (body.corner.y - height) / (2 * std::int64_t{resolution.spot}));
    }
    if (cell != nullptr && cell->lift != nothing) {
        const Thing& lift = level.things[cell->lift];
        return mixed(sum, state.tick % period_of(level, cell->lift) * lift.speed / (2 * std::int64_t{resolution.spot}));
    }
    if (culled.nearest_enemy == nothing) return sum;
    return with_buckets(sum, state.bodies[culled.nearest_enemy].corner, 2 * resolution.spot);
}

}  // namespace coop::solving
