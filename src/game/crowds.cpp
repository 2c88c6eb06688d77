#include "game/crowds.hpp"

#include "game/tick.hpp"

namespace coop {
namespace {

/// A group with fewer pairs than this is quick either way.
constexpr std::size_t fewest_pairs_in_a_crowd = 256;
/// A listed pair costs about as much as this many of a crowd's quick tests.
constexpr std::size_t tests_per_listed_pair = 32;

bool is_a_crowd(Crowds::Tally group) {
    const std::uint64_t every_pair = group.balls * (group.balls - 1) / 2;
    return group.pairs >= fewest_pairs_in_a_crowd && every_pair <= tests_per_listed_pair * group.pairs;
}

/// Joins the balls, which are the movers from `first` up to `end`, into groups of neighbours, and tallies each group.
void group_balls(Crowds& crowds, std::span<const Pair> pairs, MoverIndex first, MoverIndex end) {
    crowds.groups.reset(end);
    crowds.tallies.assign(end, {});
    for (const auto [a, b] : pairs) {
        if (a < first || b >= end) continue;
        ++crowds.tallies[a].pairs;
        if (!crowds.groups.share_a_parent(a, b)) crowds.groups.unite(a, b);
    }
    for (MoverIndex ball = first; ball < end; ++ball) {
        const MoverIndex root = crowds.groups.root(ball);
        ++crowds.tallies[root].balls;
        if (ball != root) crowds.tallies[root].pairs += crowds.tallies[ball].pairs;
    }
}

}  // namespace

std::span<const Pair> set_crowds_apart(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    Crowds& crowds = scratch.crowds;
    crowds.members.clear();
    // An ordinary tick has fewer pairs than movers, and is spared the search.
    if (scratch.pairs.size() < scratch.movers.size() + fewest_pairs_in_a_crowd || !crowds.allowed) return scratch.pairs;

    const auto first_mover_from = [&](ThingId id) {
        return static_cast<MoverIndex>(std::ranges::lower_bound(scratch.movers, id, {}, &Mover::id) -
                                       scratch.movers.begin());
    };
    const MoverIndex first = first_mover_from(tick.level.first(Kind::Ball));
    const MoverIndex end = first_mover_from(tick.level.end(Kind::Ball));
    group_balls(crowds, scratch.pairs, first, end);
    for (MoverIndex ball = first; ball < end; ++ball) {
        const MoverIndex root = crowds.groups.root(ball);
        if (!is_a_crowd(crowds.tallies[root])) continue;
        scratch.movers[ball].in_crowd = true;
        crowds.members.push_back({root, ball});
    }
    if (crowds.members.empty()) return scratch.pairs;
    std::ranges::sort(crowds.members);

    crowds.other_pairs.clear();
    const Mover* const movers = scratch.movers.data();
    for (const Pair pair : scratch.pairs) {
        if (pair.b >= end || !movers[pair.a].in_crowd) crowds.other_pairs.push_back(pair);
    }
    return crowds.other_pairs;
}

}  // namespace coop
