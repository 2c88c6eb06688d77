// A lift keeps to its timetable, whatever is in the way. carry.cpp and squeeze.cpp have what it does to others.
#include "game/behaviour.hpp"
#include "game/paths.hpp"

namespace coop {
namespace {

void move_lifts(const Tick& tick) {
    for (const ThingId id : tick.level.ids(Kind::Lift)) {
        tick.body(id).velocity = place_on_route(tick.level, id, tick.state.tick).corner() - tick.body(id).corner;
    }
}

}  // namespace

const Behaviour behaviour::lift{.move = move_lifts, .resolve = go_straight};

}  // namespace coop
