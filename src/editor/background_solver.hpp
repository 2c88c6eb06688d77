#pragma once

#include <optional>

#include "editor/background.hpp"
#include "editor/snapshot.hpp"

namespace coop {

/// Solves the level in the background once the author has paused, and stops a search that has gone stale.
class BackgroundSolver {
public:
    explicit BackgroundSolver(std::shared_ptr<Background> background) : background_(std::move(background)) {}

    /// Call every frame with the level to solve, or null for none. Returns whether `solution` has changed.
    bool follow(const std::shared_ptr<const Snapshot>& snapshot, double seconds);

    /// The solution for the snapshot last given to `follow`. Null until it is known.
    const Solution* solution() const { return solution_ ? &*solution_ : nullptr; }

private:
    std::shared_ptr<Background> background_;
    std::shared_ptr<const Snapshot> wanted_;
    double quiet_seconds_ = 0;
    std::optional<Solution> solution_;
    std::optional<SolveJob> job_;
};

}  // namespace coop
