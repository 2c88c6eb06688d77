#include "levels/map_rows.hpp"

#include <algorithm>

#include "text/look_alikes.hpp"

namespace coop {
namespace {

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

}  // namespace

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

}  // namespace coop
