#pragma once

#include "editor/panels/control.hpp"
#include "editor/panels/list_card.hpp"
#include "solver/solver.hpp"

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

}  // namespace coop
