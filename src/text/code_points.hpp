// Stepping through UTF-8 a code point at a time. Places are offsets in bytes.
#pragma once

#include <cstddef>
#include <string_view>

namespace coop {

constexpr bool is_inside_code_point(std::string_view text, std::size_t at) {
    return at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80;
}

/// `at` itself, or the end of the code point that it is inside.
constexpr std::size_t code_point_boundary(std::string_view text, std::size_t at) {
    while (is_inside_code_point(text, at)) ++at;
    return at;
}

/// The start of the code point before `at`, which must not be 0.
constexpr std::size_t code_point_before(std::string_view text, std::size_t at) {
    --at;
    while (at > 0 && is_inside_code_point(text, at)) --at;
    return at;
}

}  // namespace coop
