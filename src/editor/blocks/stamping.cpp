#include "editor/blocks/stamping.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "editor/blocks/fields.hpp"
#include "editor/tiles.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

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
