// What a step back in the lab costs among 5,000 balls, beside a tick of the same level.
#include <fmt/format.h>

#include <ctime>
#include <numeric>

#include "app/play/run_view.hpp"
#include "bench/scenes.hpp"
#include "game/step.hpp"

namespace coop::bench {
namespace {

constexpr int balls = 5000, run_ticks = 10 * 60 * ticks_per_second, steps_back = 1500, rounds = 3;

double microseconds_of(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
    };
    const double from = now();
    work();
    return now() - from;
}

/// A run as the lab holds it, with the overlay on.
struct LabRun {
    App app{SOURCE_DIR, {}};
    RunView view;

    explicit LabRun(const ComparedRun& played) : view(app, played) { app.debug = true; }
};

/// Every round takes the same steps, and each step is given its least time. A plain tick is timed between them.
void report_steps(std::string_view what, const ComparedRun& played, std::int32_t from) {
    std::vector<double> back(steps_back, 1e9), tick(steps_back, 1e9);
    std::size_t most_keyframes = 0;
    for (int round = 0; round < rounds; ++round) {
        LabRun run(played);
        run.view.seek(from);
        State state = run.view.state();
        Scratch scratch;
        for (std::size_t n = 0; n < back.size(); ++n) {
            back[n] = std::min(back[n], microseconds_of([&] { run.view.seek(run.view.state().tick - 1); }));
            state = run.view.state();
            tick[n] = std::min(tick[n], microseconds_of([&] { step(played.level(), state, key::none, scratch); }));
            most_keyframes = std::max(most_keyframes, run.view.timeline().keyframes());
        }
    }
    const auto mean = [](const std::vector<double>& us) { return std::reduce(us.begin(), us.end()) / steps_back; };
    fmt::print("| {} | {:.0f} | {:.1f} | {:.1f} | {} |\n", what, mean(tick), mean(back) / mean(tick),
               std::ranges::max(back) / mean(tick), most_keyframes * bytes_in(played.now()) >> 20);
}

void report_rewind() {
    ComparedRun played(std::make_shared<const Level>(ball_level(balls)));
    for (int n = 0; n < run_ticks; ++n) played.advance(key::none);
    fmt::print(
        "| stepping back from | a tick, µs | mean step ÷ tick | worst step ÷ tick | keyframes, MB |\n"
        "| --- | ---: | ---: | ---: | ---: |\n");
    report_steps("the end of the run", played, run_ticks);
    report_steps("a jump to its middle", played, run_ticks / 2);
}

}  // namespace
}  // namespace coop::bench

int main() {
    try {
        coop::bench::report_rewind();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
