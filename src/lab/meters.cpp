#include "lab/meters.hpp"

#include <utility>

namespace coop {

double Stopwatch::lap() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(now - std::exchange(last_, now)).count();
}

void StageTimer::attach(Scratch& scratch) {
    scratch.listener = this;
    scratch.stage_done = [](void* listener, Stage stage) {
        StageTimer& timer = *static_cast<StageTimer*>(listener);
        timer.running_[static_cast<std::size_t>(stage)] = timer.watch_.lap();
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

Survey take_survey(const Scratch& scratch, Fixed cell) {
    // Going further from the present size than this would stall the frame.
    constexpr std::uint64_t most_checks = 2'000'000;
    const std::size_t movers = scratch.movers.size();
    Grid grid;
    std::vector<Pair> pairs;
    const auto try_grid = [&](Fixed size) {
        Stopwatch watch;
        grid.rebuild(scratch.boxes, movers, size);
        return Trial{size, grid.find_pairs(pairs), watch.lap()};
    };
    Survey survey{.boxes = scratch.boxes.size(), .by_cell = {try_grid(cell)}};
    survey.grid = try_grid(cell);  // The first try paid for allocating, which a tick does not.
    std::vector<Trial>& trials = survey.by_cell;
    for (const Fixed size : cell_sizes) {
        if (size > cell && trials.back().checks < most_checks) trials.push_back(try_grid(size));
    }
    for (const auto size : cell_sizes | std::views::reverse) {
        if (size < cell && trials.front().checks <= std::max(most_checks, survey.grid.checks))
            trials.insert(trials.begin(), try_grid(size));
    }
    if (survey.boxes > most_for_all_pairs) return survey;
    Stopwatch watch;
    survey.all_pairs = Trial{0, all_pairs(scratch.boxes, movers, pairs), watch.lap()};
    return survey;
}

}  // namespace coop
