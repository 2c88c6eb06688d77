#include "ui/scroller.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/palette.hpp"

namespace coop {
namespace {

constexpr float wheel_notch = 60;
/// A finger that moves less than this is still tapping.
constexpr float drag_slop = 10;

}  // namespace

void Scroller::fit(Rect sight, float content_height) {
    sight_ = sight;
    most_ = std::max(0.F, content_height - sight.h);
    scroll_by(0);
}

void Scroller::scroll_by(float distance) { offset_ = std::clamp(offset_ + distance, 0.F, most_); }

void Scroller::reveal(Rect rect) {
    const Rect wanted = rect.grown(8);
    scroll_by(std::min(std::max(0.F, wanted.bottom() - sight_.bottom()), wanted.y - sight_.y));
}

bool Scroller::handle(const Input& input) {
    if (input.type == Input::PointerUp || input.type == Input::FocusLost) {
        held_at_.reset();
        return std::exchange(dragging_, false);
    }
    if (most_ == 0) return false;
    if (input.type == Input::PointerDown && input.code == mouse::left && sight_.holds(input.at)) {
        held_at_ = input.at.y;
        holds_bar_ = bar().grown(3).holds(input.at);
    }
    if (input.type == Input::PointerMove && held_at_) {
        dragging_ |= std::abs(input.at.y - *held_at_) > drag_slop;
        const float gearing = holds_bar_ ? -most_ / std::max(1.F, sight_.h - bar().h) : 1;
        if (dragging_) scroll_by(gearing * (*std::exchange(held_at_, input.at.y) - input.at.y));
        return dragging_;
    }
    const float page = 0.8F * sight_.h;
    const float by = input.type == Input::Wheel && sight_.holds(input.at)            ? -input.wheel * wheel_notch
                     : input.type == Input::KeyDown && input.code == scan::page_up   ? -page
                     : input.type == Input::KeyDown && input.code == scan::page_down ? page
                                                                                     : 0;
    scroll_by(by);
    return by != 0;
}

Rect Scroller::bar() const {
    const float length = std::max(24.F, sight_.h * sight_.h / (sight_.h + most_));
    return {sight_.right() - 7, sight_.y + (sight_.h - length) * offset_ / most_, 5, length};
}

void Scroller::draw(Canvas& canvas) const {
    if (most_ == 0) return;
    canvas.fill(bar().grown(1), ink::outline, 3.5F);
    canvas.fill(bar(), ink::gold, 2.5F);
}

}  // namespace coop
