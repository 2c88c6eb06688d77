#include "bench/chart.hpp"

#include <fmt/format.h>

namespace coop::bench {
namespace {

constexpr int width = 760, heading = 56, bars_left = 130, longest_bar = 470, bar_pitch = 16, scene_pitch = 60;
constexpr std::array colours{"#e08a00", "#2f6fb0", "#8a939c"};

std::array<Timing, 3> shown(const SceneTimes& times) {
    return {times.best({"coincoop"}), times.best_library(), times.best({"sweep"})};
}

std::string text(double x, int y, const std::string& words, std::string_view style = "") {
    return fmt::format("<text x='{:.0f}' y='{}'{}>{}</text>\n", x, y, style, words);
}

/// Each scene has a scale of its own, since their times are up to a thousand times apart.
std::string bars(const SceneTimes& times, int top) {
    const std::array<Timing, 3> timings = shown(times);
    const double slowest = std::ranges::max(timings, {}, &Timing::us).us;
    std::string svg = text(bars_left - 10, top + bar_pitch + 11, times.scene, " text-anchor='end' font-weight='bold'");
    for (std::size_t n = 0; n < timings.size(); ++n) {
        const double length = longest_bar * timings[n].us / slowest;
        const int y = top + static_cast<int>(n) * bar_pitch;
        svg += fmt::format("<rect x='{}' y='{}' width='{:.1f}' height='13' fill='{}'/>\n", bars_left, y, length,
                           colours[n]);
        svg += text(bars_left + length + 6, y + 11,
                    n == 0 ? fmt::format("Coin-Coop, {:.1f} µs", timings[n].us)
                           : fmt::format("{}, {:.1f}×", timings[n].method, timings[n].us / timings[0].us));
    }
    return svg;
}

}  // namespace

std::string chart(const std::vector<SceneTimes>& scenes) {
    const int height = heading + scene_pitch * static_cast<int>(scenes.size());
    std::string svg = fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
        "font-family='sans-serif' font-size='12' fill='#222'>\n<rect width='{0}' height='{1}' fill='white'/>\n",
        width, height);
    svg += text(16, 24, "Time to find every overlapping pair, per tick", " font-size='16' font-weight='bold'");
    svg += text(16, 42,
                "The grid, the fastest library and sort-and-sweep. Shorter is better. Each scene has its own scale.");
    for (std::size_t n = 0; n < scenes.size(); ++n) svg += bars(scenes[n], heading + scene_pitch * static_cast<int>(n));
    return svg + "</svg>\n";
}

}  // namespace coop::bench
