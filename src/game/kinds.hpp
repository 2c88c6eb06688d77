// The kinds of thing, as a table. The parser, the rules, the solver, the drawing, the editor and the docs all read it.
#pragma once

#include "game/kind_row.hpp"
#include "game/source.hpp"

namespace coop {

/// Add new kinds at the end: a level sorts its things by this order, and replays store the ids that come of it.
// clang-format off
enum class Kind : std::uint8_t {
    Chicken, Lift, Ball, Fox, Hawk, Coin, Heart, Magnet, Key, Door, Checkpoint, Exit, Teleporter, Spikes, Puddle,
    Spring, Bumper, Trampoline, Ledge, Wall, Egg, Saw, Switch, Gate, Crumble, Bale, Wind, Sign, Chick,
};

/// A thing as the level places it. Each kind uses only the fields that its row lists.
struct Thing {
    Kind kind = Kind::Wall;
    Box box;
    std::int32_t vx = 0, vy = 0, angle = 0, value = 0, power = 0, facing = Up, bounce = 0, speed = 0;
    std::int32_t by_x = 0, by_y = 0, colour = 0, slow = 0, link = 0, range = 0, after = 0, harmless = 0;
    std::int32_t path = 0, loop = 0, wait = 0, hits = 0, rage = 0, time = 0, open = 0, delay = 0, back = 0, text = 0;
    std::int32_t lurks = 0, score = 0;
    Source source;

