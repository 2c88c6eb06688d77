#pragma once

#include <string>

namespace coop {

/// The text that a new level starts as.
std::string starter_level();

}  // namespace coop
