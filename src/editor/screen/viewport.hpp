#pragma once

#include "editor/tools/editor.hpp"
#include "solver/solver.hpp"

namespace coop {

/// The level as the game draws it, and over that the grid, links, paths, problems and whatever the tool is about to do.
/// `solution` may be null.
void draw_viewport(Canvas& canvas, const Editor& editor, const Solution* solution);

/// Where on the level a diagnostic belongs, if anywhere.
std::optional<Box> place_of(const Snapshot& snapshot, const Diagnostic& diagnostic);

Colour colour_of(Severity severity);

/// A round mark with a sign in it.
void draw_badge(Canvas& canvas, Point centre, Colour colour, const std::string& sign);
float badge_size(const Canvas& canvas);

}  // namespace coop
