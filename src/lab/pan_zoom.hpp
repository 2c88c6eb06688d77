#pragma once

#include "render/view.hpp"
#include "ui/input.hpp"

namespace coop {

/// The lab's zoom and pan, laid over the camera's view.
class PanZoom {
public:
    /// The zoom is 2 to a power in this range. The steps are few because sprites are rasterised for each size.
    static constexpr int fewest_doublings = -2, most_doublings = 3;

    /// `shown` is the view in `area`. Returns whether `input` zoomed or panned.
    bool handle(const Input& input, const View& shown, Rect area, Box bounds);

    /// Zoomed in, it follows `subject` until it is panned.
    View apply(const View& camera, Point subject, Rect area) const;

    void zoom_by(int doublings) { doublings_ = std::clamp(doublings_ + doublings, fewest_doublings, most_doublings); }
    bool is_plain() const { return doublings_ == 0 && !centre_; }

private:
    void centre_on(const View& view, Point middle, Box bounds);
    bool press(int key, const View& shown, Point middle, Box bounds);

    int doublings_ = 0;
    std::optional<WorldPoint> centre_;
    std::optional<Point> dragged_from_;
};

}  // namespace coop
