#include "editor/panels/cards.hpp"

#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "render/touch_words.hpp"

namespace coop {

Control bar_button(std::string name, std::string shortcut, std::string help, std::function<void()> choose, bool on,
                   bool enabled) {
    Control button{name, {}, std::move(help), std::move(choose)};
    button.draw = [name = std::move(name), shortcut = std::move(shortcut), on, enabled](Canvas& canvas, Rect rect,
                                                                                        bool pointed) {
        const float opacity = enabled ? 1 : 0.45F;
        canvas.fill(rect, on ? ink::gold : pointed && enabled ? ink::cream : ink::straw.faded(opacity), 10);
        if (has_touch_words())
            return draw_fitted(canvas, name, rect.centre(), 17, rect.w - 6, ink::outline, Align::Centre);
        draw_fitted(canvas, name, {rect.centre().x, rect.y + 15}, 14, rect.w - 6, ink::outline, Align::Centre);
        draw_fitted(canvas, shortcut, {rect.centre().x, rect.y + 32}, 10.5F, rect.w - 6,
                    enabled ? ink::soft : ink::outline, Align::Centre);
    };
    return button;
}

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
