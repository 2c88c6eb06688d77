#include "text/natural_order.hpp"

#include <algorithm>
#include <compare>
#include <string>

#include "text/unicode.hpp"

namespace coop {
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
