#include "editor/panels/palette_panel.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "language/translate.hpp"
#include "text/unicode.hpp"
#include "ui/labels.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr float brush_picture = 33;

/// The width of the longest word in the names of the kinds, so that none is broken.
float widest_word(const Canvas& canvas) {
    float widest = 0;
    for (const KindRow& row : kinds) {
        const std::string name = row.symbol != 0 ? kind_label(row.kind) : "";
        for (std::size_t at = 0, end = 0; at < name.size(); at = end + 1) {
            end = std::min(name.find(' ', at), name.size());
            widest = std::max(widest, canvas.measure(name.substr(at, end - at), canvas.size_of(TextStyle::SmallPrint)));
        }
    }
    return widest;
}

void draw_brush(Canvas& canvas, const Brush& brush, Mode mode, Rect rect, bool chosen, bool pointed) {
    if (chosen || pointed) canvas.fill(rect, chosen ? ink::gold : ink::straw, 8);
    const auto w = static_cast<float>(brush.thing.box.w), h = static_cast<float>(brush.thing.box.h);
    // These sprites are much larger than their boxes.
    const bool overhangs = brush.thing.kind == Kind::Exit || has(brush.thing.kind, Prey);
    const float scale = (overhangs ? 19 : has(brush.thing.kind, Solid | OneWay) ? 28 : 24) / std::max(w, h);
    const float drop = brush.thing.kind == Kind::Exit ? 6 : brush.thing.kind == Kind::Chicken ? 4 : 0;
    const Rect box = around({rect.centre().x, rect.y + 18 + drop}, std::max(w * scale, 3.F), std::max(h * scale, 3.F));
    draw_thing(canvas, brush.thing, box, {mode});
    const float size = canvas.size_of(TextStyle::SmallPrint);
    draw_paragraph(canvas, kind_label(brush.thing.kind), Point{rect.centre().x, rect.y + brush_picture}, rect.w - 1,
                   size, ink::outline, Align::Centre);
    canvas.text(to_utf8(brush.symbol), {rect.centre().x - 18, rect.y + 0.65F * size}, size,
                brush.origin == Brush::Legend ? ink::barn : ink::soft, Align::Right);
}

Element brush_cell(Editor& editor, const Brush& brush, const std::function<void()>& chosen) {
    const KindRow& kind = row_of(brush.thing.kind);
    const bool from_legend = brush.origin == Brush::Legend;
    const auto choose = [&editor, chosen, symbol = brush.symbol] {
        editor.brush = symbol;
        const Tool tool = editor.tool;
        if (tool != Tool::Rectangle && tool != Tool::Fill && tool != Tool::Place) editor.tool = Tool::Paint;
        chosen();
    };
    const auto draw = [&editor, &brush](Canvas& canvas, Rect rect, bool pointed) {
        draw_brush(canvas, brush, editor.shown().level.mode, rect, brush.symbol == editor.brush, pointed);
    };
    const Button button{
        .label = from_legend ? to_utf8(brush.symbol) : std::string(kind.name),
        .choose = choose,
        .draw = draw,
        .help =
            from_legend
                // Translators: the legend is the part of a level's file that says what the map's characters stand for.
                ? tr("From the legend: {symbol} = {entry}",
                     {{"symbol", to_utf8(brush.symbol)}, {"entry", table_literal(brush.fields)}})
                : fmt::format("{}: {}", kind_label(brush.thing.kind), tr(kind.meaning))};
    return Element([button, &brush](const Canvas& canvas, Rect across, Layout& layout) {
        across.h = brush_picture +
                   canvas.height_of(kind_label(brush.thing.kind), canvas.size_of(TextStyle::SmallPrint), across.w - 1);
        layout.buttons.emplace_back(button).rect = across;
        return across.h;
    });
}

}  // namespace

Element palette_panel(Editor& editor, std::function<void()> chosen) {
    return Element([&editor, chosen = std::move(chosen)](const Canvas& canvas, Rect across, Layout& layout) {
        Elements cells;
        for (const Brush& brush : editor.shown().brushes) cells.push_back(brush_cell(editor, brush, chosen));
        const float least_width =
            std::max(40 + 2 * canvas.size_of(TextStyle::SmallPrint), widest_word(canvas) + 2) / canvas.text_scale;
        return grid(std::move(cells), least_width, 1).place(canvas, across, layout);
    });
}

}  // namespace coop
