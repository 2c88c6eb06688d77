#include "run/keyframes.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <ranges>

namespace coop {
namespace {

constexpr std::int32_t finest_gap = 4;

/// Besides the tiers, evenly spaced keyframes cover this far each way, or all of a replay, so that dragging the
/// scrub bar is quick.
constexpr std::int32_t scrub_ticks = 120 * ticks_per_second;

std::int32_t scrub_gap_for(const State& state, std::int32_t length) {
    constexpr std::size_t bytes_each_way = std::size_t{12} << 20;
    const std::size_t gap = std::bit_ceil(bytes_in(state) * scrub_ticks / bytes_each_way);
    const std::size_t thinning = std::bit_ceil(static_cast<std::size_t>(length / scrub_ticks));
    return static_cast<std::int32_t>(std::clamp<std::size_t>(gap, 64, 512) * thinning);
}

/// Fewer keyframes to a stretch take less memory, but make more tiers, and each tier adds a tick to a step back.
std::int64_t keyframes_to_a_stretch(const State& state) {
    const std::size_t kilobytes = bytes_in(state) / 1024;
    return kilobytes < 128 ? 16 : kilobytes < 512 ? 4 : 2;
}

}  // namespace

Keyframes::Keyframes(const State& first, std::int32_t length)
    : first_tick_(first.tick),
      scrub_reach_(std::max(scrub_ticks, length)),
      scrub_gap_(scrub_gap_for(first, length)),
      states_{{first.tick, first}} {
    const std::int64_t ratio = keyframes_to_a_stretch(first);
    for (std::int64_t gap = finest_gap; gap <= std::numeric_limits<std::int32_t>::max(); gap *= ratio)
        tiers_.push_back({gap, gap * ratio});
}

const State& Keyframes::before(std::int32_t tick) const {
    return std::prev(states_.lower_bound(std::max(tick, first_tick_ + 1)))->second;
}

bool Keyframes::is_wanted(std::int32_t tick, std::int32_t present) const {
    const std::int32_t at = tick - first_tick_, now = present - first_tick_ - 1;
    if (at == 0 || (at % scrub_gap_ == 0 && std::abs(at - now) <= scrub_reach_)) return true;
    for (const Tier& tier : tiers_) {
        if (at % tier.gap != 0) break;
        if (std::abs(at / tier.stretch - now / tier.stretch) <= 1) return true;
    }
    return false;
}

void Keyframes::offer(const State& state, std::int32_t present) {
    if (!is_wanted(state.tick, present) || !states_.try_emplace(state.tick, state).second) return;
    std::erase_if(states_, [&](const auto& kept) { return !is_wanted(kept.first, present); });
}

void Keyframes::forget_after(std::int32_t tick) {
    states_.erase(states_.upper_bound(tick), states_.end());
    for (Tier& tier : tiers_) tier.replay.reset();
}

// Only what lies before a keyframe is filled in. The rest may not have been played yet.
std::optional<std::int32_t> Keyframes::next_missing(const Tier& tier, std::int32_t present) const {
    const std::int64_t own = (present - first_tick_ - 1) / tier.stretch * tier.stretch;
    const std::int64_t end = before(present).tick - first_tick_;
    for (const std::int64_t from : {own, own - tier.stretch}) {
        for (std::int64_t at = from + tier.gap; at > 0 && at < std::min(from + tier.stretch, end); at += tier.gap) {
            const auto tick = static_cast<std::int32_t>(first_tick_ + at);
            if (!states_.contains(tick)) return tick;
        }
    }
    return std::nullopt;
}

void Keyframes::refill(std::int32_t present, std::int32_t ticks, const std::function<void(State&)>& step) {
    // A tier starts from the keyframes of a coarser one, so those go first.
    for (Tier& tier : tiers_ | std::views::reverse) {
        std::optional<State>& replay = tier.replay;
        for (std::int32_t n = 0; n < ticks; ++n) {
            const std::optional<std::int32_t> missing = next_missing(tier, present);
            if (!missing) break;
            const State& nearest = before(*missing);
            if (!replay || replay->tick < nearest.tick || replay->tick >= *missing) replay = nearest;
            step(*replay);
            offer(*replay, present);
        }
    }
}

}  // namespace coop
