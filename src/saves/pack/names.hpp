// The names of a pack's files, which each system spells in its own way.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/unicode.hpp"

namespace coop {

/// A path from the top of a pack, with forward slashes and no "." or "..". Nothing if it leads outside.
std::optional<std::string> path_inside(std::string_view path);

/// A zip does not say which code page Windows wrote its names in. This gives the names as UTF-8: first as the detector
/// reads them, and then by each code page that fits, so that a file is found by its true name even if the guess is
/// wrong. There is always at least one reading.
std::vector<std::vector<std::string>> readings_of(std::span<const std::string> stored_names);

}  // namespace coop
