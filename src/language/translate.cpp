#include "language/translate.hpp"

#include <algorithm>

#include <atomic>
#include "language/translations.hpp"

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

const std::vector<std::string>* forms_of(const Translations& language, std::string_view context,
                                         std::string_view english) {
    if (language.messages.empty()) return nullptr;
    const auto found = language.messages.find({std::string(context), std::string(english)});
    return found == language.messages.end() || found->second.empty() ? nullptr : &found->second;
}

}  // namespace

std::string tr(std::string_view english, Placeholders values) { return tr_in({}, english, values); }

std::string tr_in(std::string_view context, std::string_view english, Placeholders values) {
    const auto language = current_translations();
    const auto* forms = forms_of(*language, context, english);
    return filled_in(forms != nullptr ? std::string_view(forms->front()) : english, values);
}

std::string plural_text(std::string_view one, std::string_view many, std::uint64_t n, Placeholders values) {
    const auto language = current_translations();
    const auto* forms = forms_of(*language, {}, one);
    const auto row = static_cast<std::size_t>(n < 100 ? n : 100 + n % 100);
    std::string_view text = n == 1 ? one : many;
    if (forms != nullptr && row < language->plural_forms.size() && language->plural_forms[row] < forms->size())
        text = (*forms)[language->plural_forms[row]];
    const Placeholder count{"n", n};
    return filled_in(text, values, &count);
}

namespace {

std::atomic<bool> browser_words_on = false;

}  // namespace

void use_browser_words(bool on) { browser_words_on = on; }
bool has_browser_words() { return browser_words_on; }

std::string shown_path(const std::filesystem::path& path) {
    return (has_browser_words() ? path.filename() : path).string();
}

}  // namespace coop
