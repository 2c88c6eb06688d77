#include "editor/text/snapshot.hpp"

#include <cmath>
#include <numeric>

#include "levels/level_file.hpp"
#include "levels/map.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// Makes a level with mistakes fit to draw.
void make_showable(Level& level) {
    std::erase_if(level.things, [](const Thing& thing) { return thing.box.w <= 0 || thing.box.h <= 0; });
    if (level.bounds.w <= 0 || level.bounds.h <= 0) level.bounds = Level{}.bounds;
    if (std::ranges::count(level.things, Kind::Chicken, &Thing::kind) == 0)
        level.things.push_back({.kind = Kind::Chicken, .box = placed({0, 0, pixel, pixel}, level.bounds.corner())});
    prepare(level);
}

/// The wall and the coin first, then other things to stand on, what else stays put, pickups, and what moves.
std::vector<KindRow> kinds_in_palette_order() {
    std::vector<KindRow> rows(kinds.rbegin(), kinds.rend());
    std::ranges::stable_sort(rows, {}, [](const KindRow& row) {
        if (row.kind == Kind::Wall || row.kind == Kind::Coin) return 0;
        return has(row.kind, Moves) ? 4 : has(row.kind, Pickup) ? 3 : has(row.kind, Solid | OneWay) ? 1 : 2;
    });
    return rows;
}

/// 0 for an entry of the legend that has a longer name, and so cannot be on the map.
char32_t symbol_of(std::string_view key) {
    return key.empty() || first_characters(key, 1) != key ? 0 : take_character(key);
}

/// Names that lead back to themselves are an error, but the editor must still open the level.
constexpr int most_names_followed = 200;

}  // namespace

Snapshot::Snapshot(std::string_view bytes, const std::string& file_name) : text(decode(bytes).text) {
    PartialLevel partial = read_partial_level(bytes, file_name);
    diagnostics = std::move(partial.diagnostics);
    if (!partial.level) return;
    playable = partial.playable;
    tile = partial.tile;
    level = std::move(*partial.level);
    make_showable(level);
    state = start(level);
    for (const ThingId id : level.conditional) set_away(state, id, level.things[id].open != 0);
    scenery.emplace(level);

    root = scan_layout(text);
    const Node* rows = root.find("map");
    if (rows != nullptr && rows->form == Node::Scalar &&
        (rows->value.starts_with('\'') || rows->value.starts_with('"')) && rows->value.back() == rows->value.front()) {
        map_begin = rows->value_begin();
        map = MapGrid(text, *map_begin);
    }
    find_brushes();

    by_source_.resize(level.things.size());
    std::iota(by_source_.begin(), by_source_.end(), 0);
    std::ranges::sort(by_source_, {}, [&](ThingId id) { return level.things[id].source; });
    line_starts_.push_back(0);
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos;) line_starts_.push_back(++at);
}

void Snapshot::find_brushes() {
    LevelBuilder builder;
    builder.level.tile = level.tile;
    builder.level.links = level.links;
    for (const std::string& link : level.links) builder.link_numbers.emplace(link, builder.link_numbers.size());
    const auto add = [&](char32_t symbol, Fields fields, Brush::Origin origin) {
        std::optional<Pattern> pattern = read_pattern(value_of(table_literal(fields)), builder);
        if (!pattern) return;
        pattern->thing.box = box_in_tile(*pattern, box_of({}), level.mode);
        brushes.push_back({symbol, pattern->thing, std::move(fields), origin});
    };
    const Node* legend = root.find("legend");
    const std::span<const Node> own = legend != nullptr ? legend->children : std::span<const Node>{};
    for (const KindRow& row : kinds_in_palette_order()) {
        if (row.symbol == 0) continue;
        const auto usual = static_cast<char32_t>(row.symbol);
        const Fields plain{{"type", text_literal(row.name)}};
        if (legend_entry(usual) == nullptr) {
            add(usual, plain, Brush::BuiltIn);
            continue;
        }
        // Once a displaced kind is in the legend, it keeps that character and its place in the palette.
        const auto joined = std::ranges::find(own, plain, fields_of);
        const char32_t symbol = joined != own.end() ? symbol_of(joined->key) : free_symbol(row.kind);
        if (symbol > ' ') add(symbol, plain, Brush::Displaced);
    }
    for (const Node& entry : own) {
        const char32_t symbol = symbol_of(entry.key);
        if (symbol > ' ' && brush(symbol) == nullptr) add(symbol, portable(fields_of(entry)), Brush::Legend);
    }
}

