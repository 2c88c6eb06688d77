#pragma once

#include <bit>

#include "game/state.hpp"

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
    void mix(Body body) { add(body.corner, body.velocity); }

    std::uint64_t sum_ = 1;
};

}  // namespace coop
