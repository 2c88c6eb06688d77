// The kinds of thing, and the columns of their table. The parser, the rules, the solver, the drawing, the editor and
// the docs all read that table. Its rows are in kinds.cpp, so that changing one rebuilds little.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/units.hpp"
#include "text/source.hpp"

namespace coop {

struct Behaviour;

/// Add new kinds at the end: a level sorts its things by this order, and replays store the ids that come of it.
// clang-format off
enum class Kind : std::uint8_t {
    Chicken, Lift, Ball, Fox, Hawk, Coin, Heart, Magnet, Key, Door, Checkpoint, Exit, Teleporter, Spikes, Puddle,
    Spring, Bumper, Trampoline, Ledge, Wall, Egg, Saw, Switch, Gate, Crumble, Bale, Wind, Sign, Chick,
};
constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::Chick) + 1;

/// What the kinds do beyond their traits. Each is defined in things/.
namespace behaviour {
extern const Behaviour none, lift, ball, fox, hawk, coin, heart, magnet, key, door, checkpoint, exit, teleporter, spikes,
    puddle, spring, bumper, trampoline, egg, saw, colour_switch, crumble, bale, wind;
}  // namespace behaviour

/// The highest number of a trail of coins.
constexpr std::int32_t most_trails = 32;

/// A thing as the level places it. Each kind uses only the fields that its row lists.
struct Thing {
    Kind kind = Kind::Wall;
    Box box;
    std::int32_t vx = 0, vy = 0, angle = 0, value = 0, power = 0, facing = Up, bounce = 0, speed = 0;
    std::int32_t by_x = 0, by_y = 0, colour = 0, slow = 0, link = 0, range = 0, after = 0, harmless = 0;
    std::int32_t path = 0, loop = 0, wait = 0, hits = 0, rage = 0, time = 0, open = 0, delay = 0, back = 0, text = 0;
    std::int32_t lurks = 0, score = 0;
    std::int32_t until = 0, while_colour = 0, unless_colour = 0, blink_on = 0, blink_off = 0, phase = 0, sets = 0, hold = 0;
    std::int32_t loose = 0, gravity = 0, drag = whole, max_speed = 0, breaks = 0, emit = 0, attacks = 0, armoured = 0, look = 0;
    std::int32_t trail = 0, scares = 0, sleeps = 0;
    Source source;

    friend auto operator<=>(const Thing&, const Thing&) = default;
};

// clang-format on

/// What the rules, the solver and the tools ask of a kind.
enum Trait : unsigned {
    Solid = 1U << 0,        ///< Stops movers.
    OneWay = 1U << 1,       ///< Stops only what comes from above.
    Bouncy = 1U << 2,       ///< A solid that sends back what hits it.
    Hurts = 1U << 3,        ///< Costs a life.
    Enemy = 1U << 4,        ///< Cannot hurt just after a respawn.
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
    Emittable = 1U << 16,   ///< An emitter can send it out.
    // A thing has these by its own properties, never by its kind alone. See `traits_of`.
    Loose = 1U << 17,  ///< A ball or a coin that has gravity, drag or a top speed, or a coin that is on the move.
    Shot = 1U << 18,   ///< A ball that passes through other balls, and ends at the first solid or edge.
};

/// A value that a level may set on a thing, or on one of its parts.
template <class Owner>
struct Key {
    std::string_view name;
    std::int32_t Owner::*field;
    Unit unit;
    std::int32_t fallback;  ///< The default, as stored.
    std::int32_t min, max;
    std::string_view meaning;
    bool shared = false;  ///< It belongs to a part that many kinds have, and means the same on all.
};
using Property = Key<Thing>;

/// Those of its unit's names that a key allows: its default, and the rest within its range.
template <class Owner>
std::vector<std::string_view> choices_of(const Key<Owner>& key) {
    std::vector<std::string_view> allowed;
    std::int32_t index = 0;
    for (const std::string_view name : choices_of(key.unit)) {
        if (index == key.fallback || (key.min <= index && index <= key.max)) allowed.push_back(name);
        ++index;
    }
    return allowed;
}

/// Where a thing smaller than its map tile sits in it.
enum class Seat : std::uint8_t {
    Centre,
    Floor,   ///< On the tile's floor in platform mode, else centred.
    Top,     ///< Against the top.
    Backed,  ///< Against the side that it faces away from, turned to suit.
};

/// The order of drawing, from back to front.
enum class Depth : std::uint8_t { Ground, Prop, Block, Item, Actor, Player };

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

extern const std::array<KindRow, kind_count> kinds;

/// The properties whose limits are needed apart from any one kind.
namespace properties {
extern const Property by, range, after, blink;
}  // namespace properties

inline const KindRow& row_of(Kind kind) { return kinds[static_cast<std::size_t>(kind)]; }
inline bool has(Kind kind, unsigned any_of_these_traits) { return (row_of(kind).traits & any_of_these_traits) != 0; }

/// Whether a score, a colour, a clock or its trail may keep it away. No goal asks for such a thing.
constexpr bool is_optional(const Thing& thing) {
    return thing.until > 0 || thing.while_colour != 0 || thing.unless_colour != 0 || thing.blink_on > 0 ||
           thing.trail > 0;
}

/// Whether it is there only while some condition holds.
constexpr bool is_conditional(const Thing& thing) {
    return thing.after > 0 || is_optional(thing) || thing.kind == Kind::Gate;
}

/// Whether its conditions hold as a level begins.
constexpr bool is_there_at_first(const Thing& thing) {
    const bool blinked = thing.blink_on > 0 && thing.phase % (thing.blink_on + thing.blink_off) >= thing.blink_on;
    return thing.after == 0 && thing.while_colour == 0 && thing.open == 0 && !blinked;
}

/// Whether it can add its `value` to the score over and over.
constexpr bool pays_again(const Thing& thing) {
    return thing.kind == Kind::Bumper || thing.trail > 0 || (thing.kind == Kind::Fox && thing.back > 0);
}

/// Its kind's traits, and those that its own properties give it.
unsigned traits_of(const Thing& thing);
inline bool has(const Thing& thing, unsigned any_of_these_traits) {
    return (traits_of(thing) & any_of_these_traits) != 0;
}

/// Whether it is a solid that is always there, in the same place.
inline bool is_permanent_solid(const Thing& thing) { return has(thing.kind, Solid) && !has(thing, Moves | Vanishes); }

/// The kind of that name, if a level may place it.
std::optional<Kind> placeable_kind(std::string_view name);

/// Whether a set of colours, with a bit for each, has that of a key, a door, a switch or a gate.
constexpr bool has_colour_of(std::uint32_t colours, const Thing& thing) { return (colours >> thing.colour & 1) != 0; }

/// What a thing does to a chicken that is in it or, if it is solid, stands on it.
struct Surface {
    Vec push;            ///< Added to the chicken's move, as by a wind or a conveyor. Its velocity is left alone.
    Ratio slow = whole;  ///< Multiplies its speed, as mud does.
    Ratio grip = whole;  ///< Multiplies how quickly the keys change its speed. Ice would have little.
    friend bool operator==(Surface, Surface) = default;
};
Surface surface_of(const Thing& thing);

/// A thing with every default property, and no box yet. A ball goes diagonally and a lift or a saw four tiles right.
Thing default_thing(Kind kind, Fixed tile);

/// Where `thing` (whose kind and facing matter) sits in `tile` if it has that size.
Box seated(const Thing& thing, Vec size, Box tile, Mode mode);

/// The default box of `thing` when a map puts it in `tile`.
Box default_box(const Thing& thing, Box tile, Mode mode);

}  // namespace coop
