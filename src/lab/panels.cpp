#include "lab/panels.hpp"

#include <fmt/format.h>

#include <tuple>

#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/level_words.hpp"

namespace coop {
namespace {

constexpr Names<numbered_layers.size()> layer_labels{
    // Translators: each layer has space for about ten letters.
    translatable_in("a layer of the lab", "moves"),
    translatable_in("a layer of the lab", "trail"),
    translatable_in("a layer of the lab", "log"),
    translatable_in("a layer of the lab", "inspect"),
    // Translators: a heat map of the grid's cells.
    translatable_in("a layer of the lab", "heat"),
    translatable_in("a layer of the lab", "pairs"),
    // Translators: the work of finding pairs.
    translatable_in("a layer of the lab", "cost"),
    translatable_in("a layer of the lab", "time"),
    // Translators: the x and y axes.
    translatable_in("a layer of the lab", "axes"),
};
static_assert(std::ranges::equal(layer_labels, numbered_layers, {}, {}, [](Layer layer) { return name_of(layer); }));

struct KeyHelp {
    const char *keys, *does;
    bool only_in_play;
};

constexpr std::array<KeyHelp, 9> key_help{
    {{"P   M", translatable("freeze, slow motion"), true},
     // Translators: the two keys.
     {translatable("comma, dot"), translatable("a tick back, a tick on"), false},
     {"G   [  ]", translatable("grid or all pairs, cell size"), false},
     {"B   C", translatable("add 100 balls: spread, clump"), true},
     // Translators: X removes 100 balls, and Shift makes any of these counts 1,000.
     {"X   Shift", translatable("remove 100; make it 1,000"), true},
     // Translators: two keys, and the mouse's wheel.
     {translatable("-  =  wheel"), translatable("zoom; 0 resets the view"), false},
     {"I J K L", translatable("pan, as a right drag does"), false},
     {"T", translatable("make a textbook mistake"), true},
     {translatable("click"), translatable("inspect a thing"), false}}};

}  // namespace

Rect Panel::take(float height) {
    y += height;
    return {box.x + padding, y - height, box.w - 2 * padding, height};
}

void Panel::heading(std::string_view text, std::string aside) {
    const Rect row = take();
    const float space = row.w - (aside.empty() ? 0 : canvas.measure(aside, text_size) + padding);
    draw_fitted(canvas, text, {row.x, row.centre().y}, text_size, space, ink::gold);
    canvas.text(std::move(aside), {row.right(), row.centre().y}, text_size, ink::mist, Align::Right);
}

void Panel::labelled(std::string name, std::string_view value, Colour colour) {
    const Rect row = take();
    const float space = row.w - canvas.measure(name, text_size) - padding;
    canvas.text(std::move(name), {row.x, row.centre().y}, text_size, ink::mist);
    draw_fitted(canvas, value, {row.right(), row.centre().y}, text_size, space, colour, Align::Right);
}

void Panel::line(std::string_view text, Colour colour) {
    const Rect row = take();
    draw_fitted(canvas, text, {row.x, row.centre().y}, text_size, row.w, colour);
}

Rect Panel::legend(std::string_view name, std::string value) {
    const Rect row = take();
    const float space = row.w - 30 - (value.empty() ? 0 : canvas.measure(value, text_size) + padding);
    draw_fitted(canvas, name, {row.x + 30, row.centre().y}, text_size, space, ink::white);
    canvas.text(std::move(value), {row.right(), row.centre().y}, text_size, ink::white, Align::Right);
    return {row.x, row.y + 2, 22, row.h - 4};
}

// The best place always lies against the area's edge or another panel, so only those places are tried.
std::optional<Panel> PanelLayout::open(float rows, float width) {
    constexpr float gap = 6;
    const float height = std::ceil(rows * Panel::row_height + Panel::padding);
    std::vector<float> lefts{area_.x, area_.right() - width}, tops{area_.y};
    for (const Rect other : taken_) {
        lefts.push_back(std::ceil(other.right() + gap));
        lefts.push_back(std::floor(other.x - gap - width));
        tops.push_back(std::ceil(other.bottom() + gap));
    }
    const auto rank = [&](Rect r) { return std::tuple(std::min(r.x - area_.x, area_.right() - r.right()), r.y, r.x); };
    std::optional<Rect> best;
    for (const float x : lefts) {
        for (const float y : tops) {
            const Rect place{x, y, width, height};
            if (x < area_.x || y < area_.y || place.right() > area_.right() || place.bottom() > area_.bottom())
                continue;
            if (std::ranges::any_of(taken_, [&](Rect other) { return other.overlaps(place); })) continue;
            if (!best || rank(place) < rank(*best)) best = place;
        }
    }
    if (!best) return std::nullopt;
    taken_.push_back(*best);
    canvas_.fill(*best, ink::night.faded(0.93F), 8);
    return Panel{canvas_, *best};
}

void draw_keys_panel(PanelLayout& layout, Layers layers, bool in_play) {
    const auto applies = [&](const KeyHelp& help) { return in_play || !help.only_in_play; };
    constexpr std::size_t columns = 3, layer_rows = (numbered_layers.size() + columns - 1) / columns;
    std::optional<Panel> panel =
        layout.open(1 + layer_rows + static_cast<float>(std::ranges::count_if(key_help, applies)));
    if (!panel) return;
    Canvas& canvas = panel->canvas;
    panel->heading(tr_in("on the keyboard", "Keys"), tr("H hides this"));
    Rect layer_row;
    for (std::size_t n = 0; n < numbered_layers.size(); ++n) {
        if (n % columns == 0) layer_row = panel->take();
        const float width = layer_row.w / columns;
        const Rect chip{layer_row.x + width * static_cast<float>(n % columns), layer_row.y + 1, width - 6,
                        layer_row.h - 2};
        const bool on = layers.has(numbered_layers[n]);
        if (on) canvas.fill(chip, ink::cream, 4);
        draw_fitted(canvas, fmt::format("{}  {}", n + 1, tr_in("a layer of the lab", layer_labels[n])),
                    {chip.x + 4, chip.centre().y}, Panel::text_size, chip.w - 6, on ? ink::night : ink::white);
    }
    for (const KeyHelp& help : key_help) {
        if (!applies(help)) continue;
        const Rect row = panel->take();
        draw_fitted(canvas, tr(help.keys), {row.x, row.centre().y}, Panel::text_size, 88, ink::white);
        draw_fitted(canvas, tr(help.does), {row.x + 92, row.centre().y}, Panel::text_size, row.w - 92, ink::mist);
    }
}

void draw_hint_panel(Canvas& canvas, PanelLayout& layout, const Level& level) {
    constexpr std::size_t most_lines = 12;
    constexpr float space = Panel::width - 2 * Panel::padding;
    std::vector<std::string> lines = canvas.wrap(level_words(level, level.hint), Panel::text_size, space);
    if (lines.size() > most_lines) {
        lines.resize(most_lines);
        lines.back() += " …";
    }
    std::optional<Panel> panel = layout.open(1 + static_cast<float>(lines.size()));
    if (!panel) return;
    panel->heading(level_words(level, level.name));
    for (const std::string& line : lines) panel->line(line);
}

}  // namespace coop