const Brush* Snapshot::brush(char32_t symbol) const {
    const auto found = std::ranges::find(brushes, symbol, &Brush::symbol);
    return found != brushes.end() ? &*found : nullptr;
}

const Node* Snapshot::legend_entry(char32_t symbol) const {
    const Node* legend = root.find("legend");
    if (legend == nullptr) return nullptr;
    const auto found = std::ranges::find(legend->children, symbol, [](const Node& n) { return symbol_of(n.key); });
    return found != legend->children.end() ? &*found : nullptr;
}

const Node* Snapshot::entry_named(const std::string& literal) const {
    const Node* legend = root.find("legend");
    if (legend == nullptr) return nullptr;
    const std::string name(trimmed(value_of(literal).text)), lower = lower_case(name);
    const bool keeps_its_case = symbol_of(name) != 0 || placeable_kind(lower).has_value();
    auto found = std::ranges::find(legend->children, name, &Node::key);
    if (found == legend->children.end() && !keeps_its_case)
        found = std::ranges::find(legend->children, lower, [](const Node& entry) { return lower_case(entry.key); });
    return found != legend->children.end() ? &*found : nullptr;
}

Fields Snapshot::inherited(Fields fields) const {
    std::vector<const Node*> followed;
    for (const Node* entry; (entry = entry_named(literal_of(fields, "type"))) != nullptr;) {
        if (std::ranges::count(followed, entry) > 0) break;
        followed.push_back(entry);
        Fields all = fields_of(*entry);
        for (const auto& [key, literal] : fields) {
            for (const std::string_view other : displaced_by(key, literal)) put(all, other, "");
            if (key != "type") put(all, key, literal);
        }
        fields = std::move(all);
    }
    return fields;
}

Fields Snapshot::portable(Fields fields) const {
    int names_left = most_names_followed;
    return portable(std::move(fields), names_left);
}

Fields Snapshot::portable(Fields fields, int& names_left) const {
    fields = inherited(std::move(fields));
    const auto spell_out = [&](std::string_view key, const std::string& path) {
        const std::string part = literal_of(fields, key), thing = literal_at(part, path);
        if (thing.empty() || (!thing.starts_with('{') && entry_named(thing) == nullptr) || --names_left < 0) return;
        const std::string text = "thing = " + thing;
        const Fields own = fields_of(scan_layout(text).children.front()), whole = portable(own, names_left);
        if (whole != own) put(fields, key, with_literal_at(part, path, table_literal(whole)));
    };
    spell_out("emit", "thing");
    for (std::size_t n = 1; n <= max_attacks && !literal_at(literal_of(fields, "attacks"), std::to_string(n)).empty();
         ++n)
        spell_out("attacks", std::to_string(n) + ".emit.thing");
    return fields;
}

char32_t Snapshot::free_symbol(Kind kind) const {
    constexpr std::string_view spares = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789$%&?!<>";
    for (const char letter : std::string(row_of(kind).name) + std::string(spares)) {
        const auto symbol = static_cast<char32_t>(letter);
        if (spares.find(letter) != std::string_view::npos && std::ranges::count(kinds, letter, &KindRow::symbol) == 0 &&
            brush(symbol) == nullptr && legend_entry(symbol) == nullptr && map.cells_of(symbol).empty())
            return symbol;
    }
    return 0;
}

Splice Snapshot::legend_addition(char32_t symbol, const Fields& fields) const {
    const Node* legend = root.find("legend");
    const Node unwritten{Node::Implied, "legend"};
    return add_key(text, legend != nullptr ? *legend : unwritten, to_utf8(symbol), table_literal(fields));
}

std::span<const Node> Snapshot::entries() const {
    const Node* list = root.find("things");
    return list != nullptr && !list->is_table() ? list->children : std::span<const Node>{};
}

