// Tiles and things that are in no level: lifted for a move, or on their way through the clipboard as level text.
#pragma once

#include "editor/tools/things.hpp"

namespace coop {

/// What a map character stands for. Another level may have to give it another character.
struct Stamp {
    char32_t symbol;
    Fields fields;  ///< Empty for a character that the legend lacks.

    friend bool operator==(const Stamp&, const Stamp&) = default;
};

struct Clipping {
    double tile = 0;
    Mode mode = Mode::Walk;
    std::vector<Stamp> stamps;
    std::map<Cell, std::size_t> tiles;  ///< Each has an index into `stamps`.
    std::vector<Copy> things;
};

/// Those tiles and free things, at the places that they have in the level.
Clipping clip_of(const Snapshot& snapshot, std::span<const Cell> cells, std::span<const std::size_t> entries);

/// The corners of the smallest block that holds the tiles. There must be some.
std::pair<Cell, Cell> corners_of(const Clipping& clip);

/// A level whose map starts at the clip's top-left tile.
std::string text_of(const Clipping& clip);

/// Reads a level, some entries of `things`, or bare rows of a map, and scales it to the tiles of `into`. A character
/// that the text does not explain means what it does in `into`. Throws a Refusal for anything else.
Clipping read_clip(std::string_view text, const Snapshot& into);

/// A character for each stamp: one that already means the same, or else a new entry of the legend, which is also put in
/// `added`. Lifts that were apart get different characters, since a row of one character is one lift.
std::vector<char32_t> symbols_for(Document& document, std::span<const Stamp> stamps, std::vector<char32_t>& added);

/// Renames each link of the clip that would give `level` more than two teleporters of one name. A pair takes a free
/// name. A single teleporter joins one that has no partner, if there is any.
void free_links(Clipping& clip, const Level& level);

/// Paints `symbol`, a teleporter, with a link that has room for it.
void paint_teleporter(Document& document, Cell cell, char32_t symbol);

}  // namespace coop
