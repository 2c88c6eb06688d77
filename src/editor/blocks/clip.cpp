#include "editor/blocks/clip.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>
#include <set>
#include <utility>

#include "editor/blocks/fields.hpp"
#include "editor/tools/tiles.hpp"
#include "language/translate.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// Rows are filled out with dots only up to this width, so that a few tiles far apart stay a short text.
constexpr int widest_padded_row = 200;

void add_tile(Clipping& clip, Cell cell, const Stamp& stamp) {
    const auto index = static_cast<std::size_t>(std::ranges::find(clip.stamps, stamp) - clip.stamps.begin());
    if (index == clip.stamps.size()) clip.stamps.push_back(stamp);
    clip.tiles[cell] = index;
}

Stamp stamp_in(const Snapshot& snapshot, Cell cell) {
    const char32_t symbol = snapshot.map.at(cell);
    const Brush* brush = snapshot.brush(symbol);
    if (brush == nullptr) return {symbol};
    if (literal_of(brush->fields, "to").empty()) return {symbol, brush->fields};
    while (brush->thing.kind == Kind::Lift && snapshot.map.at({cell.row, cell.column - 1}) == symbol) --cell.column;
    const Thing* thing = snapshot.thing_in(cell);
    return {symbol, thing != nullptr ? with_portable_route(brush->fields, *thing) : brush->fields};
}

/// A character for each stamp. Two can have come from one, if its route ended at a fixed place.
std::vector<char32_t> distinct_symbols(const Clipping& clip) {
    std::set<char32_t> taken, given;
    for (const Stamp& stamp : clip.stamps) taken.insert(stamp.symbol);
    std::vector<char32_t> symbols;
    char32_t spare = 0x100;
    for (const Stamp& stamp : clip.stamps) {
        while (taken.contains(spare)) ++spare;
        symbols.push_back(stamp.symbol != '\'' && given.insert(stamp.symbol).second ? stamp.symbol : spare++);
    }
    return symbols;
}

bool is_built_in(char32_t symbol, const Fields& fields) {
    return std::ranges::any_of(kinds, [&](const KindRow& row) {
        return static_cast<char32_t>(row.symbol) == symbol && fields == Fields{{"type", text_literal(row.name)}};
    });
}

std::string map_text_of(const Clipping& clip) {
    const auto [first, last] = corners_of(clip);
    const std::vector<char32_t> symbols = distinct_symbols(clip);
    std::string text;
    for (std::size_t n = 0; n < symbols.size(); ++n) {
        const Fields& fields = clip.stamps[n].fields;
        if (!fields.empty() && !is_built_in(symbols[n], fields))
            text += fmt::format("legend.{} = {}\n", text_literal(to_utf8(symbols[n])), table_literal(fields));
    }
    text += "map = '''\n";
    auto tile = clip.tiles.begin();
    const int padded_to = std::min(last.column, first.column + widest_padded_row);
    for (int row = first.row; row <= last.row; ++row) {
        const auto row_goes_on = [&] { return tile != clip.tiles.end() && tile->first.row == row; };
        for (int column = first.column; column <= padded_to || row_goes_on(); ++column)
            text += row_goes_on() && tile->first.column == column ? to_utf8(symbols[(tile++)->second]) : ".";
        text += '\n';
    }
    return text + "'''\n";
}

/// Names the first error from `from` on. Others, such as having no chicken, do not matter to a clipping.
[[noreturn]] void refuse_clipboard(const Snapshot& read, Source from = {}) {
    const auto error = std::ranges::find_if(read.diagnostics, [&](const Diagnostic& problem) {
        return problem.severity == Severity::Error && problem.source >= from;
    });
    if (error == read.diagnostics.end()) throw Refusal(tr("The clipboard holds no tiles or things."));
    throw Refusal(tr("Line {line} of the clipboard has a mistake: {message}",
                     {{"line", error->source.line}, {"message", error->message}}));
}

Stamp stamp_known_to(const Snapshot& into, char32_t symbol, Cell cell) {
    if (const Brush* brush = into.brush(symbol)) return {symbol, brush->fields};
    throw Refusal(tr("The clipboard cannot be pasted as a map: {character}, in its row {row}, is not in the legend.",
                     {{"character", in_quotes(to_utf8(symbol))}, {"row", cell.row + 1}}));
}

/// Whether a line begins with `map`, `things`, or a header, as no row of a map is likely to.
bool looks_like_a_level(std::string_view text) {
    while (!text.empty()) {
        std::string line = lower_case(first_characters(trimmed(take_line(text)), 20));
        std::erase(line, ' ');
        if (line.starts_with("map=") || line.starts_with("things=") || line.starts_with("[[things]]")) return true;
    }
    return false;
}

