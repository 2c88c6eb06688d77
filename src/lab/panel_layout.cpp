#include "lab/panel_layout.hpp"

#include <tuple>

#include "render/fit_text.hpp"

namespace coop {

Rect Panel::take(float height) {
    y += height;
    return {box.x + padding, y - height, box.w - 2 * padding, height};
}

void Panel::heading(std::string_view text, std::string aside) {
    const Rect row = take();
    const float room = row.w - (aside.empty() ? 0 : canvas.measure(aside, text_size) + padding);
    draw_fitted(canvas, text, {row.x, row.centre().y}, text_size, room, ink::gold);
    canvas.text(std::move(aside), {row.right(), row.centre().y}, text_size, ink::mist, Align::Right);
}

void Panel::labelled(std::string name, std::string_view value, Colour colour) {
    const Rect row = take();
    const float room = row.w - canvas.measure(name, text_size) - padding;
    canvas.text(std::move(name), {row.x, row.centre().y}, text_size, ink::mist);
    draw_fitted(canvas, value, {row.right(), row.centre().y}, text_size, room, colour, Align::Right);
}

void Panel::line(std::string_view text, Colour colour) {
    const Rect row = take();
    draw_fitted(canvas, text, {row.x, row.centre().y}, text_size, row.w, colour);
}

Rect Panel::legend(std::string_view name, std::string value) {
    const Rect row = take();
    const float room = row.w - 30 - (value.empty() ? 0 : canvas.measure(value, text_size) + padding);
    draw_fitted(canvas, name, {row.x + 30, row.centre().y}, text_size, room, ink::white);
    canvas.text(std::move(value), {row.right(), row.centre().y}, text_size, ink::white, Align::Right);
    return {row.x, row.y + 2, 22, row.h - 4};
}

// The best place always lies against the area's edge or another panel, so only those places are tried.
std::optional<Panel> PanelLayout::open(float rows, float width) {
    constexpr float gap = 6;
    const float height = std::ceil(rows * Panel::row_height + Panel::padding);
    std::vector<float> lefts{area_.x, area_.right() - width}, tops{area_.y};
    for (const Rect other : taken_) {
        lefts.push_back(std::ceil(other.right() + gap));
        lefts.push_back(std::floor(other.x - gap - width));
        tops.push_back(std::ceil(other.bottom() + gap));
    }
    const auto rank = [&](Rect r) { return std::tuple(std::min(r.x - area_.x, area_.right() - r.right()), r.y, r.x); };
    std::optional<Rect> best;
    for (const float x : lefts) {
        for (const float y : tops) {
            const Rect place{x, y, width, height};
            if (x < area_.x || y < area_.y || place.right() > area_.right() || place.bottom() > area_.bottom())
                continue;
            if (std::ranges::any_of(taken_, [&](Rect other) { return other.overlaps(place); })) continue;
            if (!best || rank(place) < rank(*best)) best = place;
        }
    }
    if (!best) return std::nullopt;
    taken_.push_back(*best);
    canvas_.fill(*best, ink::night.faded(0.93F), 8);
    return Panel{canvas_, *best};
}

}  // namespace coop
