#pragma once

#include "editor/panels/cards.hpp"

namespace coop {

/// The brushes to choose from, in a grid that scrolls if there are more than fit.
class PalettePanel {
public:
    explicit PalettePanel(Editor& editor) : editor_(editor) {}

    void add_controls(std::vector<Control>& controls);
    void draw(Canvas& canvas) const { card_.draw(canvas, rows()); }
    void scroll(Point at, int by) { card_.scroll(at, by, rows()); }

private:
    static constexpr float brush_width = 67, row_height = 55.5F;
    static constexpr auto columns = static_cast<std::size_t>(palette_card.w / brush_width);
    std::size_t rows() const { return (editor_.shown().brushes.size() + columns - 1) / columns; }

    Editor& editor_;
    ListCard card_{palette_card, palette_card.y + 10, static_cast<std::size_t>(palette_card.h / row_height)};
};

}  // namespace coop
