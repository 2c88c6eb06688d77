#pragma once

#include <filesystem>

namespace coop {

/// Orders paths folder by folder, with the numbers in a name compared by value: "4-pond" comes before "10-barn".
/// Letter case and leading zeros only break ties.
bool natural_less(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace coop
