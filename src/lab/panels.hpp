// Placing panels and writing in them, and the two that explain: the lab's keys, and a scene's hint.
#pragma once

#include "game/level.hpp"
#include "lab/layers.hpp"
#include "render/palette.hpp"

namespace coop {

/// A dark box that is filled from the top, a row at a time.
struct Panel {
    static constexpr float width = 310, row_height = 17, text_size = 13, padding = 10;

    Canvas& canvas;
    Rect box;
    float y = box.y + padding / 2;

    /// Sets aside the next `height` of the panel.
    Rect take(float height = row_height);
    void heading(std::string_view text, std::string aside = {});
    /// `name` on the left and `value` on the right.
    void labelled(std::string name, std::string_view value, Colour colour = ink::white);
    void line(std::string_view text, Colour colour = ink::white);
    /// A row of a legend. Returns the small space where its symbol goes.
    Rect legend(std::string_view name, std::string value = {});
};

/// Lays one frame's panels along the sides of `area`, off each other and off whatever must stay visible.
class PanelLayout {
public:
    PanelLayout(Canvas& canvas, Rect area) : canvas_(canvas), area_(area) {}

    void keep_clear(Rect rect) { taken_.push_back(rect); }

    /// A panel with space for `rows`, or nothing if there is no space left.
    std::optional<Panel> open(float rows, float width = Panel::width);

private:
    Canvas& canvas_;
    Rect area_;
    std::vector<Rect> taken_;
};

/// Without `in_play`, leaves out the keys that a replay has no use for.
void draw_keys_panel(PanelLayout& layout, Layers layers, bool in_play);

/// The level's name and hint.
void draw_hint_panel(Canvas& canvas, PanelLayout& layout, const Level& level);

}  // namespace coop
