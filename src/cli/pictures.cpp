#include "cli/pictures.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "platform/disk.hpp"
#include "sdl/picture.hpp"

namespace coop {

int save_picture(const std::string& file, Rect area, float density, const std::function<void(Canvas&)>& draw) {
    const std::string error = write_file(file, take_picture(area, density, draw));
    if (error.empty()) return exit_success;
    print_error(file, error);
    return exit_failure;
}

int save_whole_picture(const std::string& file, Box bounds, const std::function<void(Canvas&, const View&)>& draw) {
    constexpr double longest_side = 8192, most_pixels = 16e6;
    const double w = to_pixels(bounds.w), h = to_pixels(bounds.h);
    const double zoom = std::min({1.0, longest_side / std::max(w, h), std::sqrt(most_pixels / (w * h))});
    const View view{in_pixels(bounds.corner()), static_cast<float>(zoom)};
    const Rect area{0, 0, std::max(1.F, std::round(view.size(bounds.w))),
                    std::max(1.F, std::round(view.size(bounds.h)))};
    return save_picture(file, area, 1, [&](Canvas& canvas) { draw(canvas, view); });
}

}  // namespace coop
