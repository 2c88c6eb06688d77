#include "ui/layout.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr float button_padding = 10;

/// The width in which `text` wraps with no word broken, and not into a word a line.
float least_width_of(const Canvas& canvas, std::string_view text, float size) {
    float widest = std::min(canvas.measure(text, size), 6 * size);
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t end = std::min(text.find(' ', from), text.size());
        widest = std::max(widest, canvas.measure(text.substr(from, end - from), size));
        from = end + 1;
    }
    return widest;
}

/// Where the parts of a plain button go. The value stands beside the label if both fit, and otherwise under it.
struct ButtonFace {
    ButtonFace(const Canvas& canvas, const Button& button, float width) : size(canvas.size_of(TextStyle::Label)) {
        const float inner = width - 2 * button_padding;
        const float arrows = button.adjust ? 2 * least_target : 0;
        // Every value has the same space unless it needs more, so that the arrows stay under a finger that repeats.
        const float wanted =
            button.value.empty()
                ? 0
                : std::max((canvas.is_small() ? 4.F : 5.5F) * size, canvas.measure(button.value, size) + 8) + arrows;
        const bool beside = button.value.empty() || wanted + least_width_of(canvas, button.label, size) + 14 <= inner;
        const float label_width = beside && wanted > 0 ? inner - wanted - 8 : inner;
        label = {button_padding + (button.value.empty() ? 0 : 6), 0, label_width - (button.value.empty() ? 0 : 6), 0};
        label.h = canvas.height_of(button.label, size, label.w);
        value = {beside ? width - button_padding - wanted : button_padding, beside ? 0 : label.h,
                 beside ? wanted : inner, 0};
        words_of_value = {value.x + arrows / 2, value.y, value.w - arrows, 0};
        value.h = words_of_value.h = canvas.height_of(button.value, size, words_of_value.w);
        if (beside) label.h = value.h = words_of_value.h = std::max(label.h, value.h);
    }
    float height() const { return std::max(label.bottom(), value.bottom()); }

    float size;
    Rect label, value, words_of_value;  ///< From the top of the words, and the button's left edge.
};

Element text_element(std::string text, TextStyle style,
                     std::function<void(Canvas&, const std::string&, float size, Rect)> draw) {
    if (text.empty()) return {};
    return Element(
        [text = std::move(text), style, draw = std::move(draw)](const Canvas& canvas, Rect across, Layout& layout) {
            const float size = canvas.size_of(style);
            across.h = canvas.height_of(text, size, across.w);
            layout.pictures.push_back({across, [=](Canvas& on, Rect rect) { draw(on, text, size, rect); }});
            return across.h;
        });
}

/// The items of a footer are set apart by wide spaces, which are where it is best broken.
std::string an_item_a_line(std::string text) {
    for (std::size_t at = 0; (at = text.find("   ", at)) != std::string::npos;)
        text.replace(at, text.find_first_not_of(' ', at) - at, "\n");
    return text;
}

/// Lays out a row of cells, and returns the height of the tallest.
float place_row(const Canvas& canvas, std::span<const Element> cells, const std::vector<Rect>& places, bool stretch,
                Layout& layout) {
    std::vector<std::pair<Layout, float>> laid(cells.size());
    float tallest = 0;
    for (std::size_t n = 0; n < cells.size(); ++n) {
        laid[n].second = cells[n].place(canvas, places[n], laid[n].first);
        tallest = std::max(tallest, laid[n].second);
    }
    for (auto& [cell, height] : laid) {
        const bool is_one_button = cell.buttons.size() == 1 && cell.pictures.empty();
        const bool stays_square = is_one_button && cell.buttons[0].rect.w == height;
        if (is_one_button && !stays_square) cell.buttons[0].rect.h = height = tallest;
        layout.add(std::move(cell), {0, stretch ? 0 : std::round((tallest - height) / 2)});
    }
    return tallest;
}

