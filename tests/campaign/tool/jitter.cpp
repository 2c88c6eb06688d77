#include "campaign/tool/jitter.hpp"

#include "campaign/tool/playback.hpp"
#include "collision/dice.hpp"

namespace coop {
namespace {

constexpr std::size_t stretch_ticks = 120, stretches_apart = 60;
constexpr int tries_per_stretch = 20, most_slip = 3;

/// A tap may be early or late, but is never lost.
std::vector<Keys> jittered(std::span<const Keys> keys, Dice& dice) {
    std::vector<Keys> moved;
    int true_end = 0;
    for (const KeyRun run : runs_of(keys)) {
        true_end += run.ticks;
        const int end = std::max(true_end + dice.between(-most_slip, most_slip), static_cast<int>(moved.size()) + 1);
        moved.resize(static_cast<std::size_t>(end), run.keys);
    }
    return moved;
}

}  // namespace

double share_hurt(const Level& level, std::span<const Keys> keys) {
    Rehearsal playback(level);
    const std::vector<State> states = playback.states_of_win(keys).value();
    keys = keys.first(states.size() - 1);
    Dice dice(1);
    int tries = 0, hurt = 0;
    for (std::size_t from = 0; from < keys.size(); from += stretches_apart) {
        const std::span<const Keys> stretch = keys.subspan(from, std::min(stretch_ticks, keys.size() - from));
        for (int n = 0; n < tries_per_stretch; ++n, ++tries) {
            State state = states[from];
            const auto survives = [&](Keys each) { return playback.survives(state, each); };
            if (!std::ranges::all_of(jittered(stretch, dice), survives)) ++hurt;
        }
    }
    return static_cast<double>(hurt) / tries;
}

}  // namespace coop
