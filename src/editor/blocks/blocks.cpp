#include "editor/blocks/blocks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/blocks/clip.hpp"
#include "editor/blocks/fields.hpp"
#include "editor/tools/tiles.hpp"

namespace coop {
namespace {

Cell shifted(Cell cell, Cell by) { return {cell.row + by.row, cell.column + by.column}; }

/// What the block's cells hold once it has gone.
Tiles tiles_beneath(const Block& block) {
    Tiles tiles = block.covered;
    for (const Cell cell : block.cells) tiles.emplace(cell, empty_tile);
    return tiles;
}

/// Flipping to and fro should leave nothing behind in the legend.
void drop_unused_symbols(Document& document, std::vector<char32_t>& added) {
    std::erase_if(added, [&](char32_t symbol) {
        const Snapshot& now = document.snapshot();
        const Node* entry = now.legend_entry(symbol);
        if (entry == nullptr || !now.map.cells_of(symbol).empty()) return false;
        document.apply(remove_entry(now.text, *entry));
        return true;
    });
}

/// Lifts the block's tiles, and lays those of the clip instead, each at `where(cell)`.
void lay(Document& document, Block& block, const Clipping& clip, const auto& where) {
    const std::vector<char32_t> symbols = symbols_for(document, clip.stamps, block.added);
    const MapGrid map = map_to_paint(document);
    Tiles tiles = tiles_beneath(block);
    block.cells.clear();
    block.covered.clear();
    for (const auto& [from, stamp] : clip.tiles) {
        const Cell cell = where(from);
        char32_t& tile = tiles.emplace(cell, map.at(cell)).first->second;
        if (tile != empty_tile) block.covered[cell] = tile;
        tile = symbols[stamp];
        block.cells.push_back(cell);
    }
    document.apply(map.painted(tiles));
    drop_unused_symbols(document, block.added);
}

Fields flipped_entry(const Snapshot& now, std::size_t entry, Axis axis, Box within) {
    // It keeps the name of its entry in the legend, unless that would have to be mirrored too.
    const Fields own = fields_of(now.entries()[entry]), whole = now.portable(own);
    Fields fields = mirrored(whole, axis, now.level);
    const std::string step = literal_of(fields, "step");
    Fields but_for_the_row = fields;
    put(but_for_the_row, "step", literal_of(whole, "step"));
    if (but_for_the_row == whole) {
        fields = own;
        put(fields, "step", step);
    }
    const Thing* thing = now.thing_of(entry);
    if (thing == nullptr) return fields;
    const Box old = thing->box;
    const Box box = old + along(axis, within.low(axis) - old.low(axis) + within.high(axis) - old.high(axis));
    require_within_limits(box);
    if (box != old) put(fields, axis == Axis::X ? "x" : "y", pixels_literal(box.low(axis)));
    const Vec by{thing->by_x, thing->by_y};
    if (!literal_of(fields, "to").empty())
        put(fields, "to", pair_literal(box.corner() + by - along(axis, 2 * by[axis])));
    return fields;
}

/// One key at a time, since the splices that add one key and remove its neighbour could overlap.
void flip_entries(Document& document, std::span<const std::size_t> entries, Axis axis, Box within) {
    std::vector<Fields> wanted;
    for (const std::size_t entry : entries) wanted.push_back(flipped_entry(document.snapshot(), entry, axis, within));
    std::vector<std::string> keys;
    for (std::size_t n = 0; n < entries.size(); ++n) {
        for (const Fields& fields : {wanted[n], fields_of(document.snapshot().entries()[entries[n]])}) {
            for (const auto& [key, literal] : fields) {
                if (std::ranges::count(keys, key) == 0) keys.push_back(key);
            }
        }
    }
    for (const std::string& key : keys) {
        const Snapshot& now = document.snapshot();
        Splices splices;
        for (std::size_t n = 0; n < entries.size(); ++n) {
            const Node& entry = now.entries()[entries[n]];
            const std::string literal = literal_of(wanted[n], key);
            if (literal != literal_of(fields_of(entry), key))
                std::ranges::move(set_key(now.text, entry, key, literal), std::back_inserter(splices));
        }
        document.apply(std::move(splices));
    }
}

/// A lift on the map is selected by its first tile, and is a block of them all.
Block block_of_tile(const Snapshot& snapshot, Cell tile) {
    std::vector<Cell> cells = tiles_of(snapshot, tile);
    const Cell last = cells.back();
    return {tile, last, std::move(cells)};
}

/// Bounds that are not written follow the map by themselves.
void stretch_bounds(Document& document, Box over) {
    const Box bounds = document.snapshot().level.bounds;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Snapshot& now = document.snapshot();
        const Node* stated = now.root.find("bounds");
        if (stated != nullptr && over.high(axis) > bounds.high(axis))
            document.apply(set_key(now.text, *stated, axis == Axis::X ? "w" : "h",
                                   pixels_literal(over.high(axis) - bounds.low(axis))));
    }
}

}  // namespace

