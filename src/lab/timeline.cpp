#include "lab/timeline.hpp"

namespace coop {
namespace {

/// In play, keyframes cover this much of the past. Before that, seeking has to step from the first state.
constexpr std::int32_t quick_seek_ticks = 120 * ticks_per_second;
constexpr std::size_t keyframe_bytes = std::size_t{8} << 20;

std::size_t affordable_keyframes(const State& state) {
    return std::clamp<std::size_t>(keyframe_bytes / bytes_in(state), 16, 240);
}

}  // namespace

Timeline::Timeline(std::shared_ptr<const Level> level, State first, std::span<const KeyRun> script, Mistake mistake)
    : level_(std::move(level)),
      first_(std::move(first)),
      before_(first_),
      now_(first_),
      keyframe_gap_(quick_seek_ticks / static_cast<std::int32_t>(affordable_keyframes(first_))),
      most_keyframes_(affordable_keyframes(first_)),
      rules_(mistake) {
    for (const KeyRun run : script) keys_.insert(keys_.end(), static_cast<std::size_t>(run.ticks), run.keys);
    // The length of a replay is known, so its keyframes are spread over all of it.
    keyframe_gap_ = std::max(keyframe_gap_, static_cast<std::int32_t>(keys_.size() / most_keyframes_) + 1);
    if (mistake != Mistake::None) right_run_.emplace_back(level_, first_, script);
}

Timeline::Timeline(Replay replay)
    : Timeline(std::make_shared<const Level>(std::move(replay.level)), std::move(replay.first), replay.keys,
               replay.mistake) {}

void Timeline::advance(Keys keys) {
    if (now_.status != Status::Playing) return;
    keys_.resize(played());
    keys_.push_back(keys);
    while (!keyframes_.empty() && keyframes_.back().tick > now_.tick) keyframes_.pop_back();
    while (!hashes_.empty() && hashes_.back().tick > now_.tick) hashes_.pop_back();
    if (parting_ && parting_->tick > now_.tick) parting_.reset();
    for (Timeline& right : right_run_) right.advance(keys);
    run_tick();
}

void Timeline::seek(std::int32_t tick) {
    tick = std::clamp(tick, first_.tick, last_tick());
    if (tick == now_.tick) return;
    const auto later = std::ranges::lower_bound(keyframes_, tick, {}, &State::tick);
    const State& from = later == keyframes_.begin() ? first_ : *std::prev(later);
    if (tick < now_.tick || from.tick > now_.tick) {
        before_ = now_ = from;
        if (later == keyframes_.begin() && !keyframes_.empty() && keyframes_.front().tick > first_.tick + keyframe_gap_)
            keyframes_.clear();
        scratch.events.clear();
        scratch.movers.clear();
    }
    while (now_.tick < tick && now_.status == Status::Playing) run_tick();
    for (Timeline& right : right_run_) right.seek(now_.tick);
}

void Timeline::rerun_tick() {
    State again = before_;
    rules_.step(*level_, again, now_.held, scratch);
}

void Timeline::run_tick() {
    before_ = now_;
    rules_.step(*level_, now_, keys_[played()], scratch);
    if (!right_run_.empty() && !parting_) {
        right_run_.front().seek(now_.tick);
        parting_ = find_parting(*level_, before_, now_, right_run_.front().now());
    }
    if (now_.tick % ticks_between_hashes == 0 && (hashes_.empty() || hashes_.back().tick < now_.tick)) {
        hashes_.push_back({now_.tick, hash(now_)});
    }
    if (now_.tick - (keyframes_.empty() ? first_ : keyframes_.back()).tick < keyframe_gap_) return;
    if (keyframes_.size() == most_keyframes_) keyframes_.pop_front();
    keyframes_.push_back(now_);
}

std::int32_t Timeline::tick_at(float share) const {
    return first_.tick +
           static_cast<std::int32_t>(std::lround(std::clamp(share, 0.F, 1.F) * static_cast<double>(keys_.size())));
}

float Timeline::share_at(std::int32_t tick) const {
    return keys_.empty() ? 1 : static_cast<float>(tick - first_.tick) / static_cast<float>(keys_.size());
}

Replay Timeline::replay() const {
    Replay replay{*level_, first_, script(), hashes_};
    replay.mistake = mistake();
    std::erase_if(replay.hashes, [&](Checksum each) { return each.tick >= now_.tick; });
    replay.hashes.push_back({now_.tick, hash(now_)});
    return replay;
}

std::vector<KeyRun> Timeline::script() const {
    std::vector<KeyRun> runs;
    for (const Keys keys : std::span(keys_).first(played())) append(runs, {keys, 1});
    return runs;
}

}  // namespace coop
