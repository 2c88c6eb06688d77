// What the panels are made of: controls, and cards that hold a list.
#pragma once

#include <functional>

#include "editor/tools/editor.hpp"
#include "render/canvas.hpp"

namespace coop {

/// Something to click. Like a menu's buttons, these are listed afresh whenever they are needed.
struct Control {
    std::string name;
    Rect rect;
    std::string help;  ///< Shown while the pointer is on it.
    std::function<void()> choose;
    std::function<void(Canvas&, Rect, bool pointed)> draw;
};

/// A button of the top bar, with its shortcut under its name.
Control bar_button(std::string name, std::string shortcut, std::string help, std::function<void()> choose,
                   bool on = false, bool enabled = true);

constexpr float times(std::size_t count, float size) { return static_cast<float>(count) * size; }

/// A card that holds a list, which scrolls if it has more rows than there is room for. `total` is the list's length.
struct ListCard {
    Rect rect;
    float list_top;
    std::size_t room;
    std::size_t first = 0;

    /// `first`, limited so that the list never scrolls past its last row.
    std::size_t first_shown(std::size_t total) const { return std::min(first, total - std::min(total, room)); }
    /// Does nothing unless `at` is on the card.
    void scroll(Point at, int rows, std::size_t total);
    /// The card and its scroll bar.
    void draw(Canvas& canvas, std::size_t total) const;
};

constexpr Rect palette_card{4, viewport.y, viewport.x - 8, viewport.h};
constexpr Rect settings_card{viewport.right() + 4, viewport.y, screen.w - viewport.right() - 8, 376};
constexpr Rect checks_card{settings_card.x, settings_card.bottom() + 4, settings_card.w,
                           viewport.bottom() - settings_card.bottom() - 4};

}  // namespace coop
