#include "render/view.hpp"

namespace coop {

Vec View::pick(Point p) const {
    const auto fixed = [](double pixels) {
        return static_cast<Fixed>(std::floor(std::clamp(pixels, -2.9e6, 2.9e6) * pixel));
    };
    const WorldPoint at = under(p);
    return {fixed(at.x), fixed(at.y)};
}

Box View::covering(Rect area) const {
    const Vec from = pick(area.corner()), to = pick({area.right(), area.bottom()});
    return from_edges(from.x, from.y, to.x + 1, to.y + 1);
}

View View::snapped(float density) const {
    const double step = static_cast<double>(zoom) * density;
    return {{std::round(origin.x * step) / step, std::round(origin.y * step) / step}, zoom};
}

View View::zoomed(float new_zoom, Point pivot) const {
    const WorldPoint fixed = under(pivot);
    return {{fixed.x - pivot.x / new_zoom, fixed.y - pivot.y / new_zoom}, new_zoom};
}

View centred_view(WorldPoint centre, float zoom, Rect area) {
    return {{centre.x - area.centre().x / zoom, centre.y - area.centre().y / zoom}, zoom};
}

View covering_view(Box box, Rect area) {
    const auto zoom = static_cast<float>(std::max(area.w / to_pixels(box.w), area.h / to_pixels(box.h)));
    return centred_view(in_pixels(box.centre()), zoom, area);
}

View whole_view(Box box, Rect area) {
    const double zoom = std::min({area.w / to_pixels(box.w), area.h / to_pixels(box.h), 2.0});
    return centred_view(in_pixels(box.centre()), static_cast<float>(zoom), area);
}

}  // namespace coop
