// Finding map characters and teleporter links for what is put into a level.
#pragma once

#include "editor/blocks/clip.hpp"

namespace coop {

/// A character for each stamp: one that already means the same, or else a new entry of the legend, which is also put in
/// `added`. Lifts that were apart get different characters, since a row of one character is one lift.
std::vector<char32_t> symbols_for(Document& document, std::span<const Stamp> stamps, std::vector<char32_t>& added);

/// Renames each link of the clip that would give `level` more than two teleporters of one name. A pair takes a free
/// name. A single teleporter joins one that has no partner, if there is any.
void free_links(Clipping& clip, const Level& level);

/// Paints `symbol`, a teleporter, with a link that has room for it.
void paint_teleporter(Document& document, Cell cell, char32_t symbol);

}  // namespace coop
