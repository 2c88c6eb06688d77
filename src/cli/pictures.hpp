// Writing PNG files. Each function reports its own errors and returns an exit status.
#pragma once

#include "render/view.hpp"

namespace coop {

int save_picture(const std::string& file, Rect area, float density, const std::function<void(Canvas&)>& draw);

/// All of `bounds`: pixel for pixel, unless that would make too large a picture.
int save_whole_picture(const std::string& file, Box bounds, const std::function<void(Canvas&, const View&)>& draw);

}  // namespace coop
