#pragma once

#include "ui/input.hpp"

namespace coop {

class ScreenStack;

/// One thing that fills the window: a menu, a level being played, the editor.
class Screen {
public:
    explicit Screen(ScreenStack& screens) : screens(screens) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// It has been opened, or the screen over it has closed. Keys may have gone up or down while it got no input.
    virtual void come_to_top() {}
    /// Only the top screen gets input.
    virtual void handle(const Input& input) = 0;
    /// Called on every screen that is showing. Returns whether it now looks different, and so should be drawn again.
    virtual bool update(double /*seconds*/, bool /*on_top*/) { return false; }
    virtual void draw(Canvas& canvas) = 0;

    /// Whether the screen below shows through.
    virtual bool is_see_through() const { return false; }
    /// Whether it is in motion and needs every frame. Otherwise the loop sleeps between inputs.
    virtual bool is_animated() const { return false; }
    /// Whether a text field has the keyboard. Only then is text input on, as an input method would swallow keys.
    virtual bool wants_text() const { return false; }
    /// Where that field's caret is, so that an input method can list its candidates beside it.
    virtual Rect text_caret() const { return {}; }
    /// Whether the pointer stays in sight even while the screen is in motion.
    virtual bool wants_pointer() const { return false; }
    /// The window's close button was pressed. Return false to stay, having asked the player something first.
    virtual bool may_quit() { return true; }
    /// The window has lost the focus or may be closing, so there may be no more frames: write what would be lost.
    /// Every open screen is told, and goes on as it was.
    virtual void settle() {}
    /// It is about to go, perhaps because the program is ending: write what is unsaved.
    virtual void leave() {}

protected:
    ScreenStack& screens;
};

}  // namespace coop
