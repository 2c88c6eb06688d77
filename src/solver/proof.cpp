#include "solver/proof.hpp"

#include "collision/free_space.hpp"
#include "game/reach.hpp"
#include "solver/geometry.hpp"
#include "solver/height_limit.hpp"
#include "solver/landings.hpp"
#include "solver/other_floods.hpp"

namespace coop::solving {
namespace {

/// Past this the proof stops working things out, and assumes that everything can be reached.
constexpr int most_rounds = 32;
/// The height limit takes a flood for each jump of a climb, so a level with more things gets fewer.
constexpr std::size_t most_climbs = 500, most_climbs_times_things = 1'000'000;

/// A flood ignores puddles, so this takes a thing out of a copy of the level without renumbering the rest.
void leave_out(Thing& thing) { thing.kind = Kind::Puddle; }

bool is_wanted(Kind kind) { return has(kind, Pickup) || kind == Kind::Exit || kind == Kind::Switch; }

/// Pickups, switches and exits come before spikes that are touched at the same instant, so their boxes are grown a
/// little. Coming through a wrapped edge, the chicken can arrive deep inside both at once.
void favour_touches_over_spikes(Level& level, const Landings& landings) {
    const Vec size = level.chicken().box.size();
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

/// A flood passes whatever can vanish. So this turns into walls the gates that only a colour outside `colours` opens,
/// and the bales that nothing can burst.
void shut_for_good(const Level& level, std::uint32_t colours, Level& lenient) {
    for (const ThingId id : level.ids(Kind::Gate)) {
        const Thing& gate = level.things[id];
        const bool may_be_open = gate.open != 0 || gate.score > 0 || has_colour_of(colours, gate);
        lenient.things[id].kind = may_be_open ? Kind::Gate : Kind::Wall;
    }
    for (const ThingId id : level.ids(Kind::Bale))
        lenient.things[id].kind = can_strike(level) ? Kind::Bale : Kind::Wall;
}

/// Floods again and again, opening the gates of the switches reached and adding the landings of the teleporters and
/// checkpoints reached, until that adds nothing. It keeps out of `too_high`.
std::optional<Reach> flood_generously(const Level& level, const Landings& landings, std::optional<Box> too_high,
                                      const std::stop_token& stop) {
    const Vec size = level.chicken().box.size();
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
    land_on(first_chicken);
    std::uint32_t colours = 0;
    for (int round = 0; round < most_rounds && !stop.stop_requested(); ++round) {
        shut_for_good(level, colours, lenient);
        std::optional<Reach> reach = flood(lenient, starts);
        if (!reach) break;
        const std::size_t before = starts.size();
        for (ThingId id = 0; id < level.things.size(); ++id) {
            if (reach->touched[id] && level.kind_of(id) == Kind::Checkpoint) land_on(id);
            if (reach->touched[id] && level.kind_of(id) == Kind::Teleporter) land_on(level.partner_of(id));
        }
        add_struck_switches(lenient, *reach);
        const std::uint32_t new_colours = colours_touched(level, *reach, Kind::Switch) & ~colours;
        colours |= new_colours;
        if (starts.size() == before && new_colours == 0 && !stop.stop_requested()) return reach;
    }
    return std::nullopt;
}

/// What a win needs and `reach` lacks, and the keys and switches that might have helped. Empty if it lacks nothing.
std::vector<ThingId> list_sealed(const Level& level, Reach& reach, bool all, const std::stop_token& stop) {
    std::vector<ThingId> sealed;
    const auto touched = [&](ThingId id) -> bool { return reach.touched[id]; };
    const auto list_untouched = [&](Kind kind) {
        std::ranges::remove_copy_if(level.ids(kind), std::back_inserter(sealed), touched);
    };
    if (level.goal == Goal::Beat) {
        Level shut = level;
        shut_for_good(level, colours_touched(level, reach, Kind::Switch), shut);
        mark_beaten_prey(shut, reach, stop);
        for (const Kind kind : {Kind::Fox, Kind::Hawk}) list_untouched(kind);
    }
    if (all) list_untouched(Kind::Chick);
    if (all || level.goal == Goal::Coins) {
        add_pulled_coins(level, reach, stop);
        list_untouched(Kind::Coin);
    }
    if (std::ranges::none_of(level.ids(Kind::Exit), touched)) list_untouched(Kind::Exit);
    if (sealed.empty()) return sealed;

    for (const Kind kind : {Kind::Key, Kind::Switch}) {
        const std::uint32_t colours = colours_touched(level, reach, kind);
        for (const ThingId id : level.ids(kind)) {
            if (!has_colour_of(colours, level.things[id])) sealed.push_back(id);
        }
    }
    return sealed;
}

/// Floods below the height limit, raises the limit by what that flood reached, and repeats. Once the limit stops
/// rising, no play can pass it: to be the first to do so, a jump would have to start from somewhere in the flood.
Proof try_to_prove_too_high(const Level& level, const Landings& landings, bool all, const std::stop_token& stop) {
    HeightLimit limit(level, landings);
    const std::size_t climbs = std::clamp<std::size_t>(most_climbs_times_things / level.things.size(), 2, most_climbs);
    for (std::size_t climb = 0; climb < climbs && limit.too_high(); ++climb) {
        std::optional<Reach> reach = flood_generously(level, landings, limit.too_high(), stop);
        if (!reach) break;
        if (limit.raise(*reach)) continue;
        return {list_sealed(level, *reach, all, stop), std::move(reach->rooms), true};
    }
    return {};
}

}  // namespace

Proof try_to_prove_impossible(const Level& level, const std::stop_token& stop, bool all) {
    const Landings landings(level);
    std::optional<Reach> reach = flood_generously(level, landings, std::nullopt, stop);
    if (!reach) return {};
    std::vector<ThingId> sealed = list_sealed(level, *reach, all, stop);
    if (sealed.empty()) return try_to_prove_too_high(level, landings, all, stop);
    return {std::move(sealed), std::move(reach->rooms)};
}

}  // namespace coop::solving
