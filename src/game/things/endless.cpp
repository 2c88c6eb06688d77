#include "game/things/endless.hpp"

#include <iterator>

#include "collision/free_space.hpp"
#include "game/broad_phase.hpp"
#include "game/parts/presence.hpp"
#include "game/reach.hpp"

namespace coop {
namespace {

// ---- Where the chicken can get to. A room holds places of its top-left corner.

/// Beyond this many, a piece that a barrier only partly covers is left whole, and counts as blocked by it.
constexpr std::size_t most_pieces = 200'000;

/// A crumble is no barrier, since it goes at a touch, and nor is a bale that can be broken.
bool can_be_a_barrier(const Level& level, const Thing& thing) {
    const Kind kind = thing.kind;
    return has(kind, Solid | Hurts) && !has(kind, Moves) && has(thing, Vanishes) && kind != Kind::Crumble &&
           !(kind == Kind::Bale && can_break_bales(level));
}

bool is_a_barrier(const Tick& tick, const Player& player, ThingId id) {
    const Thing& thing = tick.level.things[id];
    const bool unlocks = thing.kind == Kind::Door && has_colour_of(player.colours, thing);
    // It goes by what it is about to do, since the coin that was just taken may have worked it. A blink is soon over.
    const bool is_there = !is_spent(tick.state, id) && is_due(tick.state, thing) && thing.blink_on == 0;
    return can_be_a_barrier(tick.level, thing) && is_there && !unlocks;
}

/// Cuts `room` into pieces that are each wholly inside or wholly outside every one of `barriers`.
void cut_along(Box room, const std::vector<Box>& barriers, std::vector<Box>& pieces) {
    std::vector<Box> crossing;
    std::ranges::copy_if(barriers, std::back_inserter(crossing),
                         [&](Box barrier) { return overlaps(barrier, room) && !contains(barrier, room); });
    if (crossing.empty() || pieces.size() > most_pieces) return pieces.push_back(room);
    // Taking the middle barrier keeps the halves even.
    const Box middle = intersection(crossing[crossing.size() / 2], room);
    const Axis axis = middle.h < room.h ? Axis::Y : Axis::X;
    const Fixed at = middle.low(axis) > room.low(axis) ? middle.low(axis) : middle.high(axis);
    cut_along(intersection(room, room + along(axis, at - room.high(axis))), crossing, pieces);
    cut_along(intersection(room, room + along(axis, at - room.low(axis))), crossing, pieces);
}

void reserve_for_flooding(const Tick& tick) {
    const std::size_t pieces = tick.level.coin_pieces.size();
    tick.scratch.closed_pieces.reserve(pieces);
    tick.scratch.coin_rooms.rooms.reserve(pieces);
    tick.scratch.coin_rooms.weights.reserve(pieces);
}

/// Floods the level's pieces from the chickens, round the barriers that are there now.
const CoinRooms& rooms_in_reach(const Tick& tick) {
    const Level& level = tick.level;
    const Vec size = level.chicken().box.size();
    std::vector<bool>& closed = tick.scratch.closed_pieces;
    closed.assign(level.coin_pieces.size(), false);
    bool barred = false;
    for (ThingId id = level.bodies_end; id < level.vanishing_end && !closed.empty(); ++id) {
        if (!is_a_barrier(tick, tick.state.players.front(), id)) continue;
        barred = true;
        level.coin_piece_grid.query(forbidden_by(tick.box(id), size),
                                    [&](std::uint32_t piece) { closed[piece] = true; });
    }
    if (!barred) return level.coin_rooms;

    CoinRooms& reach = tick.scratch.coin_rooms;
    reach.rooms.clear();
    const auto enter = [&](Box corners) {
        level.coin_piece_grid.query(corners, [&](std::uint32_t piece) {
            if (!closed[piece]) reach.rooms.push_back(level.coin_pieces[piece]);
            closed[piece] = true;
        });
    };
    for (const Player& player : tick.state.players) enter(unit_box(tick.body(player.id).corner));
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t n = 0; n < reach.rooms.size(); ++n) {
        const Box room = reach.rooms[n];
        for (const Axis axis : axes) {
            enter(hull(room + along(axis, -1), room + along(axis, 1)));
            if (level.edges != Edges::Wrap) continue;
            for (const int way : {-1, 1}) enter(room + along(axis, way * level.bounds.size()[axis]));
        }
        visit_near(tick, hull(room, room + size), [&](ThingId id) {
            if (level.kind_of(id) != Kind::Teleporter || level.partner_of(id) == nothing) return;
            const Box landing = centred_on(level.chicken().box, tick.box(level.partner_of(id)));
            if (overlaps(room, forbidden_by(tick.box(id), size))) enter(unit_box(landing.corner()));
        });
    }
    // The grid offers the pieces in no promised order, and a run must not depend on it.
    std::ranges::sort(reach.rooms);
    reach.add_up_areas();
    return reach;
}

// ---- Choosing a place.

/// The first tries look for a good place, and the rest settle for a free one.
constexpr int fussy_tries = 24, all_tries = 48;

/// Somewhere that the chicken could be, each place as likely as any other.
Box random_visit(const Tick& tick, const CoinRooms& reach) {
    const std::vector<std::int64_t>& weights = reach.weights;
    const std::int64_t pick = random_below(tick.state.random, weights.back());
    const auto index = static_cast<std::size_t>(std::ranges::upper_bound(weights, pick) - weights.begin());
    const Box room = reach.rooms[index];
    const std::int64_t within = weights[index] - 1 - pick;
    return placed(tick.level.chicken().box,
                  room.corner() + Vec{static_cast<Fixed>(within % room.w), static_cast<Fixed>(within / room.w)});
}

bool within_a_jump_of_ground(const Tick& tick, Box coin) {
    const Level& level = tick.level;
    if (level.mode != Mode::Platform || level.gravity() == 0) return true;
    const std::int64_t rise = std::int64_t{level.tuning.jump} * level.tuning.jump / (2 * level.gravity());
    const Box below{coin.x, coin.bottom(), coin.w, static_cast<Fixed>(std::clamp<std::int64_t>(rise, 1, max_speed))};
    return (level.edges == Edges::Clamp && below.bottom() > level.bounds.bottom()) ||
           overlapped(tick, below, Solid | OneWay);
}

bool replace(const Tick& tick, const CoinRooms& reach, ThingId id) {
    for (int tries = 0; tries < all_tries; ++tries) {
        const Box coin = centred_on(tick.box(id), random_visit(tick, reach));
        if (!contains(tick.level.bounds, coin) || overlaps_a_chicken(tick.level, tick.state, coin)) continue;
        if (overlapped(tick, coin, Solid) || overlapped(tick, coin, Hurts, Moves)) continue;
        const Box elbow_space = grown(coin, tick.level.chicken().box.w);
        const bool good =
            !overlaps_a_chicken(tick.level, tick.state, elbow_space) && within_a_jump_of_ground(tick, coin);
        if (!good && tries < fussy_tries) continue;
        tick.body(id) = {coin.corner(), {}};
        set_away(tick.state, id, false);
        ++tick.state.coins_left;
        tick.report(Happened::Appeared, id);
        return true;
    }
    return false;
}

/// A gate that the score has shut stays shut, so any coin under it must go somewhere else.
void lift_buried_coins(const Tick& tick) {
    for (const Event& event : tick.scratch.events) {
        if (event.what != Happened::Reappeared || tick.level.things[event.thing].score == 0) continue;
        for (const ThingId id : tick.level.ids(Kind::Coin)) {
            if (!is_live(tick.state, id) || !is_needed(tick.level, id) || !overlaps(tick.box(id), event.box)) continue;
            set_live(tick.state, id, false);
            --tick.state.coins_left;
        }
    }
}

}  // namespace

