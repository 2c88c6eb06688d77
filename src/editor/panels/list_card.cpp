#include "editor/panels/list_card.hpp"

#include "render/palette.hpp"

namespace coop {

void ListCard::scroll(Point at, int rows, std::size_t total) {
    if (!rect.holds(at)) return;
    first =
        static_cast<std::size_t>(std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(first_shown(total)) + rows, 0));
    first = first_shown(total);
}

void ListCard::draw(Canvas& canvas, std::size_t total) const {
    canvas.fill(rect, ink::cream, 12);
    if (total <= room) return;
    const Rect track{rect.right() - 6, list_top, 3, rect.bottom() - 10 - list_top};
    const float row = track.h / static_cast<float>(total);
    canvas.fill(track, ink::straw, 1.5F);
    canvas.fill({track.x, list_top + times(first_shown(total), row), 3, times(room, row)}, ink::soft, 1.5F);
}

}  // namespace coop
