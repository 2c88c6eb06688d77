#pragma once

#include <string>

#include "levels/lesson/quantities.hpp"

namespace coop {

/// What a learner sees a dial or a measure called.
std::string quantity_label(Quantity quantity);

}  // namespace coop
