#pragma once

#include "editor/text/map_grid.hpp"
#include "editor/text/tables.hpp"
#include "render/scenery.hpp"

namespace coop {

/// A map character and what it paints.
struct Brush {
    enum Origin : std::uint8_t {
        BuiltIn,
        Legend,
        Displaced,  ///< A kind whose character the legend has taken. It joins the legend when it is first painted.
    };

    char32_t symbol;
    Thing thing;    ///< As it would sit in the tile at (0, 0).
    Fields fields;  ///< What a free thing like it needs, besides a place.
    Origin origin;
};

/// All that the editor knows of one version of the text. It never changes, so threads may share it.
class Snapshot {
public:
    Snapshot(std::string_view bytes, const std::string& file_name);
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;

    /// Whether the text is TOML. If not, only `text` and `diagnostics` mean anything.
    bool parses() const { return scenery.has_value(); }

    /// The entries of `things`. "Entry" is an index into these.
    std::span<const Node> entries() const;
    /// Of a row that `repeat` makes, the first.
    const Thing* thing_of(std::size_t entry) const;
    std::vector<const Thing*> row_from(Source source) const;
    std::optional<std::size_t> entry_of(const Thing& thing) const;

    /// A lift that spans several tiles is identified by the first.
    const Thing* thing_in(Cell cell) const;
    const Thing* thing_from(Source source) const;
    std::optional<Cell> cell_from(Source source) const;
    /// The smallest thing there, or null.
    const Thing* thing_under(Vec point) const;

    const Brush* brush(char32_t symbol) const;
    const Node* legend_entry(char32_t symbol) const;
    /// With the fields of the legend's entry that its `type` names filled in, so that its `type` is a kind.
    Fields inherited(Fields fields) const;
    /// The same, and for whatever it emits too, so that it means the same in any level.
    Fields portable(Fields fields) const;
    /// An unused map character, a letter of the kind's name if possible. 0 if all are in use.
    char32_t free_symbol(Kind kind) const;
    /// The splice that adds a character to the legend.
    Splice legend_addition(char32_t symbol, const Fields& fields) const;
    Box box_of(Cell cell) const;
    Cell cell_under(Vec point) const;
    /// One past the last row and column that may be painted: the map, or the bounds if they reach further.
    Cell extent() const;

    std::string text;
    std::vector<Diagnostic> diagnostics;
    bool playable = false;
    /// Prepared, and if `playable` just as the game loads it. One without a chicken has a stand-in with no source.
    Level level;
    double tile = 0;
    State state;  ///< The start state, but with the things that wait for a score already there.
    std::optional<Scenery> scenery;
    Node root;
    std::optional<std::size_t> map_begin;  ///< Where the map's opening quotes are.
    MapGrid map;
    std::vector<Brush> brushes;

private:
    void find_brushes();
    const Node* entry_named(const std::string& literal) const;
    Fields portable(Fields fields, int& names_left) const;

    std::vector<ThingId> by_source_;
    std::vector<std::size_t> line_starts_;
};

}  // namespace coop
