// What the numbers in a level mean, and how large they may be.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "collision/box.hpp"

namespace coop {

constexpr int ticks_per_second = 60;

/// These two limits keep every sum in the simulation inside 32 bits.
constexpr Fixed max_coordinate = px(1'000'000);
constexpr Fixed max_speed = px(1'000);
constexpr std::size_t max_things = 250'000;
/// The most overlapping pairs in a tick: as many as 2,000 movers in one place make. No broad phase can help with such a
/// heap, since every pair is real.
constexpr std::size_t max_pairs = 2'000'000;
constexpr std::string_view heap_message =
    "too many things are heaped on each other: the limit is 2,000,000 overlapping pairs with a mover in them, or "
    "about 2,000 movers in one place";
/// The most ticks that a level may ask anything to wait: a day.
constexpr std::int32_t longest_timer = 24 * 60 * 60 * ticks_per_second;

constexpr Vec within_speed_limit(Vec v) {
    return {std::clamp(v.x, -max_speed, max_speed), std::clamp(v.y, -max_speed, max_speed)};
}

/// How a value in a file becomes the integer that the game stores.
enum class Unit : std::uint8_t {
    Count,   ///< A whole number, stored as it is.
    Length,  ///< Pixels, stored as Fixed.
    Speed,   ///< Pixels a tick (or, for an acceleration, a tick squared), stored as Fixed.
    Angle,   ///< Degrees, stored as Fixed.
    Factor,  ///< A multiplier, stored as a Ratio.
    Facing,  ///< An index into `facing_names`.
    Colour,  ///< An index into `colour_names`.
    Flag,    ///< true or false, stored as 1 or 0.
    Text,    ///< Any words: an index into the level's `texts`.
    Path,    ///< `[[dx, dy], ...]` in pixels: an index into the level's `paths`.
    Link,    ///< Any name: an index into the level's `links`.
    Offset,  ///< `[dx, dy]` in pixels, stored in a thing's `by_x` and `by_y`.
    Place,   ///< `[x, y]` in pixels, stored as the Offset from the thing's own place.
};

/// The stored value of 1 in a numeric unit.
constexpr std::int32_t one(Unit unit) {
    switch (unit) {
        case Unit::Length:
        case Unit::Speed:
        case Unit::Offset:
        case Unit::Place: return pixel;
        case Unit::Angle: return degree;
        case Unit::Factor: return whole;
        default: return 1;
    }
}

enum class Mode : std::uint8_t { Walk, Platform, Fly };
enum class Goal : std::uint8_t { Coins, Exit, Endless, None, Beat };
enum class Edges : std::uint8_t { Clamp, Wrap, Pit };
enum Facing : std::int32_t { Up, Right, Down, Left };

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

constexpr Names<3> mode_names{"walk", "platform", "fly"};
constexpr Names<5> goal_names{"coins", "exit", "endless", "none", "beat"};
constexpr Names<3> edge_names{"clamp", "wrap", "pit"};
constexpr Names<4> facing_names{"up", "right", "down", "left"};
constexpr Names<12> colour_names{"gold",   "red",  "blue",   "green", "purple", "silver",
                                 "orange", "pink", "yellow", "white", "black",  "brown"};

/// The names that a value in `unit` chooses from. Empty if it is not a choice.
constexpr std::span<const std::string_view> choices_of(Unit unit) {
    if (unit == Unit::Facing) return facing_names;
    if (unit == Unit::Colour) return colour_names;
    return {};
}

constexpr Axis axis_of(std::int32_t facing) { return facing == Up || facing == Down ? Axis::Y : Axis::X; }
constexpr int sign_of(std::int32_t facing) { return facing == Right || facing == Down ? 1 : -1; }

}  // namespace coop
