#include "game/level.hpp"

#include <iterator>
#include <utility>

#include "game/reach.hpp"

namespace coop {
namespace {

/// Things are numbered group by group, so that the State needs room only for the first few groups, and so that
/// lifts are moved before what they push.
enum class IdGroup : std::uint8_t { Chicken, MovingSolids, Movers, PulledThings, Vanishing, Permanent };

constexpr IdGroup group_of(Kind kind) {
    if (kind == Kind::Chicken) return IdGroup::Chicken;
    if (has(kind, Moves)) return has(kind, Solid) ? IdGroup::MovingSolids : IdGroup::Movers;
    if (has(kind, Pulled)) return IdGroup::PulledThings;
    return has(kind, Vanishes) ? IdGroup::Vanishing : IdGroup::Permanent;
}

constexpr std::pair<IdGroup, Kind> id_order(Kind kind) { return {group_of(kind), kind}; }

bool comes_first(const Thing& a, const Thing& b) {
    if (a.kind != b.kind) return id_order(a.kind) < id_order(b.kind);
    return a.box.y != b.box.y ? a.box.y < b.box.y : a < b;
}

void number_things(Level& level) {
    if (!std::ranges::is_sorted(level.things, comes_first)) std::ranges::sort(level.things, comes_first);
    level.thing_kinds.clear();
    level.thing_boxes.clear();
    level.kinds_present.clear();
    for (const Thing& thing : level.things) {
        level.thing_kinds.push_back(thing.kind);
        level.thing_boxes.push_back(thing.box);
    }
    std::ranges::unique_copy(level.thing_kinds, std::back_inserter(level.kinds_present));

    const auto count_while = [&](const auto& holds) {
        return static_cast<ThingId>(std::ranges::partition_point(level.thing_kinds, holds) - level.thing_kinds.begin());
    };
    for (std::size_t n = 0; n < kind_count; ++n) {
        level.first_of[n] = count_while([&](Kind kind) { return id_order(kind) < id_order(kinds[n].kind); });
        level.end_of[n] = count_while([&](Kind kind) { return id_order(kind) <= id_order(kinds[n].kind); });
    }
    const auto end_of = [&](IdGroup last) { return count_while([&](Kind kind) { return group_of(kind) <= last; }); };
    const bool coins_move = level.goal == Goal::Endless || level.count(Kind::Magnet) > 0;
    level.movers_end = end_of(IdGroup::Movers);
    level.bodies_end = coins_move ? end_of(IdGroup::PulledThings) : level.movers_end;
    level.vanishing_end = end_of(IdGroup::Vanishing);
}

void pair_teleporters(Level& level) {
    std::vector<std::vector<ThingId>> by_link(level.links.size());
    const auto group = [&](ThingId id) -> auto& { return by_link[static_cast<std::size_t>(level.things[id].link)]; };
    for (const ThingId id : level.ids(Kind::Teleporter)) group(id).push_back(id);
    level.partners.clear();
    for (const ThingId id : level.ids(Kind::Teleporter)) {
        const std::vector<ThingId>& ends = group(id);
        level.partners.push_back(ends.size() == 2 ? ends[ends[0] == id ? 1 : 0] : nothing);
    }
}

void queue_latecomers(Level& level) {
    level.latecomers.clear();
    for (ThingId id = 0; id < level.vanishing_end; ++id) {
        if (level.things[id].after > 0) level.latecomers.push_back(id);
    }
    std::ranges::stable_sort(level.latecomers, {}, [&](ThingId id) { return level.things[id].after; });
}

void find_coin_rooms(Level& level) {
    level.coin_rooms.clear();
    level.coin_room_weights.clear();
    if (level.goal != Goal::Endless) return;
    if (auto reach = flood(level)) level.coin_rooms = std::move(reach->rooms);
    std::int64_t total = 0;
    for (const Box room : level.coin_rooms) level.coin_room_weights.push_back(total += std::int64_t{room.w} * room.h);
}

}  // namespace

void prepare(Level& level) {
    number_things(level);
    pair_teleporters(level);
    queue_latecomers(level);
    find_coin_rooms(level);
}

Box roaming_area(const Level& level, Vec size) {
    const auto [x, y, w, h] = level.bounds;
    if (level.edges == Edges::Wrap) return {x - size.x / 2, y - size.y / 2, w + size.x, h + size.y};
    return {x, y, std::max(w, size.x), level.edges == Edges::Pit ? h + size.y : std::max(h, size.y)};
}

// The last step each way is short, so that the lift reaches both ends exactly.
std::int64_t period_of(const Thing& lift) {
    const std::int64_t path = length({lift.by_x, lift.by_y});
    return path == 0 || lift.speed == 0 ? 1 : 2 * ((path + lift.speed - 1) / lift.speed);
}

Box lift_at(const Thing& lift, std::int32_t tick) {
    const std::int64_t period = period_of(lift);
    if (period == 1) return lift.box;
    const std::int64_t path = length({lift.by_x, lift.by_y}), ticks_one_way = period / 2, phase = tick % period;
    const std::int64_t gone = phase < ticks_one_way ? phase * lift.speed : path - (phase - ticks_one_way) * lift.speed;
    return lift.box + Vec{mul_div(lift.by_x, gone, path), mul_div(lift.by_y, gone, path)};
}

}  // namespace coop
