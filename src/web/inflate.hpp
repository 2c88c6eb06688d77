#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace coop {

/// Undoes raw Deflate. Nothing if `packed` is damaged, or unpacks to more than `most_bytes`.
std::optional<std::string> inflated(std::string_view packed, std::size_t most_bytes);

}  // namespace coop
