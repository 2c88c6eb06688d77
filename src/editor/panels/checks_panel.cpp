#include "editor/panels/checks_panel.hpp"

#include <fmt/format.h>
#include <filesystem>

#include "editor/screen/viewport.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "text/unicode.hpp"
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

constexpr std::size_t most_shown = 3;
constexpr float size = 15, line_height = 21, width = 1180, pitch = 11;
constexpr Colour alarm = rgb(0xff8a70);

/// Each character in a cell of its own, as in a text editor, so that a row of a map can be counted along.
void draw_evenly(Canvas& canvas, std::string_view text, Point at) {
    for (const float end = at.x + width - 2 * pitch; !text.empty() && at.x < end; at.x += pitch) {
        const std::string_view character = first_characters(text, 1);
        canvas.text(std::string(character), at + Point{pitch / 2, 0}, size, ink::gold, Align::Centre);
        text.remove_prefix(character.size());
    }
}

/// Draws from `at` down, and returns where it ended.
float draw_one(Canvas& canvas, const Diagnostic& problem, Point at) {
    const std::string file = isolated(std::filesystem::path(problem.file).filename().string());
    const std::string place =
        problem.source.line > 0 ? fmt::format("{}:{}:{}", file, problem.source.line, problem.source.column) : file;
    std::vector<std::string> lines = canvas.wrap(place + ": " + problem.message, size, width);
    lines.resize(std::min<std::size_t>(lines.size(), 2));
    for (std::string& line : lines) canvas.text(std::move(line), at = at + Point{0, line_height}, size, ink::white);
    if (problem.caret == 0) return at.y + 6;

    at = at + Point{24, line_height};
    const Rect mark{at.x + static_cast<float>(problem.caret - 1) * pitch, at.y - 10, pitch, 20};
    canvas.fill(mark, ink::barn);
    canvas.fill({mark.x, mark.bottom(), mark.w, 2}, alarm);
    draw_evenly(canvas, problem.quoted, at);
    return at.y + 8;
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

void draw_problems(Canvas& canvas, const std::string& heading, std::span<const Diagnostic> diagnostics, Rect chicken) {
    // Laid out first on a canvas of its own, to learn how tall the panel must be.
    Canvas text{.measure = canvas.measure};
    const auto lay_out = [&](Canvas& on, float top) {
        float y = top + 22;
        std::size_t errors = 0;
        for (const Diagnostic& problem : diagnostics) {
            if (problem.severity == Severity::Error && ++errors <= most_shown) y = draw_one(on, problem, {50, y + 2});
        }
        on.text(errors > most_shown
                    ? trn("{heading} (the first {shown} of {n} error)", "{heading} (the first {shown} of {n} errors)",
                          errors, {{"heading", heading}, {"shown", most_shown}})
                    : heading,
                {50, top + 20}, 17, alarm);
        return y + 12 - top;
    };
    const float height = lay_out(text, 0);
    const Rect panel{30, canvas.area.bottom() - 12 - height, canvas.area.w - 60, height};
    canvas.fill(panel, ink::night.faded(0.92F * std::max(0.6F, opacity_over(panel, chicken))), 12);
    lay_out(canvas, panel.y);
}

}  // namespace coop
