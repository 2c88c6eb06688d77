// Move and slide: how every mover that solids stop gets through a tick. It sweeps its box along a straight segment,
// stops flush with the first solid, and slides on along it for the rest of the tick, which makes a new segment.
#pragma once

#include "game/edges.hpp"

namespace coop {

struct MoveAndSlide {
    /// Sets out on the mover's wanted move: from a free place, and along with any lift that carries it.
    MoveAndSlide(const Tick& tick, MoverIndex mover);
    /// Takes up a resolved mover again at the start of `rest`, keeping its path before that.
    MoveAndSlide(const Tick& tick, MoverIndex mover, Segment rest);

    /// The first obstacle on the present segment, if there is one.
    std::optional<Hit> next_hit() const { return first_hit(segment, tick.scratch.obstacles); }
    /// Carries on flush with what was hit. Returns false, and stays there, if it is squeezed.
    bool slide_along(const Hit& hit);
    /// Ends the present segment where `next` begins.
    void turn(Segment next);
    /// Stays, for the rest of the tick, where it is at `when`.
    void stop_at(TickFraction when) { turn({box_at(segment, when), {}, when}); }
    /// Stores the path, and puts the mover at the end of it.
    void finish();

    /// The present segment, as far as `hit` if there is one.
    Segment segment_until(const std::optional<Hit>& hit) const {
        return {segment.origin, segment.motion, segment.begin, hit ? hit->enter : tick_end};
    }

    const Tick& tick;
    MoverIndex mover;
    ThingId id;
    Kind kind;
    Segment segment;  ///< The straight stretch that it is on.
    Box area;         ///< Where the level's edges let it be.
    Box searched;     ///< The scratch's candidates are everything in here.

    std::array<SweepHit, 2> last_hit{};  ///< By axis.
    int wraps = 0;
    bool lift_near = false;
};

/// The whole loop. `react(hit)` sets the velocity that the mover is left with after each hit.
template <class React>
void slide_to_the_end(MoveAndSlide& move, const React& react) {
    while (const std::optional<Hit> hit = move.next_hit()) {
        if (wrap_at_edge(move, *hit)) continue;
        react(*hit);
        if (!move.slide_along(*hit)) break;
    }
    move.finish();
}

}  // namespace coop
