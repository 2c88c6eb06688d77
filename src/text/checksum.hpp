#pragma once

#include <cstdint>
#include <string_view>

namespace coop {

/// FNV-1a. Unlike `std::hash` it is the same in every build, as it must be for what goes into players' files.
constexpr std::uint64_t text_checksum(std::string_view text) {
    std::uint64_t sum = 0xCBF29CE484222325;
    for (const char byte : text) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return sum;
}

}  // namespace coop
