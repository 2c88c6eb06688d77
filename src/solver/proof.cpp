#include "solver/proof.hpp"

#include <numeric>

#include "collision/free_space.hpp"
#include "collision/push_out.hpp"
#include "game/reach.hpp"
#include "solver/geometry.hpp"

namespace coop::solving {
namespace {

/// Past these limits the proof stops working things out, and assumes that they can be reached.
constexpr int most_coin_floods = 64, most_rounds = 16;
constexpr std::int64_t longest_lift_period = 8192;

/// A flood ignores puddles, so this takes a thing out of a copy of the level without renumbering the rest.
void leave_out(Thing& thing) { thing.kind = Kind::Puddle; }

bool is_wanted(Kind kind) { return has(kind, Pickup) || kind == Kind::Exit; }

/// Where the game may put the chicken down: at the start, a teleporter or a checkpoint.
class Landings {
public:
    explicit Landings(const Level& level)
        : level_(level), chicken_(level.things[chicken_id].box), area_(roaming_area(level, chicken_.size())) {
        std::vector<Box> boxes;
        boxes.reserve(level.things.size());
        for (const Thing& thing : level.things) boxes.push_back(area_covered(thing));
        grid_ = Grid(boxes);
    }

    /// Every place that the chicken's corner may have after being put down on `id`.
    std::vector<Box> on(ThingId id) const {
        const Box target = level_.things[id].box;
        const Box wanted = centred_on(chicken_, target);
        if (level_.kind_of(id) != Kind::Checkpoint) return pushed_out(kept_within(wanted, area_));
        const Box inside = kept_within(wanted, level_.bounds);
        if (near(inside, Solid | Hurts).empty()) return {unit_box(inside.corner())};
        // The return point is no further off than the place from which the checkpoint was touched.
        const Fixed radius = length(target.size() + chicken_.size()) / 2 + length(inside.corner() - wanted.corner());
        return {grown(unit_box(inside.corner()), radius + 2)};
    }

    /// The walls, spikes and so on with any of `traits` that are in `box`, and the lifts that ever pass through it.
    std::vector<ThingId> near(Box box, unsigned traits) const {
        std::vector<ThingId> found;
        grid_.query(box, [&](ThingId id) {
            if (has(level_.kind_of(id), traits) && !has(level_.kind_of(id), Enemy)) found.push_back(id);
        });
        return found;
    }

private:
    /// The push-out with the lifts as they are at `tick`, or else with each filling its whole path.
    Vec push(Box box, std::optional<std::int32_t> tick) const {
        return coop::pushed_out(level_, box,
                                [&](Box place) {
                                    std::optional<Box> all;
                                    for (const ThingId id : near(place, Solid)) {
                                        const Thing& thing = level_.things[id];
                                        const Box solid = tick && thing.kind == Kind::Lift ? lift_at(thing, *tick)
                                                                                           : area_covered(thing);
                                        if (overlaps(place, solid)) take_in(all, solid);
                                    }
                                    return all;
                                })
                   .corner() -
               box.corner();
    }

    std::vector<Box> pushed_out(Box box) const {
        const Vec longest = push(box, std::nullopt);
        const bool stays_in = contains(level_.bounds, box + longest) || longest == Vec{};
        const Fixed most = stays_in ? length(longest) : std::max(area_.w, area_.h);
        std::int64_t period = 1;
        for (const ThingId id : near(grown(box, most), Solid)) {
            if (level_.kind_of(id) == Kind::Door) period = longest_lift_period + 1;
            if (level_.kind_of(id) == Kind::Lift && period <= longest_lift_period)
                period = std::lcm(period, period_of(level_.things[id]));
        }
        if (period > longest_lift_period)
            return {{box.x - most, box.y, 2 * most + 1, 1}, {box.x, box.y - most, 1, 2 * most + 1}};
        std::vector<Box> places;
        places.reserve(static_cast<std::size_t>(period));
        for (std::int32_t tick = 0; tick < period; ++tick) places.push_back(unit_box(box.corner() + push(box, tick)));
        std::ranges::sort(places);
        places.erase(std::ranges::unique(places).begin(), places.end());
        return places;
    }

