#include "language/translate.hpp"

#include <algorithm>

namespace coop {
namespace {

std::string filled_in(std::string_view text, Placeholders values, const Placeholder* count = nullptr) {
    std::string result;
    for (std::size_t open = 0; (open = text.find('{')) != std::string_view::npos;) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) break;
        const std::string_view name = text.substr(open + 1, close - open - 1);
        const Placeholder* value = std::ranges::find(values, name, &Placeholder::name);
        if (value == values.end()) value = count != nullptr && name == count->name ? count : nullptr;
        result += text.substr(0, open);
        result += value != nullptr ? std::string_view(value->value) : "{";
        text.remove_prefix((value != nullptr ? close : open) + 1);
    }
    return result += text;
}

}  // namespace

std::string tr(std::string_view english, Placeholders values) { return filled_in(english, values); }

std::string tr_in(std::string_view /*context*/, std::string_view english, Placeholders values) {
    return filled_in(english, values);
}

std::string plural_text(std::string_view one, std::string_view many, std::uint64_t n, Placeholders values) {
    const Placeholder count{"n", n};
    return filled_in(n == 1 ? one : many, values, &count);
}

}  // namespace coop
