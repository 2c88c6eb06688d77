#pragma once

#include <algorithm>
#include <memory>

#include "run/keyframes.hpp"
#include "saves/replay/replay.hpp"

namespace coop {

/// What a run steps by: the game's own rules, unless the lab gives it others.
struct RunRules {
    Mistake mistake = Mistake::None;  ///< The name that they have in a replay.
    StepFunction step = [](const Level& level, State& state, Keys keys, Scratch& scratch) {
        coop::step(level, state, keys, scratch);
    };
};

/// One run of a level: a first state and the keys of each tick since. `step` is deterministic, so those two are the
/// whole past. They are what a replay stores, and any tick can be had again by stepping from a keyframe before it.
class Timeline {
public:
    explicit Timeline(const std::shared_ptr<const Level>& level) : Timeline(level, start(*level)) {}
    /// `script` holds the keys of ticks not yet played, which `seek` can go forward into.
    Timeline(std::shared_ptr<const Level> level, State first, std::span<const KeyRun> script = {}, RunRules rules = {});
    Timeline(const Timeline&) = default;
    Timeline(Timeline&&) = default;
    Timeline& operator=(const Timeline&) = default;
    Timeline& operator=(Timeline&&) = default;
    virtual ~Timeline() = default;

    /// Steps one tick. Whatever lay ahead of the present is forgotten.
    virtual void advance(Keys keys);

    /// Goes to a tick from `first().tick` to `last_tick()`, leaving the scratch as that tick left it.
    virtual void seek(std::int32_t tick);

    /// `tick`, or if seeking it would hold up a frame, the tick on the way there that one frame has time for.
    std::int32_t next_stop_towards(std::int32_t tick) const;

    /// Runs the present tick again on a copy of the state, to fill the scratch. There must have been a tick.
    void rerun_tick();

    /// Makes this the same run of `level`, which must play as its own does. See reload.hpp.
    void take_level(std::shared_ptr<const Level> level);

    const Level& level() const { return *level_; }
    const std::shared_ptr<const Level>& shared_level() const { return level_; }
    const State& first() const { return first_; }
    const State& before() const { return before_; }
    const State& now() const { return now_; }
    std::int32_t last_tick() const { return keys_.empty() ? first_.tick : keys_.back().until; }

    /// For the scrub bar: the tick at a fraction of the timeline's length, and the fraction that has been played.
    std::int32_t tick_at(float share) const;
    float share_played() const { return share_at(now_.tick); }
    float share_at(std::int32_t tick) const;

    /// The keys from the first state to the present.
    std::vector<KeyRun> script() const;

    /// The run up to the present, with the hashes that it had as it was played.
    Replay replay() const;

    Mistake mistake() const { return rules_.mistake; }
    std::size_t keyframes() const { return keyframes_.size(); }

    Scratch scratch;

private:
    void run_tick(std::int32_t destination);
    void refill_keyframes(std::int32_t destination);
    void hold(KeyRun run);
    Keys keys_after(std::int32_t tick) const { return std::ranges::upper_bound(keys_, tick, {}, &Held::until)->keys; }

    struct Held {
        Keys keys;
        std::int32_t until;  ///< The last tick in which they are.
    };

    std::shared_ptr<const Level> level_;
    State first_, before_, now_;
    std::vector<Held> keys_;
    std::vector<Checksum> hashes_;
    Keyframes keyframes_;
    RunRules rules_;
};

}  // namespace coop
