// Puddles slow a chicken that begins its tick in them. They do not stack: the slowest counts.
#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"

namespace coop {
namespace {

void wade(const Thing& thing, Box chicken, Ratio& slow) {
    if (thing.kind == Kind::Puddle && overlaps(thing.box, chicken)) slow = std::min(slow, thing.slow);
}

void start_in_puddles(const Level& level, State& state) {
    for (const ThingId id : level.ids(Kind::Puddle))
        wade(level.things[id], level.things[chicken_id].box, state.chicken.slow);
}

void end_in_puddles(const Tick& tick) {
    const Box chicken = tick.box(chicken_id);
    tick.state.chicken.slow = whole;
    visit_near(tick, chicken, [&](ThingId id) {
        if (id < tick.level.things.size()) wade(tick.level.things[id], chicken, tick.state.chicken.slow);
    });
}

}  // namespace

const Behaviour behaviour::puddle{
    .start = start_in_puddles, .finish = end_in_puddles, .touch_order = TouchOrder::Trigger};

}  // namespace coop
