#include "game/kinds.hpp"

#include <utility>

namespace coop {
namespace {

constexpr int art_tile = 32;

consteval bool every_kind_with(unsigned any_of_these, unsigned has_one_of_these) {
    return std::ranges::all_of(
        kinds, [&](const KindRow& row) { return !has(row.kind, any_of_these) || has(row.kind, has_one_of_these); });
}

}  // namespace

static_assert(std::ranges::all_of(kinds, [](const KindRow& row) { return &row_of(row.kind) == &row; }),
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
