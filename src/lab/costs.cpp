#include "lab/costs.hpp"

#include <fmt/format.h>

#include <bit>
#include <numeric>
#include <utility>

#include "render/hud.hpp"

namespace coop {
namespace {

/// For 1, 2, 4... boxes. Each is lighter than the last, so the order shows without the hues.
constexpr std::array heat_inks{rgb(0x2a1a66), rgb(0x62229a), rgb(0xa02f8e), rgb(0xd6506a),
                               rgb(0xf5833f), rgb(0xfdc02f), rgb(0xfcfc9c)};
constexpr Colour missed_ink = rgb(0xffffff), found_ink = rgb(0xffc93c);
constexpr std::array<Colour, stage_names.size()> stage_inks{rgb(0xffffff), rgb(0x009e73), rgb(0xf5e96a),
                                                            rgb(0xd55e00), rgb(0xb9b4ff), rgb(0x6b7385)};
constexpr double budget_seconds = 1.0 / ticks_per_second;

std::string milliseconds_text(double seconds) {
    return tr("{time} ms", {{"time", fmt::format("{:.3f}", seconds * 1000)}});
}

void draw_test(Canvas& canvas, Point a, Point b, bool found) {
    canvas.line(a, b, found ? found_ink : missed_ink.faded(0.7F), found ? 3 : 1);
}

/// Both scales are logarithmic, since checks run from a handful to millions.
void draw_cell_plot(Panel& panel, const BroadphaseCosts& costs) {
    Canvas& canvas = panel.canvas;
    const float size = panel.text_size;
    const std::vector<PairingCost>& points = costs.by_cell;
    const auto [fewest, most] = std::ranges::minmax(points, {}, &PairingCost::checks);
    const Rect area = panel.take(4);
    const float gutter = canvas.measure(count_text(most.checks), size) + 12;
    const Rect plot{area.x + gutter, area.y + 0.6F * size, area.w - gutter - 6, area.h - 1.2F * size};
    const auto share = [](auto value, auto low, auto high) {
        const auto scale = [](auto number) { return std::log(static_cast<float>(number) + 1); };
        return high > low ? (scale(value) - scale(low)) / (scale(high) - scale(low)) : 0.F;
    };
    const auto place = [&](const PairingCost& cost) {
        return Point{plot.x + plot.w * share(cost.cell, points.front().cell, points.back().cell),
                     plot.bottom() - plot.h * share(cost.checks, fewest.checks, most.checks)};
    };
    canvas.fill(plot.grown(4), ink::white.faded(0.07F));
    for (std::size_t n = 0; n < points.size(); ++n) {
        if (n > 0) canvas.line(place(points[n - 1]), place(points[n]), ink::white, 1.5F);
        canvas.fill(around(place(points[n]), 4, 4), ink::white);
    }
    canvas.frame(around(place(costs.grid), 12, 12), ink::gold, 2);
    canvas.text(count_text(most.checks), {plot.x - 8, plot.y}, size, ink::mist, Align::Right);
    canvas.text(count_text(fewest.checks), {plot.x - 8, plot.bottom()}, size, ink::mist, Align::Right);
    panel.row(pixels_text(points.front().cell), ink::mist, pixels_text(points.back().cell), ink::mist, gutter - 4);
    // Translators: the cell size that needs the fewest checks.
    panel.line(tr("fewest at {size} px", {{"size", pixels_text(fewest.cell)}}), ink::mist);
}

void draw_time_graph(Canvas& canvas, Rect graph, const std::deque<StageSeconds>& ticks) {
    const float full = graph.h * 0.8F, width = graph.w / timed_ticks;
    canvas.fill(graph, ink::white.faded(0.07F));
    float x = graph.right() - width * static_cast<float>(ticks.size());
    for (const StageSeconds& tick : ticks) {
        float y = graph.bottom();
        for (std::size_t stage = 0; stage < tick.size(); ++stage) {
            const float height = std::min(y - graph.y, static_cast<float>(tick[stage] / budget_seconds) * full);
            y -= height;
            if (height > 0.05F) canvas.fill({x, y, width, height}, stage_inks[stage]);
        }
        x += width;
    }
    const float line = graph.bottom() - full;
    draw_dashes(canvas, {graph.x, line}, {graph.right(), line}, ink::white, 1);
    draw_tag(canvas, tr("{time} ms", {{"time", "16.7"}}), {graph.x, line}, ink::white, Align::Left);
}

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

std::string checks_text(const OverlayContext& context) {
    if (!context.has_tick()) return "-";
    return context.frame.now.overloaded ? tr("too many") : count_text(context.scratch.checks);
}

// Translators: a pair of boxes is checked once for each cell that both are in. There is space for 33 letters.
std::string repeated_checks_text() { return tr("Each shared cell repeats a check."); }

void draw_heat(const OverlayContext& context) {
    for (const auto [rect, boxes] : occupied_cells(context)) {
        const auto doublings = static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(boxes))) - 1;
        context.canvas.fill(rect, heat_inks[std::min(doublings, heat_inks.size() - 1)].faded(0.55F));
    }
}

