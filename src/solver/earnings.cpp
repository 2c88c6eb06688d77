#include "solver/earnings.hpp"

#include <algorithm>
#include <limits>

#include "game/parts/chase.hpp"

namespace coop::solving {
namespace {

constexpr double without_end = std::numeric_limits<double>::infinity();

}  // namespace

Earnings::Earnings(const Level& level)
    : level_(level), most_a_hit_(has_golden_egg(level) ? most_catches : 1), each_emitted_(level.emitters.size()) {
    // A prototype uses only earlier emitters.
    for (std::size_t n = 1; n < level.emitters.size(); ++n)
        each_emitted_[n] = in_all(level.prototypes[static_cast<std::size_t>(level.emitters[n].prototype)]);
}

double Earnings::once(const Thing& thing) const {
    const double times = has(thing.kind, Prey)                                 ? thing.hits * most_a_hit_
                         : thing.kind != Kind::Coin                            ? 0
                         : level_.tuning.streak > 0 || level_.tuning.train > 0 ? top_multiplier
                                                                               : 1;
    const Emitter& emitter = level_.emitter(thing.emit);
    const double burst = emitter.every == 0 ? emitter.count * each_emitted_[static_cast<std::size_t>(thing.emit)] : 0;
    return times * thing.value + burst;
}

double Earnings::meanwhile(const Thing& thing) const {
    if (pays_again(thing) && (thing.value > 0 || (thing.kind != Kind::Bumper && thing.emit != 0))) return without_end;
    double sum = level_.emitter(thing.emit).every > 0 ? again_and_again(thing.emit) : 0;
    for (const Attack& attack : level_.attacks_of(thing)) sum += again_and_again(attack.emit);
    return sum;
}

double Earnings::again_and_again(std::int32_t emitter) const {
    const double each = each_emitted_[static_cast<std::size_t>(emitter)];
    const std::int32_t total = level_.emitter(emitter).total;
    return each == 0 ? 0 : total > 0 ? total * each : without_end;
}

std::int64_t next_telling_score(const Level& level, const State& state) {
    std::int64_t least = 0;
    const auto consider = [&](std::int64_t score) {
        if (score > state.score && (least == 0 || score < least)) least = score;
    };
    if (level.goal == Goal::Score) consider(level.target);
    for (const ThingId id : level.conditional) {
        const Thing& thing = level.things[id];
        consider(thing.score);
        if (has(thing.kind, Prey) || !has(thing.kind, Hurts | Decorative)) consider(thing.after);
        if (has(thing.kind, Solid | Hurts)) consider(thing.until);
    }
    return least;
}

std::int64_t score_left_in(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.things[id];
    if (!can_be_spent(level, thing)) return 0;
    std::int64_t score = std::int64_t{thing.value} * (has(thing.kind, Prey) ? hits_left(level, state, id) : 1);
    if (const Emitter& emitter = level.emitter(thing.emit); thing.emit != 0 && emitter.every == 0)
        score += std::int64_t{emitter.count} * level.prototypes[static_cast<std::size_t>(emitter.prototype)].value;
    return score;
}

std::vector<ThingId> sources_of_score(const Level& level, const State& state) {
    const Earnings earnings(level);
    std::vector<ThingId> ids;
    for (ThingId id = first_chicken + 1; id < level.things.size(); ++id) {
        const Thing& thing = level.things[id];
        if (!is_still_wanted(level, state, id) || thing.after > state.score) continue;
        const std::int32_t total = level.emitter(thing.emit).total;
        const bool has_run_dry = total > 0 && thing.attacks == 0 && state_of(state, id).emitted >= total;
        const bool waits = waits_for_a_colour(state, thing) && earnings.once(thing) > 0;
        if (waits || (earnings.meanwhile(thing) > 0 && (!has_run_dry || thing.kind == Kind::Bumper))) ids.push_back(id);
    }
    return ids;
}

}  // namespace coop::solving
