#pragma once

namespace coop {

/// The fixed timestep: turns the time that each frame took into a whole number of ticks, and a remainder to draw at.
class Clock {
public:
    /// After a stall the game drops the lost time rather than freezing to catch up.
    static constexpr int most_ticks_a_frame = 5;

    /// How many ticks are due now that `seconds` more have passed, with the game running at `speed` times normal.
    int ticks_due(double seconds, double speed = 1);

    /// How far the present is between the last tick and the next, from 0 to 1.
    float between() const { return static_cast<float>(accumulator_); }

private:
    double accumulator_ = 0;  ///< Time that has passed but is not yet simulated, in ticks.
};

}  // namespace coop
