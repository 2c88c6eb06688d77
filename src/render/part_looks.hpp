// What shows of a thing's parts: an emitter's spout, what a bale holds, and the line or mark of an attack.
#pragma once

#include "collision/slide.hpp"
#include "render/scenery.hpp"

namespace coop {

/// Where each enemy that is telling or making an attack will strike. It lies on the ground, under the things.
void draw_tells(Canvas& canvas, const View& view, const Frame& frame, int tick);

/// What could stop an attack within `area`. With no `state`, as the level begins.
std::vector<Obstacle> solids_in(const Level& level, const State* state, Box area);

/// The way that an attack would go from `from` to `mark` among `solids`: a charge's line, a leap's arc or a throw's
/// fan.
void draw_attack(Canvas& canvas, const View& view, const Level& level, const Thing& enemy, const Attack& attack,
                 Box from, Vec mark, std::span<const Obstacle> solids, Colour colour);

/// The paths that one volley from `from` would take in its first moments, if nothing were in the way.
void draw_fan(Canvas& canvas, const View& view, const Level& level, const Emitter& emitter, Box from, bool solid,
              Vec aim, Colour colour);

/// A spout on each live emitter that `shows`. It points where the next volley will go, and swells just before it.
void draw_spouts(Canvas& canvas, const View& view, const Frame& frame, const std::function<bool(ThingId)>& shows);

/// On a bale that emits as it bursts: a small picture of what is inside.
void draw_contents(Canvas& canvas, const Level& level, const Thing& thing, Rect box, const Pose& pose);

/// Makes all that was drawn from that command on more transparent.
void fade_from(Canvas& canvas, std::size_t first_command, float opacity);

}  // namespace coop
