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

protected:
    /// Whether `input` is a press bound to `action`. Enter, the arrows, A and B belong to the menu, whatever they are
    /// bound to.
    bool asks_for(Action action, const Input& input) const;
    void restart();
    /// The button that closes the level.
    Button leave_button();
    /// Whether this is a test run, and `input` is a key that goes from one straight back to the editor.
    bool asks_for_editor(const Input& input) const;
    /// Stacks `buttons` from `first`. Under them go one that keeps a level that came by link or file, and two that
    /// watch and save the run, once it has begun.
    std::vector<Button> column_with_replay(std::vector<Button> buttons, Rect first, float gap);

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
};

class PauseScreen : public LevelMenu {
public:
    PauseScreen(App& app, PlayScreen& play);
    void handle(const Input& input) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    bool may_skip_;
    float growth_ = 0;  ///< How far a long hint has moved the top of the sign up, and the buttons down.
};

}  // namespace coop
