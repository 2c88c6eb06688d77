// One language's words as plain data, wherever they were read from, and the switch that makes `tr` use them.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace coop {

/// The language of the source, which needs no file.
constexpr std::string_view english_code = "en";

struct Translations {
    using Key = std::pair<std::string, std::string>;  ///< The context, and the English (its singular, if it has two).

    std::string code{english_code};
    std::string plural_rule = "n != 1";
    std::map<Key, std::vector<std::string>> messages;  ///< Each has one text, or one for each plural form.
};

/// Makes `tr` speak that language from now on, in every thread. `use_translations({})` goes back to English.
void use_translations(Translations translations);
std::shared_ptr<const Translations> current_translations();

/// What the current language calls itself.
std::string own_language_name();

}  // namespace coop
