#include "files/text/unicode.hpp"

#include <clocale>
#include <cwchar>
#include <cwctype>

namespace coop {
namespace {

struct Disguise {
    std::u32string_view fancy;
    std::string_view plain;
};

constexpr auto disguises = std::to_array<Disguise>({
    {U"аеорсухіјѕкԁһ", "aeopcyxijskdh"},
    {U"АВЕКМНОРСТУХІЈЅ", "ABEKMHOPCTYXIJS"},
    {U"οαεικνρυχ", "oaeikvpux"},
    {U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX"},
    {U"“”„‟«»″", "\"\"\"\"\"\"\""},
    {U"‘’‚‛′´", "''''''"},
    {U"−‐‑‒–—―", "-------"},
    {U"、。【】∗×ˆ˜", ",.[]**^~"},
    {U"\u00A0\u202F\u205F\u3000", "    "},
});

/// The C library's knowledge of Unicode, whatever the user's locale is. Null where it is not installed.
locale_t unicode_locale() {
    static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
}

}  // namespace

std::size_t character_size(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return 1;
    const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return 0;
    if (!std::ranges::all_of(text.substr(1, size - 1), continues_character)) return 0;
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool no_character = (lead == 0xED && second >= 0xA0) || (lead == 0xF4 && second >= 0x90);
    return overlong || no_character ? 0 : size;
}

char32_t take_long_character(std::string_view& text) {
    const std::size_t size = character_size(text);
    char32_t character = static_cast<unsigned char>(text.front());
    character &= 0x7FU >> size;
    for (std::size_t n = 1; n < size; ++n) character = character << 6 | (static_cast<unsigned char>(text[n]) & 0x3FU);
    text.remove_prefix(std::max<std::size_t>(size, 1));
    return size == 0 ? replacement_character : character;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view first_characters(std::string_view text, int count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) take_character(rest);
    return text.substr(0, text.size() - rest.size());
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::string to_utf8(char32_t character) {
    if (character < 0x80) return {static_cast<char>(character)};
    const std::size_t size = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    std::string bytes(size, '\0');
    for (std::size_t n = size - 1; n > 0; --n, character >>= 6) bytes[n] = static_cast<char>(0x80 | (character & 0x3F));
    bytes[0] = static_cast<char>(0xFF00U >> size | character);
    return bytes;
}

std::string lower_case(std::string_view text) {
    std::string lower;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character < 0x80) {
            lower += static_cast<char>(character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character);
        } else {
            lower += to_utf8(unicode_locale() != nullptr ? towlower_l(character, unicode_locale()) : character);
        }
    }
    return lower;
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool control = (character < ' ' && character != '\t') || (character >= 0x7F && character < 0xA0);
        const bool reorders = character >= 0x2028 && character <= 0x202E;
        safe += to_utf8(control || reorders ? replacement_character : character);
    }
    return safe;
}

std::size_t columns_of(char32_t character) {
    const locale_t before = uselocale(unicode_locale());
    const int columns = wcwidth(static_cast<wchar_t>(character));
    uselocale(before);
    return columns < 0 ? 1 : static_cast<std::size_t>(columns);
}

Source place_after(Source start, std::string_view text) {
    for (const char byte : text) {
        if (byte == '\n') {
            start = {start.line + 1, 1};
        } else if (!continues_character(byte)) {
            ++start.column;
        }
    }
    return start;
}

std::string_view text_from(Source place, std::string_view text) {
    for (std::int32_t line = 1; line < place.line; ++line) take_line(text);
    return text.substr(first_characters(text, place.column - 1).size());
}

bool is_invisible(char32_t character) {
    const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
    return character == 0xAD || character == 0xFEFF || within(0x200B, 0x200F) || within(0x202A, 0x202E) ||
           within(0x2060, 0x2069) || within(0xFE00, 0xFE0F);
}

char plain_form(char32_t character) {
    constexpr char32_t full_width_offset = U'！' - U'!';
    if (character < 0x80) return static_cast<char>(character);
    if (character >= U'！' && character <= U'～') return static_cast<char>(character - full_width_offset);
    if (character >= 0x2000 && character <= 0x200A) return ' ';
    for (const auto& [fancy, plain] : disguises) {
        if (const std::size_t at = fancy.find(character); at != std::u32string_view::npos) return plain[at];
    }
    return 0;
}

std::string plain_form(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (const char ascii = plain_form(character)) {
            plain += ascii;
        } else if (!is_invisible(character)) {
            plain += to_utf8(character);
        }
    }
    return plain;
}

}  // namespace coop
