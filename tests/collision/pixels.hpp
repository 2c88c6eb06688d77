// Writing and printing points and boxes in pixels.
#pragma once

#include <ostream>

#include "collision/box.hpp"

namespace coop {

inline Fixed fixed(double pixels) { return static_cast<Fixed>(std::lround(pixels * pixel)); }
inline Vec vec(double x, double y) { return {fixed(x), fixed(y)}; }
inline Box box(double x, double y, double w, double h) {
    return from_edges(fixed(x), fixed(y), fixed(x + w), fixed(y + h));
}

inline std::ostream& operator<<(std::ostream& out, Vec v) {
    out.precision(12);
    return out << '(' << to_pixels(v.x) << ", " << to_pixels(v.y) << ')';
}
inline std::ostream& operator<<(std::ostream& out, Box b) { return out << b.corner() << " size " << b.size(); }

}  // namespace coop
