#pragma once

#include "editor/panels/cards.hpp"
#include "render/canvas.hpp"
#include "solver/solver.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// The level's problems, and what the solver makes of it.
class ChecksPanel {
public:
    explicit ChecksPanel(Editor& editor) : editor_(editor) {}

    void add_controls(std::vector<Control>& controls);
    /// `solution` may be null.
    void draw(Canvas& canvas, const Solution* solution) const;
    void scroll(Point at, int by) { card_.scroll(at, by, editor_.shown().diagnostics.size()); }

private:
    Editor& editor_;
    ListCard card_{checks_card, checks_card.y + 48, 3};
};

/// The first few of a level's errors, each with its line and a caret, in a panel along the bottom of the window.
/// Its background fades while it is over `chicken`.
void draw_problems(Canvas& canvas, const std::string& heading, std::span<const Diagnostic> diagnostics,
                   Rect chicken = {});

}  // namespace coop
