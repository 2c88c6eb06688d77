#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace coop {

/// One file from two versions of it, with the better of each record. `name` is its path in the player's folder, and
/// `base` is the version that both came from, or empty. Where both changed a setting, `mine` holds.
/// Returns nothing if they cannot be made one, as two levels cannot. The caller then keeps both.
std::optional<std::string> merged_file(std::string_view name, std::string_view base, std::string_view mine,
                                       std::string_view theirs);

}  // namespace coop
