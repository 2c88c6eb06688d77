#include "editor/panels/problems_panel.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "text/unicode.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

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
