// The copies of a run's state that seeking starts from: close together near the present, and further apart away from
// it, so that their number grows only with the logarithm of the run's length.
//
// They come in tiers, such as every 4th tick, every 64th and every 1,024th. A tier fills a stretch between two
// keyframes of the next, and is kept for the stretch that the present is in and the one on either side. Ticks only run
// forwards, so while the present steps back through one stretch, each tier replays the stretch before at the same pace.
#pragma once

#include <functional>
#include <map>

#include "game/state.hpp"

namespace coop {

class Keyframes {
public:
    /// `length` is the run's, in ticks, if it is already known, as a replay's is.
    Keyframes(const State& first, std::int32_t length);

    /// The latest one before `tick`, or else the first state.
    const State& before(std::int32_t tick) const;

    /// Keeps a copy of `state` if it is wanted while the run is at `present`, and drops those that no longer are.
    void offer(const State& state, std::int32_t present);

    void forget_after(std::int32_t tick);

    /// Works on the keyframes that going further back from `present` will need, for up to `ticks` ticks in each tier.
    /// `step` plays one tick of the run.
    void refill(std::int32_t present, std::int32_t ticks, const std::function<void(State&)>& step);

    std::size_t size() const { return states_.size(); }

private:
    struct Tier {
        std::int64_t gap, stretch;    ///< In ticks.
        std::optional<State> replay;  ///< On its way to a missing keyframe.
    };

    bool is_wanted(std::int32_t tick, std::int32_t present) const;
    std::optional<std::int32_t> next_missing(const Tier& tier, std::int32_t present) const;

    std::int32_t first_tick_;
    std::int32_t scrub_reach_, scrub_gap_;
    std::vector<Tier> tiers_;  ///< Finest first.
    std::map<std::int32_t, State> states_;
};

}  // namespace coop
