// What the overlay says of a thing's parts: what it waits for, when it emits, and where it is in its attacks.
#pragma once

#include "lab/overlay_context.hpp"

namespace coop {

/// A line for each part that is doing something. None for a thing with no parts.
std::vector<std::string> part_status(const Level& level, const State& state, ThingId id);

/// The first of those lines, as a tag on each thing in view. Neighbours that would hide each other share one.
void draw_part_tags(const OverlayContext& context);

}  // namespace coop
