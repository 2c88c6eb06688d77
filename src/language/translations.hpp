// One language's words: reading them, choosing among languages, and the switch that makes `tr` use them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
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
    std::vector<std::uint8_t> plural_forms;            ///< Which form goes with each number below 200.
    std::map<Key, std::vector<std::string>> messages;  ///< Each has one text, or one for each plural form.
    std::vector<std::string> faults;                   ///< Why entries were left out, to stay English.
};

/// Reads what the build makes of a PO file, in po_to_json.cmake. Nothing if `json` is not that. English needs none.
std::optional<Translations> parse_translations(std::string_view json, const std::string& code);

/// English, and then the code of each such file in `folder`, sorted.
std::vector<std::string> languages_in(const std::filesystem::path& folder);

/// The best of `codes` for a name such as "ru", "ko_KR.UTF-8" or "zh-Hans-CN": its region's, or else its language's.
std::optional<std::string> matching_language(std::string_view locale, std::span<const std::string> codes);

/// The one for the first of `locales` that has any, or else English.
std::string preferred_language(std::span<const std::string> locales, std::span<const std::string> codes);

/// Makes `tr` speak that language from now on, in every thread. `use_translations({})` goes back to English.
void use_translations(Translations translations);
std::shared_ptr<const Translations> current_translations();

/// What the current language calls itself.
std::string own_language_name();

}  // namespace coop
