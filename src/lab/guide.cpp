#include "lab/guide.hpp"

#include <fmt/format.h>

namespace coop {
namespace {

struct KeyHelp {
    const char *keys, *does;
    bool only_in_play;
};

constexpr std::array<KeyHelp, 8> key_help{{{"P   M", "freeze, slow motion", true},
                                           {"comma, dot", "a tick back, a tick on", false},
                                           {"G   [  ]", "grid or all pairs, cell size", false},
                                           {"B   C", "add 100 balls: spread, clump", true},
                                           {"X   Shift", "remove 100; make it 1,000", true},
                                           {"-  =  wheel", "zoom; 0 resets the view", false},
                                           {"I J K L", "pan, as a right drag does", false},
                                           {"click", "inspect a thing", false}}};

}  // namespace

void draw_keys_panel(PanelLayout& layout, Layers layers, bool in_play) {
    const auto applies = [&](const KeyHelp& help) { return in_play || !help.only_in_play; };
    std::optional<Panel> panel = layout.open(4 + static_cast<float>(std::ranges::count_if(key_help, applies)));
    if (!panel) return;
    Canvas& canvas = panel->canvas;
    panel->heading("Keys", "H hides this");
    for (std::size_t first = 0; first < 9; first += 3) {
        const Rect row = panel->take();
        for (std::size_t n = first; n < first + 3; ++n) {
            const Rect chip{row.x + row.w / 3 * static_cast<float>(n - first), row.y + 1, row.w / 3 - 6, row.h - 2};
            if (layers.on[n]) canvas.fill(chip, ink::cream, 4);
            canvas.text(fmt::format("{}  {}", n + 1, layer_names[n]), {chip.x + 4, chip.centre().y}, Panel::text_size,
                        layers.on[n] ? ink::night : ink::white);
        }
    }
    for (const KeyHelp& help : key_help) {
        if (!applies(help)) continue;
        const Rect row = panel->take();
        canvas.text(help.keys, {row.x, row.centre().y}, Panel::text_size, ink::white);
        canvas.text(help.does, {row.x + 92, row.centre().y}, Panel::text_size, ink::mist);
    }
}

void draw_note_panel(Canvas& canvas, PanelLayout& layout, const Level& level) {
    constexpr std::size_t most_lines = 9;
    constexpr float room = Panel::width - 2 * Panel::padding;
    std::vector<std::string> lines = canvas.wrap(level.hint, Panel::text_size, room);
    lines.resize(std::min(lines.size(), most_lines));
    std::optional<Panel> panel = layout.open(1 + static_cast<float>(lines.size()));
    if (!panel) return;
    panel->heading(canvas.shortened(level.name, Panel::text_size, room));
    for (const std::string& line : lines) panel->line(line);
}

}  // namespace coop
