#pragma once

#include <string>
#include <string_view>

namespace coop {

/// The name of the old encoding that `sample` seems to be in. It may be empty, or one that iconv does not know.
std::string detect_encoding(std::string_view sample);

}  // namespace coop
