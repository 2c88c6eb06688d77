#pragma once

#include <functional>

#include "ui/screen_stack.hpp"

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

}  // namespace coop
