#include "files/level/map_text.hpp"

#include <fmt/format.h>

#include "files/level/legend.hpp"
#include "files/text/unicode.hpp"
#include "files/toml/tokens.hpp"

namespace coop {
namespace {

bool is_space(char32_t character) { return plain_form(character) == ' '; }

/// The spaces and tabs that `row` begins with, or nothing if it has no more than that.
std::optional<std::string> indent_of(std::string_view row) {
    std::string indent;
    while (!row.empty()) {
        const char32_t character = take_character(row);
        if (character == '\t' || is_space(character)) {
            indent += plain_form(character);
        } else if (!is_invisible(character)) {
            return indent;
        }
    }
    return std::nullopt;
}

/// How many characters of indent all of `rows` share.
std::int32_t shared_indent(std::string_view rows) {
    std::optional<std::string> shared;
    while (!rows.empty()) {
        const std::optional<std::string> indent = indent_of(take_line(rows));
        if (!indent) continue;
        if (!shared) shared = indent;
        shared->erase(std::ranges::mismatch(*shared, *indent).in1, shared->end());
    }
    return static_cast<std::int32_t>(shared.value_or("").size());
}

/// Takes a map's characters in order, and adds their things to the level.
class MapReader {
public:
    MapReader(Legend legend, LevelBuilder& builder) : legend_(std::move(legend)), builder_(builder) {}

    void begin_row(std::int32_t indent) {
        column_ = -indent;
        if (rows_ > 0) ++row_;  // Blank lines above the first row are not part of the map.
        tab_.reset();
        previous_ = 0;
    }

    void take(char32_t character, Source at) {
        if (is_invisible(character)) return;
        if (character == '\t' && column_ >= 0 && !tab_) tab_ = at;
        if (character != '\t' && !is_space(character)) take_visible(character, at);
        previous_ = character;
        ++column_;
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
    std::int32_t column_ = 0, row_ = 0;    ///< The column is negative within the indent.
    std::int32_t columns_ = 0, rows_ = 0;  ///< As far as there is anything but spaces.
    std::optional<Source> tab_;            ///< A tab is only wrong if something follows it.
    char32_t previous_ = 0;
};

void read_rows(const Value& map, std::string_view text, MapReader& reader, const Findings& findings) {
    StringPlaces places(text_from(map.source, text), map.source);
    std::string_view rows = map.text;
    std::int32_t indent = shared_indent(rows);
    reader.begin_row(indent);

    // A first row that follows the quotes on their line has no indent, but the others may be lined up under it.
    const std::int32_t hanging = StringPlaces(places).next().column - 1;
    std::string_view later_rows = rows;
    if (indent_of(take_line(later_rows)) && hanging > 0 && shared_indent(later_rows) >= hanging + indent)
        indent += hanging;

    while (!rows.empty() && !findings.stopped()) {
        const char32_t character = take_character(rows);
        const Source at = places.next();
        if (character == '\n') {
            reader.begin_row(indent);
        } else if (character != '\r') {
            reader.take(character, at);
        }
    }
}

}  // namespace

void read_map(const Entries& keys, std::string_view text, LevelBuilder& builder) {
    MapReader reader(read_legend(keys.find("legend"), builder), builder);
    const Field* map = keys.find("map");
    if (map == nullptr) return;
    if (map->value.type != Value::Text) {
        builder.findings.error(map->value.source,
                               "'map' must be rows of characters between ''' and ''', not " + describe(map->value));
        return;
    }
    read_rows(map->value, text, reader, builder.findings);
    if (keys.find("bounds") == nullptr && reader.extent().w > 0) builder.level.bounds = reader.extent();
}

}  // namespace coop
