#pragma once

#include <string>

namespace coop {

/// A JSON Schema of level files in their clean form, made from the tables of keys, kinds and tuning.
/// Text editors use it to complete keys and to mark mistakes while a level is typed.
std::string level_schema();

}  // namespace coop
