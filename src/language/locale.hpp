// Which of the languages on offer a locale's name asks for. Only names are read, so no locale need be installed.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace coop {

/// The best of `codes` for a name such as "ru", "ko_KR.UTF-8" or "zh-Hans-CN": its region's, or else its language's.
std::optional<std::string> matching_language(std::string_view locale, std::span<const std::string> codes);

/// The first of `codes` that LANGUAGE lists, or else the one for LC_ALL, LC_MESSAGES or LANG, or else English.
std::string system_language(std::span<const std::string> codes);

}  // namespace coop
