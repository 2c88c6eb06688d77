// Which part of the level the editor shows.
#include "editor/editor.hpp"

namespace coop {
namespace {

/// There are only a few zoom steps, because sprites are rasterised again for each size.
constexpr std::array zooms{1 / 32.F, 1 / 16.F, 0.125F, 0.25F, 0.375F, 0.5F, 0.625F, 0.75F, 1.F, 1.5F, 2.F, 3.F, 4.F};

constexpr float room_for_handles = 26;

}  // namespace

void Editor::pan(Point by) {
    const auto within_limits = [](double at) { return std::clamp(at, -1.1e6, 1.1e6); };
    view.origin = {within_limits(view.origin.x + by.x / view.zoom), within_limits(view.origin.y + by.y / view.zoom)};
}

void Editor::zoom(int steps, Point pivot) {
    const auto step = std::ranges::lower_bound(zooms, view.zoom) - zooms.begin() + steps;
    view = view.zoomed(zooms[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(step, 0, zooms.size() - 1))], pivot);
}

void Editor::show_all() {
    const Box bounds = shown().level.bounds;
    const auto too_close = std::ranges::upper_bound(zooms, whole_view(bounds, viewport.grown(-room_for_handles)).zoom);
    view = centred_view(in_pixels(bounds.centre()), too_close == zooms.begin() ? zooms[0] : *(too_close - 1), viewport);
}

// Centres the view on `box`, then slides it back to show as little as possible outside the level.
void Editor::look_at(Box box) {
    const Box window = View{{}, view.zoom}.covering(viewport.grown(-room_for_handles));
    const Box all = hull(shown().level.bounds, box);
    const Box seen = kept_within(centred_on(window, box), hull(all, centred_on(window, all)));
    view = centred_view(in_pixels(seen.centre()), view.zoom, viewport);
}

}  // namespace coop
