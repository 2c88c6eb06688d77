// How a fight with a boss is shown: which boss the camera and the HUD attend to, its health bar, and its end.
#pragma once

#include <span>
#include <vector>

#include "game/events.hpp"
#include "game/state.hpp"
#include "render/canvas.hpp"

namespace coop {

/// Whether any boss with a health bar is placed in the level.
bool has_a_boss(const Level& level);

/// The live boss that the chickens are up against, or `nothing`. One that the goal asks for comes before a nearer
/// helper.
ThingId boss_at_hand(const Level& level, const State& state);

/// The counts of hits at which an enemy's attacks change, in order. Each begins a phase.
std::vector<std::int32_t> phase_starts(const Level& level, const Thing& enemy);

/// What is left of a boss, with a flag where each later phase begins. A flag is up once its phase is reached, since a
/// lost life takes back no hit.
void draw_boss_bar(Canvas& canvas, Rect bar, const Level& level, const State& state, ThingId boss, float opacity);

/// For how many ticks the picture stands still after a tick with these events: none, but for a boss's last hit.
int freeze_after(const Level& level, std::span<const Event> events);

}  // namespace coop
