// What the textbook leaves to the game: other kinds of thing, the score, lives, and the events that sound and the
// overlay listen to. No mistake is made here.
#pragma once

#include <span>
#include <vector>

#include "game/tick.hpp"

namespace coop {

/// The textbook knows of one chicken.
inline Player& the_player(const Tick& tick) { return tick.state.players.front(); }

/// The chicken or a ball, on its way through a tick.
struct Moving {
    /// Its motion is its velocity, with whatever wind or a lift adds.
    Moving(const Tick& tick, ThingId id);

    /// Those of `things` that act as walls: every solid that does not give way, and ledges that it is above.
    std::vector<Obstacle> walls_among(std::span<const ThingId> things) const;

    /// It has run into `wall` going `direction` (-1 or 1) on `axis`, and loses its velocity there. A ball bounces
    /// instead, and so does whatever hits a spring. `wall` is `nothing` for an edge. A direction of 0 does nothing.
    void stop(ThingId wall, Axis axis, int direction) const;

    /// It was at `inside`, in `wall`, and has been moved to `box`.
    void report_push(ThingId wall, Box inside) const;

    /// Frees it from a start in one of `things`, or from a lift that has run into it.
    void leave_solids(std::span<const ThingId> things);

    void wrap_if_the_edges_do();

    /// Stores `box` as its new place.
    void arrive() const;

    const Tick& tick;
    ThingId id;
    Box box;
    Vec motion;

private:
    Box from_;
    bool was_grounded_ = false;
};

/// The placed things by id, and then one for each slot of the emitted ones. An empty slot stands for the chicken.
std::vector<ThingId> every_thing(const Tick& tick);

/// A shot is not one: it flies by the game's own rules.
inline bool is_bouncing_ball(const Tick& tick, ThingId id) {
    return tick.level.kind_of(id) == Kind::Ball && !tick.level.has(id, Shot);
}

std::vector<ThingId> live_balls(const Tick& tick);

/// The live things that `grid`, whose boxes go as `every_thing` does, has in `area`. In order of id.
std::vector<ThingId> live_things_in(const Tick& tick, const Grid& grid, Box area);

/// Whether two movers are coming closer on `axis`.
bool are_closing(const Tick& tick, ThingId a, ThingId b, Axis axis);

void add_to_score(const Tick& tick, ThingId coin);

/// Lifts, foxes, hawks, saws, shots and coins move by the game's own rules. Returns false if the run is over.
bool move_other_kinds(const Tick& tick);

/// Eggs fly, the chicken touches what is neither coin nor ball, and the game ends if it should. A ball among
/// `overlapping` hurts.
void finish_tick(const Tick& tick, std::span<const ThingId> overlapping);

}  // namespace coop
