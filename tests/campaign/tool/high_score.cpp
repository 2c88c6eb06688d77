#include "campaign/tool/high_score.hpp"

#include "campaign/tool/playback.hpp"
#include "collision/dice.hpp"

namespace coop {
namespace {

constexpr std::size_t beat_ticks = 5;  ///< Keys change no more often than a quick hand's.
constexpr std::size_t plan_beats = 16, beats_played = 3;
constexpr int tries = 14;

using Plan = std::array<Keys, plan_beats>;

/// From some beat on, new keys are held for a while or to the end.
Plan changed(Plan plan, Dice& dice) {
    for (int changes = dice.between(1, 2); changes > 0; --changes) {
        const auto from = static_cast<std::size_t>(dice.one_in(2) ? 0 : dice.between(0, plan_beats - 1));
        const std::size_t to = std::min(plan_beats, from + dice.among<std::size_t>({1, 2, 4, 8, plan_beats}));
        const auto keys = static_cast<Keys>(dice.among({key::none, key::left, key::right}) |
                                            dice.among({key::none, key::up, key::up, key::down}) |
                                            dice.among({key::none, key::action}));
        std::fill(plan.begin() + from, plan.begin() + to, keys);
    }
    return plan;
}

/// What the coins that are left promise, the nearer the more. It leads the bot to those beyond its plan's reach.
double promise(const Level& level, const State& state) {
    const Vec chicken = box_of(level, state, first_chicken).centre();
    double sum = 0;
    each_live(level, state, Kind::Coin, [&](ThingId id) {
        sum += level.thing(id).value * 0.4 / (1 + to_pixels(length(box_of(level, state, id).centre() - chicken)) / 80);
    });
    return sum;
}

double worth_of(Rehearsal& playback, State state, const Plan& plan) {
    // A coin taken sooner counts for a little more, or the bot would always be about to take it.
    double worth = 0, weight = 1;
    for (const Keys keys : plan) {
        const std::int64_t before = state.score;
        for (std::size_t n = 0; n < beat_ticks; ++n) playback.survives(state, keys);
        worth += weight * static_cast<double>(state.score - before);
        weight *= 0.98;
    }
    return state.status == Status::Playing ? worth + promise(playback.level, state) : worth;
}

}  // namespace

std::vector<Keys> high_scoring_run(const Level& level) {
    Rehearsal playback(level);
    Dice dice(1);
    State state = start(level);
    std::vector<Keys> keys;
    Plan plan{};
    while (state.status == Status::Playing) {
        double best = worth_of(playback, state, plan);
        for (int n = 0; n < tries; ++n) {
            const Plan other = changed(plan, dice);
            if (const double worth = worth_of(playback, state, other); worth > best) {
                best = worth;
                plan = other;
            }
        }
        for (std::size_t n = 0; n < beats_played * beat_ticks && state.status == Status::Playing; ++n)
            playback.survives(state, keys.emplace_back(plan[n / beat_ticks]));
        const Keys last = plan.back();
        std::fill(std::shift_left(plan.begin(), plan.end(), beats_played), plan.end(), last);
    }
    return keys;
}

}  // namespace coop
