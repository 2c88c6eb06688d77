#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "language/translate.hpp"
#include "ui/layout.hpp"
#include "ui/screen.hpp"
#include "ui/scroller.hpp"

namespace coop {

/// What a menu shows. The heading goes at the top, the footer at the bottom, and the body between them. If that is too
/// tall, all three scroll.
struct Page {
    std::string heading;
    Element body;
    std::string footer;
    bool has_back = false;  ///< An arrow named "Back" stands beside the heading. It is the last of the buttons.
    bool at_top = false;    ///< The body follows the heading, as a list does, and is not centred in the space left.
};

/// The footer that names the controls of that device. A touch screen seldom needs one.
inline std::string footer_for(Device device, const std::string& keys, const std::string& gamepad,
                              const std::string& touch = "") {
    return device == Device::Keyboard ? keys : device == Device::Gamepad ? gamepad : touch;
}

/// The space between a page and the edges of the canvas.
inline float page_margin(const Canvas& canvas) { return canvas.is_small() ? 10 : 18; }

/// A screen of buttons, for keyboard, pointer and gamepad alike. Arrows, Enter and Esc work whatever the bindings are.
/// The page is made afresh whenever it is needed, so it cannot go stale.
class Menu : public Screen {
public:
    using Screen::Screen;
    void handle(const Input& input) override;
    TouchNeeds touch_needs() const override { return {.has_own_way_back = true}; }
    void draw(Canvas& canvas) override;

    /// Where they now are, which may be out of sight.
    std::vector<Button> buttons() { return lay_out().buttons; }
    /// Selects that button, and scrolls it into sight.
    void select(std::size_t button);
    std::size_t selected = 0;

protected:
    virtual Page page() = 0;
    /// Draws what lies behind the page, and does not scroll.
    virtual void draw_behind(Canvas& canvas) = 0;
    virtual void back() { screens.close(); }
    virtual void move(Point way, const std::vector<Button>& all);

private:
    void point(const Input& input, const std::vector<Button>& all);
    void choose(const Button& button, int adjustment);
    Element top_of(const Page& page);
    Layout lay_out();

    Scroller scroller_;
    std::optional<std::size_t> pressed_;   ///< The button that the pointer went down on.
    std::optional<std::size_t> revealed_;  ///< The selection, as it was when it was last scrolled to.
};

}  // namespace coop