bool draw_pairs(const OverlayContext& context) {
    constexpr std::uint64_t most_lines = 2500, most_tests_to_sample = 1'000'000;
    if (!context.has_tick()) return false;
    const Scratch& scratch = context.scratch;
    const Box visible = context.visible();
    const std::uint32_t subject = inserted_index(scratch, context.subject).value_or(context.chicken);
    // Beyond the limit the sample is thinned evenly, by dropping every other line and taking half as many.
    std::vector<Pair> lines, subjects;
    std::uint64_t seen = 0, stride = 1;
    const auto tested = [&](Pair pair) {
        if (!overlaps(visible, scratch.boxes[pair.a]) && !overlaps(visible, scratch.boxes[pair.b])) return;
        if ((pair.a == subject || pair.b == subject) && subjects.size() < most_lines) return subjects.push_back(pair);
        if (seen++ % stride == 0) lines.push_back(pair);
        if (lines.size() < most_lines) return;
        for (std::size_t n = 0; n < most_lines / 2; ++n) lines[n] = lines[2 * n];
        lines.resize(most_lines / 2);
        stride *= 2;
    };
    // Going through millions of tests would stall the frame, so then the sample is of the pairs that were kept.
    const bool too_many = context.has_grid() && scratch.checks > most_tests_to_sample;
    if (too_many) {
        const std::size_t skip = 1 + scratch.pairs.size() / most_lines;
        for (std::size_t n = 0; n < scratch.pairs.size(); n += skip) tested(scratch.pairs[n]);
    } else if (context.has_grid()) {
        scratch.grid.each_test(tested);
    }
    for (std::uint32_t n = 0; !context.has_grid() && subject < scratch.in_grid && n < scratch.in_grid; ++n) {
        if (n != subject) tested({std::min(n, subject), std::max(n, subject)});
    }
    lines.insert(lines.end(), subjects.begin(), subjects.end());
    for (const bool found : {false, true}) {
        for (const Pair pair : lines) {
            const Box a = scratch.boxes[pair.a], b = scratch.boxes[pair.b];
            if (overlaps(a, b) == found)
                draw_test(context.canvas, context.view.place(a.centre()), context.view.place(b.centre()), found);
        }
    }
    return too_many || stride > 1;
}

void draw_heat_legend(const OverlayContext& context, Panels& panels) {
    Panel& panel = panels.open();
    panel.heading(tr("Boxes in a cell"), context.has_grid() ? "" : tr("no grid this tick"));
    const std::size_t columns = panel.inner_width() > 18 * panel.text_size ? heat_inks.size() : 4;
    Rect swatch;
    for (std::size_t n = 0; n < heat_inks.size(); ++n) {
        swatch = n % columns == 0 ? panel.take() : swatch + Point{swatch.w, 0};
        swatch.w = panel.inner_width() / static_cast<float>(columns);
        panel.canvas.fill(swatch, heat_inks[n]);
        panel.canvas.text(fmt::format("{}{}", 1 << n, n == 0 ? "" : "+"), swatch.centre(), panel.text_size,
                          n < 4 ? ink::white : ink::night, Align::Centre);
    }
}

void draw_pairs_legend(const OverlayContext& context, Panels& panels, bool thinned) {
    Panel& panel = panels.open();
    const bool one_thing = context.has_tick() && !context.has_grid();
    // Translators: only the pairs of one thing are drawn.
    panel.heading(tr("Pairs tested"), one_thing ? tr("one thing's are drawn") : thinned ? tr("a sample is drawn") : "");
    const auto row = [&](const std::string& name, const std::string& count, bool found) {
        const Rect symbol = panel.legend(name, count);
        draw_test(panel.canvas, {symbol.x, symbol.centre().y}, {symbol.right(), symbol.centre().y}, found);
    };
    // Translators: pairs of boxes.
    row(tr("tested"), checks_text(context), false);
    row(tr("kept as candidates"), count_text(context.scratch.pairs.size()), true);
}

