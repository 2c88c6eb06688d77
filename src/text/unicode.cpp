#include "text/unicode.hpp"

#include <utf8.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <cwctype>
#include <iterator>

namespace coop {
namespace {

/// The C library's knowledge of Unicode, whatever the user's locale is. Null where it is not installed.
locale_t unicode_locale() {
    static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
}

}  // namespace

std::size_t character_size(std::string_view text) {
    constexpr std::size_t longest = 4;
    const std::string_view valid = text.substr(0, std::min(longest, utf8::find_invalid(text.substr(0, longest))));
    if (valid.empty()) return 0;
    const char* end = valid.data();
    utf8::unchecked::next(end);
    return static_cast<std::size_t>(end - valid.data());
}

char32_t take_multibyte_character(std::string_view& text) {
    const std::size_t size = character_size(text);
    const char32_t character = size > 0 ? utf8::unchecked::peek_next(text.data()) : replacement_character;
    text.remove_prefix(std::max<std::size_t>(size, 1));
    return character;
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
    std::string bytes;
    utf8::unchecked::append(character, std::back_inserter(bytes));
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

}  // namespace coop
