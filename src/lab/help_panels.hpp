// The panels that explain: the lab's keys, and a scene's hint.
#pragma once

#include "game/level.hpp"
#include "lab/layers.hpp"
#include "lab/panel_layout.hpp"

namespace coop {

/// Without `in_play`, leaves out the keys that a replay has no use for.
void draw_keys_panel(PanelLayout& layout, Layers layers, bool in_play);

/// The level's name and hint.
void draw_hint_panel(Canvas& canvas, PanelLayout& layout, const Level& level);

}  // namespace coop
