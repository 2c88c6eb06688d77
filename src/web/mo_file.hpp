// gettext's library is not built for browsers, so the build compiles each PO file with msgfmt, and this reads that.
#pragma once

#include <optional>
#include <string_view>

#include "language/translations.hpp"

namespace coop {

/// Nothing unless `bytes` are a whole little-endian MO file.
std::optional<Translations> parse_mo(std::string_view bytes, const std::string& code);

/// Makes `tr` speak that language, unless the file is at fault. English needs no file.
bool use_mo(std::string_view bytes, const std::string& code);

}  // namespace coop
