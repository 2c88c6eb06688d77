#include "campaign/tool/blind.hpp"

#include "campaign/tool/playback.hpp"

namespace coop {
namespace {

using Rhythm = std::vector<KeyRun>;

/// A race is given up once the chicken has got nowhere new for this long.
constexpr std::int32_t patience = 4 * ticks_per_second;

Keys both(Keys a, Keys b) { return static_cast<Keys>(a | b); }

/// A jackpot must be played to its end among hundreds of things, so it is tried with `few`.
std::vector<Rhythm> rhythms(bool few) {
    using namespace key;
    const std::vector<int> taps = few ? std::vector{10, 40} : std::vector{2, 8, 12, 16, 20, 24, 28, 32, 36, 40, 48, 60};
    const std::vector<int> swings = few ? std::vector{100} : std::vector{15, 30, 60};
    std::vector<Rhythm> all;
    for (const Keys way :
         {none, left, right, up, down, both(left, up), both(right, up), both(left, down), both(right, down)}) {
        all.push_back({{way, 1}});
        for (const int period : taps) {
            all.push_back({{both(way, action), period / 2}, {way, period / 2}});
            if (few || period == 2) continue;
            all.push_back({{both(way, action), period - 2}, {way, 2}});
            if (way != none) all.push_back({{way, period}, {none, period / 2}});
        }
    }
    for (const int swing : swings) {
        for (const auto [steady, there, back] : {std::array{none, left, right},
                                                 {none, up, down},
                                                 {right, up, down},
                                                 {left, up, down},
                                                 {up, left, right},
                                                 {down, left, right}}) {
            all.push_back({{both(steady, there), swing}, {both(steady, back), swing}});
            Rhythm& mashed = all.emplace_back();
            for (int n = 0; n < 2 * swing / 5; ++n)
                mashed.push_back({both(both(steady, n < swing / 5 ? there : back), n % 2 == 0 ? action : none), 5});
        }
    }
    return all;
}

std::optional<BlindRun> played(Rehearsal& playback, const Rhythm& rhythm) {
    const Level& level = playback.level;
    const bool is_race = level.goal != Goal::Jackpot;
    const std::vector<Keys> keys = keys_by_tick(rhythm);
    State state = start(level);
    Box roamed = level.start;
    std::int32_t last_new = 0;
    while (state.status == Status::Playing) {
        if (is_race && (state.tick >= level.par || state.tick - last_new > patience)) return std::nullopt;
        const std::int64_t score = state.score;
        playback.survives(state, keys[static_cast<std::size_t>(state.tick) % keys.size()]);
        const Box wider = hull(roamed, box_of(level, state, first_chicken));
        if (wider != roamed || state.score > score) last_new = state.tick;
        roamed = wider;
    }
    if (state.status != Status::Won) return std::nullopt;
    return BlindRun{rhythm, state.tick, state.score};
}

}  // namespace

std::optional<BlindRun> best_blind_run(const Level& level) {
    const bool by_score = level.goal == Goal::Jackpot;
    Rehearsal playback(level);
    std::optional<BlindRun> best;
    for (const Rhythm& rhythm : rhythms(by_score)) {
        std::optional<BlindRun> run = played(playback, rhythm);
        if (run && (!best || (by_score ? run->score > best->score : run->ticks < best->ticks))) best = std::move(run);
    }
    return best;
}

}  // namespace coop
