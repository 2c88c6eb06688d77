#include "render/inventory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <variant>

namespace coop {

std::string inventory(const Canvas& canvas, float scale) {
    std::string lines;
    Rect sight = canvas.area;
    const auto add = [&](std::string_view kind, Rect whole, std::string name) {
        if (!whole.overlaps(sight)) return;
        const Rect box = whole.clipped(sight);
        std::ranges::replace(name, '\n', ' ');
        lines += fmt::format("{} {:.0f} {:.0f} {:.0f} {:.0f} {}\n", kind, box.x * scale, box.y * scale, box.w * scale,
                             box.h * scale, name);
    };

    add("window", canvas.area, "window");
    for (const Target& target : canvas.targets) add("target", target.rect, target.name);
    for (const Command& command : canvas.commands) {
        if (const auto* clip = std::get_if<Clip>(&command)) {
            sight = clip->rect.clipped(canvas.area);
        } else if (const auto* sprite = std::get_if<Sprite>(&command)) {
            add("sprite", sprite->only.value_or(sprite->to), std::string(sprite->art.name));
        } else if (const auto* text = std::get_if<Text>(&command)) {
            const float width = canvas.measure(text->text, text->size);
            const float before = text->align == Align::Left ? 0 : text->align == Align::Centre ? width / 2 : width;
            add("text", {text->at.x - before, text->at.y - text->size / 2, width, text->size}, text->text);
        }
    }
    return lines;
}

}  // namespace coop
