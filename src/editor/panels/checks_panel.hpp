#pragma once

#include <span>

#include "editor/panels/keys.hpp"
#include "editor/tools/editor.hpp"
#include "solver/solver.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// The level's problems, and what the solver makes of it. `solution` may be null.
Element checks_panel(Editor& editor, const Solution* solution);

/// "No problems", or how many there are.
std::string problem_count(const Snapshot& snapshot);

/// The first `most` of a level's errors, each with its line and a caret, for a dark background.
Element error_list(const std::string& title, std::span<const Diagnostic> diagnostics, std::size_t most);

/// As many of them as fit a panel along the bottom of the window. Its background fades while it is over `chickens`.
void draw_problems(Canvas& canvas, const std::string& title, std::span<const Diagnostic> diagnostics,
                   std::span<const Rect> chickens = {});

}  // namespace coop