Clipping read_bare_rows(std::string_view text, const Snapshot& into) {
    std::string rows = "\n";
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (!trimmed(line).starts_with("```") && trimmed(line) != "'''") rows.append(line) += '\n';
    }
    Clipping clip{into.tile, into.level.mode};
    const std::string literal = text_literal(rows);
    const MapGrid map(literal, 0);
    for (const Cell cell : filled_cells(map, {}, {map.rows(), map.columns()}))
        add_tile(clip, cell, stamp_known_to(into, map.at(cell), cell));
    return clip;
}

Clipping read_level_text(std::string_view text, const Snapshot& into) {
    const auto read = std::make_unique<const Snapshot>(text, "clipboard");
    if (!read->parses()) refuse_clipboard(*read);
    std::vector<std::size_t> entries(read->entries().size());
    std::iota(entries.begin(), entries.end(), 0);
    Clipping clip = clip_of(*read, filled_cells(read->map, {}, read->extent()), entries);
    for (const std::size_t entry : entries) {
        if (read->thing_of(entry) == nullptr) refuse_clipboard(*read, read->entries()[entry].source);
    }

    const double factor = into.tile / std::exchange(clip.tile, into.tile);
    for (Stamp& stamp : clip.stamps) {
        if (!stamp.fields.empty()) {
            stamp.fields = scaled(stamp.fields, factor);
        } else if (const Node* unreadable = read->legend_entry(stamp.symbol)) {
            refuse_clipboard(*read, unreadable->source);
        } else {
            stamp = stamp_known_to(into, stamp.symbol, read->map.cells_of(stamp.symbol).front());
        }
    }
    // Anything that this holds back is beyond the limits, and is refused when it is placed.
    const auto scale = [&](Fixed& length) { length = to_stored(std::clamp(to_pixels(length) * factor, -2e6, 2e6)); };
    for (auto& [fields, thing] : clip.things) {
        fields = scaled(fields, factor);
        for (Fixed* length : {&thing.box.x, &thing.box.y, &thing.box.w, &thing.box.h}) scale(*length);
    }
    return clip;
}

using LinkCounts = std::map<std::string, int>;

char32_t symbol_for(Document& document, const Stamp& stamp, std::span<const char32_t> given,
                    std::vector<char32_t>& added) {
    const Snapshot& now = document.snapshot();
    const std::optional<Meaning> meaning = meaning_of(stamp.fields, now.level.tile);
    if (!meaning) return stamp.symbol;
    const Kind kind = meaning->thing.kind;
    const auto suits = [&](const Brush& brush) {
        return brush.thing.kind == kind && (kind != Kind::Lift || std::ranges::count(given, brush.symbol) == 0) &&
               meaning_of(brush.fields, now.level.tile) == meaning;
    };
    const Brush* same = now.brush(stamp.symbol);
    // Any encoding and any kind of string can hold a letter or a digit.
    const bool keeps_its_own = same == nullptr && stamp.symbol < 0x80 &&
                               std::isalnum(static_cast<int>(stamp.symbol)) != 0 &&
                               now.legend_entry(stamp.symbol) == nullptr && now.map.cells_of(stamp.symbol).empty();
    if (same == nullptr || !suits(*same)) {
        const auto other = std::ranges::find_if(now.brushes, suits);
        same = other != now.brushes.end() ? &*other : nullptr;
    }
    if (same != nullptr && (same->origin != Brush::Displaced || now.legend_entry(same->symbol) != nullptr))
        return same->symbol;

    const char32_t symbol = same != nullptr ? same->symbol : keeps_its_own ? stamp.symbol : now.free_symbol(kind);
    if (symbol == 0) throw Refusal(tr("The legend has no characters left. Place this as a free thing instead."));
    document.apply({now.legend_addition(symbol, same != nullptr ? same->fields : stamp.fields)});
    added.push_back(symbol);
    return symbol;
}

/// The names are a to z, and then numbers. `tried` carries on from the last call.
std::string unused_link(const LinkCounts& in_level, const LinkCounts& in_clip, int& tried) {
    while (true) {
        const int n = tried++;
        std::string name = n < 26 ? std::string(1, static_cast<char>('a' + n)) : std::to_string(n + 1);
        if (!in_level.contains(name) && !in_clip.contains(name)) return name;
    }
}

}  // namespace

Clipping clip_of(const Snapshot& snapshot, std::span<const Cell> cells, std::span<const std::size_t> entries) {
    Clipping clip{snapshot.tile, snapshot.level.mode};
    for (const Cell cell : cells) add_tile(clip, cell, stamp_in(snapshot, cell));
    for (const std::size_t entry : entries) {
        if (const Thing* thing = snapshot.thing_of(entry))
            clip.things.push_back(
                {with_portable_route(snapshot.portable(fields_of(snapshot.entries()[entry])), *thing), *thing});
    }
    return clip;
}

