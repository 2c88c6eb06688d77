#include "lab/timing.hpp"

#include <utility>

namespace coop {
namespace {

/// Where a stage is in `stage_names`. The compiler names a stage that is missing here.
std::size_t index_of(Stage stage) {
    switch (stage) {
        case Stage::Input: return 0;
        case Stage::Move: return 1;
        case Stage::Insert: return 2;
        case Stage::Pair: return 3;
        case Stage::Resolve: break;
    }
    return 4;
}

}  // namespace

double Stopwatch::lap() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(now - std::exchange(last_, now)).count();
}

void StageTimer::attach(Scratch& scratch) {
    scratch.listener = this;
    scratch.stage_done = [](void* listener, Stage stage) {
        StageTimer& timer = *static_cast<StageTimer*>(listener);
        timer.running_[index_of(stage)] = timer.watch_.lap();
    };
    watch_.lap();
}

void StageTimer::detach(Scratch& scratch) {
    if (scratch.listener != this) return;
    scratch.listener = nullptr;
    scratch.stage_done = nullptr;
    ticks_.push_back(running_);
    if (ticks_.size() > timed_ticks) ticks_.pop_front();
}

void StageTimer::note_drawing(double seconds) {
    running_.back() = seconds;
    if (!ticks_.empty()) ticks_.back().back() = seconds;
}

BroadphaseCosts measure_broadphases(const Scratch& scratch, Fixed cell) {
    // Sizes are tried outwards from the present one, until one takes this many checks. More would stall the frame.
    constexpr std::uint64_t most_checks = 2'000'000;
    const std::size_t movers = scratch.movers.size();
    Grid grid;
    std::vector<Pair> pairs;
    const auto try_grid = [&](Fixed size) {
        Stopwatch watch;
        grid.rebuild(scratch.boxes, movers, size);
        return PairingCost{grid.cell(), grid.find_pairs(pairs), watch.lap()};
    };
    BroadphaseCosts costs{.boxes = scratch.boxes.size(), .cell_asked_for = cell, .by_cell = {try_grid(cell)}};
    costs.grid = try_grid(cell);  // The first try paid for allocating, which a tick does not.
    std::vector<PairingCost>& points = costs.by_cell;
    for (const Fixed size : cell_sizes) {
        if (size > costs.grid.cell && points.back().checks < most_checks) points.push_back(try_grid(size));
    }
    for (const auto size : cell_sizes | std::views::reverse) {
        if (size < costs.grid.cell && points.front().checks <= std::max(most_checks, costs.grid.checks))
            points.insert(points.begin(), try_grid(size));
    }
    // The grid halves or doubles a size that is absurd for the boxes, so tries may repeat or be out of order.
    std::ranges::sort(points, {}, &PairingCost::cell);
    points.erase(std::ranges::unique(points, {}, &PairingCost::cell).begin(), points.end());
    if (costs.boxes > most_for_all_pairs) return costs;
    Stopwatch watch;
    costs.all_pairs = PairingCost{0, all_pairs(scratch.boxes, movers, pairs), watch.lap()};
    return costs;
}

}  // namespace coop
