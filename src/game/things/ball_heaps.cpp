// A fast path, which changes no result and can be skipped on a first reading. A heap is a group of balls so piled or so
// fast that each is near a good share of the others. Listing and sorting their pairs would take far longer than testing
// them all. So this takes the same pairs in the same order as balls.cpp, by time and then by number, but lists and
// sorts only those that meet in mid-tick. The rest, which meet at the start or not at all, come from two nested loops.
#include "collision/union_find.hpp"
#include "game/things/balls.hpp"

namespace coop {
namespace {

/// What the tests of a heap's pairs read about a ball, packed together.
struct HeapBall {
    Boxes4 quarters;  ///< Where it can still be hit in each quarter of the tick.
    Box start;        ///< Where its path begins, after any push-out.
    Box reach;        ///< Its box in the grid.
    std::uint32_t mover = 0;
    Vec* velocity = nullptr;
    std::uint32_t first_segment = 0, end_segment = 0;  ///< The path that it set out on.
    bool diverted = false;                             ///< A hit has changed that path.
    bool at_start = false;                             ///< It began the tick at `start`, and can still be met there.
};

struct Heaps {
    struct Member {
        std::uint32_t group, mover;
        friend auto operator<=>(Member, Member) = default;
    };
    struct Tally {
        std::uint64_t balls = 0, pairs = 0;
    };

    std::vector<Member> members;    ///< In order, so that each heap's are together.
    std::vector<Pair> other_pairs;  ///< The tick's pairs, less those within a heap.

