// Showing a mistaken run against the right one: in marks, in words, and in the lines of textbook.cpp that differ.
// Nothing is drawn for a run with no mistake.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lab/mistakes/compared_run.hpp"
#include "lab/overlay_context.hpp"
#include "lab/panels.hpp"
#include "levels/lesson/mistake.hpp"
#include "render/scene.hpp"

namespace coop {

struct SourceLine {
    int number = 0;
    std::string_view text;  ///< Indented only as far as it is within its branch.
};

struct Listing {
    std::vector<SourceLine> at_fault, mended;
};

/// The body of each branch whose `if` names the mistake, and that of the `else` which ends its chain.
Listing listing_of(Mistake mistake);

/// The whole of textbook.cpp, as it was compiled.
std::string_view textbook_source();

/// Its name in the player's language. Commands and files take `name_of`.
std::string mistake_label(Mistake mistake);

/// The method, in a sentence.
std::string method_text(Mistake mistake);

/// Whether, when and how a mistaken run has parted from the right one.
std::string parting_text(const ComparedRun& run);

/// The colours of the right run and of the mistaken one.
constexpr Colour right_run_ink = rgb(0x7dffb0), mistaken_run_ink = rgb(0xff8a80);

/// Whether the grid holds other things than the game's would.
constexpr bool misfiles(Mistake mistake) { return mistake == Mistake::NineCells || mistake == Mistake::StaleGrid; }

/// The right chicken, seen through.
void draw_right_chicken(Canvas& canvas, const Scene& scene, const View& view, const ComparedRun& run, float between);

/// With the overlay off, a line that names the mistake.
void draw_mistake_notice(Canvas& canvas, const ComparedRun& run, std::span<const Rect> chickens = {});

/// On the overlay: the right run's hitboxes, the place where the two parted, and what a mistaken grid holds.
void draw_comparison(const OverlayContext& context, const ComparedRun& run);

/// Where the runs part, and the lines at fault with the mended ones: beside them if there is space, or else under them.
void draw_listing_panel(Panels& panels, const ComparedRun& run);

}  // namespace coop
