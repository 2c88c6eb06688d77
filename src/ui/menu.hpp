#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "language/translate.hpp"
#include "ui/screen.hpp"

namespace coop {

struct Button {
    std::string label;
    Rect rect;
    std::function<void()> choose;
    std::string value;                                 ///< Shown on the right, if there is one.
    std::function<void(int)> adjust;                   ///< Left and right change the value, if this is set.
    std::function<void(Canvas&, bool selected)> draw;  ///< In place of the usual look.
};

/// A screen of buttons, for keyboard, mouse and gamepad alike. Arrows, Enter and Esc work whatever the bindings are.
/// The buttons are listed afresh whenever they are needed, so they cannot go stale.
class Menu : public Screen {
public:
    using Screen::Screen;
    void handle(const Input& input) override;
    void draw(Canvas& canvas) override;

    virtual std::vector<Button> buttons() = 0;
    std::size_t selected = 0;

protected:
    virtual void draw_behind(Canvas& canvas) = 0;
    virtual void back() { screens.close(); }
    virtual void move(Point way, const std::vector<Button>& all);

    /// Places `buttons` one under another, starting at `first`.
    static std::vector<Button> column(std::vector<Button> buttons, Rect first, float gap = 12);

private:
    void point(const Input& input, const std::vector<Button>& all);
    void choose(const Button& button, int adjustment);
};

/// Which part of a long list is showing.
struct Pager {
    std::size_t per_page, page = 0;

    std::size_t pages(std::size_t count) const { return std::max<std::size_t>(1, (count + per_page - 1) / per_page); }
    std::size_t first(std::size_t count) const { return std::min(page, pages(count) - 1) * per_page; }
    std::size_t end(std::size_t count) const { return std::min(count, first(count) + per_page); }
    /// A page past the end is taken for the last.
    void turn_to(std::size_t wanted, std::size_t count) { page = std::min(wanted, pages(count) - 1); }
    void show(std::size_t item) { page = item / per_page; }

    /// Adds the button that turns the page, if there is more than one. It calls `turned` afterwards.
    void add_button(
        std::vector<Button>& buttons, std::size_t count, Rect rect, std::function<void()> turned = [] {}) {
        if (pages(count) == 1) return;
        const std::size_t now = first(count) / per_page;
        buttons.push_back({tr("Page {page} of {pages}", {{"page", now + 1}, {"pages", pages(count)}}), rect,
                           [this, next = (now + 1) % pages(count), turned = std::move(turned)] {
                               page = next;
                               turned();
                           }});
    }
};

}  // namespace coop
