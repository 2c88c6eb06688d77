// Why a mover ended where it did: the move that it wanted, the move that it made, and what it hit.
#pragma once

#include <vector>

#include "game/events.hpp"
#include "game/scratch.hpp"
#include "game/state.hpp"
#include "lab/overlay_context.hpp"
#include "lab/panels.hpp"
#include "render/scenery.hpp"

namespace coop {

/// What a mover met in the last tick, as Blocked, PushedOut and Overlapped events with its own box in `chicken`.
/// A tick reports only the chicken's, so any other mover's are read back from the path that it took.
std::vector<Event> contacts_of(const Frame& frame, const Scratch& scratch, const Mover& mover);

/// On each axis, the shorter way for `a` out of `b`.
Vec penetration(Box a, Box b);

/// The distances that a push-out chose between: on each axis, the shorter way to be clear of every solid. A way that
/// stays within the level counts before one that leaves it.
struct PushDepths {
    Vec depth;
    bool other_leaves_level = false;  ///< The axis that was not chosen has no way out within the level.
};

/// `push` is a PushedOut among a tick's `events`, and `before` is the state that the tick began with.
PushDepths push_depths(const Level& level, const State& before, std::span<const Event> events, const Event& push);

constexpr Colour wanted_ink = rgb(0xffa8dc), actual_ink = rgb(0x9dff8a), normal_ink = rgb(0xffc93c);

/// Every mover in view gets its swept box. The subject also gets its wanted and actual move, its normals and its
/// depths. If it is a chicken or is still, every chicken does.
void draw_moves(const OverlayContext& context);
void draw_moves_panel(const OverlayContext& context, Panels& panels);

}  // namespace coop
