// Wind moves a chicken that began the tick in it, and leaves its velocity alone.
#include "game/behaviour.hpp"

namespace coop {
namespace {

/// Of winds that blow one way only the strongest counts, so the join between two is no stronger than either.
Vec blow(const Tick& tick) {
    const Box chicken = tick.scratch.movers[chicken_mover].from;
    std::array<Fixed, facing_names.size()> strongest{};
    for (const ThingId id : tick.scratch.near_to(chicken_mover)) {
        if (tick.level.kind_of(id) != Kind::Wind || !overlaps(chicken, tick.box(id))) continue;
        const Thing& wind = tick.level.things[id];
        Fixed& power = strongest[static_cast<std::size_t>(wind.facing)];
        power = std::max(power, wind.power);
    }
    return {strongest[Right] - strongest[Left], strongest[Down] - strongest[Up]};
}

}  // namespace

const Behaviour behaviour::wind{.drift = blow};

}  // namespace coop
