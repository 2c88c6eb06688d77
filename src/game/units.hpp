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
    Count,       ///< A whole number, stored as it is.
    Length,      ///< Pixels, stored as Fixed.
    Speed,       ///< Pixels a tick (or, for an acceleration, a tick squared), stored as Fixed.
    Angle,       ///< Degrees, stored as Fixed.
    Factor,      ///< A multiplier, stored as a Ratio.
    Facing,      ///< An index into `facing_names`.
    Colour,      ///< An index into `colour_names`.
    AnyColour,   ///< 0 for none, or one more than a Colour.
    Look,        ///< An index into `look_names`.
    AttackMove,  ///< An index into `attack_names`.
    Blink,       ///< `[on, off]` in ticks, stored in a thing's `blink_on` and `blink_off`.
    Emitter,     ///< A table: an index into the level's `emitters`.
    Attacks,     ///< A list of tables: an index into the level's `attack_lists`.
    Flag,        ///< true or false, stored as 1 or 0.
    Text,        ///< Any words: an index into the level's `texts`.
    Path,        ///< `[[dx, dy], ...]` in pixels: an index into the level's `paths`.
    Link,        ///< Any name: an index into the level's `links`.
    Offset,      ///< `[dx, dy]` in pixels, stored in a thing's `by_x` and `by_y`.
    Place,       ///< `[x, y]` in pixels, stored as the Offset from the thing's own place.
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
enum class Goal : std::uint8_t { Coins, Exit, Endless, None, Beat, Score, Jackpot };
enum class Edges : std::uint8_t { Clamp, Wrap, Pit };
enum Facing : std::int32_t { Up, Right, Down, Left };

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

constexpr Names<3> mode_names{"walk", "platform", "fly"};
constexpr Names<7> goal_names{"coins", "exit", "endless", "none", "beat", "score", "jackpot"};
constexpr Names<3> edge_names{"clamp", "wrap", "pit"};
constexpr Names<4> facing_names{"up", "right", "down", "left"};
constexpr Names<12> colour_names{"gold",   "red",  "blue",   "green", "purple", "silver",
                                 "orange", "pink", "yellow", "white", "black",  "brown"};

constexpr auto any_colour_names = [] {
    Names<colour_names.size() + 1> names{"none"};
    std::ranges::copy(colour_names, names.begin() + 1);
    return names;
}();
constexpr Names<3> attack_names{"charge", "leap", "throw"};
/// Add new looks at the end. A kind's `look` property says which stretch of them it has, besides the first.
constexpr Names<8> look_names{"usual", "hail", "feather", "burr", "pinball", "spark", "sack", "crate"};

/// The bit that a set of colours has for one given as AnyColour.
constexpr std::uint32_t bit_of_colour(std::int32_t any_colour) { return 1U << any_colour >> 1; }

/// The names that a value in `unit` chooses from. Empty if it is not a choice.
constexpr std::span<const std::string_view> choices_of(Unit unit) {
    if (unit == Unit::Facing) return facing_names;
    if (unit == Unit::Colour) return colour_names;
    if (unit == Unit::AnyColour) return any_colour_names;
    if (unit == Unit::Look) return look_names;
    if (unit == Unit::AttackMove) return attack_names;
    return {};
}

constexpr Axis axis_of(std::int32_t facing) { return facing == Up || facing == Down ? Axis::Y : Axis::X; }
constexpr int sign_of(std::int32_t facing) { return facing == Right || facing == Down ? 1 : -1; }

}  // namespace coop
