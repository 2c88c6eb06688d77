#include "bench/race.hpp"

#include <benchmark/benchmark.h>

#include <limits>

namespace coop::bench {
namespace {

class BestTimes : public benchmark::BenchmarkReporter {
public:
    explicit BestTimes(std::size_t runners) : times(runners, std::numeric_limits<double>::infinity()) {}
    bool ReportContext(const Context&) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            double& best = times[std::stoul(run.run_name.function_name)];
            best = std::min(best, run.GetAdjustedCPUTime());
        }
    }

    std::vector<double> times;
};

void take_turn(benchmark::State& state, const Runner* runner) {
    while (state.KeepRunning()) {
        if (runner->prepare) {
            state.PauseTiming();
            runner->prepare();
            state.ResumeTiming();
        }
        runner->work();
    }
}

}  // namespace

std::vector<double> race(const std::vector<Runner>& runners, int rounds, int calls_per_turn) {
    for (std::size_t n = 0; n < runners.size(); ++n) {
        benchmark::RegisterBenchmark(std::to_string(n).c_str(), take_turn, &runners[n])
            ->Iterations(calls_per_turn)
            ->Unit(benchmark::kMicrosecond);
    }
    BestTimes best(runners.size());
    for (int round = 0; round < rounds; ++round) benchmark::RunSpecifiedBenchmarks(&best);
    benchmark::ClearRegisteredBenchmarks();
    return best.times;
}

}  // namespace coop::bench
