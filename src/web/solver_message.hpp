// The solver's answer as bytes, for its way from a worker to the page. Both run the same build, and it is never stored.
#pragma once

#include <string>
#include <string_view>

#include "editor/background.hpp"

namespace coop {

std::string to_message(const SolvedText& solved);
SolvedText from_message(std::string_view message);

}  // namespace coop
