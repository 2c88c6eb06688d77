#include "render/liveries.hpp"

#include "language/translate.hpp"
#include "render/palette.hpp"

namespace coop {

std::string seat_name(std::size_t seat) { return tr("Player {number}", {{"number", std::to_string(seat + 1)}}); }

void draw_seat_mark(Canvas& canvas, std::size_t seat, Rect place, float opacity) {
    if (!place.overlaps(canvas.area)) return;
    canvas.sprite({{"disc"}, place, ink::outline.faded(opacity)});
    canvas.sprite({{"disc"}, place.grown(-place.h / 12), seat_colours[seat].faded(opacity)});
    canvas.text(std::to_string(seat + 1), place.centre(), place.h * 0.75F, ink::outline.faded(opacity), Align::Centre);
}

}  // namespace coop
