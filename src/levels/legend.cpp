#include "levels/legend.hpp"

#include <fmt/format.h>

#include <set>

#include "text/look_alikes.hpp"
#include "text/unicode.hpp"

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
    for (const Field& entry : field->value.fields) {
        const std::optional<Pattern> pattern = read_pattern(entry.value, builder);
        if (const char32_t character = only_character(entry.key)) {
            legend[character] = pattern;
        } else {
            builder.findings.error(entry.source, fmt::format("a legend's key must be one visible character, not {}",
                                                             in_quotes(entry.key)));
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
    const auto size = [](std::optional<double> given, Fixed fallback, Fixed room) {
        if (!given) return fallback;
        return std::abs(*given * pixel - room) < 1 ? room : to_stored(*given);
    };
    return seated(pattern.thing, {size(pattern.w, usual.w, tile.w), size(pattern.h, usual.h, tile.h)}, tile, mode);
}

}  // namespace coop
