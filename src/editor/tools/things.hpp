// Edits to single things: those in the `things` list, which are free of the map, and single tiles.
#pragma once

#include "editor/text/document.hpp"

namespace coop {

/// Selected tiles. They float: what they come to cover is kept, and is there again when they move on.
struct Block {
    Cell first, last;         ///< Its corners.
    std::vector<Cell> cells;  ///< Its own tiles, none of them empty.
    Tiles covered;
    std::vector<char32_t> added;  ///< What it has added to the legend.
};

/// Some free things and perhaps a block, or else one tile. The edits in this file pass a block over.
struct Selection {
    std::vector<std::size_t> entries;  ///< In order.
    std::optional<Cell> tile;
    std::optional<Block> block;

    bool empty() const { return entries.empty() && !tile && !block; }
};

/// A thing that is not in the level: on the clipboard, or about to be placed.
struct Copy {
    Fields fields;
    Thing thing;
};

/// Each works every barrier of its colour.
inline constexpr std::array openers_and_barriers{std::pair{Kind::Key, Kind::Door}, std::pair{Kind::Switch, Kind::Gate}};

/// Throws a Refusal unless a level may hold `box`.
void require_within_limits(Box box);

std::string pixels_literal(Fixed length);
std::string pair_literal(Vec pair);

/// The tiles that make up the thing in `first`: a row of them if it is a lift.
std::vector<Cell> tiles_of(const Snapshot& snapshot, Cell first);

Selection selection_of(const Snapshot& snapshot, const Thing& thing);
std::vector<const Thing*> things_of(const Snapshot& snapshot, const Selection& selection);
/// The gates of the selected switches and the doors of the selected keys, and the other way round.
std::vector<const Thing*> things_linked_to(const Snapshot& snapshot, const Selection& selection);
std::vector<Copy> copies_of(const Snapshot& snapshot, const Selection& selection);

/// Adds them as free things, `by` from where they were. A chicken replaces the one that there was.
Selection place(Document& document, std::span<const Copy> copies, Vec by);
void remove(Document& document, const Selection& selection);
/// A tile moves by whole tiles, and only within the level.
void move(Document& document, Selection& selection, Vec by);
void move_everything_free(Document& document, WorldPoint by);
void resize(Document& document, std::size_t entry, Box box);

/// An empty `literal` restores the default. A tile gets a legend character that has the property, so that others
/// painted with the same character stay as they are.
void set_property(Document& document, const Selection& selection, std::string_view key, const std::string& literal);

/// Refuses a change that would take the level past `max_things`.
[[noreturn]] void refuse_so_many_things();

}  // namespace coop
