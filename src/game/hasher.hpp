#pragma once

#include <bit>
#include <string_view>

#include "collision/box.hpp"

namespace coop {

/// A multiply-and-rotate mix, fed field by field so that padding and byte order play no part. Players' files hold its
/// sums, so it must never change.
class Hasher {
public:
    template <class... Values>
    void add(Values... values) {
        (mix(values), ...);
    }
    std::uint64_t sum() const { return sum_; }
    /// The sum with its low bits stirred too.
    std::uint64_t value() const { return sum_ ^ sum_ >> 29; }

private:
    template <class Number>
    void mix(Number number) {
        sum_ = (std::rotl(sum_, 27) ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15;
    }
    void mix(Vec v) { add(v.x, v.y); }
    void mix(Box box) { add(box.corner(), box.size()); }
    void mix(std::string_view name) {
        for (const char letter : name) mix(static_cast<unsigned char>(letter));
    }

    std::uint64_t sum_ = 1;
};

}  // namespace coop
