#include "editor/panels/keys.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr float key_margin = 6;

const std::string& first_line(const BarKey& key) { return key.face.empty() ? key.name : key.face; }
const std::string& second_line(const Canvas& canvas, const BarKey& key) {
    return key.note.empty() && canvas.device != Device::Touch ? key.shortcut : key.note;
}

float key_width(const Canvas& canvas, const BarKey& key) {
    const float size = canvas.size_of(TextStyle::SmallPrint);
    const float words = std::max(canvas.measure(first_line(key), size), canvas.measure(second_line(canvas, key), size));
    return std::max(least_target, std::ceil(words) + 2 * key_margin + 2);
}

Element key_words(const Canvas& canvas, const BarKey& key) {
    return column({paragraph(first_line(key), TextStyle::SmallPrint),
                   paragraph(second_line(canvas, key), TextStyle::SmallPrint, key.enabled ? ink::soft : ink::outline)},
                  0);
}

Button key_button(const BarKey& key, Rect place) {
    const auto draw = [key](Canvas& canvas, Rect rect, bool pointed) {
        const Element words = key_words(canvas, key);
        canvas.fill(rect,
                    key.on                   ? ink::gold
                    : pointed && key.enabled ? ink::white
                                             : ink::straw.faded(key.enabled ? 1 : 0.45F),
                    10);
        const float width = rect.w - 2 * key_margin;
        draw_element(canvas, words,
                     {rect.x + key_margin, rect.centre().y - height_of(words, canvas, width) / 2, width, 0});
    };
    return {.label = key.name, .rect = place, .choose = key.choose, .draw = draw, .help = key.help};
}

}  // namespace

float width_of(const Canvas& canvas, const std::vector<BarKey>& keys) {
    float width = -tight_gap;
    for (const BarKey& key : keys) width += key_width(canvas, key) + tight_gap;
    return width;
}

Element key_rows(std::vector<BarKey> keys) {
    if (keys.empty()) return {};
    return Element([keys = std::move(keys)](const Canvas& canvas, Rect across, Layout& layout) {
        // The rows are kept alike in length, so that the last is not one key stretched from side to side.
        const float whole_width = width_of(canvas, keys), fair = whole_width / std::ceil(whole_width / across.w);
        float y = across.y;
        for (std::span<const BarKey> rest = keys; !rest.empty();) {
            std::size_t count = 1;
            float used = key_width(canvas, rest[0]);
            while (count < rest.size() && used < fair && used + tight_gap + key_width(canvas, rest[count]) <= across.w)
                used += tight_gap + key_width(canvas, rest[count++]);
            const float extra = (across.w - used) / static_cast<float>(count);
            float x = across.x, height = least_target;
            for (const BarKey& key : rest.first(count)) {
                const float inner = key_width(canvas, key) + extra - 2 * key_margin;
                height = std::max(height, std::round(height_of(key_words(canvas, key), canvas, inner)) + 4);
            }
            for (const BarKey& key : rest.first(count)) {
                layout.buttons.push_back(key_button(key, {x, y, key_width(canvas, key) + extra, height}));
                x = layout.buttons.back().rect.right() + tight_gap;
            }
            y += height + tight_gap;
            rest = rest.subspan(count);
        }
        return y - tight_gap - across.y;
    });
}

}  // namespace coop
