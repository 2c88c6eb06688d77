#pragma once

#include "levels/lesson/lesson.hpp"
#include "levels/values.hpp"

namespace coop {

/// Reads an `until` such as "gap == 0 and score > 0", and reports each comparison that is wrong.
std::vector<Condition> read_conditions(const Value& until, Findings& findings);

}  // namespace coop