std::pair<Cell, Cell> corners_of(const Clipping& clip) {
    Cell first = clip.tiles.begin()->first, last = clip.tiles.rbegin()->first;
    for (const auto& [cell, stamp] : clip.tiles) {
        first.column = std::min(first.column, cell.column);
        last.column = std::max(last.column, cell.column);
    }
    return {first, last};
}

std::string text_of(const Clipping& clip) {
    std::string text =
        fmt::format("mode = {}\ntile = {}\n", text_literal(mode_names[static_cast<std::size_t>(clip.mode)]),
                    number_literal(clip.tile));
    const Cell first = clip.tiles.empty() ? Cell{} : corners_of(clip).first;
    if (!clip.tiles.empty()) text += map_text_of(clip);
    if (clip.things.empty()) return text;
    text += "things = [\n";
    for (auto [fields, thing] : clip.things) {
        put(fields, "x", number_literal(to_pixels(thing.box.x) - first.column * clip.tile));
        put(fields, "y", number_literal(to_pixels(thing.box.y) - first.row * clip.tile));
        text += "  " + table_literal(fields) + ",\n";
    }
    return text + "]\n";
}

Clipping read_clip(std::string_view text, const Snapshot& into) {
    constexpr std::size_t most_bytes = std::size_t{32} << 20;
    if (text.size() > most_bytes) refuse_so_many_things();
    const std::string clean = decode(text).text;
    const std::size_t start = clean.find_first_not_of(" \t\n");
    const bool is_entries = start != std::string::npos && clean[start] == '{' && into.brush('{') == nullptr;
    Clipping clip = is_entries                  ? read_level_text("things = [" + clean + "\n]", into)
                    : looks_like_a_level(clean) ? read_level_text(clean, into)
                                                : read_bare_rows(clean, into);
    if (clip.tiles.empty() && clip.things.empty()) throw Refusal(tr("The clipboard holds no tiles or things."));
    return clip;
}

std::vector<char32_t> symbols_for(Document& document, std::span<const Stamp> stamps, std::vector<char32_t>& added) {
    std::vector<char32_t> symbols;
    for (const Stamp& stamp : stamps) symbols.push_back(symbol_for(document, stamp, symbols, added));
    return symbols;
}

void free_links(Clipping& clip, const Level& level) {
    LinkCounts in_level, in_clip;
    for (const ThingId id : level.ids(Kind::Teleporter))
        ++in_level[level.links[static_cast<std::size_t>(level.things[id].link)]];
    std::multimap<std::string, Fields*> holders;
    const auto note = [&](Fields& fields, int count) {
        const std::optional<Meaning> meaning = meaning_of(fields, level.tile);
        if (!meaning || meaning->thing.kind != Kind::Teleporter) return;
        in_clip[meaning->link] += count;
        holders.emplace(meaning->link, &fields);
    };
    std::vector<int> uses(clip.stamps.size());
    for (const auto& [cell, stamp] : clip.tiles) ++uses[stamp];
    for (std::size_t n = 0; n < uses.size(); ++n) note(clip.stamps[n].fields, uses[n]);
    for (Copy& copy : clip.things) {
        if (copy.thing.kind == Kind::Teleporter) note(copy.fields, 1);
    }

    int tried = 0;
    for (const auto& [link, count] : in_clip) {
        if (!in_level.contains(link) || in_level[link] + count <= 2) continue;
        const auto lonely = std::ranges::find_if(
            in_level, [&](const auto& other) { return other.second == 1 && !in_clip.contains(other.first); });
        const std::string name =
            count == 1 && lonely != in_level.end() ? lonely->first : unused_link(in_level, in_clip, tried);
        in_level[name] += count;
        for (auto [holder, end] = holders.equal_range(link); holder != end; ++holder)
            put(*holder->second, "link", text_literal(name));
    }
}

void paint_teleporter(Document& document, Cell cell, char32_t symbol) {
    const Snapshot& now = document.snapshot();
    const Brush *brush = now.brush(symbol), *old = now.brush(now.map.at(cell));
    if (brush == nullptr || cells_between(cell, cell, now.extent()).empty()) return;
    Clipping clip{.stamps = {{symbol, brush->fields}}, .tiles = {{cell, 0}}};
    free_links(clip, now.level);
    // A stroke passes over a tile many times, and must not take a new link each time.
    if (old != nullptr && old->thing.kind == Kind::Teleporter && clip.stamps[0].fields != brush->fields) return;
    std::vector<char32_t> added;
    const char32_t linked = symbols_for(document, clip.stamps, added).front();
    document.snapshot();
    paint(document, std::array{cell}, linked);
}

}  // namespace coop
