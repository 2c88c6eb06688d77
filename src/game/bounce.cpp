#include "game/bounce.hpp"

#include "game/obstacles.hpp"

namespace coop {

Bouncer strongest_bouncer(const MoveAndSlide& move, const Hit& hit) {
    const Level& level = move.tick.level;
    Bouncer best;
    each_hit_with(move, hit, [&](ThingId id) {
        if (id == nothing || !has(level.kind_of(id), Bouncy)) return;
        const Bounce bounce = behaviour_of(move.tick, id).bounce(level.things[id], hit);
        if (bounce.how == Bounce::How::None) return;
        if (bounce > best.bounce || (bounce == best.bounce && id < best.id)) best = {bounce, id};
    });
    return best;
}

}  // namespace coop
