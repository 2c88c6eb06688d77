#include "app/menus/thumbnail.hpp"

#include <algorithm>

#include "render/scenery.hpp"

namespace coop {

std::shared_ptr<const Canvas> thumbnail(const Level& level) {
    const ThingId middle =
        level.count(Kind::Coin) > 0 ? level.first(Kind::Coin) + level.count(Kind::Coin) / 2 : first_chicken;
    const float zoom =
        std::clamp(std::max(screen.w / View{}.size(level.bounds.w), screen.h / View{}.size(level.bounds.h)), 1.5F, 3.F);
    const Box window = View{{}, zoom}.covering(screen);
    auto canvas = std::make_shared<Canvas>();
    draw_start(*canvas,
               {in_pixels(kept_within(centred_on(window, level.things[middle].box), level.bounds).corner()), zoom},
               level);
    return canvas;
}

}  // namespace coop
