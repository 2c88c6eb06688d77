#include "levels/map.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <set>
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

/// The one character that `key` shows, or 0. An emoji often brings an invisible selector along.
char32_t only_character(std::string_view key) {
    char32_t found = 0;
    while (!key.empty()) {
        const char32_t character = take_character(key);
        if (is_invisible(character)) continue;
        if (found != 0 || character <= ' ' || plain_form(character) == ' ') return 0;
        found = character;
    }
    return found;
}

bool takes_no_column(char32_t symbol) { return symbol == '\r' || (symbol >= 0x80 && is_invisible(symbol)); }

/// Moves `cursor` past a line. Returns the blanks that the line begins with, or nothing if it is wholly blank.
std::optional<std::string> take_indent(StringCursor& cursor) {
    std::string indent;
    bool has_tiles = false;
    while (!cursor.at_end()) {
        const char32_t symbol = cursor.take();
        if (symbol == '\n') break;
        if (has_tiles || takes_no_column(symbol)) continue;
        has_tiles = !is_blank(symbol);
        if (!has_tiles) indent += plain_form(symbol);
    }
    return has_tiles ? std::optional(std::move(indent)) : std::nullopt;
}

void keep_common_start(std::string& shared, const std::string& other) {
    shared.erase(std::ranges::mismatch(shared, other).in1, shared.end());
}

/// Takes a map's characters in order, and adds their things to the level.
class MapReader {
public:
    MapReader(Legend legend, LevelBuilder& builder) : legend_(std::move(legend)), builder_(builder) {}

    void take(const MapCharacter& character) {
        const auto [symbol, row, column, at, offset] = character;
        row_ = row;
        column_ = column;
        if (symbol == '\n') {
            tab_.reset();
        } else if (!is_blank(symbol)) {
            take_visible(symbol, at);
        } else if (symbol == '\t' && column >= 0 && !tab_) {
            tab_ = at;
        }
        previous_ = symbol;
    }

    /// Empty if the map is.
    Box extent() const { return {0, 0, edge(columns_), edge(rows_)}; }

private:
    Fixed edge(std::int32_t tiles) const { return to_stored(tiles * builder_.tile); }

    void take_visible(char32_t character, Source at) {
        if (tab_) {
            builder_.findings.error(
                *tab_, "a tab in the map has no fixed width; use spaces or dots, and indent every row alike");
            tab_.reset();
        }
        if ((std::max(column_, row_) + 1) * builder_.tile > to_pixels(max_coordinate)) {
            return builder_.findings.fatal(
                at, fmt::format("the map goes beyond the limit of {} px; make it or 'tile' smaller",
                                with_commas(to_pixels(max_coordinate))));
        }
        columns_ = std::max(columns_, column_ + 1);
        rows_ = row_ + 1;
        if (character != '.' && !legend_.contains(character)) character = report_unknown(character, at);
        const auto entry = legend_.find(character);
        if (entry != legend_.end() && entry->second) place(*entry->second, character == previous_, at);
    }

    /// Returns the character that was probably meant, or 0.
    char32_t report_unknown(char32_t character, Source at) {
        const char32_t likely = likely_character(character, legend_);
        std::string advice = fmt::format("use '.' for empty space, or define it: legend = {{ \"{}\" = \"wall\" }}",
                                         printable(to_utf8(character)));
        if (likely != 0) {
            const auto entry = legend_.find(likely);
            const bool known = entry != legend_.end() && entry->second;
            advice = fmt::format("did you mean {}'{}'{}?", character >= 0x80 ? "a plain " : "", to_utf8(likely),
                                 known ? fmt::format(" ({})", row_of(entry->second->thing.kind).name) : "");
        } else if (character == U'…') {
            advice = "write three plain dots";
        }
        builder_.findings.error(
            at, fmt::format("unknown map character{} {}; {}", character >= ' ' && character < 0x7F ? "" : ":",
                            describe_character(character), advice));
        return likely;
    }

    void place(const Pattern& pattern, bool repeats, Source at) {
        const Box tile = from_edges(edge(column_), edge(row_), edge(column_ + 1), edge(row_ + 1));
        const Box box = box_in_tile(pattern, tile, builder_.level.mode);
        if (repeats && pattern.thing.kind == Kind::Lift) {
            Box& lift = builder_.level.things.back().box;
            lift = hull(lift, box);
        } else {
            add_thing(pattern, box, at, builder_);
        }
    }

    Legend legend_;
    LevelBuilder& builder_;
    std::int32_t column_ = 0, row_ = 0;    ///< Of the character in hand.
    std::int32_t columns_ = 0, rows_ = 0;  ///< As far as there is anything but spaces.
    std::optional<Source> tab_;            ///< A tab is only wrong if something follows it.
    char32_t previous_ = 0;
};

}  // namespace