    UnionFind groups;             ///< Of movers.
    std::vector<Tally> tallies;   ///< By mover, and summed at each group's root.
    std::vector<HeapBall> balls;  ///< The heap that is being settled.
};

Heaps& heaps_of(Scratch& scratch) { return *std::any_cast<Heaps>(&scratch.heaps); }

/// Done in the first tick, so that a heap that forms later allocates nothing.
void make_buffers(Scratch& scratch) {
    Heaps& heaps = scratch.heaps.emplace<Heaps>();
    const auto reserve = [&](auto&... lists) { (lists.reserve(scratch.movers.capacity()), ...); };
    reserve(heaps.members, heaps.other_pairs, heaps.groups, heaps.tallies, heaps.balls);
}

// ---- Finding the heaps.

/// A group with fewer pairs than this is quick either way.
constexpr std::size_t fewest_pairs_in_a_heap = 256;
/// A listed pair costs about as much as this many of a heap's quick tests.
constexpr std::size_t tests_per_listed_pair = 32;

bool is_a_heap(Heaps::Tally group) {
    const std::uint64_t every_pair = group.balls * (group.balls - 1) / 2;
    return group.pairs >= fewest_pairs_in_a_heap && every_pair <= tests_per_listed_pair * group.pairs;
}

/// Joins the balls, which are the movers from `first` up to `end`, into groups of neighbours, and tallies each group.
void group_balls(Heaps& heaps, std::span<const Pair> pairs, MoverIndex first, MoverIndex end) {
    heaps.groups.reset(end);
    heaps.tallies.assign(end, {});
    for (const auto [a, b] : pairs) {
        if (a < first || b >= end) continue;
        ++heaps.tallies[a].pairs;
        if (!heaps.groups.share_a_parent(a, b)) heaps.groups.unite(a, b);
    }
    for (MoverIndex ball = first; ball < end; ++ball) {
        const MoverIndex root = heaps.groups.root(ball);
        ++heaps.tallies[root].balls;
        if (ball != root) heaps.tallies[root].pairs += heaps.tallies[ball].pairs;
    }
}

// ---- Settling one.

/// The hull of a ball's path in each quarter of the tick, from when it was last hit.
Boxes4 quarters_of(const Scratch& scratch, const Mover& ball) {
    constexpr Box nowhere{4 * max_coordinate, 4 * max_coordinate, 0, 0};
    const auto in_quarter = [&](std::int32_t quarter) {
        std::optional<Box> all;
        for (Segment segment : scratch.path(ball)) {
            segment.begin = std::max({segment.begin, ball.last_ball_hit, TickFraction{quarter, 4}});
            segment.end = std::min(segment.end, TickFraction{quarter + 1, 4});
            if (segment.begin < segment.end) take_in(all, grown(swept(segment), 1));  // `swept` rounds.
        }
        return all.value_or(nowhere);
    };
    return transpose(in_quarter(0), in_quarter(1), in_quarter(2), in_quarter(3));
}

/// A quick test that rules out most pairs. It never rules out one that `collide` would act on.
inline bool may_meet(const HeapBall& a, const HeapBall& b) { return true_lanes(overlaps(a.quarters, b.quarters)) != 0; }

/// Whether the broad phase paired them. A wrap or a push-out can bring together two that it did not, and they pass.
inline bool are_paired(const HeapBall& a, const HeapBall& b) { return overlaps(a.reach, b.reach); }

/// When they would meet on the paths that they set out on.
inline TickFraction time_of_meeting(const Scratch& scratch, const HeapBall& a, const HeapBall& b) {
    if (overlaps(a.start, b.start)) return tick_start;
    const auto first_path = [&](const HeapBall& ball) {
        return std::span(scratch.segments).subspan(ball.first_segment, ball.end_segment - ball.first_segment);
    };
    const std::optional<SweepHit> hit = sweep(first_path(a), first_path(b));
    return hit ? hit->enter : tick_end;
}

/// Not so after a push-out, a wrap at the first instant, or a hit later in the tick.
bool is_at_start(const Scratch& scratch, const HeapBall& ball) {
    const Mover& mover = scratch.movers[ball.mover];
    return ball.start == mover.from && scratch.path(mover).front().origin == mover.from &&
           mover.last_ball_hit == tick_start;
}

void set_out_in_a_heap(const Tick& tick, std::span<const Heaps::Member> members) {
    Scratch& scratch = tick.scratch;
    std::vector<HeapBall>& balls = heaps_of(scratch).balls;
    balls.clear();
    for (const Heaps::Member member : members) {
        set_out(tick, member.mover);
        const Mover& mover = scratch.movers[member.mover];
        HeapBall ball{.quarters = quarters_of(scratch, mover),
                      .start = scratch.path(mover).front().origin,
                      .reach = scratch.boxes[member.mover],
                      .mover = member.mover,
                      .velocity = &tick.body(mover.id).velocity,
                      .first_segment = mover.first_segment,
                      .end_segment = mover.end_segment};
        ball.at_start = is_at_start(scratch, ball);
        balls.push_back(ball);
    }
}

/// Settles the pairs that meet at the start of the tick, and lists those that meet later, as indices into `balls`.
/// Until it is done, the balls' quarters are those of the paths that they set out on.
void meet_at_the_start(const Tick& tick, std::span<HeapBall> balls) {
    Scratch& scratch = tick.scratch;
    scratch.ball_pairs.clear();
    for (std::uint32_t i = 0; i < balls.size(); ++i) {
        for (std::uint32_t j = i + 1; j < balls.size(); ++j) {
            HeapBall &a = balls[i], &b = balls[j];
            if (!may_meet(a, b)) continue;
            if (overlaps(a.start, b.start) && a.at_start && b.at_start) {
                // Nearly all of a heap's pairs. It is what `collide` would come to.
                part(a.start, *a.velocity, b.start, *b.velocity);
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

void update_quarters(const Scratch& scratch, HeapBall& ball) {
    ball.quarters = quarters_of(scratch, scratch.movers[ball.mover]);
}

/// Collides two balls, and keeps their quarters up to date.
void collide_and_update(const Tick& tick, HeapBall& a, HeapBall& b) {
    if (!are_paired(a, b) || !collide(tick, {a.mover, b.mover})) return;
    a.diverted = b.diverted = true;
    update_quarters(tick.scratch, a);
    update_quarters(tick.scratch, b);
}

void meet_in_mid_tick(const Tick& tick, std::span<HeapBall> balls) {
    for (HeapBall& ball : balls) {
        if (ball.diverted) update_quarters(tick.scratch, ball);
    }
    sort_by_time(tick.scratch.ball_pairs);
    for (const BallPair& pair : tick.scratch.ball_pairs) {
        HeapBall &a = balls[pair.movers.a], &b = balls[pair.movers.b];
        if (may_meet(a, b)) collide_and_update(tick, a, b);
    }
}

/// The pairs that would not have met. They still do not, unless one of the two has been diverted.
void meet_after_diversions(const Tick& tick, std::span<HeapBall> balls) {
    for (auto a = balls.begin(); a != balls.end(); ++a) {
        for (auto b = a + 1; b != balls.end(); ++b) {
            if (!(a->diverted || b->diverted) || !may_meet(*a, *b)) continue;
            if (time_of_meeting(tick.scratch, *a, *b) == tick_end) collide_and_update(tick, *a, *b);
        }
    }
}

}  // namespace

std::span<const Pair> set_heaps_apart(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    if (!scratch.settles_heaps_apart || scratch.first_ball == scratch.end_ball) return scratch.pairs;
    if (!scratch.heaps.has_value()) make_buffers(scratch);
    // An ordinary tick has fewer pairs than movers, and is spared the search.
    if (scratch.pairs.size() < scratch.paired_movers + fewest_pairs_in_a_heap) return scratch.pairs;

    Heaps& heaps = heaps_of(scratch);
    heaps.members.clear();
    const MoverIndex first = scratch.first_ball, end = scratch.end_ball;
    group_balls(heaps, scratch.pairs, first, end);
    for (MoverIndex ball = first; ball < end; ++ball) {
        const MoverIndex root = heaps.groups.root(ball);
        if (!is_a_heap(heaps.tallies[root])) continue;
        scratch.movers[ball].in_heap = true;
        heaps.members.push_back({root, ball});
    }
    if (heaps.members.empty()) return scratch.pairs;
    std::ranges::sort(heaps.members);

    heaps.other_pairs.clear();
    const Mover* const movers = scratch.movers.data();
    for (const Pair pair : scratch.pairs) {
        if (pair.b >= end || !movers[pair.a].in_heap) heaps.other_pairs.push_back(pair);
    }
    return heaps.other_pairs;
}

void settle_heaps(const Tick& tick) {
    Heaps& heaps = heaps_of(tick.scratch);
    for (std::span<const Heaps::Member> rest = heaps.members; !rest.empty();) {
        const std::size_t size = std::ranges::equal_range(rest, rest.front().group, {}, &Heaps::Member::group).size();
        set_out_in_a_heap(tick, rest.first(size));
        meet_at_the_start(tick, heaps.balls);
        meet_in_mid_tick(tick, heaps.balls);
        meet_after_diversions(tick, heaps.balls);
        rest = rest.subspan(size);
    }
}

}  // namespace coop
