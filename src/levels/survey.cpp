#include "levels/survey.hpp"

#include <algorithm>
#include <limits>

#include "game/parts/chase.hpp"
#include "game/reach.hpp"
#include "game/state.hpp"

namespace coop {
namespace {

constexpr double without_end = std::numeric_limits<double>::infinity();

/// Leaves out the prototypes that nothing emits, such as those of the legend's unused entries.
std::vector<Member> cast_of(const Level& level) {
    std::vector<Member> cast, by_emitter(level.emitters.size(), {.copies = 0});
    const auto use = [&](const Member& owner, std::int32_t index, bool repeats) {
        const Emitter& emitter = level.emitter(index);
        Member& emitted = by_emitter[static_cast<std::size_t>(index)];
        if (emitted.placed == nullptr) emitted.placed = owner.placed;
        const double most = emitter.total > 0 ? emitter.total : without_end;
        emitted.copies += owner.copies * (repeats ? most : std::min<double>(most, emitter.count));
    };
    const auto add = [&](const Member& member) {
        cast.push_back(member);
        const Thing& thing = *member.thing;
        const bool repeats = level.emitter(thing.emit).every > 0 || level.goal == Goal::Endless ||
                             (pays_again(thing) && can_be_spent(thing.kind));
        if (thing.emit != 0 && (repeats || can_be_spent(thing.kind))) use(member, thing.emit, repeats);
        for (const Attack& attack : level.attacks_of(thing)) {
            if (attack.emit != 0) use(member, attack.emit, true);
        }
    };
    for (const Thing& thing : level.things) add({&thing, &thing});
    // A prototype uses only earlier emitters, so going backwards finds every use of one before reaching it.
    for (std::size_t n = level.emitters.size() - 1; n > 0; --n) {
        Member emitted = by_emitter[n];
        emitted.thing = &level.prototypes[static_cast<std::size_t>(level.emitters[n].prototype)];
        emitted.lasts = level.emitters[n].life == 0;
        if (emitted.placed != nullptr) add(emitted);
    }
    return cast;
}

/// The most that it can add to the score.
double worth_of(const Survey& survey, const Member& member) {
    const Level& level = survey.level;
    const Thing& thing = *member.thing;
    if (thing.value == 0) return 0;
    if (pays_again(thing) || (thing.kind == Kind::Coin && level.goal == Goal::Endless)) return without_end;
    if (thing.kind == Kind::Coin)
        return member.copies * thing.value * (level.tuning.streak > 0 || level.tuning.train > 0 ? top_multiplier : 1);
    return can_pay(survey, thing.kind)
               ? member.copies * thing.value * thing.hits * (survey.has_golden_egg ? most_catches : 1)
               : 0;
}

/// The most that the score can be, less `withheld`. A thing pays only once the score has brought it in.
std::int64_t most_score(const Survey& survey, std::int64_t withheld) {
    std::vector<std::pair<std::int32_t, double>> payers;
    for (const Member& member : survey.cast) {
        if (const double worth = worth_of(survey, member); worth > 0)
            payers.emplace_back(std::max(member.thing->after, member.placed->after), worth);
    }
    std::ranges::sort(payers);
    auto total = static_cast<double>(-withheld);
    for (const auto& [after, worth] : payers) {
        if (after <= std::max(total, 0.0)) total += worth;
    }
    return static_cast<std::int64_t>(std::clamp<double>(total, 0, properties::after.max));
}

/// With no exit, whatever meets the goal ends the game, so its points come too late to bring anything in.
std::int64_t top_score_of(const Survey& survey) {
    const Level& level = survey.level;
    if (!survey.lacks(Kind::Exit)) return survey.final_score;
    if (level.goal == Goal::Score && level.target > 0) return std::min(survey.final_score, level.target - 1);
    std::optional<std::int64_t> least;
    std::int64_t latest = 0;
    for (const Thing& thing : level.things) {
        const bool counts =
            level.goal == Goal::Beat ? has(thing.kind, Prey) : level.goal == Goal::Coins && thing.kind == Kind::Coin;
        if (!counts || is_optional(thing)) continue;
        least = std::min<std::int64_t>(least.value_or(thing.value), thing.value);
        latest = std::max<std::int64_t>(latest, thing.after);
    }
    // If one of them never comes, the game never ends.
    if (!least || latest > survey.final_score || survey.final_score == properties::after.max) return survey.final_score;
    return latest == 0 ? most_score(survey, *least) : std::max(survey.final_score - *least, latest);
}

std::uint32_t colours_that_can_come_on(const Survey& survey) {
    for (std::uint32_t on = 0;;) {
        const std::uint32_t before = on;
        for (const Member& member : survey.cast) {
            if ((bit_of_colour(member.thing->while_colour) & ~on) == 0)
                on |= colours_turned_on_by(survey.level, *member.thing);
        }
        if (on == before) return on;
    }
}

}  // namespace

bool can_pay(const Survey& survey, Kind enemy) {
    return survey.has_golden_egg || can_hit(survey.level, enemy) ||
           (enemy == Kind::Fox && survey.level.edges == Edges::Pit);
}

Survey survey_of(const Level& level) {
    Survey survey{.level = level, .cast = cast_of(level), .in_play = level.bounds};
    for (const Member& member : survey.cast) {
        const Thing& thing = *member.thing;
        const std::uint32_t own = 1U << thing.colour;
        survey.colours[static_cast<std::size_t>(thing.kind)] |= own;
        survey.turned_on |= colours_turned_on_by(level, thing);
        survey.heeded |= bit_of_colour(thing.while_colour) | bit_of_colour(thing.unless_colour);
        if (thing.kind == Kind::Gate) survey.heeded |= own;
        survey.has_golden_egg |= thing.scares > 0;
        if (thing.hold != 0) survey.held |= own;
        if (thing.kind == Kind::Bumper) survey.liveliest_bumper = std::max(survey.liveliest_bumper, thing.bounce);
        if (has(thing.kind, KeptOut)) survey.in_play = hull(survey.in_play, roaming_area(level, thing.box.size()));
    }
    // A spring that is flush with an edge is hit at the same instant as the edge.
    survey.in_play = grown(survey.in_play, 1);
    survey.can_come_on = colours_that_can_come_on(survey);
    survey.final_score = most_score(survey, 0);
    survey.top_score = top_score_of(survey);
    return survey;
}

}  // namespace coop
