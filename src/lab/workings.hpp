// The parts of the overlay that show what is going to happen: routes, links, absent solids and timers.
#pragma once

#include "lab/overlay_context.hpp"

namespace coop {

constexpr Colour route_ink = rgb(0xd7dce8);

/// Each route with its stops, numbered for the inspected thing.
void draw_routes(const OverlayContext& context);

/// A line from each switch to its gates, solid while their colour is on.
void draw_switch_links(const OverlayContext& context);

/// Open gates and gone crumbles, dashed because they stop nothing.
void draw_absent_solids(const OverlayContext& context, Colour colour);

/// The ticks left on each thing's timer.
void draw_timers(const OverlayContext& context);

}  // namespace coop
