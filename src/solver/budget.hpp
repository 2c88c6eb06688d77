// The steps and memory that a solve may use, how many steps it has used, and whether it may go on.
#pragma once

#include "solver/solver.hpp"

namespace coop::solving {

class Budget {
public:
    explicit Budget(const SolveOptions& options) : options_(options) {}

    void spend(std::uint64_t steps) {
        progress_.steps += steps;
        if (progress_.steps < next_report_ || !options_.progress) return;
        next_report_ = progress_.steps + steps_between_reports;
        options_.progress(progress_);
    }
    /// Counts as over that many steps early, until it is called again.
    void keep_back(std::uint64_t steps) { kept_back_ = steps; }
    void note_coins_left(std::uint32_t coins) { progress_.coins_left = coins; }

    std::uint64_t steps() const { return progress_.steps; }
    std::uint64_t limit() const { return options_.budget; }
    bool cancelled() const { return options_.cancel.stop_requested(); }
    bool is_over() const { return progress_.steps + kept_back_ >= options_.budget || cancelled(); }

    /// The shares of the memory, in bytes. They leave a margin for vectors, which briefly hold two copies as they grow.
    std::size_t memory_for_nodes() const { return options_.memory / 8 * 3; }
    std::size_t memory_for_timetable() const { return options_.memory / 8; }
    std::size_t memory_for_a_mesh() const { return options_.memory / 16; }
    std::size_t memory_for_a_field() const { return options_.memory / 32; }
    std::size_t memory_for_save_points() const { return options_.memory / 32; }

private:
    static constexpr std::uint64_t steps_between_reports = 100'000;

    const SolveOptions& options_;
    SolveProgress progress_;
    std::uint64_t next_report_ = 0, kept_back_ = 0;
};

}  // namespace coop::solving
