#include "language/locale.hpp"

#include <algorithm>
#include <cstdlib>

#include "language/translations.hpp"

namespace coop {
namespace {

/// "pt-BR.UTF-8" is "pt_br".
std::string plain_locale(std::string_view locale) {
    std::string name(locale.substr(0, locale.find_first_of(".@")));
    for (char& c : name) c = c == '-' ? '_' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return name;
}

std::string_view locale_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

std::optional<std::string> matching_language(std::string_view locale, std::span<const std::string> codes) {
    for (std::string name = plain_locale(locale);; name.resize(name.rfind('_'))) {
        if (const auto found = std::ranges::find(codes, name, plain_locale); found != codes.end()) return *found;
        if (name.find('_') == std::string::npos) return std::nullopt;
    }
}

std::string system_language(std::span<const std::string> codes) {
    std::string_view locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = locale_variable(name);
    }
    // Scripts set the locale to C to get English, whatever LANGUAGE says.
    if (locale == "C" || locale == "POSIX") return std::string(english_code);
    const std::string wishes = std::string(locale_variable("LANGUAGE")) + ':' + std::string(locale) + ':';
    for (std::size_t from = 0, to = 0; (to = wishes.find(':', from)) != std::string::npos; from = to + 1) {
        if (const auto code = matching_language(wishes.substr(from, to - from), codes)) return *code;
    }
    return std::string(english_code);
}

}  // namespace coop
