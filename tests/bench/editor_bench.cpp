// What one frame of painting costs in the editor on a level of 10,000 things: the edit, the update and the draw list.
// Reading the whole level, which happens on another thread, is timed beside it.
#include <benchmark/benchmark.h>

#include <chrono>
#include <thread>

#include "editor/screen/viewport.hpp"

namespace coop {
namespace {

constexpr int side = 100;

std::string crowded_level(bool free_things) {
    std::string things, map = "@" + std::string(side - 1, '.') + "\n";
    for (int row = 1; row <= side; ++row) {
        for (int column = 0; column < side; ++column) {
            const bool wall = (row * 7 + column * 3) % 5 == 0;
            map += free_things ? '.' : wall ? '#' : 'o';
            things += std::string("  { type = \"") + (wall ? "wall" : "coin") +
                      "\", x = " + std::to_string(32 * column) + ", y = " + std::to_string(32 * row) + " },\n";
        }
        map += '\n';
    }
    // With the list first, every edit has to find its way past it.
    return "things = [\n" + (free_things ? things : "") + "]\nmap = '''\n" + map + "'''\n";
}

/// Each frame is a whole stroke that changes a tile. Frames come at 60 a second, so the reader runs as it really would.
void paint_a_frame(benchmark::State& state, bool free_things) {
    using Time = std::chrono::steady_clock;
    Editor editor(crowded_level(free_things), "crowded.toml");
    editor.document.background = threaded_background();
    Canvas canvas;
    std::vector<double> milliseconds;
    for ([[maybe_unused]] auto frame : state) {
        const Time::time_point start = Time::now();
        const int n = static_cast<int>(milliseconds.size());
        editor.brush = n / 25 % 2 == 0 ? '^' : '~';
        editor.press(editor.view.place(editor.shown().box_of({5, n % 25}).centre()));
        editor.release();
        editor.update();
        canvas.commands.clear();
        draw_viewport(canvas, editor, nullptr);
        milliseconds.push_back(std::chrono::duration<double, std::milli>(Time::now() - start).count());
        state.SetIterationTime(milliseconds.back() / 1000);
        std::this_thread::sleep_until(start + std::chrono::microseconds(16'667));
    }
    if (editor.document.version() <= milliseconds.size()) state.SkipWithError("a frame painted nothing");
    std::ranges::sort(milliseconds);
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}

void read_the_level(benchmark::State& state, bool free_things) {
    const std::string text = crowded_level(free_things);
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(Snapshot(text, "crowded.toml").playable);
}

BENCHMARK_CAPTURE(paint_a_frame, tiles, false)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(300);
BENCHMARK_CAPTURE(paint_a_frame, free_things, true)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(300);
BENCHMARK_CAPTURE(read_the_level, tiles, false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(read_the_level, free_things, true)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace coop

BENCHMARK_MAIN();
