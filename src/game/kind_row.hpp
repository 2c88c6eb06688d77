// The columns of the table of kinds. The table itself is in kinds.hpp.
#pragma once

#include <span>

#include "game/units.hpp"

namespace coop {

enum class Kind : std::uint8_t;
struct Thing;
struct Behaviour;

/// What the rules, the solver and the tools ask of a kind.
enum Trait : unsigned {
    Solid = 1U << 0,        ///< Stops movers.
    OneWay = 1U << 1,       ///< Stops only what comes from above.
    Bouncy = 1U << 2,       ///< A solid that sends back what hits it.
    Hurts = 1U << 3,        ///< Costs a life.
    Enemy = 1U << 4,        ///< Cannot hurt just after a return.
    Prey = 1U << 5,         ///< An enemy that can be beaten.
    StopsEggs = 1U << 6,    ///< Ends an egg, as every solid does.
    Pickup = 1U << 7,       ///< Gone once the chicken touches it.
    Vanishes = 1U << 8,     ///< Can be gone during play, so nothing may count on it as permanent.
    Reappears = 1U << 9,    ///< A solid that can come back after vanishing.
    Moves = 1U << 10,       ///< Has a Body in the State.
    Pulled = 1U << 11,      ///< Has a Body only in a level where a magnet or the endless goal can move it.
    KeptOut = 1U << 12,     ///< A mover that never ends a tick inside a solid.
    Rides = 1U << 13,       ///< A mover that lifts carry.
    Routed = 1U << 14,      ///< A mover that can follow a route.
    Decorative = 1U << 15,  ///< Never affects play.
};

/// A value that a level may set on a thing.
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

/// The order of drawing, from back to front.
enum class Depth : std::uint8_t { Ground, Fixture, Block, Item, Actor, Player };

struct KindRow {
    Kind kind;
    std::string_view name;
    char symbol;  ///< Its map character, or 0.
    int w, h;     ///< The default size in a 32 px tile. It scales with the tile.
    Seat seat;
    Depth depth;
    unsigned traits;
    const Behaviour* behaviour;  ///< What it does beyond its traits. See behaviour.hpp.
    std::span<const Property> properties;
    std::string_view meaning;
};

}  // namespace coop
