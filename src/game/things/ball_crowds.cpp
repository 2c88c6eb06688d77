// Settling a crowd of balls. Read balls.cpp first: this takes the same pairs in the same order, by time and then by
// number, but lists and sorts only those that meet in mid-tick. The rest, which meet at the start or not at all, come
// in order of number from two nested loops.
#include "game/things/balls.hpp"

namespace coop {
namespace {

/// The hull of a ball's path in each quarter of the tick, from when it was last hit.
Boxes4 quarters_of(const Scratch& scratch, const Mover& ball) {
    constexpr Box nowhere{4 * max_coordinate, 4 * max_coordinate, 0, 0};
    const auto in_quarter = [&](std::int32_t quarter) {
        std::optional<Box> all;
        for (Segment segment : scratch.path(ball)) {
            segment.begin = std::max({segment.begin, ball.fixed_until, TickFraction{quarter, 4}});
            segment.end = std::min(segment.end, TickFraction{quarter + 1, 4});
            if (segment.begin < segment.end) take_in(all, grown(swept(segment), 1));  // `swept` rounds.
        }
        return all.value_or(nowhere);
    };
    return transpose(in_quarter(0), in_quarter(1), in_quarter(2), in_quarter(3));
}

/// A quick test that rules out most pairs. It never rules out one that `collide` would act on.
inline bool may_meet(const CrowdBall& a, const CrowdBall& b) {
    return true_lanes(overlaps(a.quarters, b.quarters)) != 0;
}

/// Whether the broad phase paired them. A wrap or a push-out can bring together two that it did not, and they pass.
inline bool are_paired(const CrowdBall& a, const CrowdBall& b) { return overlaps(a.reach, b.reach); }

/// When they would meet on the paths that they set out on.
inline TickFraction time_of_meeting(const Scratch& scratch, const CrowdBall& a, const CrowdBall& b) {
    if (overlaps(a.start, b.start)) return tick_start;
    const auto first_path = [&](const CrowdBall& ball) {
        return std::span(scratch.segments).subspan(ball.first_segment, ball.end_segment - ball.first_segment);
    };
    const std::optional<SweepHit> hit = sweep(first_path(a), first_path(b));
    return hit ? hit->enter : tick_end;
}

/// Not so after a push-out, a wrap at the first instant, or a hit later in the tick.
bool is_at_start(const Scratch& scratch, const CrowdBall& ball) {
    const Mover& mover = scratch.movers[ball.mover];
    return ball.start == mover.from && scratch.path(mover).front().origin == mover.from &&
           mover.fixed_until == tick_start;
}

void set_out_in_a_crowd(const Tick& tick, std::span<const Crowds::Member> members) {
    Scratch& scratch = tick.scratch;
    scratch.crowds.balls.clear();
    for (const Crowds::Member member : members) {
        set_out(tick, member.mover);
        const Mover& mover = scratch.movers[member.mover];
        CrowdBall ball{.quarters = quarters_of(scratch, mover),
                       .start = scratch.path(mover).front().origin,
                       .reach = scratch.boxes[member.mover],
                       .mover = member.mover,
                       .id = mover.id,
                       .first_segment = mover.first_segment,
                       .end_segment = mover.end_segment};
        ball.at_start = is_at_start(scratch, ball);
        scratch.crowds.balls.push_back(ball);
    }
}

/// Settles the pairs that meet at the start of the tick, and lists those that meet later, as indices into `balls`.
/// Until it is done, the balls' quarters are those of the paths that they set out on.
void meet_at_the_start(const Tick& tick, std::span<CrowdBall> balls) {
    Scratch& scratch = tick.scratch;
    const std::span<Body> bodies = tick.state.bodies;
    scratch.ball_pairs.clear();
    for (std::uint32_t i = 0; i < balls.size(); ++i) {
        for (std::uint32_t j = i + 1; j < balls.size(); ++j) {
            CrowdBall &a = balls[i], &b = balls[j];
            if (!may_meet(a, b)) continue;
            if (overlaps(a.start, b.start) && a.at_start && b.at_start) {
                // Nearly all of a heap's pairs. It is what `collide` would come to.
                part(a.start, bodies[a.id].velocity, b.start, bodies[b.id].velocity);
            } else if (const TickFraction when = time_of_meeting(scratch, a, b); when > tick_start) {
                if (when < tick_end) scratch.ball_pairs.push_back({when, {i, j}});
            } else if (are_paired(a, b) && collide(tick, {a.mover, b.mover})) {
                a.diverted = b.diverted = true;
                a.at_start = is_at_start(scratch, a);
                b.at_start = is_at_start(scratch, b);
            }
        }
    }
}

void update_quarters(const Scratch& scratch, CrowdBall& ball) {
    ball.quarters = quarters_of(scratch, scratch.movers[ball.mover]);
}

/// Collides two balls, and keeps their quarters up to date.
void collide_and_update(const Tick& tick, CrowdBall& a, CrowdBall& b) {
    if (!are_paired(a, b) || !collide(tick, {a.mover, b.mover})) return;
    a.diverted = b.diverted = true;
    update_quarters(tick.scratch, a);
    update_quarters(tick.scratch, b);
}

void meet_in_mid_tick(const Tick& tick, std::span<CrowdBall> balls) {
    for (CrowdBall& ball : balls) {
        if (ball.diverted) update_quarters(tick.scratch, ball);
    }
    sort_by_time(tick.scratch.ball_pairs);
    for (const BallPair& pair : tick.scratch.ball_pairs) {
        CrowdBall &a = balls[pair.movers.a], &b = balls[pair.movers.b];
        if (may_meet(a, b)) collide_and_update(tick, a, b);
    }
}

/// The pairs that would not have met. They still do not, unless one of the two has been diverted.
void meet_after_diversions(const Tick& tick, std::span<CrowdBall> balls) {
    for (auto a = balls.begin(); a != balls.end(); ++a) {
        for (auto b = a + 1; b != balls.end(); ++b) {
            if (!(a->diverted || b->diverted) || !may_meet(*a, *b)) continue;
            if (time_of_meeting(tick.scratch, *a, *b) == tick_end) collide_and_update(tick, *a, *b);
        }
    }
}

}  // namespace

void settle_crowds(const Tick& tick) {
    Crowds& crowds = tick.scratch.crowds;
    for (std::span<const Crowds::Member> rest = crowds.members; !rest.empty();) {
        const std::size_t size = std::ranges::equal_range(rest, rest.front().group, {}, &Crowds::Member::group).size();
        set_out_in_a_crowd(tick, rest.first(size));
        meet_at_the_start(tick, crowds.balls);
        meet_in_mid_tick(tick, crowds.balls);
        meet_after_diversions(tick, crowds.balls);
        rest = rest.subspan(size);
    }
}

}  // namespace coop
