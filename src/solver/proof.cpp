#include "solver/proof.hpp"

#include "collision/free_space.hpp"
#include "game/reach.hpp"
#include "solver/geometry.hpp"
#include "solver/height_limit.hpp"
#include "solver/landings.hpp"

namespace coop::solving {
namespace {

/// Past these limits the proof stops working things out, and assumes that they can be reached.
constexpr int most_coin_floods = 64, most_rounds = 16;
/// The height limit takes a flood for each jump of a climb, so a level with more things gets fewer.
constexpr std::size_t most_climbs = 500, most_climbs_times_things = 1'000'000;

/// A flood ignores puddles, so this takes a thing out of a copy of the level without renumbering the rest.
void leave_out(Thing& thing) { thing.kind = Kind::Puddle; }

bool is_wanted(Kind kind) { return has(kind, Pickup) || kind == Kind::Exit; }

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
/// It keeps out of `too_high`.
std::optional<Reach> flood_generously(const Level& level, const Landings& landings, std::optional<Box> too_high,
                                      const std::stop_token& stop) {
    const Vec size = level.things[chicken_id].box.size();
    Level lenient = level;
    favour_touches_over_spikes(lenient, landings);
    // Spikes stop a flood as a wall does, but change no push-out. Putting them last renumbers nothing.
    if (too_high) lenient.things.push_back({.kind = Kind::Spikes, .box = *too_high});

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

/// What a win needs and `reach` lacks, and the keys that might have helped. Empty if it lacks nothing.
std::vector<ThingId> list_sealed(const Level& level, Reach& reach, const std::stop_token& stop) {
    std::vector<ThingId> sealed;
    const auto touched = [&](ThingId id) -> bool { return reach.touched[id]; };
    const auto list_untouched = [&](Kind kind) {
        std::ranges::remove_copy_if(level.ids(kind), std::back_inserter(sealed), touched);
    };
    if (level.goal == Goal::Coins) {
        add_pulled_coins(level, reach, stop);
        list_untouched(Kind::Coin);
    }
    if (std::ranges::none_of(level.ids(Kind::Exit), touched)) list_untouched(Kind::Exit);
    if (sealed.empty()) return sealed;

    const std::uint32_t colours = colours_reached(level, reach);
    for (const ThingId id : level.ids(Kind::Key)) {
        if (!has_colour_of(colours, level.things[id])) sealed.push_back(id);
    }
    return sealed;
}

/// Floods below the height limit, raises the limit by what that flood reached, and repeats. Once the limit stops
/// rising, no play can pass it: to be the first to do so, a jump would have to start from somewhere in the flood.
Proof try_to_prove_too_high(const Level& level, const Landings& landings, const std::stop_token& stop) {
    HeightLimit limit(level, landings);
    const std::size_t climbs = std::clamp<std::size_t>(most_climbs_times_things / level.things.size(), 2, most_climbs);
    for (std::size_t climb = 0; climb < climbs && limit.too_high(); ++climb) {
        std::optional<Reach> reach = flood_generously(level, landings, limit.too_high(), stop);
        if (!reach) break;
        if (limit.raise(*reach)) continue;
        return {list_sealed(level, *reach, stop), std::move(reach->rooms), true};
    }
    return {};
}

}  // namespace

Proof try_to_prove_impossible(const Level& level, const std::stop_token& stop) {
    const Landings landings(level);
    std::optional<Reach> reach = flood_generously(level, landings, std::nullopt, stop);
    if (!reach) return {};
    std::vector<ThingId> sealed = list_sealed(level, *reach, stop);
    if (sealed.empty()) return try_to_prove_too_high(level, landings, stop);
    return {std::move(sealed), std::move(reach->rooms)};
}

}  // namespace coop::solving