std::optional<Block> block_between(const Snapshot& snapshot, Cell a, Cell b) {
    const Cell extent = snapshot.extent();
    Block block{
        {std::max(0, std::min(a.row, b.row)), std::max(0, std::min(a.column, b.column))},
        {std::min(extent.row - 1, std::max(a.row, b.row)), std::min(extent.column - 1, std::max(a.column, b.column))}};
    block.cells = filled_cells(snapshot.map, block.first, block.last);
    return block.cells.empty() ? std::nullopt : std::optional(std::move(block));
}

Box box_of(const Snapshot& snapshot, const Block& block) {
    return hull(snapshot.box_of(block.first), snapshot.box_of(block.last));
}

Clipping clip_of(const Snapshot& snapshot, const Selection& selection) {
    if (selection.tile) return clip_of(snapshot, tiles_of(snapshot, *selection.tile), {});
    return clip_of(snapshot, selection.block ? selection.block->cells : std::vector<Cell>{}, selection.entries);
}

Cell shift_within(const Snapshot& snapshot, const Block& block, Vec by) {
    const auto tiles = [&](Fixed length, int first, int last, int extent) {
        return std::max(-first,
                        std::min(static_cast<int>(std::lround(to_pixels(length) / snapshot.tile)), extent - 1 - last));
    };
    return {tiles(by.y, block.first.row, block.last.row, snapshot.extent().row),
            tiles(by.x, block.first.column, block.last.column, snapshot.extent().column)};
}

void move_block(Document& document, Selection& selection, Cell by) {
    if (by == Cell{}) return;
    Block block = *selection.block;
    Selection free{selection.entries};
    move(document, free, document.snapshot().box_of(by).corner());
    lay(document, block, clip_of(document.snapshot(), block.cells, {}), [&](Cell cell) { return shifted(cell, by); });
    block.first = shifted(block.first, by);
    block.last = shifted(block.last, by);
    selection.block = std::move(block);
}

void remove_block(Document& document, const Block& block) {
    document.apply(document.map().painted(tiles_beneath(block)));
    std::vector<char32_t> added = block.added;
    drop_unused_symbols(document, added);
}

void flip(Document& document, Selection& selection, Axis axis) {
    const Snapshot& now = document.snapshot();
    std::optional<Block> block = selection.tile ? block_of_tile(now, *selection.tile) : selection.block;
    if (!block) {
        std::optional<Box> all;
        for (const Thing* first : things_of(now, selection)) {
            for (const Thing* thing : now.row_from(first->source)) all = hull(all.value_or(thing->box), thing->box);
        }
        if (all) flip_entries(document, selection.entries, axis, *all);
        return;
    }
    Clipping clip = clip_of(now, block->cells, {});
    for (Stamp& stamp : clip.stamps) stamp.fields = mirrored(stamp.fields, axis, now.level);
    flip_entries(document, selection.entries, axis, box_of(now, *block));
    lay(document, *block, clip, [axis, sum = shifted(block->first, block->last)](Cell cell) {
        return axis == Axis::X ? Cell{cell.row, sum.column - cell.column} : Cell{sum.row - cell.row, cell.column};
    });
    if (!selection.tile) selection.block = std::move(block);
}

Selection paste_block(Document& document, Clipping clip, Vec centre) {
    const auto is_chicken = [tile = document.snapshot().level.tile](const Stamp& stamp) {
        const std::optional<Meaning> meaning = meaning_of(stamp.fields, tile);
        return meaning && meaning->thing.kind == Kind::Chicken;
    };
    if (std::ranges::any_of(clip.stamps, is_chicken) ||
        std::ranges::count(clip.things, Kind::Chicken, [](const Copy& copy) { return copy.thing.kind; }) > 0)
        remove_chickens(document);

    const Snapshot& now = document.snapshot();
    if (now.level.things.size() + clip.tiles.size() + clip.things.size() > max_things) refuse_so_many_things();
    const auto [first, last] = corners_of(clip);
    const Cell by = shift_within(now, {first, last}, centre - box_of(now, {first, last}).centre());
    Block block{shifted(first, by), shifted(last, by)};
    const Box box = box_of(now, block);
    require_within_limits(box);
    const Vec offset = now.box_of(by).corner();
    const bool is_larger = block.last.row >= now.extent().row || block.last.column >= now.extent().column;
    free_links(clip, now.level);

    Selection selection = place(document, clip.things, offset);
    lay(document, block, clip, [&](Cell cell) { return shifted(cell, by); });
    if (is_larger) stretch_bounds(document, box);
    selection.block = std::move(block);
    return selection;
}

}  // namespace coop
