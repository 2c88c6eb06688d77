#include "game/level.hpp"

#include <tuple>

#include "game/reach.hpp"

namespace coop {
namespace {

bool comes_first(const Thing& a, const Thing& b) {
    const auto order = std::tie(a.kind, a.box.y) <=> std::tie(b.kind, b.box.y);
    return std::is_eq(order) ? a < b : std::is_lt(order);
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
    for (ThingId id = 0; id < level.first(Kind::Coin); ++id) {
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
    if (!std::ranges::is_sorted(level.things, comes_first)) std::ranges::sort(level.things, comes_first);
    for (std::size_t kind = 0; kind <= kind_count; ++kind) {
        const auto first = std::ranges::lower_bound(level.things, static_cast<Kind>(kind), {}, &Thing::kind);
        level.first_of[kind] = static_cast<ThingId>(first - level.things.begin());
    }
    level.sizes.resize(level.end(Kind::Coin));
    for (ThingId id = 0; id < level.sizes.size(); ++id) level.sizes[id] = level.things[id].box.size();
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
