#include "levels/map_text.hpp"

#include <fmt/format.h>

#include "levels/legend.hpp"
#include "levels/map_rows.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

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
