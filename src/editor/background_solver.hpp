#pragma once

#include <atomic>
#include <thread>

#include "editor/snapshot.hpp"
#include "solver/solver.hpp"

namespace coop {

/// Solves the level on another thread once the author has paused. A search that has gone stale is told to stop and is
/// only joined once it has, so no frame waits for it.
class BackgroundSolver {
public:
    /// Call every frame with the level to solve, or null for none. Returns whether `solution` has changed.
    bool follow(const std::shared_ptr<const Snapshot>& snapshot, double seconds);

    /// The solution for the snapshot last given to `follow`. Null until it is known.
    const Solution* solution() const { return solution_ ? &*solution_ : nullptr; }

private:
    void start_search();

    std::shared_ptr<const Snapshot> wanted_, searched_;
    double quiet_seconds_ = 0;
    std::optional<Solution> solution_;
    Solution found_;  ///< Only the thread may use it until `finished_` is set.
    std::atomic<bool> finished_ = false;
    std::jthread thread_;  ///< Last, so that it ends before what it uses.
};

}  // namespace coop
