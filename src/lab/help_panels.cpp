#include "lab/help_panels.hpp"

#include <fmt/format.h>
#include "render/level_words.hpp"

#include "language/translate.hpp"

namespace coop {
namespace {

struct KeyHelp {
    const char *keys, *does;
    bool only_in_play;
};

constexpr std::array<KeyHelp, 9> key_help{{{"P   M", "freeze, slow motion", true},
                                           {"comma, dot", "a tick back, a tick on", false},
                                           {"G   [  ]", "grid or all pairs, cell size", false},
                                           {"B   C", "add 100 balls: spread, clump", true},
                                           {"X   Shift", "remove 100; make it 1,000", true},
                                           {"-  =  wheel", "zoom; 0 resets the view", false},
                                           {"I J K L", "pan, as a right drag does", false},
                                           {"T", translatable("make a textbook mistake"), true},
                                           {"click", "inspect a thing", false}}};

}  // namespace

void draw_keys_panel(PanelLayout& layout, Layers layers, bool in_play) {
    const auto applies = [&](const KeyHelp& help) { return in_play || !help.only_in_play; };
    constexpr std::size_t columns = 3, layer_rows = (numbered_layers.size() + columns - 1) / columns;
    std::optional<Panel> panel =
        layout.open(1 + layer_rows + static_cast<float>(std::ranges::count_if(key_help, applies)));
    if (!panel) return;
    Canvas& canvas = panel->canvas;
    panel->heading("Keys", "H hides this");
    Rect layer_row;
    for (std::size_t n = 0; n < numbered_layers.size(); ++n) {
        if (n % columns == 0) layer_row = panel->take();
        const float width = layer_row.w / columns;
        const Rect chip{layer_row.x + width * static_cast<float>(n % columns), layer_row.y + 1, width - 6,
                        layer_row.h - 2};
        const bool on = layers.has(numbered_layers[n]);
        if (on) canvas.fill(chip, ink::cream, 4);
        canvas.text(fmt::format("{}  {}", n + 1, name_of(numbered_layers[n])), {chip.x + 4, chip.centre().y},
                    Panel::text_size, on ? ink::night : ink::white);
    }
    for (const KeyHelp& help : key_help) {
        if (!applies(help)) continue;
        const Rect row = panel->take();
        canvas.text(help.keys, {row.x, row.centre().y}, Panel::text_size, ink::white);
        canvas.text(tr(help.does), {row.x + 92, row.centre().y}, Panel::text_size, ink::mist);
    }
}

void draw_hint_panel(Canvas& canvas, PanelLayout& layout, const Level& level) {
    constexpr std::size_t most_lines = 12;
    constexpr float room = Panel::width - 2 * Panel::padding;
    std::vector<std::string> lines = canvas.wrap(level_words(level, level.hint), Panel::text_size, room);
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
