#include "editor/panels/palette_panel.hpp"

#include <fmt/format.h>

#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "text/unicode.hpp"
#include "ui/labels.hpp"

namespace coop {
namespace {

void draw_brush(Canvas& canvas, const Brush& brush, Mode mode, Rect rect, bool chosen, bool pointed) {
    if (chosen) canvas.fill(rect, ink::outline, 10);
    if (chosen || pointed) canvas.fill(rect.grown(chosen ? -2 : 0), chosen ? ink::gold : ink::straw, 8);
    const auto w = static_cast<float>(brush.thing.box.w), h = static_cast<float>(brush.thing.box.h);
    // These sprites are much larger than their boxes.
    const bool overhangs = brush.thing.kind == Kind::Exit || has(brush.thing.kind, Prey);
    const float scale = (overhangs ? 19 : has(brush.thing.kind, Solid | OneWay) ? 28 : 24) / std::max(w, h);
    const float drop = brush.thing.kind == Kind::Exit ? 6 : brush.thing.kind == Kind::Chicken ? 4 : 0;
    const Rect box = around({rect.centre().x, rect.y + 20 + drop}, std::max(w * scale, 3.F), std::max(h * scale, 3.F));
    draw_thing(canvas, brush.thing, box, {mode});
    draw_fitted(canvas, kind_label(brush.thing.kind), {rect.centre().x, rect.bottom() - 10}, 10.5F, rect.w,
                ink::outline, Align::Centre);
    canvas.text(to_utf8(brush.symbol), {rect.x + 9, rect.y + 11}, 10.5F,
                brush.origin == Brush::Legend ? ink::barn : ink::soft, Align::Centre);
}

}  // namespace

void PalettePanel::add_controls(std::vector<Control>& controls) {
    const Snapshot& snapshot = editor_.shown();
    const std::size_t first = card_.first_shown(rows()) * columns;
    for (std::size_t n = 0; n < columns * card_.room && first + n < snapshot.brushes.size(); ++n) {
        const Brush& brush = snapshot.brushes[first + n];
        const KindRow& kind = row_of(brush.thing.kind);
        const auto choose_brush = [this, symbol = brush.symbol] {
            editor_.brush = symbol;
            const Tool tool = editor_.tool;
            if (tool == Tool::Erase || tool == Tool::Pick || tool == Tool::Select) editor_.tool = Tool::Paint;
        };
        controls.push_back(
            {brush.origin == Brush::Legend ? to_utf8(brush.symbol) : std::string(kind.name),
             {palette_card.x + 3 + times(n % columns, brush_width), palette_card.y + 5 + times(n / columns, row_height),
              brush_width, row_height - 1.5F},
             brush.origin == Brush::Legend
                 // Translators: the legend is the part of a level's file that says what the map's characters stand for.
                 ? tr("From the legend: {symbol} = {entry}",
                      {{"symbol", to_utf8(brush.symbol)}, {"entry", table_literal(brush.fields)}})
                 : fmt::format("{}: {}", kind_label(brush.thing.kind), tr(kind.meaning)),
             choose_brush,
             [&brush, &snapshot, this](Canvas& canvas, Rect rect, bool pointed) {
                 draw_brush(canvas, brush, snapshot.level.mode, rect, brush.symbol == editor_.brush, pointed);
             }});
    }
}

}  // namespace coop
