#pragma once

#include "app/app.hpp"
#include "ui/controls.hpp"

namespace coop {

class PlayScreen;

/// A menu that comes up over a level.
class LevelMenu : public AppMenu {
public:
    LevelMenu(App& app, PlayScreen& play);
    bool is_see_through() const override { return true; }
    Joining joining() const override { return Joining::InCompany; }

protected:
    /// Whether `input` is a press bound to `action`. Enter, the arrows, A and B belong to the menu, whatever they are
    /// bound to.
    bool asks_for(Action action, const Input& input) const;
    void restart();
    /// The button that closes the level.
    Button leave_button();
    /// Whether this is a test run, and `input` is a key that goes from one straight back to the editor.
    bool asks_for_editor(const Input& input) const;
    /// The button that skips the level, after asking.
    Button skip_button();
    /// A sign with `about` over `buttons`, or beside them on a screen that is wide but low. Under the buttons go one
    /// that keeps a level that came by link or file, and two that watch and save the run, once it has begun.
    Element menu_sign(Element about, Elements buttons);
    Element level_name(TextStyle style, Colour colour) const;
    void draw_behind(Canvas& canvas) override;

    PlayScreen& play_;
    bool can_keep_;
};

/// A menu that comes up when a run has ended.
class EndMenu : public LevelMenu {
public:
    using LevelMenu::LevelMenu;
    void handle(const Input& input) override;

protected:
    void back() override;
    /// A time or a score, very large, after its icon.
    static Element figure(Art icon, const std::string& text);
    /// Who won, if this was a race.
    Element race_result() const;
};

class PauseScreen : public LevelMenu {
public:
    PauseScreen(App& app, PlayScreen& play);
    void handle(const Input& input) override;

protected:
    Page page() override;

private:
    bool may_skip_;
};

}  // namespace coop