const Thing* Snapshot::thing_from(Source source) const {
    const auto id = std::ranges::lower_bound(by_source_, source, {}, [&](ThingId n) { return level.things[n].source; });
    return source.line > 0 && id != by_source_.end() && level.things[*id].source == source ? &level.things[*id]
                                                                                           : nullptr;
}

const Thing* Snapshot::thing_of(std::size_t entry) const {
    if (entry >= entries().size()) return nullptr;
    const Node &node = entries()[entry], *x = node.find("x"), *y = node.find("y");
    if (node.find("repeat") == nullptr || x == nullptr || y == nullptr) return thing_from(node.source);
    const WorldPoint first{value_of(x->value).number, value_of(y->value).number};
    const auto distance = [&](const Thing* thing) {
        return std::hypot(to_pixels(thing->box.x) - first.x, to_pixels(thing->box.y) - first.y);
    };
    const std::vector<const Thing*> row = row_from(node.source);
    return row.empty() ? nullptr : std::ranges::min(row, {}, distance);
}

std::vector<const Thing*> Snapshot::row_from(Source source) const {
    std::vector<const Thing*> row;
    for (const ThingId id :
         std::ranges::equal_range(by_source_, source, {}, [&](ThingId n) { return level.things[n].source; }))
        row.push_back(&level.things[id]);
    return row;
}

std::optional<std::size_t> Snapshot::entry_of(const Thing& thing) const {
    const std::span<const Node> all = entries();
    const auto entry = std::ranges::lower_bound(all, thing.source, {}, &Node::source);
    if (entry == all.end() || entry->source != thing.source) return std::nullopt;
    return static_cast<std::size_t>(entry - all.begin());
}

const Thing* Snapshot::thing_in(Cell cell) const {
    const std::optional<std::size_t> offset = map.offset_of(cell);
    if (!offset) return nullptr;
    const auto line = std::ranges::upper_bound(line_starts_, *offset) - 1;
    const std::string_view before = std::string_view(text).substr(*line, *offset - *line);
    return thing_from(place_after({static_cast<std::int32_t>(line - line_starts_.begin()) + 1, 1}, before));
}

std::optional<Cell> Snapshot::cell_from(Source source) const {
    if (source.line < 1 || static_cast<std::size_t>(source.line) > line_starts_.size()) return std::nullopt;
    const std::size_t line = line_starts_[static_cast<std::size_t>(source.line - 1)];
    return map.cell_at(line + first_characters(std::string_view(text).substr(line), source.column - 1).size());
}

const Thing* Snapshot::thing_under(Vec point) const {
    const Thing* best = nullptr;
    const auto area = [](const Thing* thing) { return std::int64_t{thing->box.w} * thing->box.h; };
    for (const Thing& thing : level.things) {
        // A little slack, for things as thin as a ledge.
        const bool hit = thing.source.line > 0 && overlaps(grown(thing.box, px(2)), unit_box(point));
        const auto rank = [&](const Thing* t) { return std::pair(!overlaps(t->box, unit_box(point)), area(t)); };
        if (hit && (best == nullptr || rank(&thing) < rank(best))) best = &thing;
    }
    return best;
}

Box Snapshot::box_of(Cell cell) const {
    const auto edge = [&](int tiles) { return to_stored(std::clamp(tiles * tile, -3e6, 3e6)); };
    return from_edges(edge(cell.column), edge(cell.row), edge(cell.column + 1), edge(cell.row + 1));
}

Cell Snapshot::cell_under(Vec point) const {
    const auto index = [&](Fixed at) { return static_cast<int>(std::floor(to_pixels(at) / tile)); };
    return {index(point.y), index(point.x)};
}

Cell Snapshot::extent() const {
    const Cell last = cell_under({level.bounds.right() - 1, level.bounds.bottom() - 1});
    const Cell limit = cell_under({max_coordinate, max_coordinate});
    return {std::clamp(last.row + 1, map.rows(), std::max(map.rows(), limit.row)),
            std::clamp(last.column + 1, map.columns(), std::max(map.columns(), limit.column))};
}

}  // namespace coop