void CoinRooms::add_up_areas() {
    weights.clear();
    std::int64_t total = 0;
    for (const Box room : rooms) weights.push_back(total += std::int64_t{room.w} * room.h);
}

void find_coin_rooms(Level& level) {
    level.coin_rooms = {};
    level.coin_pieces.clear();
    if (level.goal != Goal::Endless) return;
    level.coin_rooms.rooms = flood(level).value_or(Reach{}).rooms;
    level.coin_rooms.add_up_areas();

    std::vector<Box> barriers;
    for (const Thing& thing : level.things) {
        if (can_be_a_barrier(level, thing)) barriers.push_back(forbidden_by(thing.box, level.chicken().box.size()));
    }
    if (barriers.empty() || level.follows(OldRule::EndlessCoinsIgnoreGates)) return;
    const Grid grid(barriers);
    for (const Box room : level.coin_rooms.rooms) {
        std::vector<Box> crossing;
        grid.query(room, [&](std::uint32_t n) { crossing.push_back(barriers[n]); });
        std::ranges::sort(crossing);
        cut_along(room, crossing, level.coin_pieces);
    }
    level.coin_piece_grid = Grid(level.coin_pieces);
}

void replace_coins(const Tick& tick) {
    if (tick.level.coin_rooms.rooms.empty()) return;
    reserve_for_flooding(tick);
    lift_buried_coins(tick);
    if (tick.state.coins_left == tick.level.coins_needed) return;
    const CoinRooms& reach = rooms_in_reach(tick);
    if (reach.rooms.empty()) return;
    // One coin too big for any place must not hold back the rest, nor a full level cost a search for every coin.
    int failures_left = 8;
    for (const ThingId id : tick.level.ids(Kind::Coin)) {
        if (is_spent(tick.state, id) && is_needed(tick.level, id) && !replace(tick, reach, id) && --failures_left == 0)
            return;
    }
}

}  // namespace coop
