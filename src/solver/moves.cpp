#include "solver/moves.hpp"

#include "solver/field.hpp"

namespace coop::solving {
namespace {

constexpr std::array<Keys, 3> sideways{key::right, key::left, key::none};

/// Rounds to the nearest multiple, so that standing still is in the middle of a band rather than on its edge.
constexpr Fixed band(Fixed value, Fixed width) {
    const Fixed shifted = value + width / 2;
    return shifted / width - (shifted % width < 0 ? 1 : 0);
}

constexpr std::uint64_t with_bands(std::uint64_t sum, Vec value, Fixed width) {
    return mixed(mixed(sum, band(value.x, width)), band(value.y, width));
}

/// What the chicken has done to the level that changes where it can go: keys, a magnet, and enemies beaten.
std::uint64_t deeds(const Level& level, const Closeup& closeup) {
    std::uint64_t sum = mixed(closeup.state.chicken.colours, closeup.state.chicken.magnet > 0);
    for (ThingId id = level.first(Kind::Fox); id < level.end(Kind::Hawk); ++id) {
        if (closeup.has_taken(id)) sum = mixed(sum, id);
    }
    return sum;
}

}  // namespace

Grain grain_for(const Level& level, int fineness) {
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

void list_choices(const Level& level, const Closeup& closeup, std::vector<Keys>& choices) {
    const State& state = closeup.state;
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
    const bool prey_near = closeup.nearest_enemy != nothing && has(level.kind_of(closeup.nearest_enemy), Prey);
    if (level.mode == Mode::Fly && prey_near && state.eggs.size() < 2 && (state.held & key::action) == 0)
        choices.insert(choices.end(), {key::action, key::action | key::up});
}

std::uint64_t likeness(const Level& level, const Closeup& closeup, const Cell* cell, const Grain& grain) {
    const State& state = closeup.state;
    const Chicken& chicken = state.chicken;
    const Body& body = state.bodies[chicken_id];
    std::uint64_t sum =
        with_bands(deeds(level, closeup), body.corner, cell != nullptr && cell->tight ? 1 : grain.place);
    if (cell != nullptr) sum = with_bands(sum, cell->box.corner(), 1);
    sum = with_bands(sum, level.mode == Mode::Walk ? chicken.knock : body.velocity, grain.speed);
    sum = mixed(sum, chicken.sleeping_teleporter);
    if (level.mode == Mode::Fly) {
        sum = mixed(sum, band(chicken.heading, grain.heading));
        sum = mixed(sum, std::ssize(state.eggs));
    } else if (level.mode == Mode::Platform) {
        for (const bool flag :
             {chicken.grounded, chicken.jumping, chicken.coyote_ticks > 1, (state.held & key::up) != 0})
            sum = mixed(sum, flag);
    }
    // Where things move, the same place at another time is another state.
    const bool busy = closeup.nearest_enemy != nothing || (cell != nullptr && cell->lift != nothing);
    const bool still = level.first(Kind::Coin) == 1 && chicken.magnet == 0;
    return still ? sum : mixed(sum, state.tick / (busy ? 2 * grain.hold : 32));
}

std::uint64_t situation(const Level& level, const Closeup& closeup, const Cell* cell, const Grain& grain) {
    const State& state = closeup.state;
    const Body& body = state.bodies[chicken_id];
    std::uint64_t sum = with_bands(state.chicken.colours, body.corner, grain.spot);
    sum = mixed(sum, state.chicken.sleeping_teleporter);
    if (level.mode == Mode::Fly) sum = mixed(sum, band(state.chicken.heading, 90 * degree));
    if (level.mode == Mode::Platform) {
        sum = mixed(sum, state.chicken.grounded);
        // The height that its speed is worth tells one bounce on a trampoline from the next.
        const std::int64_t height = length_squared({0, body.velocity.y}) / (2 * std::max(1, level.gravity()));
        sum = mixed(mixed(sum, body.velocity.y < 0), (body.corner.y - height) / (2 * std::int64_t{grain.spot}));
    }
    if (cell != nullptr && cell->lift != nothing) {
        const Thing& lift = level.things[cell->lift];
        return mixed(sum, state.tick % period_of(lift) * lift.speed / (2 * std::int64_t{grain.spot}));
    }
    if (closeup.nearest_enemy == nothing) return sum;
    return with_bands(sum, state.bodies[closeup.nearest_enemy].corner, 2 * grain.spot);
}

}  // namespace coop::solving
