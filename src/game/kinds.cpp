#include "game/kinds.hpp"

#include <utility>

namespace coop {
namespace {

constexpr int art_tile = 32;

// clang-format off
constexpr Property vx(Fixed fallback) { return {"vx", &Thing::vx, Unit::Speed, fallback, -max_speed, max_speed, "Start velocity, to the right."}; }
constexpr Property vy(Fixed fallback) { return {"vy", &Thing::vy, Unit::Speed, fallback, -max_speed, max_speed, "Start velocity, downwards."}; }
constexpr Property speed(Fixed fallback) { return {"speed", &Thing::speed, Unit::Speed, fallback, 0, max_speed, "Pixels a tick."}; }
constexpr Property facing(Facing fallback) { return {"facing", &Thing::facing, Unit::Facing, fallback, Up, Left, "Which way it points."}; }
constexpr Property angle{"angle", &Thing::angle, Unit::Angle, 0, -36'000 * degree, 36'000 * degree, "Start heading: 0 is right and 90 down."};
constexpr Property value{"value", &Thing::value, Unit::Count, 1, 0, 1'000'000, "Added to the score."};
constexpr Property power{"power", &Thing::power, Unit::Speed, px(12), 0, max_speed, "The speed that it gives."};
constexpr Property bounce{"bounce", &Thing::bounce, Unit::Factor, whole, 0, 1'000 * whole, "Multiplies the speed at each bounce."};
constexpr Property to{"to", &Thing::by_x, Unit::Place, 0, -max_coordinate, max_coordinate, "The far end of its path, as [x, y]."};
constexpr Property by{"by", &Thing::by_x, Unit::Offset, 0, -2 * max_coordinate, 2 * max_coordinate, "The far end as [dx, dy] from its place; four tiles right by default."};
constexpr Property colour{"color", &Thing::colour, Unit::Colour, 0, 0, colour_names.size() - 1, "A key opens the doors of its colour."};
constexpr Property slow{"slow", &Thing::slow, Unit::Factor, whole / 2, 0, whole, "Multiplies the chicken's speed."};
constexpr Property link{"link", &Thing::link, Unit::Link, 0, 0, max_things, "A name that exactly two teleporters share."};
constexpr Property range{"range", &Thing::range, Unit::Length, px(220), 0, max_coordinate, "How near the chicken must be for a chase."};
constexpr Property after{"after", &Thing::after, Unit::Count, 0, 0, 1'000'000'000, "It stays away until the score reaches this."};
constexpr Property harmless{"harmless", &Thing::harmless, Unit::Count, 0, 0, 1, "1 makes it pass the chicken by."};

constexpr std::array chicken_has{vx(0), vy(0), angle};
constexpr std::array lift_has{to, by, speed(px(1.5))};
constexpr std::array ball_has{vx(px(2)), vy(px(2)), bounce, after, harmless};
constexpr std::array fox_has{speed(px(1.5)), facing(Right), after};
constexpr std::array hawk_has{speed(px(1.75)), range, after};
constexpr std::array coin_has{value};
constexpr std::array lock_has{colour};
constexpr std::array teleporter_has{link};
constexpr std::array spikes_has{facing(Up)};
constexpr std::array puddle_has{slow};
constexpr std::array spring_has{power, facing(Up)};
constexpr std::array bumper_has{bounce};

}  // namespace

constexpr std::array<KindRow, kind_count> kinds{{
    {Kind::Chicken, "chicken", '@', 24, 24, Seat::Floor, Moves, chicken_has, "The start. Exactly one."},
    {Kind::Lift, "lift", '=', 32, 16, Seat::Top, Solid | Moves, lift_has, "Shuttles to and fro, carrying and pushing. A row of them on a map is one lift."},
    {Kind::Ball, "ball", '*', 20, 20, Seat::Centre, Hurts | Enemy | Moves, ball_has, "An enemy that bounces off solids and other balls."},
    {Kind::Fox, "fox", 'F', 26, 18, Seat::Floor, Hurts | Enemy | Prey | Moves, fox_has, "An enemy that patrols. Beaten by an egg or, under gravity, a stomp."},
    {Kind::Hawk, "hawk", 'H', 24, 18, Seat::Centre, Hurts | Enemy | Prey | Moves, hawk_has, "An enemy that flies over walls after a chicken in range. Beaten by an egg."},
    {Kind::Coin, "coin", 'o', 18, 18, Seat::Centre, Pickup, coin_has, "Adds to the score."},
    {Kind::Heart, "heart", '+', 20, 20, Seat::Centre, Pickup, {}, "Adds a life."},
    {Kind::Magnet, "magnet", 'M', 20, 20, Seat::Centre, Pickup, {}, "Pulls in nearby coins for a while, though not through solids."},
    {Kind::Key, "key", 'k', 20, 20, Seat::Centre, Pickup, lock_has, "Opens every door of its colour, and is kept after a lost life."},
    {Kind::Door, "door", 'D', 32, 32, Seat::Centre, Solid, lock_has, "A wall until touched with its key."},
    {Kind::Checkpoint, "checkpoint", 'C', 24, 32, Seat::Floor, 0, {}, "Where the chicken returns after a lost life."},
    {Kind::Exit, "exit", 'E', 28, 32, Seat::Floor, 0, {}, "The coop."},
    {Kind::Teleporter, "teleporter", 'T', 28, 28, Seat::Centre, 0, teleporter_has, "Sends the chicken to the other one of its link."},
    {Kind::Spikes, "spikes", '^', 24, 24, Seat::Centre, Hurts, spikes_has, "Cost a life from any side."},
    {Kind::Puddle, "puddle", '~', 32, 32, Seat::Centre, 0, puddle_has, "Slows the chicken."},
    {Kind::Spring, "spring", 'S', 32, 16, Seat::Backed, Solid, spring_has, "Launches what hits its face; a wall from other sides."},
    {Kind::Bumper, "bumper", 'B', 32, 32, Seat::Centre, Solid, bumper_has, "Reverses what hits it."},
    {Kind::Trampoline, "trampoline", 'U', 32, 12, Seat::Backed, Solid, {}, "Returns a fall, and more while jump is held."},
    {Kind::Ledge, "ledge", '-', 32, 8, Seat::Top, OneWay, {}, "Solid only from above; down drops through."},
    {Kind::Wall, "wall", '#', 32, 32, Seat::Centre, Solid, {}, "Solid."},
    {Kind::Egg, "egg", 0, 10, 10, Seat::Centre, Moves, {}, "Thrown in fly mode."},
}};
// clang-format on

static_assert(std::ranges::all_of(kinds, [](const KindRow& row) { return &kinds[std::size_t(row.kind)] == &row; }),
              "rows must be in the order of Kind");

std::optional<Kind> placeable_kind(std::string_view name) {
    const auto* row = std::ranges::find(kinds, name, &KindRow::name);
    return row != kinds.end() && row->symbol != 0 ? std::optional(row->kind) : std::nullopt;
}

Thing default_thing(Kind kind, Fixed tile) {
    Thing thing{.kind = kind};
    for (const Property& property : row_of(kind).properties) thing.*property.field = property.fallback;
    if (kind == Kind::Lift) thing.by_x = 4 * tile;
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
