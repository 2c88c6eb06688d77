// Timing several pieces of work beside each other, so that whatever else the machine is doing falls on all alike.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace coop::bench {

struct Runner {
    std::function<void()> work;
    std::function<void()> prepare;  ///< If set, it is called before each `work` and is not timed.
};

/// Gives each runner `rounds` turns, in rotation. Returns each one's mean time for a call in its best turn, in
/// microseconds of this thread's processor time.
std::vector<double> race(const std::vector<Runner>& runners, int rounds, int calls_per_turn);

}  // namespace coop::bench
