#include "render/allowance.hpp"

#include <algorithm>
#include <cmath>

#include "render/pixels.hpp"

namespace coop {
namespace {

// Costs are in pixels copied, roughly as painting with no GPU charges.
constexpr double allowed_pixels = 12 * screen.w * screen.h;
constexpr double cost_of_a_command = 64, cost_of_a_new_picture = 5'000, cost_of_a_pixel_of_line = 8;

double visible_area(Rect rect, Rect area) {
    const Rect seen = rect.clipped(area);
    return std::max(0.F, seen.w) * std::max(0.F, seen.h);
}

}  // namespace

// Each size of a picture is made from its SVG and kept, so many sizes cost both time and memory.
double Allowance::cost_of_rasterising(const Sprite& sprite) {
    const Placement placed = placement_of(sprite, 1);
    const bool is_new = pictures_.insert({sprite.art.name.data(), placed.w, placed.h}).second;
    return is_new ? cost_of_a_new_picture + 2.0 * placed.w * placed.h : 0;
}

double Allowance::cost_of(const Command& command) {
    if (const auto* sprite = std::get_if<Sprite>(&command))
        return visible_area(sprite->only.value_or(sprite->to), canvas_.area) + cost_of_rasterising(*sprite);
    if (const auto* fill = std::get_if<Fill>(&command)) return visible_area(fill->rect, canvas_.area);
    if (const auto* line = std::get_if<Line>(&command))
        return std::hypot(line->to.x - line->from.x, line->to.y - line->from.y) *
               (line->width + cost_of_a_pixel_of_line);
    if (const auto* text = std::get_if<Text>(&command)) return text->size * text->size;
    return 0;
}

bool Allowance::is_spent() {
    for (; counted_ < canvas_.commands.size() && spent_ <= allowed_pixels; ++counted_)
        spent_ += cost_of_a_command + cost_of(canvas_.commands[counted_]);
    return spent_ > allowed_pixels;
}

bool Allowance::draws_in_full(Rect box, Colour outline) {
    if (!is_spent()) return true;
    constexpr float width = 2;
    const Rect seen = box.clipped(canvas_.area.grown(width));
    if (spent_on_outlines_ > allowed_pixels || seen.w <= 0 || seen.h <= 0) return false;
    const PixelRect place = to_pixels(seen, 1);
    if (!outlined_.insert({place.x, place.y, place.w, place.h}).second) return false;
    spent_on_outlines_ += 4 * cost_of_a_command + 2 * width * (seen.w + seen.h);
    canvas_.frame(seen, outline, width);
    return false;
}

}  // namespace coop
