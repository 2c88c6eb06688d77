// Characters that cannot be seen, or that look like ASCII ones. They get into files by pasting and from other
// keyboards.
#pragma once

#include <string>
#include <string_view>

#include "text/unicode.hpp"

namespace coop {

/// The ASCII character that this one is, or is easily taken for: a Cyrillic о, a curly quote, a no-break space. Else 0.
char plain_form(char32_t character);

/// `text` with look-alikes made plain and invisible characters dropped.
std::string plain_form(std::string_view text);

}  // namespace coop
