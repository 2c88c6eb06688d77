// What finding pairs and running a tick cost, as pictures. The measuring is done elsewhere.
#pragma once

#include <deque>

#include "lab/overlay_context.hpp"
#include "lab/panel_layout.hpp"
#include "language/translate.hpp"

namespace coop {

/// The most things that all pairs is tried on: four and a half million checks a tick.
constexpr std::size_t most_for_all_pairs = 3000;

struct PairingCost {
    Fixed cell = 0;  ///< The size that the grid used, which may not be the one asked for.
    std::uint64_t checks = 0;
    double seconds = 0;
};

/// One tick's boxes, paired in several ways.
struct BroadphaseCosts {
    std::size_t boxes = 0;
    Fixed cell_asked_for = 0;
    PairingCost grid;
    std::optional<PairingCost> all_pairs;  ///< Missing if the crowd is too large.
    std::vector<PairingCost> by_cell;      ///< By rising cell size.
};

/// Each Stage, and then building the frame's list of things to draw.
constexpr Names<6> stage_names{
    translatable_in("a stage of a tick", "input"), translatable_in("a stage of a tick", "move"),
    // Translators: putting boxes into the grid.
    // Translators: finding pairs of boxes that may meet.
    translatable_in("a stage of a tick", "insert"), translatable_in("a stage of a tick", "pair"),
    // Translators: acting on the collisions.
    // Translators: listing what to draw.
    translatable_in("a stage of a tick", "resolve"), translatable_in("a stage of a tick", "draw list")};
using StageSeconds = std::array<double, stage_names.size()>;
constexpr std::size_t timed_ticks = 96;

void draw_heat(const OverlayContext& context);

/// A line for each box-against-box test in view. Returns whether there were too many to draw them all.
bool draw_pairs(const OverlayContext& context);

void draw_heat_legend(const OverlayContext& context, PanelLayout& layout);
void draw_pairs_legend(const OverlayContext& context, PanelLayout& layout, bool thinned);
void draw_cost_panel(const OverlayContext& context, PanelLayout& layout, const std::optional<BroadphaseCosts>& costs);
void draw_time_panel(PanelLayout& layout, const std::deque<StageSeconds>& ticks);

}  // namespace coop