void drop_empty(Elements& elements) {
    std::erase_if(elements, [](const Element& element) { return !element.place; });
}

Element in_rows(Elements elements, float least_width, std::size_t most_columns, float gap) {
    if (elements.empty()) return {};
    return Element([elements = std::move(elements), least_width, most_columns, gap](const Canvas& canvas, Rect across,
                                                                                    Layout& layout) {
        const auto fitting = static_cast<std::size_t>((across.w + gap) / (least_width * canvas.text_scale + gap));
        const std::size_t columns = std::clamp<std::size_t>(fitting, 1, most_columns);
        const float pitch = (across.w + gap) / static_cast<float>(columns), top = across.y;
        for (std::span<const Element> rest = elements; !rest.empty();
             rest = rest.subspan(std::min(columns, rest.size()))) {
            std::vector<Rect> places;
            for (std::size_t n = 0; n < columns; ++n)
                places.push_back({across.x + pitch * static_cast<float>(n), across.y, pitch - gap, 0});
            across.y += place_row(canvas, rest.first(std::min(columns, rest.size())), places, true, layout) + gap;
        }
        return across.y - gap - top;
    });
}

}  // namespace

void Layout::add(Layout other, Point moved_by) {
    for (Picture& each : other.pictures) pictures.push_back({each.rect + moved_by, std::move(each.paint)});
    for (Button& button : other.buttons) {
        button.rect = button.rect + moved_by;
        buttons.push_back(std::move(button));
    }
}

void Layout::paint(Canvas& canvas, Rect sight) const {
    for (const Picture& each : pictures) {
        if (each.rect.overlaps(sight)) each.paint(canvas, each.rect);
    }
}

Element::Element(Button button)
    : place([button = std::move(button)](const Canvas& canvas, Rect across, Layout& layout) {
          across.h = std::max(least_target, std::round(ButtonFace(canvas, button, across.w).height() + 12));
          layout.buttons.emplace_back(button).rect = across;
          return across.h;
      }) {}

Element paragraph(std::string text, TextStyle style, Colour colour, Align align) {
    return text_element(std::move(text), style,
                        [colour, align](Canvas& canvas, const std::string& words, float size, Rect rect) {
                            draw_paragraph(canvas, words, rect, size, colour, align);
                        });
}

Element excerpt(std::string text, TextStyle style, Colour colour, Align align) {
    if (text.empty()) return {};
    return Element([text = std::move(text), style, colour, align](const Canvas& canvas, Rect across, Layout& layout) {
        return paragraph(canvas.shortened(text, canvas.size_of(style), 4 * across.w), style, colour, align)
            .place(canvas, across, layout);
    });
}

Element heading(std::string text, TextStyle style) {
    return text_element(std::move(text), style, [](Canvas& canvas, const std::string& words, float size, Rect rect) {
        Point centre{rect.centre().x, rect.y + size * line_spacing / 2};
        for (const std::string& each : canvas.wrap(words, size, rect.w)) {
            draw_heading(canvas, each, centre, size);
            centre.y += size * line_spacing;
        }
    });
}

Element footnote(std::string words) {
    if (words.empty()) return {};
    return Element([whole = std::move(words)](const Canvas& canvas, Rect across, Layout& layout) {
        const float size = canvas.size_of(TextStyle::Note), wanted = canvas.measure(whole, size) + 38;
        const float width = std::min(across.w, wanted);
        const std::string text = wanted > across.w ? an_item_a_line(whole) : whole;
        const float height = canvas.height_of(text, size, width - 36) + 10;
        layout.pictures.push_back(
            {{across.centre().x - width / 2, across.y, width, height}, [text, size](Canvas& on, Rect rect) {
                 on.fill(rect, ink::outline.faded(0.85F), 15);
                 draw_paragraph(on, text, {rect.x + 18, rect.y + 5, rect.w - 36, rect.h - 10}, size, ink::cream,
                                Align::Centre);
             }});
        return height;
    });
}

