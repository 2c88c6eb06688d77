// The lab's measurements. Time is read here, so that nothing in the game or the drawing needs a clock.
#pragma once

#include <chrono>

#include "lab/costs.hpp"

namespace coop {

/// The sizes that `[` and `]` go through, and that `measure_broadphases` tries.
constexpr std::array<Fixed, 14> cell_sizes{px(8),   px(12),  px(16),  px(24),  px(32),  px(48),  px(64),
                                           px(100), px(150), px(200), px(300), px(400), px(600), px(800)};

class Stopwatch {
public:
    /// The seconds since it was made or last asked.
    double lap();

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

/// Times the stages of the ticks that it is attached to.
class StageTimer {
public:
    /// Call just before a tick, and `detach` just after.
    void attach(Scratch& scratch);
    void detach(Scratch& scratch);
    void note_drawing(double seconds);

    const std::deque<StageSeconds>& ticks() const { return ticks_; }

private:
    Stopwatch watch_;
    StageSeconds running_{};
    std::deque<StageSeconds> ticks_;
};

/// Pairs the boxes of the tick in `scratch` again, with the game's own broad phases, leaving `scratch` alone.
BroadphaseCosts measure_broadphases(const Scratch& scratch, Fixed cell);

}  // namespace coop
