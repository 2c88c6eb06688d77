// Wind moves a chicken that began the tick in it, and leaves its velocity alone.
#include "game/things/winds.hpp"

#include "game/behaviour.hpp"

namespace coop {
namespace {

Vec blow(const Tick& tick) { return wind_on_chicken(tick.level, tick.scratch); }

}  // namespace

Vec wind_on_chicken(const Level& level, const Scratch& scratch) {
    const Box chicken = scratch.movers[chicken_mover].from;
    std::array<Fixed, facing_names.size()> strongest{};
    for (const ThingId id : scratch.near_to(chicken_mover)) {
        if (level.kind_of(id) != Kind::Wind || !overlaps(chicken, level.thing_boxes[id])) continue;
        const Thing& wind = level.things[id];
        Fixed& power = strongest[static_cast<std::size_t>(wind.facing)];
        power = std::max(power, wind.power);
    }
    return {strongest[Right] - strongest[Left], strongest[Down] - strongest[Up]};
}

const Behaviour behaviour::wind{.drift = blow};

}  // namespace coop
