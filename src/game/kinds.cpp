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

constexpr Property prize{"value", &Thing::value, Unit::Count, 0, 0, 1'000'000, "Added to the score each time that it bounces a chicken."};
constexpr Property hold{"hold", &Thing::hold, Unit::Flag, 0, 0, 1, "Its colour is on only while a chicken or a ball is in such a switch."};
constexpr Property loose{"loose", &Thing::loose, Unit::Flag, 0, 0, 1, "Solids and lifts act on it. Giving it `vx`, `vy` or `gravity` does this too."};
constexpr Property coin_bounce{"bounce", &Thing::bounce, Unit::Factor, whole / 2, 0, 1'000 * whole, "Multiplies the speed at each bounce."};
constexpr Property breaks{"breaks", &Thing::breaks, Unit::Flag, 0, 0, 1, "It is a shot: it passes through other balls, and ends at the first solid or edge."};
constexpr Property sight{"range", &Thing::range, Unit::Length, px(220), 0, max_coordinate, "How near a chicken must come to wake it, or for its attacks to begin."};
constexpr Property trail{"trail", &Thing::trail, Unit::Count, 0, 0, most_trails, "The trail that it belongs to, in its half of the level; 0 is none."};
constexpr Property scares{"scares", &Thing::scares, Unit::Count, 0, 0, longest_timer, "It is a golden egg: for this many ticks, a touch hits any fox or hawk."};
constexpr Property sleeps{"sleeps", &Thing::sleeps, Unit::Flag, 0, 0, 1, "It sleeps until a chicken comes within its `range`, and then follows that one's footprints."};
constexpr Property comeback{"back", &Thing::back, Unit::Count, 0, 0, longest_timer, "Ticks from being beaten until it is at its place again; 0 is never."};
constexpr Property look(std::int32_t first, std::int32_t last) { return {"look", &Thing::look, Unit::Look, 0, first, last, "How it is drawn. It never affects play."}; }

// The parts, which mean the same on every kind that takes them.
constexpr Property after{"after", &Thing::after, Unit::Count, 0, 0, 1'000'000'000, "It stays away until the score reaches this.", true};
constexpr Property until{"until", &Thing::until, Unit::Count, 0, 0, 1'000'000'000, "It goes when the score reaches this; 0 is never.", true};
constexpr Property while_colour{"while", &Thing::while_colour, Unit::AnyColour, 0, 0, colour_names.size(), "It is there only while this colour is on.", true};
constexpr Property unless_colour{"unless", &Thing::unless_colour, Unit::AnyColour, 0, 0, colour_names.size(), "It is there only while this colour is off.", true};
constexpr Property blink{"blink", &Thing::blink_on, Unit::Blink, 0, 1, longest_timer, "As [on, off]: it is there for so many ticks and then away for so many, over and over.", true};
constexpr Property phase{"phase", &Thing::phase, Unit::Count, 0, 0, longest_timer, "Its route, `blink` and `emit` begin this many ticks into their cycles.", true};
constexpr Property emit{"emit", &Thing::emit, Unit::Emitter, 0, 0, max_things, "What it sends out, on a clock or once.", true};
constexpr Property sets{"sets", &Thing::sets, Unit::AnyColour, 0, 0, colour_names.size(), "The colour that it turns on as it is taken, beaten or burst.", true};
constexpr Property gravity{"gravity", &Thing::gravity, Unit::Speed, 0, 0, max_speed, "Added to its fall each tick.", true};
constexpr Property drag{"drag", &Thing::drag, Unit::Factor, whole, 0, whole, "Multiplies its velocity each tick; 1 is none.", true};
constexpr Property top_speed{"max_speed", &Thing::max_speed, Unit::Speed, 0, 0, max_speed, "It never goes faster than this; 0 is no limit.", true};
constexpr Property attacks{"attacks", &Thing::attacks, Unit::Attacks, 0, 0, max_things, "The attacks that it goes through in turn.", true};
constexpr Property armoured{"armoured", &Thing::armoured, Unit::Flag, 0, 0, 1, "It takes a hit only while it rests after an attack.", true};

/// A kind's own properties, and then the parts that every kind but the chicken takes. A level's fingerprint goes by
/// this order, so add new properties at the end.
constexpr auto with_parts(auto... own) { return std::array{own..., after, until, while_colour, unless_colour, blink, phase, emit}; }

constexpr std::array of_chicken{vx(0), vy(0), angle};
constexpr auto of_plain = with_parts();
constexpr auto of_pickup = with_parts(sets);
constexpr auto of_lift = with_parts(to, by, speed(px(1.5)), path, loop, wait);
constexpr auto of_ball = with_parts(vx(px(2)), vy(px(2)), bounce, harmless, breaks, look(1, 5), gravity, drag, top_speed);
constexpr auto of_fox = with_parts(speed(px(1.5)), facing(Right), hits, rage, reward, sight, sets, attacks, armoured, sleeps, comeback);
constexpr auto of_hawk = with_parts(speed(px(1.75)), range, hits, rage, reward, to, by, path, loop, wait, lurks, sets, attacks, armoured);
constexpr auto of_coin = with_parts(value, vx(0), vy(0), loose, coin_bounce, gravity, drag, top_speed, sets, trail, scares);
constexpr auto of_key = with_parts(colour, sets);
constexpr auto of_door = with_parts(colour);
constexpr auto of_teleporter = with_parts(link);
constexpr auto of_spikes = with_parts(facing(Up));
constexpr auto of_puddle = with_parts(slow);
constexpr auto of_spring = with_parts(power(px(12)), facing(Up));
constexpr auto of_bumper = with_parts(bounce, prize);
constexpr auto of_saw = with_parts(to, by, speed(px(2)), path, loop, wait);
constexpr auto of_switch = with_parts(colour, time, hold);
constexpr auto of_gate = with_parts(colour, open, score);
constexpr auto of_checkpoint = with_parts(turn);
constexpr auto of_crumble = with_parts(delay, back);
constexpr auto of_bale = with_parts(look(6, 7), sets);
constexpr auto of_wind = with_parts(facing(Right), power(px(2)));
constexpr auto of_sign = with_parts(text);

}  // namespace properties

constexpr unsigned enemy_traits = Moves | Vanishes | Hurts | Enemy | StopsEggs;
constexpr unsigned pickup_traits = Pickup | Vanishes;

constexpr std::array<KindRow, kind_count> kinds = std::to_array<KindRow>({
    {Kind::Chicken, "chicken", '@', 24, 24, Seat::Floor, Depth::Player, Moves | KeptOut | Rides, &behaviour::none, properties::of_chicken,
     "The start. Exactly one."},
    {Kind::Lift, "lift", '=', 32, 16, Seat::Top, Depth::Block, Solid | Moves | Routed, &behaviour::lift, properties::of_lift,
     "Follows its route, carrying and pushing. A row of them on a map is one lift."},
    {Kind::Ball, "ball", '*', 20, 20, Seat::Centre, Depth::Actor, enemy_traits | KeptOut | Emittable, &behaviour::ball, properties::of_ball,
     "An enemy that bounces off solids and other balls."},
    {Kind::Fox, "fox", 'F', 26, 18, Seat::Floor, Depth::Actor, enemy_traits | Prey | KeptOut | Rides | Emittable, &behaviour::fox, properties::of_fox,
     "An enemy that patrols. Beaten by an egg, a dash or, under gravity, a stomp."},
    {Kind::Hawk, "hawk", 'H', 24, 18, Seat::Centre, Depth::Actor, enemy_traits | Prey | Routed | Emittable, &behaviour::hawk, properties::of_hawk,
     "An enemy that flies over walls after a chicken in range. Beaten by an egg or a dash."},
    {Kind::Coin, "coin", 'o', 18, 18, Seat::Centre, Depth::Item, pickup_traits | Pulled | Emittable, &behaviour::coin, properties::of_coin,
     "Adds to the score."},
    {Kind::Heart, "heart", '+', 20, 20, Seat::Centre, Depth::Item, pickup_traits, &behaviour::heart, properties::of_pickup,
     "Adds a life."},
    {Kind::Magnet, "magnet", 'M', 20, 20, Seat::Centre, Depth::Item, pickup_traits, &behaviour::magnet, properties::of_pickup,
     "Pulls in nearby coins for a while, though not through solids."},
    {Kind::Key, "key", 'k', 20, 20, Seat::Centre, Depth::Item, pickup_traits, &behaviour::key, properties::of_key,
     "Opens every door of its colour, and is kept after a lost life."},
    {Kind::Door, "door", 'D', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes, &behaviour::door, properties::of_door,
     "A wall until touched with its key."},
    {Kind::Checkpoint, "checkpoint", 'C', 24, 32, Seat::Floor, Depth::Prop, 0, &behaviour::checkpoint, properties::of_checkpoint,
     "Where the chicken returns after a lost life."},
    {Kind::Exit, "exit", 'E', 28, 32, Seat::Floor, Depth::Prop, 0, &behaviour::exit, properties::of_plain,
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
    {Kind::Trampoline, "trampoline", 'U', 32, 12, Seat::Backed, Depth::Block, Solid | Bouncy, &behaviour::trampoline, properties::of_plain,
     "Returns a fall, and more while jump is held."},
    {Kind::Ledge, "ledge", '-', 32, 8, Seat::Top, Depth::Prop, OneWay, &behaviour::none, properties::of_plain,
     "Solid only from above; down drops through."},
    {Kind::Wall, "wall", '#', 32, 32, Seat::Centre, Depth::Block, Solid, &behaviour::none, properties::of_plain,
     "Solid."},
    {Kind::Egg, "egg", 0, 10, 10, Seat::Centre, Depth::Actor, Moves, &behaviour::egg, {},
     "Thrown in fly mode."},
    {Kind::Saw, "saw", '!', 24, 24, Seat::Centre, Depth::Actor, Hurts | Moves | Routed | Vanishes, &behaviour::saw, properties::of_saw,
     "Hurts as spikes do, and follows its route through anything."},
    {Kind::Switch, "switch", '/', 24, 24, Seat::Floor, Depth::Prop, StopsEggs, &behaviour::colour_switch, properties::of_switch,
     "Flips its colour on or off when the chicken or an egg enters it."},
    {Kind::Gate, "gate", 'G', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes | Reappears, &behaviour::none, properties::of_gate,
     "A wall that opens or shuts with its colour, but never shuts on anyone."},
    {Kind::Crumble, "crumble", ':', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes | Reappears, &behaviour::crumble, properties::of_crumble,
     "A wall that goes soon after it stops the chicken, and comes again later."},
    {Kind::Bale, "bale", '&', 32, 32, Seat::Centre, Depth::Block, Solid | Vanishes, &behaviour::bale, properties::of_bale,
     "A wall until an egg or a dash hits it."},
    {Kind::Wind, "wind", 'W', 32, 32, Seat::Centre, Depth::Ground, 0, &behaviour::wind, properties::of_wind,
     "Blows the chicken along."},
    {Kind::Sign, "sign", '?', 24, 28, Seat::Floor, Depth::Prop, Decorative, &behaviour::none, properties::of_sign,
     "Shows its text while the chicken is near."},
    {Kind::Chick, "chick", 'c', 18, 18, Seat::Floor, Depth::Item, pickup_traits, &behaviour::none, properties::of_pickup,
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

unsigned traits_of(const Thing& thing) {
    unsigned traits = row_of(thing.kind).traits | (is_conditional(thing) ? Vanishes : 0U);
    if (thing.kind == Kind::Coin && (thing.loose != 0 || thing.vx != 0 || thing.vy != 0 || thing.gravity != 0))
        traits |= Loose | KeptOut;
    if (thing.kind == Kind::Ball && (thing.gravity != 0 || thing.drag != whole || thing.max_speed != 0))
        traits |= Loose;
    if (thing.breaks != 0) return (traits | Shot) & ~KeptOut;
    return traits | (thing.gravity > 0 ? Rides : 0U);
}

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
