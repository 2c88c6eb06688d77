// What surrounds the stage: the palette on the left, and the settings and problems on the right.
#pragma once

#include "editor/editor.hpp"
#include "editor/panels/settings.hpp"
#include "solver/solver.hpp"

namespace coop {

/// Something to click. Like a menu's buttons, these are listed afresh whenever they are needed.
struct Control {
    std::string name;
    Rect rect;
    std::string help;  ///< Shown while the pointer is on it.
    std::function<void()> choose;
    std::function<void(Canvas&, Rect, bool pointed)> draw;
};

/// A button of the top bar, with its shortcut under its name.
Control bar_button(std::string name, std::string shortcut, std::string help, std::function<void()> choose,
                   bool on = false, bool enabled = true);

class Panels {
public:
    explicit Panels(Editor& editor) : editor_(editor) {}

    std::vector<Control> controls();
    /// What lies behind the controls. `solution` may be null.
    void draw(Canvas& canvas, const Solution* solution) const;
    void scroll(Point at, int rows);
    /// Turns to the Thing page when something has just been selected, and away from it when nothing is.
    void follow_selection();

    // Typing a setting's value.
    bool is_typing() const { return typing_.has_value(); }
    void type(std::string_view text);
    void rub_out();
    /// Lets typing add to the old value instead of replacing it.
    void keep_typed() { typing_->untouched = false; }
    /// If the value is refused, typing goes on with the reason shown, and this returns false.
    bool accept();
    void stop_typing() { typing_.reset(); }
    /// Accepts, and goes on to the next setting that takes typing.
    void type_next();
    const std::string& complaint() const { return complaint_; }

private:
    struct Typing {
        Setting setting;
        std::string text;
        bool untouched = true;  ///< The old value is all selected, so the first key replaces it.
    };

    void add_palette(std::vector<Control>& controls);
    void add_settings(std::vector<Control>& controls);
    void add_problems(std::vector<Control>& controls);
    void choose(const Setting& setting, int way);
    void draw_setting(Canvas& canvas, const Setting& setting, Rect row, bool pointed) const;
    std::vector<Setting> settings() const { return settings_on(page_, editor_.shown(), editor_.selection); }

    Editor& editor_;
    Page page_ = Page::Level;
    bool had_selection_ = false;
    std::size_t first_brush_row_ = 0, first_setting_ = 0, first_problem_ = 0;
    std::optional<Typing> typing_;
    std::string complaint_;
};

}  // namespace coop
