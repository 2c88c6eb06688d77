#include "lab/pan_zoom.hpp"

namespace coop {

bool PanZoom::handle(const Input& input, const View& shown, Rect area, Box bounds) {
    if (input.type == Input::KeyDown) return press(input.code, shown, area.centre(), bounds);
    if (input.type == Input::PointerUp || input.type == Input::FocusLost) dragged_from_.reset();
    if (input.type == Input::PointerDown && input.code != mouse::left) {
        dragged_from_ = input.at;
    } else if (input.type == Input::PointerMove && dragged_from_) {
        centre_on(shown, area.centre() + *dragged_from_ - input.at, bounds);
        dragged_from_ = input.at;
    } else if (input.type == Input::Wheel) {
        const int before = doublings_;
        zoom_by(input.wheel > 0 ? 1 : -1);
        centre_on(shown.zoomed(std::ldexp(shown.zoom, doublings_ - before), input.at), area.centre(), bounds);
    } else {
        return false;
    }
    return true;
}

bool PanZoom::press(int key, const View& shown, Point middle, Box bounds) {
    constexpr float stride = 80;
    switch (key) {
        case scan::equals: zoom_by(1); break;
        case scan::minus: zoom_by(-1); break;
        case scan::digit(0): *this = {}; break;
        case scan::letter('i'): centre_on(shown, middle + Point{0, -stride}, bounds); break;
        case scan::letter('j'): centre_on(shown, middle + Point{-stride, 0}, bounds); break;
        case scan::letter('k'): centre_on(shown, middle + Point{0, stride}, bounds); break;
        case scan::letter('l'): centre_on(shown, middle + Point{stride, 0}, bounds); break;
        default: return false;
    }
    return true;
}

void PanZoom::centre_on(const View& view, Point middle, Box bounds) {
    const WorldPoint centre = view.under(middle);
    centre_ = {std::clamp(centre.x, to_pixels(bounds.left()), to_pixels(bounds.right())),
               std::clamp(centre.y, to_pixels(bounds.top()), to_pixels(bounds.bottom()))};
}

View PanZoom::apply(const View& camera, Point subject, Rect area) const {
    if (is_plain()) return camera;
    return centred_view(centre_.value_or(camera.under(doublings_ > 0 ? subject : area.centre())),
                        std::ldexp(camera.zoom, doublings_), area);
}

}  // namespace coop
