#include "run/timeline.hpp"

#include <algorithm>
#include <cmath>

#include "run/reload.hpp"
#include "saves/key_script.hpp"

namespace coop {

Timeline::Timeline(std::shared_ptr<const Level> level, State first, std::span<const KeyRun> script, RunRules rules)
    : level_(std::move(level)),
      first_(std::move(first)),
      before_(first_),
      now_(first_),
      keyframes_(first_, ticks_in(script)),
      rules_(std::move(rules)) {
    for (const KeyRun run : script) hold(run);
}

void Timeline::hold(KeyRun run) {
    if (run.ticks == 0) return;
    if (keys_.empty() || keys_.back().keys != run.keys) keys_.push_back({run.keys, last_tick()});
    keys_.back().until += run.ticks;
}

void Timeline::advance(Keys keys) {
    if (now_.status != Status::Playing) return;
    while (last_tick() > now_.tick) {
        const Keys last = keys_.back().keys;
        keys_.pop_back();
        if (last_tick() < now_.tick) keys_.push_back({last, now_.tick});
    }
    hold({keys, 1});
    keyframes_.forget_after(now_.tick);
    while (!hashes_.empty() && hashes_.back().tick > now_.tick) hashes_.pop_back();
    run_tick(now_.tick + 1);
}

void Timeline::seek(std::int32_t tick) {
    tick = std::clamp(tick, first_.tick, last_tick());
    if (tick == now_.tick) return;
    if (tick < now_.tick || keyframes_.before(tick).tick > now_.tick) {
        refill_keyframes(tick);
        before_ = now_ = keyframes_.before(tick);
        scratch.events.clear();
        scratch.movers.clear();
    }
    while (now_.tick < tick && now_.status == Status::Playing) run_tick(tick);
}

std::int32_t Timeline::next_stop_towards(std::int32_t tick) const {
    constexpr std::size_t moves_a_frame = 20'000;
    // Going back seldom takes more than this from a keyframe, and stopping short would show a tick out of order.
    constexpr std::int32_t least_when_going_back = 512;
    const auto share = static_cast<std::int32_t>(std::max<std::size_t>(2, moves_a_frame / now_.bodies.size()));
    const std::int32_t keyframe = keyframes_.before(tick).tick;
    if (tick < now_.tick) return keyframe + std::min(tick - keyframe, std::max(share, least_when_going_back));
    const std::int32_t from = std::max(keyframe, now_.tick);
    return from + std::min(tick - from, share);
}

// Refilling keeps pace with the present, a tick for each tick moved, as far as a long jump can afford to.
void Timeline::refill_keyframes(std::int32_t destination) {
    constexpr std::int32_t affordable_moves = 12'000'000, most_ticks = 20'000;
    const std::int32_t affordable =
        std::min(most_ticks, affordable_moves / static_cast<std::int32_t>(level_->things.size()));
    keyframes_.refill(destination, std::min(std::abs(destination - now_.tick), affordable),
                      [&](State& state) { rules_.step(*level_, state, keys_after(state.tick), scratch); });
}

void Timeline::rerun_tick() {
    State again = before_;
    rules_.step(*level_, again, keys_after(now_.tick - 1), scratch);
}

void Timeline::take_level(std::shared_ptr<const Level> level) {
    if (is_numbered_alike(*level_, *level)) {
        level_ = std::move(level);
        scratch = {};
        if (before_.tick < now_.tick) rerun_tick();
        return;
    }
    // The keyframes and hashes hold the old ids, so the run is played again.
    const std::int32_t present = now_.tick;
    State first = carried_over(*level_, first_, *level);
    *this = Timeline(std::move(level), std::move(first), script(), rules_);
    Timeline::seek(present);
}

void Timeline::run_tick(std::int32_t destination) {
    before_ = now_;
    rules_.step(*level_, now_, keys_after(now_.tick), scratch);
    if (now_.tick % ticks_between_hashes == 0 && (hashes_.empty() || hashes_.back().tick < now_.tick)) {
        hashes_.push_back({now_.tick, hash(now_)});
    }
    keyframes_.offer(now_, destination);
}

std::int32_t Timeline::tick_at(float share) const {
    return first_.tick + static_cast<std::int32_t>(
                             std::lround(std::clamp(share, 0.F, 1.F) * static_cast<double>(last_tick() - first_.tick)));
}

float Timeline::share_at(std::int32_t tick) const {
    return keys_.empty() ? 1 : static_cast<float>(tick - first_.tick) / static_cast<float>(last_tick() - first_.tick);
}

Replay Timeline::replay() const {
    Replay replay{*level_, first_, script(), hashes_};
    replay.mistake = mistake();
    if (is_played_for_score(*level_)) replay.score = now_.score;
    std::erase_if(replay.hashes, [&](Checksum each) { return each.tick >= now_.tick; });
    replay.hashes.push_back({now_.tick, hash(now_)});
    return replay;
}

std::vector<KeyRun> Timeline::script() const {
    std::vector<KeyRun> runs;
    std::int32_t since = first_.tick;
    for (const auto [keys, until] : keys_) {
        const std::int32_t end = std::min(until, now_.tick);
        append(runs, {keys, end - since});
        since = end;
    }
    return runs;
}

}  // namespace coop
