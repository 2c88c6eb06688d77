// One thing in detail: what it is doing now and why, and where it is. Also rulers for the level's coordinates.
#pragma once

#include <string>
#include <vector>

#include "game/state.hpp"
#include "lab/overlay_context.hpp"
#include "lab/panels.hpp"

namespace coop {

/// Such as "coin at line 3, column 9". One of several chickens goes by its seat.
std::string thing_text(const Level& level, ThingId id, const Seating& seating = seated_in_order);

/// The mover that keeps a gate from shutting or a crumble from coming back, or `nothing`.
ThingId waited_for(const Level& level, const State& state, ThingId id);

/// A line for each fact. None for a thing that never changes.
std::vector<std::string> status_of(const Level& level, const State& state, ThingId id,
                                   const Seating& seating = seated_in_order);

/// The smallest live thing within `reach` of `place`, or `nothing`. One right under it comes first.
ThingId thing_at(const Frame& frame, const Scratch& scratch, Vec place, Fixed reach);

/// Marks the subject as A, its nearest neighbour as B, and its candidates and cells.
void draw_inspected(const OverlayContext& context);
void draw_inspector_panel(const OverlayContext& context, Panels& panels);

/// Rulers along the top and the left of `area`, and the coordinates under the pointer.
void draw_axes(const OverlayContext& context, Rect area, std::optional<Point> pointer);

}  // namespace coop