    const Level& level_;
    Box chicken_, area_;
    Grid grid_;
};

/// Pickups and exits come before spikes that are touched at the same instant, so their boxes are grown a little.
/// Coming through a wrapped edge, the chicken can arrive deep inside both at once.
void favour_touches_over_spikes(Level& level, const Landings& landings) {
    const Vec size = level.things[chicken_id].box.size();
    const Fixed span = std::max(size.x, size.y);
    for (Thing& thing : level.things) {
        if (!is_wanted(thing.kind)) continue;
        const std::vector<ThingId> spikes = landings.near(grown(thing.box, span), Hurts);
        if (spikes.empty()) continue;
        if (level.edges == Edges::Wrap && !contains(level.bounds, grown(thing.box, span / 2 + 1))) {
            for (const ThingId id : spikes) leave_out(level.things[id]);
        }
        thing.box = grown(thing.box, 2);
    }
}

/// Floods again and again, adding the landings of the teleporters and checkpoints reached, until that adds nothing.
std::optional<Reach> flood_generously(const Level& level, const std::stop_token& stop) {
    const Landings landings(level);
    const Vec size = level.things[chicken_id].box.size();
    Level lenient = level;
    favour_touches_over_spikes(lenient, landings);

    std::vector<Box> starts;
    std::vector<bool> landed(level.things.size());
    const auto land_on = [&](ThingId id) {
        if (id == nothing || landed[id] || stop.stop_requested()) return;
        landed[id] = true;
        for (const Box place : landings.on(id)) {
            starts.push_back(place);
            if (place.size() != Vec{1, 1}) continue;
            // Landing on spikes still touches whatever else is there.
            for (const ThingId spikes : landings.near({place.x, place.y, size.x, size.y}, Hurts))
                leave_out(lenient.things[spikes]);
        }
    };
    land_on(chicken_id);
    for (int round = 0; round < most_rounds && !stop.stop_requested(); ++round) {
        std::optional<Reach> reach = flood(lenient, starts);
        if (!reach) break;
        const std::size_t before = starts.size();
        for (ThingId id = 0; id < level.things.size(); ++id) {
            if (reach->touched[id] && level.kind_of(id) == Kind::Checkpoint) land_on(id);
            if (reach->touched[id] && level.kind_of(id) == Kind::Teleporter) land_on(level.partner_of(id));
        }
        if (starts.size() == before && !stop.stop_requested()) return reach;
    }
    return std::nullopt;
}

std::uint32_t colours_reached(const Level& level, const Reach& reach) {
    std::uint32_t colours = 0;
    for (const ThingId id : level.ids(Kind::Key)) {
        if (reach.touched[id]) colours |= 1U << level.things[id].colour;
    }
    return colours;
}

/// Where a pulled coin's corner can slide to. Only solids stop it, and not those that it is already inside.
std::optional<Reach> flood_as_coin(const Level& level, Box coin, std::uint32_t colours) {
    Level world;
    world.bounds = hull(roaming_area(level, coin.size()), coin);
    world.things.push_back({.kind = Kind::Chicken, .box = coin});
    for (const Thing& thing : level.things) {
        if (is_fixed_solid(thing, colours) && !overlaps(thing.box, coin)) world.things.push_back({.box = thing.box});
    }
    prepare(world);
    return flood(world);
}

/// Marks as touched each coin that comes within a magnet's range and can then slide to where the chicken can be.
void add_pulled_coins(const Level& level, Reach& reach, const std::stop_token& stop) {
    if (std::ranges::none_of(level.ids(Kind::Magnet), [&](ThingId id) { return reach.touched[id]; })) return;
    const Vec size = level.things[chicken_id].box.size();
    const std::uint32_t colours = colours_reached(level, reach);
    const Grid rooms(reach.rooms);
    int floods = 0;
    for (const ThingId id : level.ids(Kind::Coin)) {
        const Box coin = level.things[id].box;
        const Box centred = unit_box(coin.centre() - Vec{size.x / 2, size.y / 2});
        if (reach.touched[id] || !rooms.any_in(grown(centred, level.tuning.magnet_range + 2))) continue;
        const bool affordable = ++floods <= most_coin_floods && !stop.stop_requested();
        const std::optional<Reach> slide = affordable ? flood_as_coin(level, coin, colours) : std::nullopt;
        reach.touched[id] = !slide || std::ranges::any_of(slide->rooms, [&](Box room) {
            const Box covered{room.x, room.y, room.w + coin.w - 1, room.h + coin.h - 1};
            return rooms.any_in(forbidden_by(covered, size));
        });
    }
}

}  // namespace

Proof try_to_prove_impossible(const Level& level, const std::stop_token& stop) {
    std::optional<Reach> reach = flood_generously(level, stop);
    if (!reach) return {};
    Proof proof;
    const auto touched = [&](ThingId id) -> bool { return reach->touched[id]; };
    const auto list_untouched = [&](Kind kind) {
        std::ranges::remove_copy_if(level.ids(kind), std::back_inserter(proof.sealed), touched);
    };
    if (level.goal == Goal::Coins) {
        add_pulled_coins(level, *reach, stop);
        list_untouched(Kind::Coin);
    }
    if (std::ranges::none_of(level.ids(Kind::Exit), touched)) list_untouched(Kind::Exit);
    if (proof.sealed.empty()) return proof;

    const std::uint32_t colours = colours_reached(level, *reach);
    for (const ThingId id : level.ids(Kind::Key)) {
        if (!has_key_for(colours, level.things[id])) proof.sealed.push_back(id);
    }
    proof.rooms = std::move(reach->rooms);
    return proof;
}

}  // namespace coop::solving
