#include "editor/panels/checks_panel.hpp"

#include <fmt/format.h>

#include "editor/viewport.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr float problem_height = 60;

void draw_problem(Canvas& canvas, const Diagnostic& problem, Rect row, bool pointed) {
    constexpr float size = 11.5F;
    constexpr std::size_t most_lines = 4;
    if (pointed) canvas.fill(row, ink::straw, 8);
    draw_badge(canvas, {row.x + 12, row.y + 12}, 16, colour_of(problem.severity), "!");
    const std::vector<std::string> lines = canvas.wrap(
        tr("Line {line}: {message}", {{"line", problem.source.line}, {"message", problem.message}}), size, row.w - 30);
    for (std::size_t n = 0; n < std::min(lines.size(), most_lines); ++n) {
        const bool cut = n + 1 == most_lines && lines.size() > most_lines;
        canvas.text(canvas.shortened(cut ? lines[n] + " " + lines[n + 1] : lines[n], size, row.w - 30),
                    {row.x + 26, row.y + 10 + times(n, 13.5F)}, size, ink::outline);
    }
}

struct SolverSummary {
    std::string headline, detail;
    Colour colour = ink::soft;
};

SolverSummary summarise(const Snapshot& snapshot, const Solution* solution) {
    if (!snapshot.playable) return {tr("Not playable yet"), "", ink::barn};
    if (snapshot.level.goal == Goal::None || snapshot.level.goal == Goal::Endless)
        return {tr("Nothing to solve"), tr("This goal is never won.")};
    if (solution == nullptr) return {tr("Looking for a route…")};
    if (solution->verdict == Verdict::Won) {
        return {tr("Can be won in {seconds} s",
                   {{"seconds",
                     fmt::format("{:.1f}", static_cast<double>(solution->route.size() - 1) / ticks_per_second)}}),
                tr("Green dots are the solver's route, and pink dots your last test run. White dots show a jump or a "
                   "spring under the pointer. H hides the dots."),
                ink::leaf};
    }
    const Placeholder reason{"reason", tr(solution->reason)};
    const std::string detail = solution->missed.empty()
                                   // Translators: the solver looks for a way to win.
                                   ? tr("The solver says: {reason}.", {reason})
                                   : tr("The solver says: {reason}. What it did not reach is marked ({count}).",
                                        {reason, {"count", solution->missed.size()}});
    const bool proved = solution->verdict == Verdict::Impossible;
    return {proved ? tr("Cannot be won") : tr("No route found"), detail,
            colour_of(proved ? Severity::Error : Severity::Warning)};
}

}  // namespace

void ChecksPanel::add_controls(std::vector<Control>& controls) {
    const Snapshot& snapshot = editor_.shown();
    const std::size_t first = card_.first_shown(snapshot.diagnostics.size());
    for (std::size_t n = 0; n < card_.room && first + n < snapshot.diagnostics.size(); ++n) {
        const Diagnostic& problem = snapshot.diagnostics[first + n];
        const auto go_there = [this, box = place_of(snapshot, problem)] {
            if (box) editor_.look_at(*box);
        };
        controls.push_back(
            {"problem",
             {checks_card.x + 5, card_.list_top + times(n, problem_height + 2), checks_card.w - 13, problem_height},
             tr("Line {line}, column {column}: {message}",
                {{"line", problem.source.line}, {"column", problem.source.column}, {"message", problem.message}}),
             go_there,
             [&problem](Canvas& canvas, Rect rect, bool pointed) { draw_problem(canvas, problem, rect, pointed); }});
    }
}

void ChecksPanel::draw(Canvas& canvas, const Solution* solution) const {
    const Snapshot& snapshot = editor_.shown();
    card_.draw(canvas, snapshot.diagnostics.size());
    const auto [headline, detail, colour] = summarise(snapshot, solution);
    const std::size_t problems = snapshot.diagnostics.size();
    const Point top = checks_card.corner() + Point{12, 18};
    draw_fitted(canvas, headline, top, 15, checks_card.w - 24, colour);
    draw_fitted(canvas, problems == 0 ? tr("No problems") : trn("{n} problem", "{n} problems", problems),
                top + Point{0, 19}, 12, checks_card.w - 24, ink::soft);
    if (problems == 0)
        draw_paragraph(canvas, detail, top + Point{0, 38}, checks_card.w - 24, 12, ink::soft, Align::Left);
}

}  // namespace coop
