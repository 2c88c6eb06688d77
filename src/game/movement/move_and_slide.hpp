// Move and slide: how every mover that solids stop gets through a tick. It sweeps its box along a straight segment,
// stops flush with the first solid, and slides on along it for the rest of the tick, which makes a new segment.
#pragma once

#include "game/behaviour.hpp"

namespace coop {

/// A mover on its way through a tick.
struct Motion {
    /// Sets out on the mover's wanted move: from a free place, and along with any lift that carries it.
    Motion(const Tick& tick, MoverIndex mover);
    /// Takes up a resolved mover again at the start of `rest`, keeping its path before that.
    Motion(const Tick& tick, MoverIndex mover, Segment rest);

    /// Ends the present segment where `next` begins.
    void turn(Segment next);
    /// Stays, for the rest of the tick, where it is at `when`.
    void stop_at(TickFraction when) { turn({box_at(segment, when), {}, when}); }
    /// If `hit` is on an edge that wraps and no solid is opposite, carries on from there and returns true.
    bool wrap_at_edge(const Hit& hit);
    /// Carries on flush with what was hit. Returns false, and stays there, if it is squeezed.
    bool slide_along(const Hit& hit);
    /// Stores the path, and puts the mover at the end of it.
    void finish();

    /// Leaves the scratch to another chicken's Motion, and takes it back.
    void pause();
    void resume();

    /// Asks the grid again if `stretch` leaves what has been searched, as a lift, a push-out or a wrap can make it.
    void query_along(const Segment& stretch);
    /// Picks the scratch's obstacles out of its candidates, as is needed again after a solid has vanished.
    void filter_obstacles();

    bool has(unsigned any_of_these_traits) const { return (traits & any_of_these_traits) != 0; }

    const Tick& tick;
    MoverIndex mover;
    ThingId id;
    unsigned traits;
    Segment segment;  ///< The straight stretch that it is on.
    Box area;         ///< Where the level's edges let it be.
    Box searched;     ///< The scratch's candidates are everything in here.

    std::array<SweepHit, 2> last_hit{};  ///< By axis.
    /// Enough for the speed limit in a level 4 px wide. With none left, an edge that wraps acts as a wall.
    int wraps_left = 512;
    bool lift_near = false;
    bool squeezed = false;  ///< It has stopped between two solids that are closing on each other.
};

/// What a mover makes of something on its way.
enum class Response : std::uint8_t {
    CarryOn,  ///< It goes on to the solid ahead, and then slides along that.
    Turned,   ///< It has been put on a new segment.
    Stop,     ///< Its move is over.
};

/// The loop. A chicken goes round the same one, a step at a time: see passage.cpp. `cross(stretch, hit)` is told of
/// each free stretch of the path, and `collide(hit)` of each solid, where it sets the velocity that the mover is left
/// with.
template <class Cross, class Collide>
void move_and_slide(Motion& motion, const Cross& cross, const Collide& collide) {
    for (Response response = Response::CarryOn; response != Response::Stop;) {
        const std::optional<Hit> hit = first_hit(motion.segment, motion.tick.scratch.obstacles);
        Segment stretch = motion.segment;
        if (hit) stretch.end = hit->enter;

        response = cross(stretch, hit);
        if (response != Response::CarryOn) continue;
        if (!hit) break;
        if (motion.wrap_at_edge(*hit)) continue;

        response = collide(*hit);
        if (response == Response::CarryOn && !motion.slide_along(*hit)) break;
    }
    motion.finish();
}

/// For a mover that nothing but solids concerns.
inline constexpr auto cross_freely = [](const Segment&, const std::optional<Hit>&) { return Response::CarryOn; };

// ---- What a response may ask.

/// Calls `visit(id)` for every obstacle hit on the same side at the same instant as `hit`, itself included. The level's
/// edges are obstacles too, with the id `nothing`.
template <class Visit>
void each_hit_with(const Motion& motion, const Hit& hit, Visit&& visit) {
    for (const Obstacle& obstacle : motion.tick.scratch.obstacles) {
        const std::optional<SweepHit> also = blocks(motion.segment, obstacle);
        if (also && also->enter == hit.enter && also->axis == hit.axis && also->direction == hit.direction &&
            also->corner == hit.corner) {
            visit(obstacle.id);
        }
    }
}

struct Bouncer {
    Bounce bounce;
    ThingId id = nothing;
};

/// Of the solids hit at the same instant as `hit`, the one that reacts. Its Bounce is None if they all act as walls.
Bouncer strongest_bouncer(const Motion& motion, const Hit& hit);

/// `-speed * factor`, within the speed limit.
constexpr Fixed reversed(Fixed speed, Ratio factor) {
    return static_cast<Fixed>(std::clamp<std::int64_t>(-std::int64_t{speed} * factor / whole, -max_speed, max_speed));
}

/// Adds walls for the edges of `area`, just long enough to cover `near`.
void add_edges(Box area, Box near, std::vector<Obstacle>& obstacles);

/// Whether it is a chicken that holds down, to drop through ledges, or a fox that follows one.
bool drops_through_ledges(const Tick& tick, ThingId id);

// ---- Paths. Each mover's is kept as segments, for later movers to be swept against.

/// Starts a mover's path at the end of the scratch's segments, keeping any part of it from before `from`.
void begin_path(Scratch& scratch, MoverIndex mover, TickFraction from);

/// Ends a mover's path with `last`, and puts the mover where that leads.
void end_path(const Tick& tick, MoverIndex mover, const Segment& last);

/// The whole of resolving a mover that nothing can stop.
void go_straight(const Tick& tick, MoverIndex mover);

/// When `segment` overlaps a thing, which is still or has been resolved.
std::optional<SweepHit> sweep_against(const Tick& tick, const Segment& segment, ThingId id);

// ---- Places.

/// Puts a mover at `box`, or as near as the edges and solids allow.
void put_down(const Tick& tick, ThingId id, Box box);

bool is_in_the_pit(const Tick& tick, ThingId id);

}  // namespace coop
