#include "editor/panels/checks_panel.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>

#include "editor/screen/viewport.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "text/unicode.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

Element problem_row(Editor& editor, const Diagnostic& problem) {
    const std::string words =
        printable(tr("Line {line}: {message}", {{"line", problem.source.line}, {"message", problem.message}}));
    return Element([&editor, &problem, words](const Canvas& canvas, Rect across, Layout& layout) {
        const float size = canvas.size_of(TextStyle::SmallPrint), indent = badge_size(canvas) + 8;
        const auto go_there = [&editor, &problem] {
            if (const std::optional<Box> box = place_of(editor.shown(), problem)) editor.look_at(*box);
        };
        const auto draw = [=, colour = colour_of(problem.severity)](Canvas& on, Rect row, bool pointed) {
            if (pointed) on.fill(row, ink::straw, 8);
            draw_badge(on, {row.x + indent / 2, row.centre().y}, colour, "!");
            draw_paragraph(on, words, Rect{row.x + indent, row.y, row.w - indent - 2, row.h}, size, ink::outline,
                           Align::Left);
        };
        across.h = std::max(least_target, canvas.height_of(words, size, across.w - indent - 2) + 4);
        layout.buttons.push_back(
            {.label = words,
             .rect = across,
             .choose = go_there,
             .draw = draw,
             .help =
                 tr("Line {line}, column {column}: {message}",
                    {{"line", problem.source.line}, {"column", problem.source.column}, {"message", problem.message}})});
        return across.h;
    });
}

struct SolverSummary {
    std::string headline, detail;
    Colour colour = ink::soft;
};

SolverSummary summarise(const Snapshot& snapshot, const Solution* solution) {
    if (!snapshot.playable) return {tr("Not playable yet"), "", ink::barn};
    if (snapshot.level.goal == Goal::None || snapshot.level.goal == Goal::Endless)
        return {tr("Nothing to solve"), tr("This goal is never won.")};
    if (const std::size_t players = snapshot.level.least_players; players > 1) {
        return {trn("Needs {n} player", "Needs {n} players", players),
                tr("The solver plays alone. Win a test run to see that it can be won.")};
    }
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

constexpr Colour alarm = rgb(0xff8a70);

/// Each character has a cell of its own, as in a text editor, so that a row of a map can be counted along. A line that
/// is too long shows the part round its caret.
Element quoted_line(const Diagnostic& problem) {
    if (problem.caret == 0) return {};
    return Element([&problem](const Canvas& canvas, Rect across, Layout& layout) {
        const float size = canvas.size_of(TextStyle::Note), pitch = 0.75F * size;
        const auto paint = [&problem, size, pitch](Canvas& on, Rect rect) {
            const int cells = static_cast<int>(rect.w / pitch) - 1, caret = static_cast<int>(problem.caret) - 1;
            const int skipped = caret < cells ? 0 : caret - cells / 2;
            const auto cell = [&](int n) {
                return Rect{rect.x + pitch * static_cast<float>(n + 1), rect.y, pitch, rect.h};
            };
            const Rect mark = cell(caret - skipped);
            on.fill(mark, ink::barn.faded(0.7F));
            on.fill({mark.x, mark.bottom(), mark.w, 2}, alarm);
            std::string_view text = problem.quoted;
            text.remove_prefix(first_characters(text, skipped).size());
            for (int n = 0; n < cells && !text.empty(); ++n) {
                const std::string_view character = first_characters(text, 1);
                on.text(std::string(character), cell(n).centre(), size, ink::gold, Align::Centre);
                text.remove_prefix(character.size());
            }
        };
        return drawing(size * line_spacing, paint).place(canvas, across, layout);
    });
}

}  // namespace

std::string problem_count(const Snapshot& snapshot) {
    const std::size_t problems = snapshot.diagnostics.size();
    return problems == 0 ? tr("No problems") : trn("{n} problem", "{n} problems", problems);
}

Element checks_panel(Editor& editor, const Solution* solution) {
    const Snapshot& snapshot = editor.shown();
    const auto [headline, detail, colour] = summarise(snapshot, solution);
    Elements rows{paragraph(headline, TextStyle::Note, colour, Align::Left),
                  small_print(problem_count(snapshot), ink::soft)};
    for (const Diagnostic& problem : snapshot.diagnostics) rows.push_back(problem_row(editor, problem));
    rows.push_back(small_print(detail, ink::soft));
    return column(std::move(rows), 2);
}

Element error_list(const std::string& title, std::span<const Diagnostic> diagnostics, std::size_t most) {
    Elements rows(1);
    std::size_t errors = 0;
    for (const Diagnostic& problem : diagnostics) {
        if (problem.severity != Severity::Error || ++errors > most) continue;
        const std::string file = isolated(std::filesystem::path(problem.file).filename().string());
        const std::string place =
            problem.source.line > 0 ? fmt::format("{}:{}:{}", file, problem.source.line, problem.source.column) : file;
        rows.push_back(paragraph(place + ": " + problem.message, TextStyle::Note, ink::white, Align::Left));
        rows.push_back(quoted_line(problem));
    }
    rows[0] = paragraph(errors > most && most > 0 ? trn("{heading} (the first {shown} of {n} error)",
                                                        "{heading} (the first {shown} of {n} errors)", errors,
                                                        {{"heading", title}, {"shown", most}})
                                                  : title,
                        TextStyle::Body, alarm, Align::Left);
    return column(std::move(rows), tight_gap);
}

void draw_problems(Canvas& canvas, const std::string& title, std::span<const Diagnostic> diagnostics,
                   std::span<const Rect> chickens) {
    const Rect inside = canvas.area.grown(-12);
    const auto list = [&](std::size_t most) { return padded(12, error_list(title, diagnostics, most)); };
    std::size_t most = 3;
    // Half of the level stays in sight, unless that would leave no error at all.
    while (most > 0 && height_of(list(most), canvas, inside.w) > inside.h * (most > 1 ? 0.5F : 0.8F)) --most;
    const auto place_for = [&](std::size_t errors) {
        const float height = height_of(list(errors), canvas, inside.w);
        return Rect{inside.x, inside.bottom() - height, inside.w, height};
    };
    while (most > 0 && !find_room(canvas, place_for(most))) --most;
    const Rect wanted = place_for(most);
    const Rect panel = canvas.taken.emplace_back(find_room(canvas, wanted).value_or(wanted));
    canvas.fill(panel, ink::night.faded(0.92F * std::max(0.6F, opacity_over(panel, chickens))), 12);
    draw_element(canvas, list(most), panel);
}

}  // namespace coop
