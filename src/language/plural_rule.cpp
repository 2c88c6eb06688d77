#include "language/plural_rule.hpp"

#include <algorithm>
#include <charconv>

namespace coop {
namespace {

using Count = std::uint64_t;

struct PluralOperator {
    std::string_view sign;
    int precedence;
    Count (*apply)(Count, Count);
};

/// A sign comes before any that it begins with.
constexpr PluralOperator plural_operators[] = {
    {"||", 1, [](Count a, Count b) -> Count { return a != 0 || b != 0; }},
    {"&&", 2, [](Count a, Count b) -> Count { return a != 0 && b != 0; }},
    {"==", 3, [](Count a, Count b) -> Count { return a == b; }},
    {"!=", 3, [](Count a, Count b) -> Count { return a != b; }},
    {"<=", 4, [](Count a, Count b) -> Count { return a <= b; }},
    {">=", 4, [](Count a, Count b) -> Count { return a >= b; }},
    {"<", 4, [](Count a, Count b) -> Count { return a < b; }},
    {">", 4, [](Count a, Count b) -> Count { return a > b; }},
    {"+", 5, [](Count a, Count b) { return a + b; }},
    {"-", 5, [](Count a, Count b) { return a - b; }},
    {"*", 6, [](Count a, Count b) { return a * b; }},
    {"/", 6, [](Count a, Count b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Count a, Count b) { return b == 0 ? 0 : a % b; }},
};

/// Evaluates as it reads, by precedence climbing.
struct RuleReader {
    bool take(std::string_view sign) {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
        if (!rest.starts_with(sign)) return false;
        rest.remove_prefix(sign.size());
        return true;
    }

    Count operand() {
        if (take("n")) return n;
        if (take("!")) return operand() == 0;
        Count value = 0;
        if (take("(")) {
            value = choice();
            failed |= !take(")");
            return value;
        }
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
        failed |= error != std::errc{};
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        return value;
    }

    Count operation(int above) {
        Count value = operand();
        const auto is_next = [&](const PluralOperator& each) { return each.precedence > above && take(each.sign); };
        for (;;) {
            const PluralOperator* next = std::ranges::find_if(plural_operators, is_next);
            if (next == std::end(plural_operators)) return value;
            value = next->apply(value, operation(next->precedence));
        }
    }

    Count choice() {
        const Count condition = operation(0);
        if (!take("?")) return condition;
        const Count if_so = choice();
        failed |= !take(":");
        const Count if_not = choice();
        return condition != 0 ? if_so : if_not;
    }

    std::string_view rest;
    Count n;
    bool failed = false;
};

}  // namespace

std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t n) {
    constexpr std::size_t longest_rule = 1000;  // This bounds the recursion.
    if (rule.size() > longest_rule) return std::nullopt;
    RuleReader reader{rule, n};
    const Count form = reader.choice();
    return reader.failed || !reader.rest.empty() ? std::nullopt : std::optional(form);
}

}  // namespace coop
