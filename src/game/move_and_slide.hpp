// One mover's way through a tick, a segment at a time. Every kind that solids stop is resolved by the same loop:
//
//     MoveAndSlide journey(tick, trip);
//     while (const auto hit = journey.advance()) {
//         ...react to the hit...
//         if (!journey.slide_along(*hit)) break;
//     }
//     journey.finish();
#pragma once

#include "game/tick.hpp"

namespace coop {

class MoveAndSlide {
public:
    /// Frees the mover if it is inside a solid, then sets out with its wanted move plus that of any lift under it.
    MoveAndSlide(const Tick& tick, std::uint32_t trip);

    /// Takes up a journey again from the start of `rest`, keeping the way gone before that.
    MoveAndSlide(const Tick& tick, std::uint32_t trip, Segment rest);

    /// The next hit on the present segment, if there is one.
    std::optional<Hit> next_hit() const { return first_hit(segment_, tick_.scratch.obstacles); }

    /// The next hit, after going through any edges that wrap.
    std::optional<Hit> advance();

    /// If `hit` is on an edge that wraps and no solid is opposite, carries on from there.
    bool wrap(const Hit& hit);

    /// Carries on flush with what was hit. Returns false, leaving the mover there, if it is squeezed.
    bool slide_along(const Hit& hit);

    /// Ends the present segment where `next` begins.
    void turn(Segment next);

    /// Stays, for the rest of the tick, where it is at `moment`.
    void stop_at(TickFraction moment) { turn({box_at(segment_, moment), {}, moment}); }

    /// Stores the mover's route and its new place, which is never inside a solid.
    void finish();

    /// Lists the obstacles again, after a door has opened.
    void list_obstacles();

    bool fell_out(const Hit& hit) const;

    /// Of the solids hit at the same instant as `hit`, the one that reacts: the strongest spring that was hit on its
    /// face, else the strongest bumper, else a trampoline from above. Null if they all act as walls.
    const Thing* reacting(const Hit& hit) const;

    /// Calls `visit(obstacle)` for everything hit on the same side at the same instant as `hit`, itself included.
    template <class Visit>
    void each_alongside(const Hit& hit, Visit&& visit) const {
        for (const Obstacle& obstacle : tick_.scratch.obstacles) {
            const std::optional<SweepHit> m = blocks(segment_, obstacle);
            if (m && m->enter == hit.meeting.enter && m->axis == hit.meeting.axis &&
                m->direction == hit.meeting.direction && m->corner == hit.meeting.corner) {
                visit(obstacle);
            }
        }
    }

    const Segment& segment() const { return segment_; }

    /// The present segment, as far as `hit` if there is one.
    Segment segment_until(const std::optional<Hit>& hit) const {
        return {segment_.origin, segment_.motion, segment_.begin, hit ? hit->meeting.enter : tick_end};
    }

private:
    void look_around(const Segment& segment);
    void free_from_solids();
    Vec carried() const;

    const Tick& tick_;
    std::uint32_t trip_;
    ThingId id_;
    Kind kind_;
    Box area_;     ///< Where the edges let it be.
    Box covered_;  ///< The scratch's candidates are all that lies in here.
    Segment segment_;
    std::array<SweepHit, 2> last_hit_{};  ///< By axis.
    int wraps_ = 0;
    bool unsure_ = false;  ///< A lift is near, so a place rounded in mid-tick must be checked at the end.
};

/// Begins a mover's route again at the end of the scratch's segments, keeping the way that it went before `moment`.
void cut_route(Scratch& scratch, std::uint32_t trip, TickFraction moment);

/// Ends a mover's route with `last`, and puts the mover where that leads.
void end_route(const Tick& tick, std::uint32_t trip, const Segment& last);

/// The path of a thing this tick. For a mover, valid once it has been resolved.
std::span<const Segment> route_of(const Tick& tick, ThingId id, Segment& storage);

/// Puts a mover at `box`, or as near as the edges and solids allow.
void put_down(const Tick& tick, ThingId id, Box box);

}  // namespace coop
