#pragma once

#include <functional>
#include <optional>

namespace coop {

/// Reads a clock that never goes back, in seconds.
using ReadTime = std::function<double()>;

/// How the game has lately fallen short of the speed that was asked of it.
struct Slowdown {
    double share = 1;            ///< Of the ticks that were due, those that ran.
    bool ticks_to_blame = true;  ///< If not, most of the time went on drawing.
};

/// The fixed timestep: turns the time that each frame took into a whole number of ticks, and a remainder to draw at.
/// Time that cannot be made up is dropped, so a heavy level runs slowly, with short frames that still answer keys.
class Clock {
public:
    /// After a stall the game drops the lost time rather than freezing to catch up.
    static constexpr int most_ticks_a_frame = 5;
    /// A frame starts no further tick that looks like ending later than this.
    static constexpr double most_seconds_of_ticks = 1.0 / 30;

    /// Calls `tick` for each that is due now that `seconds` more have passed, at `speed` times normal.
    void run(double seconds, double speed, const ReadTime& now, const std::function<void()>& tick);

    /// How far the present is between the last tick and the next, from 0 to 1.
    float between() const { return static_cast<float>(accumulator_); }

    /// It is judged about once a second. One stall is not a slowdown.
    const std::optional<Slowdown>& slowdown() const { return slowdown_; }
    bool was_just_judged() const { return tally_.frames == 0; }

private:
    /// The frames since the speed was last judged.
    struct Tally {
        int frames = 0, late_frames = 0;
        double seconds = 0, seconds_in_ticks = 0;
        double ticks_wanted = 0, ticks_run = 0;
    };

    /// Late in a tick, so that a frame shows most of the newest one, but with room for frames of uneven length.
    static constexpr double settled_remainder = 0.75;

    void judge_speed();

    double accumulator_ = settled_remainder;  ///< Time that has passed but is not yet simulated, in ticks.
    Tally tally_;
    std::optional<Slowdown> slowdown_;
};

}  // namespace coop
