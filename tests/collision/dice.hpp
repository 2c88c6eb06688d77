// Random numbers that are the same with every compiler, which the standard distributions do not promise.
#pragma once

#include <initializer_list>

#include "collision/fixed.hpp"

namespace coop {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27) * 0x94D049BB133111EB;
        return z ^ z >> 31;
    }

    /// Both ends are included.
    std::int32_t between(std::int32_t low, std::int32_t high) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<std::int32_t>(low + static_cast<std::int64_t>(next() % count));
    }

    bool one_in(int count) { return between(1, count) == 1; }

    template <class Value>
    Value among(std::initializer_list<Value> values) {
        return values.begin()[next() % values.size()];
    }

private:
    std::uint64_t state_;
};

}  // namespace coop
