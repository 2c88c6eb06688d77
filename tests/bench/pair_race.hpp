// Finding every overlapping pair in a scene, tick after tick, by every method.
#pragma once

#include "bench/scenes.hpp"

namespace coop::bench {

struct Timing {
    std::string method, setting;
    double us = 0;  ///< A tick.
};

struct SceneTimes {
    std::string scene;
    std::vector<Timing> timings;  ///< Every setting of every method.

    /// The best setting of the quickest of `methods`.
    Timing best(const std::vector<std::string>& methods) const;
    Timing best_library() const { return best({"box2d", "chipmunk-hash", "chipmunk-tree", "cgal"}); }
};

/// Both throw if any two contenders find different pairs.
void check_pairs(const Scene& scene);
/// Each of `others` takes a tick of some other work, and is timed beside the contenders under its name.
SceneTimes time_pairs(const Scene& scene, const std::vector<std::pair<Timing, std::function<void()>>>& others = {});

}  // namespace coop::bench