void draw_cost_panel(const OverlayContext& context, Panels& panels, const std::optional<BroadphaseCosts>& costs) {
    const bool repeats = costs && costs->all_pairs && costs->grid.checks > costs->all_pairs->checks;
    const bool any_apart = costs && costs->filed_apart > 0;
    Panel& panel = panels.open();
    if (context.frame.now.overloaded) return panel.heading(tr("Finding pairs"), tr("too many"));
    // Translators: a tick is one step of the game, 1/60 of a second.
    if (!costs) return panel.heading(tr("Finding pairs"), tr("no tick yet"));
    panel.heading(tr("Finding pairs"), trn("{n} box", "{n} boxes", costs->boxes, {{"n", count_text(costs->boxes)}}));
    const auto method = [&](const std::string& name, const std::optional<PairingCost>& cost, bool in_use) {
        const Colour colour = in_use ? ink::white : ink::mist;
        if (!cost) return panel.row(name, colour, tr("too many things to try"), colour);
        // Translators: a check is one test of two boxes for overlap.
        const std::string checks = trn("{n} check", "{n} checks", cost->checks, {{"n", count_text(cost->checks)}});
        panel.line(name, colour);
        panel.row(checks, colour, milliseconds_text(cost->seconds), colour, panel.text_size);
    };
    const bool grid_on = context.scratch.broadphase != Broadphase::AllPairs;
    // Translators: a way to find pairs. "On" marks the one in use.
    method(grid_on ? tr("grid (on)") : tr("grid"), costs->grid, grid_on);
    method(grid_on ? tr("all pairs") : tr("all pairs (on)"), costs->all_pairs, !grid_on);
    if (repeats) panel.line(repeated_checks_text(), ink::mist);
    // Translators: how many eggs and moving coins are kept out of the grid.
    if (any_apart) panel.labelled(tr("filed apart, in no pair"), count_text(costs->filed_apart));
    const Placeholder size{"size", pixels_text(costs->grid.cell)}, asked{"asked", pixels_text(costs->cell_asked_for)};
    panel.heading(tr("Checks by cell size"), costs->grid.cell == costs->cell_asked_for
                                                 ? tr("now {size} px", {size})
                                                 : tr("now {size} px, not {asked}", {size, asked}));
    draw_cell_plot(panel, *costs);
}

void draw_time_panel(Panels& panels, const std::deque<StageSeconds>& ticks) {
    Panel& panel = panels.open();
    StageSeconds mean{};
    for (const StageSeconds& tick : ticks) {
        for (std::size_t stage = 0; stage < mean.size(); ++stage)
            mean[stage] += tick[stage] / static_cast<double>(ticks.size());
    }
    const double total = std::accumulate(mean.begin(), mean.end(), 0.0);
    panel.heading(tr("Time a tick, in ms"),
                  ticks.empty() ? tr("no tick yet")
                                // Translators: the budget is the time that one frame may take.
                                : tr("{percent}% of the budget",
                                     {{"percent", fmt::format("{:.1f}", 100 * total / budget_seconds)}}));
    draw_time_graph(panel.canvas, panel.take(3.5F).grown(-2), ticks);
    for (std::size_t stage = 0; stage < mean.size(); ++stage) {
        const Rect symbol =
            panel.legend(tr_in("a stage of a tick", stage_names[stage]), fmt::format("{:.3f}", mean[stage] * 1000));
        panel.canvas.fill(around(symbol.centre(), 10, 10), stage_inks[stage]);
    }
}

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
    const std::size_t movers = scratch.paired_movers;
    Grid grid;
    std::vector<Pair> pairs;
    const auto try_grid = [&](Fixed size) {
        Stopwatch watch;
        grid.rebuild(scratch.boxes_in_grid(), movers, size);
        return PairingCost{grid.cell(), grid.find_pairs(pairs), watch.lap()};
    };
    BroadphaseCosts costs{.boxes = scratch.in_grid,
                          .filed_apart = scratch.boxes.size() - scratch.in_grid,
                          .cell_asked_for = cell,
                          .by_cell = {try_grid(cell)}};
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
    costs.all_pairs = PairingCost{0, all_pairs(scratch.boxes_in_grid(), movers, pairs), watch.lap()};
    return costs;
}

}  // namespace coop
