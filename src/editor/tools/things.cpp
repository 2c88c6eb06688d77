#include "editor/tools/things.hpp"

#include "editor/tools/tiles.hpp"
#include "language/translate.hpp"
#include "levels/thing_keys.hpp"
#include "render/hud.hpp"

namespace coop {
namespace {

void add_all(Splices& splices, Splices more) { std::ranges::move(more, std::back_inserter(splices)); }

std::optional<double> number_in(std::string_view literal) {
    Findings ignored;
    return read_number(value_of(literal), "", coordinate_range, ignored);
}

/// Adds to the number as it is written, so that 0.1 moved by 32 is 32.1 and not the nearest 1/256.
void shift_number(const Node* number, double by, Splices& splices) {
    if (number == nullptr || by == 0) return;
    if (const auto old = number_in(number->value)) splices.push_back(replace_value(*number, number_literal(*old + by)));
}

void shift_table(const Node& table, WorldPoint by, Splices& splices) {
    shift_number(table.find("x"), by.x, splices);
    shift_number(table.find("y"), by.y, splices);
    const Node* to = table.find("to");
    if (to == nullptr || to->children.size() != 2) return;
    shift_number(&to->children.front(), by.x, splices);
    shift_number(&to->children.back(), by.y, splices);
}

/// Whether a table or a list is given under headers or by dotted keys. It has to go before it can be written anew.
bool is_spread_out(const Node* value) { return value != nullptr && value->form > Node::Braces; }

void set_in_legend(Document& document, char32_t symbol, std::string_view key, const std::string& literal) {
    if (!literal.empty() && is_spread_out(document.snapshot().legend_entry(symbol)->find(key)))
        set_in_legend(document, symbol, key, "");
    const Snapshot& now = document.snapshot();
    document.apply(set_key(now.text, *now.legend_entry(symbol), key, literal));
}

void set_tile_property(Document& document, Cell cell, std::string_view key, const std::string& literal) {
    const Snapshot& now = document.snapshot();
    const Brush* brush = now.brush(now.map.at(cell));
    if (brush == nullptr) return;
    const std::vector<Cell> cells = tiles_of(now, cell);
    Fields fields = brush->fields;
    for (const std::string_view other : displaced_by(key, literal)) put(fields, other, "");
    put(fields, key, literal);

    // Tiles of one character side by side are one lift, so a lift must not take its neighbour's character.
    const auto would_join = [&](char32_t symbol) {
        const Cell before{cell.row, cell.column - 1}, after{cell.row, cells.back().column + 1};
        return brush->thing.kind == Kind::Lift && (now.map.at(before) == symbol || now.map.at(after) == symbol);
    };
    const auto same = std::ranges::find_if(
        now.brushes, [&](const Brush& other) { return other.fields == fields && !would_join(other.symbol); });
    if (same != now.brushes.end()) return paint(document, cells, same->symbol);
    const Node* entry = now.legend_entry(brush->symbol);
    const bool used_nowhere_else = entry != nullptr && now.map.cells_of(brush->symbol).size() == cells.size();
    if (used_nowhere_else && entry->is_table()) {
        const char32_t own = brush->symbol;
        for (const std::string_view other : displaced_by(key, literal)) set_in_legend(document, own, other, "");
        return set_in_legend(document, own, key, literal);
    }

    const char32_t symbol = now.free_symbol(brush->thing.kind);
    if (symbol == 0) throw Refusal(tr("The legend has no characters left. Place this as a free thing instead."));
    Tiles tiles;
    for (const Cell each : cells) tiles[each] = symbol;
    Splices splices = now.map.painted(tiles);
    splices.push_back(now.legend_addition(symbol, fields));
    document.apply(std::move(splices));
}

/// The legend's `w` is the width of each tile's box, and a lift on the map spans all of its row's boxes. So the row is
/// cut to the tiles that `width` needs, and `w` makes up the rest.
void set_map_lift_width(Document& document, Cell first, double width) {
    const double tile = document.snapshot().tile;
    const std::vector<Cell> cells = tiles_of(document.snapshot(), first);
    const auto needed = static_cast<std::size_t>(std::ceil((width - to_pixels(1)) / tile));
    const std::size_t kept = std::clamp<std::size_t>(needed, 1, cells.size());
    const double each = width - static_cast<double>(kept - 1) * tile;
    paint(document, std::span(cells).subspan(kept), empty_tile);
    set_tile_property(document, first, "w", std::abs(each - tile) < to_pixels(1) ? "" : number_literal(each));
}

void move_tile(Document& document, Cell& tile, Vec by) {
    const Snapshot& now = document.snapshot();
    const Cell to = now.cell_under(now.box_of(tile).centre() + by), extent = now.extent();
    const std::vector<Cell> cells = tiles_of(now, tile);
    const int width = static_cast<int>(cells.size());
    if (to.row < 0 || to.column < 0 || to.row >= extent.row || to.column + width > extent.column) return;
    Tiles tiles;
    for (const Cell cell : cells) tiles[cell] = empty_tile;
    for (int n = 0; n < width; ++n) tiles[{to.row, to.column + n}] = now.map.at(tile);

    // A `to` is a place in the level, so it has to move too.
    std::optional<Vec> far_end;
    const Node* entry = now.legend_entry(now.map.at(tile));
    if (const Thing* thing = now.thing_in(tile); thing != nullptr && entry != nullptr && entry->find("to") != nullptr) {
        const Vec shift = now.box_of(to).corner() - now.box_of(tile).corner();
        far_end = thing->box.corner() + shift + Vec{thing->by_x, thing->by_y};
    }
    document.apply(now.map.painted(tiles));
    tile = to;
    if (far_end) set_tile_property(document, tile, "to", pair_literal(*far_end));
}

void set_on_entries(Document& document, std::span<const std::size_t> entries, std::string_view key,
                    const std::string& literal) {
    const auto has_it_spread_out = [&](std::size_t n) {
        return is_spread_out(document.snapshot().entries()[n].find(key));
    };
    if (!literal.empty() && std::ranges::any_of(entries, has_it_spread_out)) set_on_entries(document, entries, key, "");
    const Snapshot& now = document.snapshot();
    Splices splices;
    for (const std::size_t entry : entries) add_all(splices, set_key(now.text, now.entries()[entry], key, literal));
    document.apply(std::move(splices));
}

}  // namespace

void require_within_limits(Box box) {
    if (std::abs(box.x) > max_coordinate || std::abs(box.y) > max_coordinate || box.w > max_coordinate ||
        box.h > max_coordinate)
        throw Refusal(tr("That is beyond the limit of {length} px.", {{"length", count_text(max_coordinate / px(1))}}));
}

std::string pixels_literal(Fixed length) { return number_literal(to_pixels(length)); }
void refuse_so_many_things() {
    throw Refusal(trn("That is too much at once: a level has a limit of {n} thing, map tiles included.",
                      "That is too much at once: a level has a limit of {n} things, map tiles included.", max_things,
                      {{"n", count_text(max_things)}}));
}

std::string pair_literal(Vec pair) { return "[" + pixels_literal(pair.x) + ", " + pixels_literal(pair.y) + "]"; }

std::vector<Cell> tiles_of(const Snapshot& snapshot, Cell first) {
    const char32_t symbol = snapshot.map.at(first);
    const Brush* brush = snapshot.brush(symbol);
    std::vector<Cell> cells{first};
    for (Cell next = first; brush != nullptr && brush->thing.kind == Kind::Lift;) {
        ++next.column;
        if (snapshot.map.at(next) != symbol) break;
        cells.push_back(next);
    }
    return cells;
}

Selection selection_of(const Snapshot& snapshot, const Thing& thing) {
    if (const auto entry = snapshot.entry_of(thing)) return {{*entry}};
    return {.tile = snapshot.cell_from(thing.source)};
}

std::vector<const Thing*> things_of(const Snapshot& snapshot, const Selection& selection) {
    std::vector<const Thing*> things;
    if (selection.tile) things.push_back(snapshot.thing_in(*selection.tile));
    for (const std::size_t entry : selection.entries) things.push_back(snapshot.thing_of(entry));
    std::erase(things, nullptr);
    return things;
}

std::vector<const Thing*> things_linked_to(const Snapshot& snapshot, const Selection& selection) {
    const Level& level = snapshot.level;
    std::array<std::uint32_t, kind_count> colours{};
    for (const Thing* thing : things_of(snapshot, selection))
        colours[static_cast<std::size_t>(thing->kind)] |= 1U << thing->colour;
    std::vector<const Thing*> linked;
    const auto add = [&](Kind selected, Kind other) {
        for (const ThingId id : level.ids(other)) {
            if (has_colour_of(colours[static_cast<std::size_t>(selected)], level.things[id]))
                linked.push_back(&level.things[id]);
        }
    };
    for (const auto& [opener, barrier] : openers_and_barriers) {
        add(opener, barrier);
        add(barrier, opener);
    }
    return linked;
}

std::vector<Copy> copies_of(const Snapshot& snapshot, const Selection& selection) {
    std::vector<Copy> copies;
    for (const Thing* thing : things_of(snapshot, selection)) {
        if (const auto entry = snapshot.entry_of(*thing)) {
            copies.push_back({fields_of(snapshot.entries()[*entry]), *thing});
        } else if (const Brush* brush = snapshot.brush(snapshot.map.at(*selection.tile))) {
            copies.push_back({brush->fields, *thing});
            if (thing->box.w > brush->thing.box.w + 1) put(copies.back().fields, "w", pixels_literal(thing->box.w));
        }
    }
    return copies;
}

Selection place(Document& document, std::span<const Copy> copies, Vec by) {
    std::vector<Fields> things;
    for (const auto& [fields, thing] : copies) {
        const Box box = thing.box + by;
        require_within_limits(box);
        if (thing.kind == Kind::Chicken) remove_chickens(document);
        Fields& written = things.emplace_back(Fields{{"type", text_literal(row_of(thing.kind).name)},
                                                     {"x", pixels_literal(box.x)},
                                                     {"y", pixels_literal(box.y)}});
        for (const auto& [key, literal] : fields) {
            if (key == "to") put(written, "by", pair_literal({thing.by_x, thing.by_y}));
            if (key != "to" && key != "x" && key != "y") put(written, key, literal);
        }
    }
    const Snapshot& now = document.snapshot();
    if (now.level.things.size() + things.size() > max_things) refuse_so_many_things();
    Selection added;
    for (std::size_t n = 0; n < things.size(); ++n) added.entries.push_back(now.entries().size() + n);
    if (!things.empty()) document.apply(append_things(now.text, now.root, things));
    return added;
}

void remove(Document& document, const Selection& selection) {
    const Snapshot& now = document.snapshot();
    if (selection.tile) return paint(document, tiles_of(now, *selection.tile), empty_tile);
    Splices splices;
    for (const std::size_t entry : selection.entries) add_all(splices, remove_entry(now.text, now.entries()[entry]));
    document.apply(std::move(splices));
}

void move(Document& document, Selection& selection, Vec by) {
    if (selection.tile) return move_tile(document, *selection.tile, by);
    const Snapshot& now = document.snapshot();
    for (const Thing* thing : things_of(now, selection)) require_within_limits(thing->box + by);
    Splices splices;
    for (const std::size_t entry : selection.entries) shift_table(now.entries()[entry], in_pixels(by), splices);
    document.apply(std::move(splices));
}

void move_everything_free(Document& document, WorldPoint by) {
    const Snapshot& now = document.snapshot();
    Splices splices;
    for (const Node& entry : now.entries()) shift_table(entry, by, splices);
    if (const Node* legend = now.root.find("legend")) {
        for (const Node& entry : legend->children) shift_table(entry, by, splices);
    }
    document.apply(std::move(splices));
}

void resize(Document& document, std::size_t entry, Box box) {
    require_within_limits(box);
    const Snapshot& now = document.snapshot();
    const Box old = now.thing_of(entry)->box;
    Splices splices;
    for (const auto& [key, side] : {std::pair{"x", &Box::x}, {"y", &Box::y}, {"w", &Box::w}, {"h", &Box::h}}) {
        if (box.*side != old.*side)
            add_all(splices, set_key(now.text, now.entries()[entry], key, pixels_literal(box.*side)));
    }
    document.apply(std::move(splices));
}

void set_property(Document& document, const Selection& selection, std::string_view key, const std::string& literal) {
    if (selection.tile) {
        const bool is_row = key == "w" && tiles_of(document.snapshot(), *selection.tile).size() > 1;
        const std::optional<double> width = is_row ? number_in(literal) : std::nullopt;
        return width ? set_map_lift_width(document, *selection.tile, *width)
                     : set_tile_property(document, *selection.tile, key, literal);
    }
    for (const std::string_view other : displaced_by(key, literal))
        set_on_entries(document, selection.entries, other, "");
    set_on_entries(document, selection.entries, key, literal);
}

}  // namespace coop
