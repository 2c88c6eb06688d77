// The parts of the resolve stage. Each takes an index into the scratch's movers.
#pragma once

#include "game/tick.hpp"

namespace coop {

void resolve_ball(const Tick& tick, std::uint32_t trip);
void drop_fallen_balls(const Tick& tick);
void resolve_fox(const Tick& tick, std::uint32_t trip);
void resolve_coin(const Tick& tick, std::uint32_t trip);
void resolve_egg(const Tick& tick, std::uint32_t trip);
void resolve_chicken(const Tick& tick);

/// The endless goal: puts taken coins back. One that finds no free place tries again next tick.
void replace_coins(const Tick& tick);

/// Moves what nothing can stop.
void go_straight(const Tick& tick, std::uint32_t trip);

/// `-speed * factor`, within the speed limit.
constexpr Fixed reversed(Fixed speed, Ratio factor) {
    return static_cast<Fixed>(std::clamp<std::int64_t>(-std::int64_t{speed} * factor / whole, -max_speed, max_speed));
}

inline bool is_in_the_pit(const Tick& tick, ThingId id) {
    return tick.level.edges == Edges::Pit && tick.box(id).top() >= tick.level.bounds.bottom();
}

}  // namespace coop
