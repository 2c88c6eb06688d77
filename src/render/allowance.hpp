// Keeps the cost of a frame to the size of the screen, however large things are and however many lie on each other.
#pragma once

#include <set>
#include <tuple>

#include "render/canvas.hpp"

namespace coop {

/// What one layer of a frame may paint: enough to cover the screen a dozen times, which only a heap uses up.
class Allowance {
public:
    /// It is charged for whatever is added to `canvas` from here on.
    explicit Allowance(Canvas& canvas) : canvas_(canvas), counted_(canvas.commands.size()) {}

    /// Charges for work that leaves nothing on the canvas, by the pixels that could be painted in that time.
    void spend(double pixels) { spent_ += pixels; }
    bool is_spent();

    /// Whether to draw the thing at `box`. If not, this outlines it, so that a heap does not make others invisible.
    bool draws_in_full(Rect box, Colour outline);

private:
    double cost_of(const Command& command);
    double cost_of_rasterising(const Sprite& sprite);

    Canvas& canvas_;
    std::size_t counted_;
    double spent_ = 0, spent_on_outlines_ = 0;
    std::set<std::tuple<const char*, int, int>> pictures_;
    std::set<std::tuple<int, int, int, int>> outlined_;
};

}  // namespace coop
