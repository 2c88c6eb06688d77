#pragma once

#include "editor/panels/control.hpp"
#include "editor/panels/list_card.hpp"

namespace coop {

/// The brushes to choose from.
class PalettePanel {
public:
    explicit PalettePanel(Editor& editor) : editor_(editor) {}

    void add_controls(std::vector<Control>& controls);
    void draw(Canvas& canvas) const { card_.draw(canvas, rows()); }
    void scroll(Point at, int by) { card_.scroll(at, by, rows()); }

private:
    static constexpr std::size_t columns = 3;
    std::size_t rows() const { return (editor_.shown().brushes.size() + columns - 1) / columns; }

    Editor& editor_;
    ListCard card_{palette_card, palette_card.y + 10, 9};
};

}  // namespace coop
