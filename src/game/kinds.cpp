#include "game/kinds.hpp"

#include <utility>

namespace coop {

// clang-format off
/// A default is part of the file format: old levels and replays rely on it, so it never changes.
namespace properties {
constexpr Property vx(Fixed fallback) { return {"vx", &Thing::vx, Unit::Speed, fallback, -max_speed, max_speed, "Start velocity, to the right."}; }
constexpr Property vy(Fixed fallback) { return {"vy", &Thing::vy, Unit::Speed, fallback, -max_speed, max_speed, "Start velocity, downwards."}; }
constexpr Property speed(Fixed fallback) { return {"speed", &Thing::speed, Unit::Speed, fallback, 0, max_speed, "Pixels a tick."}; }
constexpr Property facing(Facing fallback) { return {"facing", &Thing::facing, Unit::Facing, fallback, Up, Left, "Which way it points."}; }
constexpr Property power(Fixed fallback) { return {"power", &Thing::power, Unit::Speed, fallback, 0, max_speed, "The speed that it gives."}; }
constexpr Property angle{"angle", &Thing::angle, Unit::Angle, 0, -36'000 * degree, 36'000 * degree, "Start heading: 0 is right and 90 down."};
constexpr Property value{"value", &Thing::value, Unit::Count, 1, 0, 1'000'000, "Added to the score."};
constexpr Property bounce{"bounce", &Thing::bounce, Unit::Factor, whole, 0, 1'000 * whole, "Multiplies the speed at each bounce."};
constexpr Property to{"to", &Thing::by_x, Unit::Place, 0, -max_coordinate, max_coordinate, "The far end of its route, as [x, y]."};
constexpr Property by{"by", &Thing::by_x, Unit::Offset, 0, -2 * max_coordinate, 2 * max_coordinate, "The far end as [dx, dy] from its place. A lift or a saw goes four tiles right by default."};
constexpr Property colour{"color", &Thing::colour, Unit::Colour, 0, 0, colour_names.size() - 1, "A key opens the doors of its colour, and a switch works the gates."};
constexpr Property slow{"slow", &Thing::slow, Unit::Factor, whole / 2, 0, whole, "Multiplies the chicken's speed."};
constexpr Property link{"link", &Thing::link, Unit::Link, 0, 0, max_things, "A name that exactly two teleporters share."};
constexpr Property range{"range", &Thing::range, Unit::Length, px(220), 0, max_coordinate, "How near the chicken must be for a chase."};
constexpr Property after{"after", &Thing::after, Unit::Count, 0, 0, 1'000'000'000, "It stays away until the score reaches this."};
constexpr Property harmless{"harmless", &Thing::harmless, Unit::Count, 0, 0, 1, "1 makes it pass the chicken by."};
constexpr Property path{"path", &Thing::path, Unit::Path, 0, 0, max_things, "A route's stops as [[dx, dy], ...], each measured from its place."};
constexpr Property loop{"loop", &Thing::loop, Unit::Flag, 0, 0, 1, "It goes straight from the last stop to the start, instead of back the way it came."};
constexpr Property wait{"wait", &Thing::wait, Unit::Count, 0, 0, longest_timer, "Ticks that it rests at each stop."};
constexpr Property hits{"hits", &Thing::hits, Unit::Count, 1, 1, 1'000, "The eggs, stomps or dashes that it takes to beat."};
constexpr Property rage{"rage", &Thing::rage, Unit::Factor, whole, 0, 10 * whole, "Multiplies its speed at each hit."};
constexpr Property reward{"value", &Thing::value, Unit::Count, 0, 0, 1'000'000, "Added to the score at each hit, which can bring in things with an `after`."};
constexpr Property time{"time", &Thing::time, Unit::Count, 0, 0, longest_timer, "Ticks that it turns its colour on for. With 0 it flips the colour."};
constexpr Property open{"open", &Thing::open, Unit::Flag, 0, 0, 1, "It is open while its colour is off, and shut while it is on."};
constexpr Property delay{"delay", &Thing::delay, Unit::Count, 30, 0, longest_timer, "Ticks from first stopping the chicken until it goes."};
constexpr Property back{"back", &Thing::back, Unit::Count, 120, 0, longest_timer, "Ticks until it comes again; 0 is never."};
constexpr Property text{"text", &Thing::text, Unit::Text, 0, 0, max_things, "What it says."};
constexpr Property lurks{"lurks", &Thing::lurks, Unit::Flag, 0, 0, 1, "It chases only while no `streak` is running."};
constexpr Property score{"score", &Thing::score, Unit::Count, 0, 0, 1'000'000'000, "Reaching this score reverses `open`; 0 is never."};
constexpr Property turn{"turn", &Thing::angle, Unit::Angle, 0, -36'000 * degree, 36'000 * degree, "A chicken that returns here faces this many degrees round from its start heading."};

constexpr std::array of_chicken{vx(0), vy(0), angle};
constexpr std::array of_lift{to, by, speed(px(1.5)), path, loop, wait};
constexpr std::array of_ball{vx(px(2)), vy(px(2)), bounce, after, harmless};
constexpr std::array of_fox{speed(px(1.5)), facing(Right), after, hits, rage, reward};
constexpr std::array of_hawk{speed(px(1.75)), range, after, hits, rage, reward, to, by, path, loop, wait, lurks};
constexpr std::array of_coin{value};
constexpr std::array of_lock{colour};
constexpr std::array of_teleporter{link};
constexpr std::array of_spikes{facing(Up)};
constexpr std::array of_puddle{slow};
constexpr std::array of_spring{power(px(12)), facing(Up)};
constexpr std::array of_bumper{bounce};
constexpr std::array of_saw{to, by, speed(px(2)), path, loop, wait, after};
constexpr std::array of_switch{colour, time};
constexpr std::array of_gate{colour, open, score};
constexpr std::array of_checkpoint{turn};
constexpr std::array of_crumble{delay, back};
constexpr std::array of_wind{facing(Right), power(px(2))};
constexpr std::array of_sign{text};
}  // namespace properties

constexpr unsigned enemy_traits = Moves | Vanishes | Hurts | Enemy | StopsEggs;
constexpr unsigned pickup_traits = Pickup | Vanishes;

constexpr std::array<KindRow, kind_count> kinds = std::to_array<KindRow>({
    {Kind::Chicken, "chicken", '@', 24, 24, Seat::Floor, Depth::Player, Moves | KeptOut | Rides, &behaviour::none, properties::of_chicken,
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
    {Kind::Checkpoint, "checkpoint", 'C', 24, 32, Seat::Floor, Depth::Prop, 0, &behaviour::checkpoint, properties::of_checkpoint,
     "Where the chicken returns after a lost life."},
    {Kind::Exit, "exit", 'E', 28, 32, Seat::Floor, Depth::Prop, 0, &behaviour::exit, {},
     "The coop."},
    {Kind::Teleporter, "teleporter", 'T', 28, 28, Seat::Centre, Depth::Prop, 0, &behaviour::teleporter, properties::of_teleporter,
     "Sends the chicken to the other one of its link."},
    {Kind::Spikes, "spikes", '^', 24, 24, Seat::Centre, Depth::Prop, Hurts, &behaviour::spikes, properties::of_spikes,
     "Cost a life from any side."},
    {Kind::Puddle, "puddle", '~', 32, 32, Seat::Centre, Depth::Ground, 0, &behaviour::puddle, properties::of_puddle,
     "Slows the chicken."},
    {Kind::Spring, "spring", 'S', 32, 16, Seat::Backed, Depth::Block, Solid | Bouncy, &behaviour::spring, properties::of_spring,
     "Launches what hits its face; a wall from other sides."},
    {Kind::Bumper, "bumper", 'B', 32, 32, Seat::Centre, Depth::Block, Solid | Bouncy, &behaviour::bumper, properties::of_bumper,
     "Reverses what hits it."},
    {Kind::Trampoline, "trampoline", 'U', 32, 12, Seat::Backed, Depth::Block, Solid | Bouncy, &behaviour::trampoline, {},
     "Returns a fall, and more while jump is held."},
    {Kind::Ledge, "ledge", '-', 32, 8, Seat::Top, Depth::Prop, OneWay, &behaviour::none, {},
     "Solid only from above; down drops through."},
    {Kind::Wall, "wall", '#', 32, 32, Seat::Centre, Depth::Block, Solid, &behaviour::none, {},
     "Solid."},
    {Kind::Egg, "egg", 0, 10, 10, Seat::Centre, Depth::Actor, Moves, &behaviour::egg, {},
     "Thrown in fly mode."},
    {Kind::Saw, "saw", '!', 24, 24, Seat::Centre, Depth::Actor, Hurts | Moves | Routed | Vanishes, &behaviour::saw, properties::of_saw,
     "Hurts as spikes do, and follows its route through anything."},
    {Kind::Switch, "switch", '/', 24, 24, Seat::Floor, Depth::Prop, StopsEggs, &behaviour::colour_switch, properties::of_switch,
     "Flips its colour on or off when the chicken or an egg enters it."},
    {Kind::Gate, "gate", 'G', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes | Reappears, &behaviour::gate, properties::of_gate,
     "A wall that opens or shuts with its colour, but never shuts on anyone."},
    {Kind::Crumble, "crumble", ':', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes | Reappears, &behaviour::crumble, properties::of_crumble,
     "A wall that goes soon after it stops the chicken, and comes again later."},
    {Kind::Bale, "bale", '&', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes, &behaviour::bale, {},
     "A wall until an egg or a dash hits it."},
    {Kind::Wind, "wind", 'W', 32, 32, Seat::Centre, Depth::Ground, 0, &behaviour::wind, properties::of_wind,
     "Blows the chicken along."},
    {Kind::Sign, "sign", '?', 24, 28, Seat::Floor, Depth::Prop, Decorative, &behaviour::none, properties::of_sign,
     "Shows its text while the chicken is near."},
    {Kind::Chick, "chick", 'c', 18, 18, Seat::Floor, Depth::Item, pickup_traits, &behaviour::none, {},
     "Rescued on touch, and never needed to win."},
});
// clang-format on

namespace {

constexpr int art_tile = 32;

consteval bool every_kind_with(unsigned any_of_these, unsigned has_one_of_these) {
    return std::ranges::all_of(kinds, [&](const KindRow& row) {
        return (row.traits & any_of_these) == 0 || (row.traits & has_one_of_these) != 0;
    });
}

}  // namespace

static_assert(
    std::ranges::all_of(kinds, [](const KindRow& row) { return &kinds[static_cast<std::size_t>(row.kind)] == &row; }),
    "the rows must be in the order of Kind");
static_assert(every_kind_with(Pickup | Prey | Reappears, Vanishes), "a kind that can be gone needs Vanishes");
static_assert(every_kind_with(KeptOut | Rides | Routed, Moves),
              "only a kind that Moves can be KeptOut, Rides or Routed");
static_assert(every_kind_with(Bouncy | Reappears, Solid), "only a Solid kind can be Bouncy or Reappears");

std::optional<Kind> placeable_kind(std::string_view name) {
    for (const KindRow& row : kinds) {
        if (row.name == name && row.symbol != 0) return row.kind;
    }
    return std::nullopt;
}

Thing default_thing(Kind kind, Fixed tile) {
    Thing thing{.kind = kind};
    for (const Property& property : row_of(kind).properties) thing.*property.field = property.fallback;
    if (has(kind, Routed) && !has(kind, Enemy)) thing.by_x = 4 * tile;
    return thing;
}

Box default_box(const Thing& thing, Box tile, Mode mode) {
    const KindRow& row = row_of(thing.kind);
    Box box{0, 0, std::max(1, mul_div(tile.w, row.w, art_tile)), std::max(1, mul_div(tile.h, row.h, art_tile))};
    if (row.seat == Seat::Backed && axis_of(thing.facing) == Axis::X) std::swap(box.w, box.h);
    return seated(thing, box.size(), tile, mode);
}

Box seated(const Thing& thing, Vec size, Box tile, Mode mode) {
    const KindRow& row = row_of(thing.kind);
    Box box = centred_on({0, 0, size.x, size.y}, tile);
    const auto backed = [&](Facing way) { return row.seat == Seat::Backed && thing.facing == way; };
    if (backed(Up) || (row.seat == Seat::Floor && mode == Mode::Platform)) box.y = tile.bottom() - box.h;
    if (backed(Down) || row.seat == Seat::Top) box.y = tile.top();
    if (backed(Left)) box.x = tile.right() - box.w;
    if (backed(Right)) box.x = tile.left();
    return box;
}

}  // namespace coop
