// Edits to a selection of tiles and free things together.
#pragma once

#include "editor/blocks/clip.hpp"

namespace coop {

/// The tiles between two corners, within the level. Nothing if they are all empty.
std::optional<Block> block_between(const Snapshot& snapshot, Cell a, Cell b);
Box box_of(const Snapshot& snapshot, const Block& block);

Clipping clip_of(const Snapshot& snapshot, const Selection& selection);

/// The whole tiles nearest to `by` that keep the block within the level.
Cell shift_within(const Snapshot& snapshot, const Block& block, Vec by);

/// `selection` must have a block.
void move_block(Document& document, Selection& selection, Cell by);
void remove_block(Document& document, const Block& block);

/// Mirrors any selection about its own middle, along `axis`.
void flip(Document& document, Selection& selection, Axis axis);

/// Puts a clip that has tiles as near to `centre` as it fits. The level grows if it is the smaller.
Selection paste_block(Document& document, Clipping clip, Vec centre);

}  // namespace coop
