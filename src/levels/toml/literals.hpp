// Values written as TOML.
#pragma once

#include <string>
#include <string_view>

namespace coop {

std::string number_literal(double number);
std::string text_literal(std::string_view text);

}  // namespace coop
