// What finding pairs and running a tick cost, measured and drawn. Time is read here, so the game needs no clock.
#pragma once

#include <chrono>
#include <deque>

#include "lab/overlay_context.hpp"
#include "lab/panels.hpp"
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
    std::size_t boxes = 0, filed_apart = 0;
    Fixed cell_asked_for = 0;
    PairingCost grid;
    std::optional<PairingCost> all_pairs;  ///< Missing if there are too many boxes.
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

/// The last tick's checks. An overloaded tick gave up before it had made them all.
std::string checks_text(const OverlayContext& context);
/// Why a grid can make more checks than there are pairs.
std::string repeated_checks_text();

void draw_heat(const OverlayContext& context);

/// A line for each box-against-box test in view. Returns whether there were too many to draw them all.
bool draw_pairs(const OverlayContext& context);

void draw_heat_legend(const OverlayContext& context, Panels& panels);
void draw_pairs_legend(const OverlayContext& context, Panels& panels, bool thinned);
void draw_cost_panel(const OverlayContext& context, Panels& panels, const std::optional<BroadphaseCosts>& costs);
void draw_time_panel(Panels& panels, const std::deque<StageSeconds>& ticks);

/// The sizes that `[` and `]` go through, and that `measure_broadphases` tries.
constexpr std::array<Fixed, 14> cell_sizes{px(8),   px(12),  px(16),  px(24),  px(32),  px(48),  px(64),
                                           px(100), px(150), px(200), px(300), px(400), px(600), px(800)};

class Stopwatch {
public:
    /// The seconds since it was made or last asked.
    double lap();

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

/// Times the stages of the ticks that it is attached to.
class StageTimer {
public:
    /// Call just before a tick, and `detach` just after.
    void attach(Scratch& scratch);
    void detach(Scratch& scratch);
    void note_drawing(double seconds);

    const std::deque<StageSeconds>& ticks() const { return ticks_; }

private:
    Stopwatch watch_;
    StageSeconds running_{};
    std::deque<StageSeconds> ticks_;
};

/// Pairs the boxes of the tick in `scratch` again, with the game's own broad phases, leaving `scratch` alone.
BroadphaseCosts measure_broadphases(const Scratch& scratch, Fixed cell);

}  // namespace coop
