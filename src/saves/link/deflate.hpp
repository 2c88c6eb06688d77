// Raw Deflate, as in RFC 1951.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace coop {

std::string deflate_bytes(std::string_view bytes);

/// Nothing if `packed` is damaged, or unpacks to more than `most_bytes`. It never unpacks more than that to find out.
std::optional<std::string> inflate_bytes(std::string_view packed, std::size_t most_bytes);

}  // namespace coop
