#pragma once

#include <compare>
#include <cstdint>

namespace coop {

/// A place in a level's text, counted from 1. Line 0 means none.
struct Source {
    std::int32_t line = 0, column = 0;
    friend constexpr auto operator<=>(Source, Source) = default;
};

}  // namespace coop
