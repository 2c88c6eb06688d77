// Writing panels and finding them places, and the two that explain: the lab's keys, and a scene's hint.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/level.hpp"
#include "lab/layers.hpp"
#include "render/palette.hpp"
#include "ui/scroller.hpp"

namespace coop {

/// A part of a panel that turns a layer on or off, or goes to a tick.
struct PanelLink {
    std::string name;
    Rect rect;
    std::optional<Layer> layer;
    std::optional<std::int32_t> tick;
};

/// A dark box that is filled from the top, and is as tall as what is written in it. Until it has a place, it is drawn
/// on a canvas of its own.
struct Panel {
    static constexpr float padding = 10;

    Canvas canvas;
    float text_size;
    bool for_thumbs;  ///< A line of text that is a link must be as tall as a button.
    float y = padding / 2;
    std::vector<PanelLink> links;

    float row_height() const { return std::round(1.3F * text_size); }
    float inner_width() const { return canvas.area.w - 2 * padding; }
    float height() const { return std::ceil(y + padding / 2); }

    /// Sets aside the next `rows` of the panel.
    Rect take(float rows = 1);
    /// `left` and `right` on one row if both fit, and otherwise one under the other.
    void row(std::string left, Colour left_ink, std::string right, Colour right_ink, float indent = 0);
    void heading(std::string text, std::string aside = {});
    void labelled(std::string name, std::string value, Colour colour = ink::white);
    /// Wraps if it must.
    void line(std::string text, Colour colour = ink::white, float indent = 0, Align align = Align::Left);
    /// A row of a legend. Returns the small space where its symbol goes.
    Rect legend(std::string name, std::string value = {});
    /// A line that goes to `tick`. Returns where it is.
    Rect link(const std::string& text, Colour colour, std::int32_t tick);
};

/// One frame's panels, as they are written.
class Panels {
public:
    /// With a `sheet_width` they all have that width. Otherwise each has its own, up to `most_width`.
    Panels(const Canvas& canvas, float most_width, std::optional<float> sheet_width = {})
        : canvas_(canvas), most_width_(most_width), sheet_width_(sheet_width) {}

    /// `width` is for the usual size of text, and grows with it.
    Panel& open(float width = 310);
    bool are_in_a_sheet() const { return sheet_width_.has_value(); }

    std::deque<Panel> all;

private:
    const Canvas& canvas_;
    float most_width_;
    std::optional<float> sheet_width_;
};

/// Panels lie along the sides of their area, off each other and off whatever must stay in sight. On a phone, or when
/// they do not all fit, they are stacked in one sheet, which scrolls.
class PanelDock {
public:
    /// `write` may be called twice. A sheet keeps off the first of `keep_clear`.
    void draw(Canvas& canvas, Rect area, std::span<const Rect> keep_clear, std::optional<Point> pointer,
              const std::function<void(Panels&)>& write);
    /// Other panels are wanted, which may fit where these did not.
    void reconsider() { crowded_area_.reset(); }
    void forget_links() { links_.clear(); }

    /// Returns whether `input` was for the panels, and sets `chosen` to a link that it chose.
    bool handle(const Input& input, std::optional<PanelLink>& chosen);

private:
    void draw_sheet(Canvas& canvas, Rect area, Rect keep_clear, const std::function<void(Panels&)>& write);
    void show(Canvas& canvas, Panel& panel, Point at, Rect sight);

    Scroller scroller_;
    std::optional<Rect> crowded_area_;  ///< They did not fit in this, and stay in a sheet so as not to flicker.
    bool sheet_at_start_ = false, pressed_ = false;
    std::vector<PanelLink> links_;
};

/// A button that shows and hides the keys' panel.
void write_layers_button(Panel& panel, Layers layers);

/// A button for each layer, and the keys. Without `in_play`, leaves out those that a replay has no use for.
void draw_keys_panel(Panels& panels, Layers layers, bool in_play);

/// The level's name and hint.
void draw_hint_panel(Panels& panels, const Level& level);

}  // namespace coop
