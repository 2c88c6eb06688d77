#include "editor/screen/panes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coop {

Pane::Pane(const Canvas& canvas, const Element& content, Rect across) : rect(across) {
    rect.h = std::ceil(content.place(canvas, across, layout));
    sight = rect;
}

Pane::Pane(const Canvas& canvas, const Element& content, Rect place, Scroller& scroller, Colour paper)
    : rect(place),
      sight{place.x, place.y + 8, place.w, std::max(0.F, place.h - 16)},
      scroller(&scroller),
      paper(paper) {
    Layout unscrolled;
    // The right margin is wider, for the scroll bar.
    scroller.fit(sight, content.place(canvas, {sight.x + 7, sight.y, sight.w - 17, 0}, unscrolled));
    layout.add(std::move(unscrolled), {0, -scroller.offset()});
}

void Pane::move_by(Point by) {
    rect = rect + by;
    sight = sight + by;
    layout.add(std::exchange(layout, {}), by);
}

const Button* Pane::button_at(Point at) const {
    const auto found = std::ranges::find_if(layout.buttons, [&](const Button& each) { return each.rect.holds(at); });
    return sight.holds(at) && found != layout.buttons.end() ? &*found : nullptr;
}

void Pane::draw(Canvas& canvas, const Button* pointed) const {
    if (scroller != nullptr) {
        canvas.fill(rect, paper, 8);
        canvas.clip(sight, true);
        // The sheet that scrolls runs on past both ends of the card.
        canvas.fill({sight.x, sight.y - least_target, sight.w, sight.h + 2 * least_target}, paper, 8);
    }
    layout.paint(canvas, sight);
    for (const Button& button : layout.buttons) {
        if (!button.rect.overlaps(sight)) continue;
        button.draw(canvas, button.rect, &button == pointed);
        const Rect showing = button.rect.clipped(sight);
        if (showing.h > least_target - 0.5F) canvas.targets.push_back({button.label, showing});
    }
    if (scroller == nullptr) return;
    canvas.clip(canvas.area);
    scroller->draw(canvas);
}

}  // namespace coop