    friend auto operator<=>(const Thing&, const Thing&) = default;
};

/// A default is part of the file format: old levels and replays rely on it, so it never changes.
namespace properties {
constexpr Property vx(Fixed fallback) { return {"vx", &Thing::vx, Unit::Speed, fallback, -max_speed, max_speed, "Start velocity, to the right."}; }
constexpr Property vy(Fixed fallback) { return {"vy", &Thing::vy, Unit::Speed, fallback, -max_speed, max_speed, "Start velocity, downwards."}; }
constexpr Property speed(Fixed fallback) { return {"speed", &Thing::speed, Unit::Speed, fallback, 0, max_speed, "Pixels a tick."}; }
constexpr Property facing(Facing fallback) { return {"facing", &Thing::facing, Unit::Facing, fallback, Up, Left, "Which way it points."}; }
constexpr Property power(Fixed fallback) { return {"power", &Thing::power, Unit::Speed, fallback, 0, max_speed, "The speed that it gives."}; }
inline constexpr Property angle{"angle", &Thing::angle, Unit::Angle, 0, -36'000 * degree, 36'000 * degree, "Start heading: 0 is right and 90 down."};
inline constexpr Property value{"value", &Thing::value, Unit::Count, 1, 0, 1'000'000, "Added to the score."};
inline constexpr Property bounce{"bounce", &Thing::bounce, Unit::Factor, whole, 0, 1'000 * whole, "Multiplies the speed at each bounce."};
inline constexpr Property to{"to", &Thing::by_x, Unit::Place, 0, -max_coordinate, max_coordinate, "The far end of its route, as [x, y]."};
inline constexpr Property by{"by", &Thing::by_x, Unit::Offset, 0, -2 * max_coordinate, 2 * max_coordinate, "The far end as [dx, dy] from its place. A lift or a saw goes four tiles right by default."};
inline constexpr Property colour{"color", &Thing::colour, Unit::Colour, 0, 0, colour_names.size() - 1, "A key opens the doors of its colour, and a switch works the gates."};
inline constexpr Property slow{"slow", &Thing::slow, Unit::Factor, whole / 2, 0, whole, "Multiplies the chicken's speed."};
inline constexpr Property link{"link", &Thing::link, Unit::Link, 0, 0, max_things, "A name that exactly two teleporters share."};
inline constexpr Property range{"range", &Thing::range, Unit::Length, px(220), 0, max_coordinate, "How near the chicken must be for a chase."};
inline constexpr Property after{"after", &Thing::after, Unit::Count, 0, 0, 1'000'000'000, "It stays away until the score reaches this."};
inline constexpr Property harmless{"harmless", &Thing::harmless, Unit::Count, 0, 0, 1, "1 makes it pass the chicken by."};
inline constexpr Property path{"path", &Thing::path, Unit::Path, 0, 0, max_things, "A route's stops as [[dx, dy], ...], each measured from its place."};
inline constexpr Property loop{"loop", &Thing::loop, Unit::Flag, 0, 0, 1, "It goes straight from the last stop to the start, instead of back the way it came."};
inline constexpr Property wait{"wait", &Thing::wait, Unit::Count, 0, 0, longest_timer, "Ticks that it rests at each stop."};
inline constexpr Property hits{"hits", &Thing::hits, Unit::Count, 1, 1, 1'000, "The eggs, stomps or dashes that it takes to beat."};
inline constexpr Property rage{"rage", &Thing::rage, Unit::Factor, whole, 0, 10 * whole, "Multiplies its speed at each hit."};
inline constexpr Property reward{"value", &Thing::value, Unit::Count, 0, 0, 1'000'000, "Added to the score at each hit, which can bring in things with an `after`."};
inline constexpr Property time{"time", &Thing::time, Unit::Count, 0, 0, longest_timer, "Ticks that it turns its colour on for. With 0 it flips the colour."};
inline constexpr Property open{"open", &Thing::open, Unit::Flag, 0, 0, 1, "It is open while its colour is off, and shut while it is on."};
inline constexpr Property delay{"delay", &Thing::delay, Unit::Count, 30, 0, longest_timer, "Ticks from first stopping the chicken until it goes."};
inline constexpr Property back{"back", &Thing::back, Unit::Count, 120, 0, longest_timer, "Ticks until it comes again; 0 is never."};
inline constexpr Property text{"text", &Thing::text, Unit::Text, 0, 0, max_things, "What it says."};
inline constexpr Property lurks{"lurks", &Thing::lurks, Unit::Flag, 0, 0, 1, "It chases only while no `streak` is running."};
inline constexpr Property score{"score", &Thing::score, Unit::Count, 0, 0, 1'000'000'000, "Reaching this score reverses `open`; 0 is never."};
inline constexpr Property turn{"turn", &Thing::angle, Unit::Angle, 0, -36'000 * degree, 36'000 * degree, "A chicken that returns here faces this many degrees round from its start heading."};

inline constexpr std::array of_chicken{vx(0), vy(0), angle};
inline constexpr std::array of_lift{to, by, speed(px(1.5)), path, loop, wait};
inline constexpr std::array of_ball{vx(px(2)), vy(px(2)), bounce, after, harmless};
inline constexpr std::array of_fox{speed(px(1.5)), facing(Right), after, hits, rage, reward};
inline constexpr std::array of_hawk{speed(px(1.75)), range, after, hits, rage, reward, to, by, path, loop, wait, lurks};
inline constexpr std::array of_coin{value};
inline constexpr std::array of_lock{colour};
inline constexpr std::array of_teleporter{link};
inline constexpr std::array of_spikes{facing(Up)};
inline constexpr std::array of_puddle{slow};
inline constexpr std::array of_spring{power(px(12)), facing(Up)};
inline constexpr std::array of_bumper{bounce};
inline constexpr std::array of_saw{to, by, speed(px(2)), path, loop, wait, after};
inline constexpr std::array of_switch{colour, time};
inline constexpr std::array of_gate{colour, open, score};
inline constexpr std::array of_checkpoint{turn};
inline constexpr std::array of_crumble{delay, back};
inline constexpr std::array of_wind{facing(Right), power(px(2))};
inline constexpr std::array of_sign{text};
}  // namespace properties

/// Each is defined in things/, and the chicken's in chicken.cpp.
namespace behaviour {
extern const Behaviour none, chicken, lift, ball, fox, hawk, coin, heart, magnet, key, door, checkpoint, exit,
    teleporter, spikes, puddle, spring, bumper, trampoline, egg, saw, colour_switch, gate, crumble, bale, wind;
}  // namespace behaviour

constexpr unsigned enemy_traits = Moves | Vanishes | Hurts | Enemy | StopsEggs;
constexpr unsigned pickup_traits = Pickup | Vanishes;

inline constexpr auto kinds = std::to_array<KindRow>({
    {Kind::Chicken, "chicken", '@', 24, 24, Seat::Floor, Depth::Player, Moves | KeptOut | Rides, &behaviour::chicken, properties::of_chicken,
     "The start. Exactly one."},
    {Kind::Lift, "lift", '=', 32, 16, Seat::Top, Depth::Block, Solid | Moves | Routed, &behaviour::lift, properties::of_lift,
     "Follows its route, carrying and pushing. A row of them on a map is one lift."},
    {Kind::Ball, "ball", '*', 20, 20, Seat::Centre, Depth::Actor, enemy_traits | KeptOut, &behaviour::ball, properties::of_ball,
     "An enemy that bounces off solids and other balls."},
    {Kind::Fox, "fox", 'F', 26, 18, Seat::Floor, Depth::Actor, enemy_traits | Prey | KeptOut | Rides, &behaviour::fox, properties::of_fox,
     "An enemy that patrols. Beaten by an egg, a dash or, under gravity, a stomp."},
    {Kind::Hawk, "hawk", 'H', 24, 18, Seat::Centre, Depth::Actor, enemy_traits | Prey | Routed, &behaviour::hawk, properties::of_hawk,
     "An enemy that flies over walls after a chicken in range. Beaten by an egg or a dash."},
    {Kind::Coin, "coin", 'o', 18, 18, Seat::Centre, Depth::Item, pickup_traits | Pulled, &behaviour::coin, properties::of_coin,
     "Adds to the score."},
    {Kind::Heart, "heart", '+', 20, 20, Seat::Centre, Depth::Item, pickup_traits, &behaviour::heart, {},
     "Adds a life."},
    {Kind::Magnet, "magnet", 'M', 20, 20, Seat::Centre, Depth::Item, pickup_traits, &behaviour::magnet, {},
     "Pulls in nearby coins for a while, though not through solids."},
    {Kind::Key, "key", 'k', 20, 20, Seat::Centre, Depth::Item, pickup_traits, &behaviour::key, properties::of_lock,
     "Opens every door of its colour, and is kept after a lost life."},
    {Kind::Door, "door", 'D', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes, &behaviour::door, properties::of_lock,
     "A wall until touched with its key."},
    {Kind::Checkpoint, "checkpoint", 'C', 24, 32, Seat::Floor, Depth::Fixture, 0, &behaviour::checkpoint, properties::of_checkpoint,
     "Where the chicken returns after a lost life."},
    {Kind::Exit, "exit", 'E', 28, 32, Seat::Floor, Depth::Fixture, 0, &behaviour::exit, {},
     "The coop."},
    {Kind::Teleporter, "teleporter", 'T', 28, 28, Seat::Centre, Depth::Fixture, 0, &behaviour::teleporter, properties::of_teleporter,
     "Sends the chicken to the other one of its link."},
    {Kind::Spikes, "spikes", '^', 24, 24, Seat::Centre, Depth::Fixture, Hurts, &behaviour::spikes, properties::of_spikes,
     "Cost a life from any side."},
    {Kind::Puddle, "puddle", '~', 32, 32, Seat::Centre, Depth::Ground, 0, &behaviour::puddle, properties::of_puddle,
     "Slows the chicken."},
    {Kind::Spring, "spring", 'S', 32, 16, Seat::Backed, Depth::Block, Solid | Bouncy, &behaviour::spring, properties::of_spring,
     "Launches what hits its face; a wall from other sides."},
    {Kind::Bumper, "bumper", 'B', 32, 32, Seat::Centre, Depth::Block, Solid | Bouncy, &behaviour::bumper, properties::of_bumper,
     "Reverses what hits it."},
    {Kind::Trampoline, "trampoline", 'U', 32, 12, Seat::Backed, Depth::Block, Solid | Bouncy, &behaviour::trampoline, {},
     "Returns a fall, and more while jump is held."},
    {Kind::Ledge, "ledge", '-', 32, 8, Seat::Top, Depth::Fixture, OneWay, &behaviour::none, {},
     "Solid only from above; down drops through."},
    {Kind::Wall, "wall", '#', 32, 32, Seat::Centre, Depth::Block, Solid, &behaviour::none, {},
     "Solid."},
    {Kind::Egg, "egg", 0, 10, 10, Seat::Centre, Depth::Actor, Moves, &behaviour::egg, {},
     "Thrown in fly mode."},
    {Kind::Saw, "saw", '!', 24, 24, Seat::Centre, Depth::Actor, Hurts | Moves | Routed | Vanishes, &behaviour::saw, properties::of_saw,
     "Hurts as spikes do, and follows its route through anything."},
    {Kind::Switch, "switch", '/', 24, 24, Seat::Floor, Depth::Fixture, StopsEggs, &behaviour::colour_switch, properties::of_switch,
     "Flips its colour on or off when the chicken or an egg enters it."},
    {Kind::Gate, "gate", 'G', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes | Reappears, &behaviour::gate, properties::of_gate,
     "A wall that opens or shuts with its colour, but never shuts on anyone."},
    {Kind::Crumble, "crumble", ':', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes | Reappears, &behaviour::crumble, properties::of_crumble,
     "A wall that goes soon after it stops the chicken, and comes again later."},
    {Kind::Bale, "bale", '&', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes, &behaviour::bale, {},
     "A wall until an egg or a dash hits it."},
    {Kind::Wind, "wind", 'W', 32, 32, Seat::Centre, Depth::Ground, 0, &behaviour::wind, properties::of_wind,
     "Blows the chicken along."},
    {Kind::Sign, "sign", '?', 24, 28, Seat::Floor, Depth::Fixture, Decorative, &behaviour::none, properties::of_sign,
     "Shows its text while the chicken is near."},
    {Kind::Chick, "chick", 'c', 18, 18, Seat::Floor, Depth::Item, pickup_traits, &behaviour::none, {},
     "Rescued on touch, and never needed to win."},
});
// clang-format on

constexpr std::size_t kind_count = kinds.size();

constexpr const KindRow& row_of(Kind kind) { return kinds[static_cast<std::size_t>(kind)]; }
constexpr bool has(Kind kind, unsigned any_of_these_traits) { return (row_of(kind).traits & any_of_these_traits) != 0; }

/// Whether it is a solid that is always there, in the same place.
constexpr bool is_permanent_solid(Kind kind) { return has(kind, Solid) && !has(kind, Moves | Vanishes); }

/// The kind of that name, if a level may place it.
std::optional<Kind> placeable_kind(std::string_view name);

/// Whether a set of colours, with a bit for each, has that of a key, a door, a switch or a gate.
constexpr bool has_colour_of(std::uint32_t colours, const Thing& thing) { return (colours >> thing.colour & 1) != 0; }

/// A thing with every default property, and no box yet. A ball goes diagonally and a lift or a saw four tiles right.
Thing default_thing(Kind kind, Fixed tile);

/// Where `thing` (whose kind and facing matter) sits in `tile` if it has that size.
Box seated(const Thing& thing, Vec size, Box tile, Mode mode);

/// The default box of `thing` when a map puts it in `tile`.
Box default_box(const Thing& thing, Box tile, Mode mode);

}  // namespace coop