Legend read_legend(const Field* field, LevelBuilder& builder) {
    Legend legend;
    for (const KindRow& row : kinds) {
        if (row.symbol != 0)
            legend[static_cast<char32_t>(row.symbol)] = Pattern{default_thing(row.kind, builder.level.tile)};
    }
    if (field == nullptr) return legend;
    if (field->value.type != Value::Table) {
        builder.findings.error(
            field->value.source,
            "'legend' must be a table such as { X = { type = \"coin\", value = 5 } }, not " + describe(field->value));
    }
    name_legend_entries(field->value, builder);
    for (const Field& entry : field->value.fields) {
        const std::optional<Pattern> pattern = read_legend_entry(entry.key, builder);
        if (const char32_t character = only_character(entry.key)) {
            legend[character] = pattern;
        } else if (trimmed(plain_form(entry.key)).empty()) {
            builder.findings.error(
                entry.source,
                fmt::format("a legend's key must be a visible character or a name, not {}", in_quotes(entry.key)));
        }
    }
    return legend;
}

char32_t likely_character(char32_t unknown, const Legend& legend) {
    const auto plain = static_cast<char32_t>(plain_form(unknown));
    const char32_t small = plain | 0x20U;
    const char32_t other_case = small >= 'a' && small <= 'z' ? plain ^ 0x20U : 0;
    if (plain == '.' || unknown == U'·') return '.';
    for (const char32_t guess : {plain, other_case, plain == '0' ? U'o' : U'\0'}) {
        if (legend.contains(guess)) return guess;
    }
    return 0;
}

void warn_of_missed_entries(const Field& field, const Legend& legend, std::string_view map, Findings& findings) {
    std::set<char32_t> used, own;
    while (!map.empty()) used.insert(take_character(map));
    for (const Field& entry : field.value.fields) own.insert(only_character(entry.key));
    for (const Field& entry : field.value.fields) {
        const char32_t character = only_character(entry.key);
        const auto mine = legend.find(character);
        if (used.contains(character) || mine == legend.end() || !mine->second) continue;
        const KindRow& row = row_of(mine->second->thing.kind);
        const auto built_in = static_cast<char32_t>(row.symbol);
        if (!used.contains(built_in) || own.contains(built_in)) continue;
        if (likely_character(character, {{built_in, std::nullopt}}) != built_in) continue;
        findings.warning(entry.source,
                         fmt::format("this entry has no effect: it is for {}, and the map has '{}', the built-in {}; "
                                     "use one character for both",
                                     describe_character(character), row.symbol, row.name));
    }
}

Box box_in_tile(const Pattern& pattern, Box tile, Mode mode) {
    const Box usual = default_box(pattern.thing, tile, mode);
    if (!pattern.w && !pattern.h) return usual;
    // A size given as the tile's own fills it, whichever way this tile's edges were rounded.
    const auto size = [](std::optional<double> given, Fixed fallback, Fixed full) {
        if (!given) return fallback;
        return std::abs(*given * pixel - full) < 1 ? full : to_stored(*given);
    };
    return seated(pattern.thing, {size(pattern.w, usual.w, tile.w), size(pattern.h, usual.h, tile.h)}, tile, mode);
}

bool is_blank(char32_t symbol) {
    return symbol == ' ' || symbol == '\t' || (symbol >= 0x80 && plain_form(symbol) == ' ');
}

MapRows::MapRows(std::string_view text, Source start) : cursor_(text, start) {
    StringCursor ahead = cursor_;
    std::optional<std::string> first = take_indent(ahead);
    // A first row that follows the quotes on their line may have the others lined up under it, this far in.
    const auto hanging = static_cast<std::size_t>(first ? cursor_.source().column - 1 : 0);
    while (!first && !ahead.at_end()) {
        cursor_ = ahead;
        first = take_indent(ahead);
    }
    finished_ = !first;
    if (finished_) return;

    std::optional<std::string> later;
    while (!ahead.at_end()) {
        const std::optional<std::string> indent = take_indent(ahead);
        if (!later) later = indent;
        if (indent) keep_common_start(*later, *indent);
    }
    if (later) keep_common_start(*first, *later);
    const bool lined_up = later && later->size() >= hanging + first->size();
    indent_ = lined_up ? later->substr(0, hanging + first->size()) : *first;
    column_ = -static_cast<int>(first->size());
}

std::optional<MapCharacter> MapRows::next() {
    while (!finished_) {
        MapCharacter character{'\n', row_, column_, cursor_.source(), cursor_.offset()};
        finished_ = cursor_.at_end();
        if (!finished_) character.symbol = cursor_.take();
        if (takes_no_column(character.symbol)) continue;
        ++column_;
        if (character.symbol == '\n') {
            ++row_;
            column_ = -static_cast<int>(indent_.size());
        }
        return character;
    }
    return std::nullopt;
}

void read_map(const Entries& keys, std::string_view text, LevelBuilder& builder) {
    const Field* entries = keys.find("legend");
    const Legend legend = read_legend(entries, builder);
    MapReader reader(legend, builder);
    const Field* map = keys.find("map");
    if (map == nullptr) return;
    if (map->value.type != Value::Text) {
        builder.findings.error(map->value.source,
                               "'map' must be rows of characters between ''' and ''', not " + describe(map->value));
        return;
    }
    MapRows rows(text_from(map->value.source, text), map->value.source);
    for (auto character = rows.next(); character && !builder.findings.stopped(); character = rows.next())
        reader.take(*character);
    if (entries != nullptr) warn_of_missed_entries(*entries, legend, map->value.text, builder.findings);
    if (keys.find("bounds") == nullptr && reader.extent().w > 0) builder.level.bounds = reader.extent();
}

}  // namespace coop
