#include "game/level.hpp"

#include <iterator>
#include <map>
#include <utility>

#include "collision/grid.hpp"
#include "game/behaviour.hpp"
#include "game/parts/train.hpp"
#include "game/things/endless.hpp"

namespace coop {
namespace {

/// Things are numbered group by group, so that the State needs room only for the first few groups, and so that
/// lifts are moved before what they push. Walls come last, so that cutting one in two changes no id that a State holds.
enum class IdGroup : std::uint8_t { Chicken, MovingSolids, Movers, PulledThings, Vanishing, Permanent, Walls };

IdGroup group_of(Kind kind) {
    if (kind == Kind::Chicken) return IdGroup::Chicken;
    if (has(kind, Moves)) return has(kind, Solid) ? IdGroup::MovingSolids : IdGroup::Movers;
    if (has(kind, Pulled)) return IdGroup::PulledThings;
    if (kind == Kind::Wall) return IdGroup::Walls;
    return has(kind, Vanishes) ? IdGroup::Vanishing : IdGroup::Permanent;
}

std::pair<IdGroup, Kind> id_order(Kind kind) { return {group_of(kind), kind}; }

bool comes_first(const Thing& a, const Thing& b) {
    if (a.kind != b.kind) return id_order(a.kind) < id_order(b.kind);
    // Of a permanent kind, those that come and go are first, so that the State needs no bits for the rest.
    if (is_conditional(a) != is_conditional(b) && !has(a.kind, Vanishes)) return is_conditional(a);
    return a.box.y != b.box.y ? a.box.y < b.box.y : a < b;
}

void number_things(Level& level) {
    if (!std::ranges::is_sorted(level.things, comes_first)) std::ranges::sort(level.things, comes_first);
    level.thing_kinds.clear();
    level.thing_boxes.clear();
    level.thing_traits.clear();
    level.kinds_present.clear();
    for (const Thing& thing : level.things) {
        level.thing_kinds.push_back(thing.kind);
        level.thing_boxes.push_back(thing.box);
        level.thing_traits.push_back(traits_of(thing));
    }
    std::ranges::unique_copy(level.thing_kinds, std::back_inserter(level.kinds_present));
    for (const Thing& prototype : level.prototypes) {
        const auto place = std::ranges::lower_bound(level.kinds_present, id_order(prototype.kind), {}, id_order);
        if (place == level.kinds_present.end() || *place != prototype.kind)
            level.kinds_present.insert(place, prototype.kind);
    }
    level.has_surfaces =
        std::ranges::any_of(level.kinds_present, [](Kind kind) { return behaviour_of(kind).surface != nullptr; });

    const auto count_while = [&](const auto& holds) {
        return static_cast<ThingId>(std::ranges::partition_point(level.thing_kinds, holds) - level.thing_kinds.begin());
    };
    for (std::size_t n = 0; n < kind_count; ++n) {
        level.first_of[n] = count_while([&](Kind kind) { return id_order(kind) < id_order(kinds[n].kind); });
        level.end_of[n] = count_while([&](Kind kind) { return id_order(kind) <= id_order(kinds[n].kind); });
    }
    const auto end_of = [&](IdGroup last) { return count_while([&](Kind kind) { return group_of(kind) <= last; }); };
    const bool coins_move =
        level.goal == Goal::Endless || level.count(Kind::Magnet) > 0 ||
        std::ranges::any_of(level.ids(Kind::Coin), [&](ThingId id) { return level.has(id, Loose); });
    level.movers_end = end_of(IdGroup::Movers);
    level.bodies_end = coins_move ? end_of(IdGroup::PulledThings) : level.movers_end;
    level.vanishing_end = end_of(IdGroup::Vanishing);
}

void find_start(Level& level) {
    const Box placed_at = level.chicken().box;
    const Box box = kept_within(placed_at, roaming_area(level, placed_at.size()));
    // A push-out goes along one axis, so only solids in line with the chicken matter.
    std::vector<Box> in_line;
    for (const Thing& thing : level.things) {
        const Box shared = intersection(thing.box, box);
        if ((shared.w > 0 || shared.h > 0) && has(thing.kind, Solid) && is_there_at_first(thing))
            in_line.push_back(thing.box);
    }
    level.start = box;
    if (std::ranges::none_of(in_line, [&](Box solid) { return overlaps(solid, box); })) return;
    const Grid grid(in_line);
    level.start = pushed_out(level, box, [&](Box place) {
        std::optional<Box> all;
        grid.query(place, [&](std::uint32_t n) { take_in(all, in_line[n]); });
        return all;
    });
}

void make_timetables(Level& level) {
    level.timetables.assign(1, {});
    level.timetable_of.assign(level.movers_end, 0);
    std::map<std::array<std::int32_t, 6>, std::uint32_t> made;
    for (ThingId id = 0; id < level.movers_end; ++id) {
        const Thing& thing = level.things[id];
        if (!has(thing.kind, Routed)) continue;
        const auto [entry, is_new] =
            made.try_emplace({thing.path, thing.by_x, thing.by_y, thing.loop, thing.speed, thing.wait},
                             static_cast<std::uint32_t>(level.timetables.size()));
        if (is_new)
            level.timetables.push_back(make_timetable(stops_of(level, thing), thing.loop != 0, thing.speed, thing.wait,
                                                      level.follows(OldRule::StopsCostTime)));
        level.timetable_of[id] = entry->second;
    }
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

/// Such a coin is laid by its trail, and no tick need ask whether it is due.
bool has_only_a_trail(Thing thing) { return std::exchange(thing.trail, 0) != 0 && !is_conditional(thing); }

/// Lists the things that have each part, so that a level pays only for those that it uses.
void list_parts(Level& level) {
    level.conditional.clear();
    level.loose.clear();
    level.shots.clear();
    level.clocked_emitters.clear();
    level.coins_needed = level.hold_colours = 0;
    level.has_trails = false;
    level.has_sleepers = std::ranges::any_of(level.prototypes, &Thing::sleeps);
    for (ThingId id = 0; id < level.things.size(); ++id) {
        const Thing& thing = level.things[id];
        if (is_conditional(thing) && !has_only_a_trail(thing)) level.conditional.push_back(id);
        if (level.has(id, Loose)) level.loose.push_back(id);
        if (level.has(id, Shot)) level.shots.push_back(id);
        if (level.emitter(thing.emit).every > 0) level.clocked_emitters.push_back(id);
        if (thing.kind == Kind::Coin && !is_optional(thing)) ++level.coins_needed;
        level.has_trails |= thing.trail != 0;
        level.has_sleepers |= thing.sleeps != 0;
        if (thing.hold != 0) level.hold_colours |= 1U << thing.colour;
    }
    if (!level.conditional.empty()) level.vanishing_end = std::max(level.vanishing_end, level.conditional.back() + 1);
    std::ranges::stable_sort(level.conditional, {}, [&](ThingId id) { return level.things[id].after; });

    level.prototype_traits.clear();
    for (Thing prototype : level.prototypes) {
        prototype.loose = 1;
        level.prototype_traits.push_back(traits_of(prototype));
    }
    level.emits_conditional = std::ranges::any_of(level.prototypes, is_conditional);
    std::vector<Box> routes;
    for (const ThingId id : level.ids(Kind::Lift)) routes.push_back(route_hull(level, level.things[id]));
    level.lift_routes = level.loose.empty() && level.prototypes.empty() ? Grid() : Grid(routes);
}

}  // namespace

void prepare(Level& level) {
    add_scattered_coin(level);
    number_things(level);
    find_start(level);
    make_timetables(level);
    pair_teleporters(level);
    list_parts(level);
    find_coin_rooms(level);
}

Box roaming_area(const Level& level, Vec size) {
    const auto [x, y, w, h] = level.bounds;
    if (level.edges == Edges::Wrap) return {x - size.x / 2, y - size.y / 2, w + size.x, h + size.y};
    return {x, y, std::max(w, size.x), level.edges == Edges::Pit ? h + size.y : std::max(h, size.y)};
}

std::vector<Vec> stops_of(const Level& level, const Thing& thing) {
    std::vector<Vec> stops(1);
    const std::vector<Vec>& path = level.paths[static_cast<std::size_t>(thing.path)];
    stops.insert(stops.end(), path.begin(), path.end());
    if (const Vec by{thing.by_x, thing.by_y}; path.empty() && by != Vec{}) stops.push_back(by);
    return stops;
}

Box route_hull(const Level& level, const Thing& thing) {
    Box all = hull(thing.box, thing.box + (thing.path == 0 ? Vec{thing.by_x, thing.by_y} : Vec{}));
    for (const Vec stop : level.paths[static_cast<std::size_t>(thing.path)]) all = hull(all, thing.box + stop);
    return all;
}

}  // namespace coop
