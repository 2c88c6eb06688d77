#pragma once

#include <optional>

#include "ui/input.hpp"

namespace coop {

/// Shows part of something that is too tall for its place, and moves it by wheel, drag and keys.
class Scroller {
public:
    /// Call whenever the content has been laid out.
    void fit(Rect sight, float content_height);

    /// Returns whether `input` scrolled. A press never does, and the release that ends a drag does, so that a caller
    /// which acts on a release never takes a drag for a click.
    bool handle(const Input& input);

    void scroll_by(float distance);
    /// Scrolls as little as brings `rect`, a place as it is now drawn, into sight.
    void reveal(Rect rect);

    /// How far the content is moved up.
    float offset() const { return offset_; }
    /// How far it could still be scrolled: up for a `way` below 0, and otherwise down.
    float slack(float way) const { return way < 0 ? offset_ : most_ - offset_; }
    Rect sight() const { return sight_; }

    /// A bar at the right edge, if there is more than shows.
    void draw(Canvas& canvas) const;

private:
    Rect bar() const;

    Rect sight_;
    float offset_ = 0, most_ = 0;
    std::optional<float> held_at_;  ///< The pointer's height while it is down.
    bool dragging_ = false;
    bool holds_bar_ = false;  ///< The bar follows the pointer, and so the content goes the other way.
};

}  // namespace coop