Element drawing(float height, DrawIn paint) {
    return Element([height, paint = std::move(paint)](const Canvas&, Rect across, Layout& layout) {
        layout.pictures.push_back({{across.x, across.y, across.w, height}, paint});
        return height;
    });
}

Element space(float width) {
    return with_width(width, Element([](const Canvas&, Rect, Layout&) { return 0.F; }));
}

Element picture(float aspect, float most_width, DrawIn paint) {
    return Element([=, paint = std::move(paint)](const Canvas&, Rect across, Layout& layout) {
        const float width = std::min(across.w, most_width);
        layout.pictures.push_back({{across.centre().x - width / 2, across.y, width, width / aspect}, paint});
        return std::round(width / aspect);
    });
}

Element icon_of(Art art, float size, Colour tint) {
    return with_width(size, picture(1, size, [=](Canvas& canvas, Rect rect) { canvas.sprite({art, rect, tint}); }));
}

Element framed(std::shared_ptr<const Canvas> shown, float most_width) {
    return padded(2, picture(16.F / 9, most_width, [shown = std::move(shown)](Canvas& canvas, Rect rect) {
                      canvas.fill(rect.grown(2), ink::outline);
                      if (shown) canvas.commands.emplace_back(Inset{shown, rect});
                  }));
}

Element arrow_button(Button button, int way) {
    button.draw = [way](Canvas& canvas, Rect rect, bool selected) {
        draw_button(canvas, rect, selected);
        canvas.sprite({.art = {"arrow"}, .to = around(rect.centre(), 24, 24), .flip = way < 0});
    };
    return with_width(least_target, Element([button = std::move(button)](const Canvas&, Rect across, Layout& layout) {
                          layout.buttons.emplace_back(button).rect = {across.x, across.y, least_target, least_target};
                          return least_target;
                      }));
}

Element card(Button button, Element content) {
    return Element([button = std::move(button), face = padded(8, std::move(content))](const Canvas& canvas, Rect across,
                                                                                      Layout& layout) {
        Button& placed = layout.buttons.emplace_back(button);
        placed.rect = {across.x, across.y, across.w, std::max(least_target, height_of(face, canvas, across.w))};
        placed.draw = [face](Canvas& on, Rect rect, bool selected) {
            draw_button(on, rect, selected);
            draw_element(on, face, rect);
        };
        return placed.rect.h;
    });
}

Element column(Elements elements, float gap) {
    drop_empty(elements);
    if (elements.empty()) return {};
    return Element([elements = std::move(elements), gap](const Canvas& canvas, Rect across, Layout& layout) {
        const float top = across.y;
        for (const Element& element : elements) across.y += element.place(canvas, across, layout) + gap;
        return across.y - gap - top;
    });
}

Element with_width(float width, Element element) {
    element.width = width;
    return element;
}

Element line(Elements elements, float gap) {
    drop_empty(elements);
    if (elements.empty()) return {};
    return Element([elements = std::move(elements), gap](const Canvas& canvas, Rect across, Layout& layout) {
        float left_over = across.w + gap;
        for (const Element& element : elements) left_over -= element.width + gap;
        const auto sharers = static_cast<float>(std::ranges::count(elements, 0.F, &Element::width));
        std::vector<Rect> places;
        for (const Element& element : elements) {
            places.push_back({across.x, across.y, element.width > 0 ? element.width : left_over / sharers, 0});
            across.x += places.back().w + gap;
        }
        return place_row(canvas, elements, places, false, layout);
    });
}

Element grid(Elements elements, float least_width, float gap) {
    drop_empty(elements);
    const std::size_t count = elements.size();
    return in_rows(std::move(elements), least_width, count, gap);
}

Element gallery(Elements elements, float least_width, float gap) {
    drop_empty(elements);
    return in_rows(std::move(elements), least_width, SIZE_MAX, gap);
}

