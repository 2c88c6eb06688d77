// The parts of the editor's window, once they have been given their places.
#pragma once

#include <optional>
#include <vector>

#include "ui/layout.hpp"
#include "ui/scroller.hpp"

namespace coop {

struct Pane {
    /// A bar, which is as tall as its content, at the top of `across`.
    Pane(const Canvas& canvas, const Element& content, Rect across);
    /// A card that fills `place`, and scrolls what does not fit.
    Pane(const Canvas& canvas, const Element& content, Rect place, Scroller& scroller, Colour paper = ink::cream);

    void move_by(Point by);
    /// The button that shows at that place, or null.
    const Button* button_at(Point at) const;
    /// Also lists the buttons that are in sight as targets.
    void draw(Canvas& canvas, const Button* pointed) const;

    Rect rect, sight;
    Layout layout;
    Scroller* scroller = nullptr;
    Colour paper = ink::outline;
};

}  // namespace coop
