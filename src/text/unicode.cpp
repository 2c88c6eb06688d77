#include "text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <compare>
#include <cstdlib>
#include <memory>
#include <string>

namespace coop {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string normalised(std::string_view name, int options) {
    if (name.empty()) return {};
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(bytes_of(name), std::ssize(name), &mapped, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return size < 0 ? std::string(name) : std::string(mapped, mapped + size);
}

}  // namespace

char32_t take_multibyte_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(character) : replacement_character;
}

std::size_t first_invalid_byte(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        rest = {std::ranges::find_if_not(rest, [](char byte) { return is_ascii(byte); }), rest.end()};
        if (rest.empty()) break;
        const std::size_t left = rest.size();
        if (take_character(rest) == replacement_character && rest.size() + 1 == left) return text.size() - left;
    }
    return std::string_view::npos;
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
    std::array<utf8proc_uint8_t, 4> bytes{};
    return {bytes.data(), bytes.data() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data())};
}

std::string lower_case(std::string_view text) {
    std::string lower;
    while (!text.empty())
        lower += to_utf8(static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(take_character(text)))));
    return lower;
}

std::string composed(std::string_view name) { return normalised(name, UTF8PROC_COMPOSE); }

std::string folded(std::string_view name) { return normalised(name, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD); }

bool is_invisible(char32_t character) {
    return utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable != 0;
}

std::string_view category_of(char32_t character) {
    return utf8proc_category_string(static_cast<utf8proc_int32_t>(character));
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool control = character != '\t' && category_of(character) == "Cc";
        const bool reorders = character >= 0x2028 && character <= 0x202E;
        safe += to_utf8(control || reorders ? replacement_character : character);
    }
    return safe;
}

std::size_t columns_of(char32_t character) {
    return static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)));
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

namespace {

constexpr bool begins_with_digit(std::string_view text) { return text.front() >= '0' && text.front() <= '9'; }

/// Removes the digits that `text` begins with, and returns them without their leading zeros.
std::string_view take_digit_run(std::string_view& text) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    while (digits.starts_with('0')) digits.remove_prefix(1);
    return digits;
}

/// Numbers are compared as text, the shorter first, so that none is too long.
std::strong_ordering compare_naturally(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty()) {
        if (begins_with_digit(a) && begins_with_digit(b)) {
            const std::string_view x = take_digit_run(a), y = take_digit_run(b);
            if (x != y) return x.size() != y.size() ? x.size() <=> y.size() : x <=> y;
        } else if (const char32_t x = take_character(a), y = take_character(b); x != y) {
            return x <=> y;
        }
    }
    return a.size() <=> b.size();
}

}  // namespace

bool natural_less(const std::filesystem::path& a, const std::filesystem::path& b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), [](const auto& x, const auto& y) {
        const std::strong_ordering order = compare_naturally(lower_case(x.string()), lower_case(y.string()));
        return std::is_eq(order) ? x.string() < y.string() : std::is_lt(order);
    });
}

}  // namespace coop