Element tab_bar(std::vector<Button> tabs) {
    if (tabs.empty()) return {};
    return Element([tabs = std::move(tabs)](const Canvas& canvas, Rect across, Layout& layout) {
        float widest = 0;
        for (const Button& tab : tabs)
            widest = std::max(widest, canvas.measure(tab.label, canvas.size_of(TextStyle::Label)));
        const float each = std::min((widest + 2 * button_padding + 2) / canvas.text_scale, 260.F);
        return at_most(static_cast<float>(tabs.size()) * std::max(each + 6, 200.F), grid(as_elements(tabs), each, 6))
            .place(canvas, across, layout);
    });
}

Element padded(float margin, Element content) {
    if (!content.place) return {};
    return Element([margin, content = std::move(content)](const Canvas& canvas, Rect across, Layout& layout) {
        return content.place(canvas, across.grown(-margin), layout) + 2 * margin;
    });
}

Element on_a_sign(Element content) {
    if (!content.place) return {};
    return Element([content = std::move(content)](const Canvas& canvas, Rect across, Layout& layout) {
        constexpr float rim = 4;
        const std::size_t sign = layout.pictures.size();
        layout.pictures.push_back({across.grown(-rim), draw_sign});
        const float height = padded(canvas.is_small() ? 14 : 24, content).place(canvas, across, layout);
        layout.pictures[sign].rect.h = height - 2 * rim;
        return height + rim;
    });
}

Element on_a_stripe(Colour colour, Element content) {
    return Element([colour, content = std::move(content)](const Canvas& canvas, Rect across, Layout& layout) {
        const std::size_t stripe = layout.pictures.size();
        layout.pictures.push_back({across, [colour](Canvas& on, Rect rect) { on.fill(rect, colour, 8); }});
        const float height = content.place(canvas, across, layout);
        return layout.pictures[stripe].rect.h = height;
    });
}

Element at_most(float most_width, Element content) {
    if (!content.place) return {};
    return Element([most_width, content = std::move(content)](const Canvas& canvas, Rect across, Layout& layout) {
        const float width = std::min(across.w, most_width * canvas.text_scale);
        return content.place(canvas, {std::round(across.centre().x - width / 2), across.y, width, 0}, layout);
    });
}

float height_of(const Element& element, const Canvas& canvas, float width) {
    Layout unused;
    return element.place ? element.place(canvas, {0, 0, width, 0}, unused) : 0;
}

float draw_element(Canvas& canvas, const Element& element, Rect across) {
    Layout layout;
    const float height = element.place ? element.place(canvas, across, layout) : 0;
    layout.paint(canvas, canvas.area);
    return height;
}

void draw_plain_button(Canvas& canvas, const Button& button, bool selected) {
    const ButtonFace face(canvas, button, button.rect.w);
    const Point origin{button.rect.x, button.rect.centre().y - face.height() / 2};
    draw_button(canvas, button.rect, selected);
    if (button.is_open) canvas.fill(button.rect.grown(selected ? -6.F : -2.5F), ink::barn, selected ? 8 : 11.5F);
    draw_paragraph(canvas, button.label, face.label + origin, face.size, button.is_open ? ink::white : ink::outline,
                   button.value.empty() ? Align::Centre : Align::Left);
    draw_paragraph(canvas, button.value, face.words_of_value + origin, face.size, ink::outline, Align::Centre);
    if (!button.adjust) return;
    const Rect value = face.value + origin;
    canvas.sprite(
        {.art = {"arrow"}, .to = around({value.x + least_target / 2, value.centre().y}, 22, 22), .flip = true});
    canvas.sprite({{"arrow"}, around({value.right() - least_target / 2, value.centre().y}, 22, 22)});
}

int adjustment_at(const Canvas& canvas, const Button& button, Point at) {
    const Rect value = ButtonFace(canvas, button, button.rect.w).value + button.rect.corner();
    return at.x >= value.x - button_padding && at.x < value.centre().x ? -1 : 1;
}

}  // namespace coop
