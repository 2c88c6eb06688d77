// The kinds of thing, as a table. The parser, the rules, the drawing, the editor and the docs all read it.
#pragma once

#include <span>

#include "game/units.hpp"

namespace coop {

/// A level keeps its things in this order: what moves, then what can vanish, then what never changes.
// clang-format off
enum class Kind : std::uint8_t {
    Chicken, Lift, Ball, Fox, Hawk, Coin,
    Heart, Magnet, Key, Door,
    Checkpoint, Exit, Teleporter, Spikes, Puddle, Spring, Bumper, Trampoline, Ledge, Wall,
    Egg,  ///< Thrown during play; cannot be placed.
};
// clang-format on
constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::Egg) + 1;

enum Trait : unsigned {
    Solid = 1U << 0,   ///< Stops movers.
    OneWay = 1U << 1,  ///< Stops only what comes from above.
    Hurts = 1U << 2,   ///< Costs a life.
    Enemy = 1U << 3,   ///< Cannot hurt just after a return, and ends an egg.
    Prey = 1U << 4,    ///< An egg beats it.
    Pickup = 1U << 5,  ///< Gone once the chicken touches it.
    Moves = 1U << 6,
};

/// A place in a level's text, counted from 1. Line 0 means none.
struct Source {
    std::int32_t line = 0, column = 0;
    friend constexpr auto operator<=>(Source, Source) = default;
};

/// A thing as the level places it. Each kind uses only the fields that its row lists.
struct Thing {
    Kind kind = Kind::Wall;
    Box box;
    std::int32_t vx = 0, vy = 0, angle = 0, value = 0, power = 0, facing = Up, bounce = 0, speed = 0;
    std::int32_t by_x = 0, by_y = 0, colour = 0, slow = 0, link = 0, range = 0, after = 0, harmless = 0;
    Source source;

    friend auto operator<=>(const Thing&, const Thing&) = default;
};

struct Property {
    std::string_view name;
    std::int32_t Thing::*field;
    Unit unit;
    std::int32_t fallback;  ///< The default, as stored.
    std::int32_t min, max;
    std::string_view meaning;
};

/// Where a thing smaller than its map tile sits in it.
enum class Seat : std::uint8_t {
    Centre,
    Floor,   ///< On the tile's floor in platform mode, else centred.
    Top,     ///< Against the top.
    Backed,  ///< Against the side that it faces away from, turned to suit.
};

struct KindRow {
    Kind kind;
    std::string_view name;
    char symbol;  ///< Its map character, or 0.
    int w, h;     ///< The default size in a 32 px tile. It scales with the tile.
    Seat seat;
    unsigned traits;
    std::span<const Property> properties;
    std::string_view meaning;
};

/// One row for each Kind, in order.
extern const std::array<KindRow, kind_count> kinds;

inline const KindRow& row_of(Kind kind) { return kinds[static_cast<std::size_t>(kind)]; }
inline bool has(Kind kind, unsigned any_of_these_traits) { return (row_of(kind).traits & any_of_these_traits) != 0; }

/// The kind of that name, if a level may place it.
std::optional<Kind> placeable_kind(std::string_view name);

/// Whether a set of keys, a bit for each colour, has the colour of a door or a key.
constexpr bool has_key_for(std::uint32_t colours, const Thing& thing) { return (colours >> thing.colour & 1) != 0; }

/// A thing with every default property, and no box yet. A ball goes diagonally and a lift four tiles right.
Thing default_thing(Kind kind, Fixed tile);

/// Where `thing` (whose kind and facing matter) sits in `tile` if it has that size.
Box seated(const Thing& thing, Vec size, Box tile, Mode mode);

/// The default box of `thing` when a map puts it in `tile`.
Box default_box(const Thing& thing, Box tile, Mode mode);

}  // namespace coop
