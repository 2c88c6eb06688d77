// A screen is laid out, not placed: it describes itself as rows and columns of elements, and is given their places for
// whatever width there is. Text never shrinks. It wraps, and what then does not fit scrolls.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "render/canvas.hpp"
#include "render/palette.hpp"

namespace coop {

/// The usual space between elements.
constexpr float usual_gap = 10;

struct Button {
    std::string label;
    Rect rect;  ///< Filled in by the layout.
    std::function<void()> choose;
    std::string value;                                       ///< Shown on the right, if there is one.
    std::function<void(int)> adjust;                         ///< Left and right change the value, if this is set.
    std::function<void(Canvas&, Rect, bool selected)> draw;  ///< In place of the usual look.
    bool is_open = false;                                    ///< It is the tab whose page is showing.
    std::string help;  ///< For a screen that shows a tip while the pointer is on it.
};

using DrawIn = std::function<void(Canvas& canvas, Rect place)>;

/// Elements that have been given their places.
struct Layout {
    struct Picture {
        Rect rect;
        DrawIn paint;
    };
    std::vector<Picture> pictures;  ///< From back to front.
    std::vector<Button> buttons;

    void add(Layout other, Point moved_by = {});
    /// Draws the pictures that are in sight, but not the buttons.
    void paint(Canvas& canvas, Rect sight) const;
};

struct Element {
    /// Adds itself to `layout` at the top of `across`, whose height means nothing, and returns its own height. `canvas`
    /// is only for measuring.
    using Place = std::function<float(const Canvas& canvas, Rect across, Layout& layout)>;

    Element() = default;  ///< Nothing. A column or a row leaves it out.
    explicit Element(Place place) : place(std::move(place)) {}
    Element(Button button);  // NOLINT(google-explicit-constructor): so that a list of elements can hold buttons.

    Place place;
    float width = 0;  ///< In a `line`. With 0 it has an equal share of what the others leave.
};
using Elements = std::vector<Element>;

inline Elements as_elements(const std::vector<Button>& buttons) { return {buttons.begin(), buttons.end()}; }

/// Wrapped text. Nothing if it is empty.
Element paragraph(std::string text, TextStyle style = TextStyle::Body, Colour colour = ink::outline,
                  Align align = Align::Centre);

/// A paragraph for words of any length, such as a player's name for a level. It is cut after about four lines.
Element excerpt(std::string text, TextStyle style = TextStyle::Body, Colour colour = ink::outline,
                Align align = Align::Centre);

/// Large wrapped text with a dark rim, which reads on any background.
Element heading(std::string text, TextStyle style = TextStyle::Heading);

/// A note on a dark lozenge, such as which keys do what.
Element footnote(std::string words);

/// Takes a place in a `line`, and shows nothing. With no width it takes its share.
Element space(float width = 0);

Element drawing(float height, DrawIn paint);
/// As wide as there is space for, up to `most_width`, and `aspect` times as wide as it is high.
Element picture(float aspect, float most_width, DrawIn paint);

/// A sprite in a square of that size, for a `line`.
Element icon_of(Art art, float size, Colour tint = {});

/// A canvas of a desktop's shape, such as a level's thumbnail, in a dark frame. It may be null.
Element framed(std::shared_ptr<const Canvas> shown, float most_width);

/// A square button with an arrow that points left for a `way` below 0, and otherwise right. Its label is not drawn.
Element arrow_button(Button button, int way);

/// A button whose face is `content`. Its label is not drawn, but is its name.
Element card(Button button, Element content);

Element column(Elements elements, float gap = usual_gap);

/// Side by side, each centred on the tallest.
Element line(Elements elements, float gap = usual_gap);
Element with_width(float width, Element element);

/// Equal cells, as many to a row as can each have `least_width`, which grows with the size of text. Buttons in one row
/// take the same height.
Element grid(Elements elements, float least_width, float gap = usual_gap);

/// A grid whose cells are no wider for being few.
Element gallery(Elements elements, float least_width, float gap = usual_gap);

/// Buttons in rows, each wide enough for the longest label.
Element tab_bar(std::vector<Button> tabs);

/// On a wooden sign.
Element on_a_sign(Element content);
/// On a rounded patch of colour.
Element on_a_stripe(Colour colour, Element content);
Element padded(float margin, Element content);

/// No wider than `most_width`, which grows with the size of text, and centred.
Element at_most(float most_width, Element content);

/// The height that `element` would have.
float height_of(const Element& element, const Canvas& canvas, float width);

/// Lays it out at the top of `across` and draws it, for an element with no buttons. Returns its height.
float draw_element(Canvas& canvas, const Element& element, Rect across);

/// A button's usual look.
void draw_plain_button(Canvas& canvas, const Button& button, bool selected);

/// Which way a press at that place of an adjustable button turns its value: -1 or 1.
int adjustment_at(const Canvas& canvas, const Button& button, Point at);

}  // namespace coop
