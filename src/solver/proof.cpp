#include "solver/proof.hpp"

#include <stop_token>

#include "collision/free_space.hpp"
#include "collision/grid.hpp"
#include "game/parts/chase.hpp"
#include "game/reach.hpp"
#include "game/state.hpp"
#include "solver/earnings.hpp"
#include "solver/facts.hpp"
#include "solver/height_limit.hpp"
#include "solver/landings.hpp"

namespace coop::solving {
namespace {

// ---- For proofs: what eggs, pulled coins and enemies can do, given a flood of the chicken. Each errs on the generous
// side.

/// Past this many coins or foxes, the rest are assumed to be within reach.
constexpr int most_floods = 64;

/// The colours of the things of `kind` that `reach` has touched.
std::uint32_t colours_touched(const Level& level, const Reach& reach, Kind kind) {
    std::uint32_t colours = 0;
    for (const ThingId id : level.ids(kind)) {
        if (reach.touched[id]) colours |= 1U << level.thing(id).colour;
    }
    return colours;
}

/// The colours that may come on: those of the switches that `reach` has touched or a ball might hold, and those that
/// anything sets, unless it is a pickup that stays where `reach` does not get to.
std::uint32_t colours_within(const Level& level, const Reach& reach) {
    std::uint32_t colours = colours_touched(level, reach, Kind::Switch);
    if (std::ranges::count(level.kinds_present, Kind::Ball) > 0) colours |= level.hold_colours;
    for (ThingId id = 0; id < level.things.size(); ++id) {
        const bool may_move = level.has(id, Loose) || (level.has(id, Pulled) && level.count(Kind::Magnet) > 0);
        if (reach.touched[id] || may_move || !level.has(id, Pickup)) colours |= bit_of_colour(level.things[id].sets);
    }
    for (const Thing& prototype : level.prototypes) colours |= bit_of_colour(prototype.sets);
    for (const std::vector<Attack>& attacks : level.attack_lists) {
        for (const Attack& attack : attacks) colours |= bit_of_colour(attack.sets);
    }
    return colours;
}

/// The level as another mover finds it: nothing but the solids that the chicken cannot get rid of.
Level bare_world(const Level& level, const Reach& reach, Box mover) {
    const std::uint32_t keys = colours_touched(level, reach, Kind::Key);
    Level world;
    world.bounds = level.bounds;
    world.edges = level.edges;
    world.things.push_back({.kind = Kind::Chicken, .box = mover});
    for (const Thing& thing : level.things) {
        if (is_fixed_solid(level, thing, keys) && !overlaps(thing.box, mover))
            world.things.push_back({.box = thing.box});
    }
    prepare(world);
    return world;
}

/// Everything that eggs can cover, if they could turn corners and never fell short. Nothing if that is not known.
std::optional<Grid> flood_as_egg(const Level& level, const Reach& reach) {
    if (level.mode != Mode::Fly) return Grid();
    const Box chicken = level.chicken().box, egg = egg_box(level, {});
    // A push-out can leave the chicken beyond an edge, to throw from where no flood looks.
    if (reach.rooms.empty() || !contains(level.bounds, level.start)) return std::nullopt;
    const Vec offset = centred_on(egg, chicken).corner() - chicken.corner();
    std::vector<Box> starts;
    for (const Box room : reach.rooms) starts.push_back(grown(room + offset, 1));
    Level world = bare_world(level, reach, placed(egg, reach.rooms.front().corner() + offset));
    if (level.edges == Edges::Pit) world.bounds.h += chicken.h;
    std::optional<Reach> flown = flood(world, starts);
    if (!flown) return std::nullopt;
    for (Box& room : flown->rooms) room = covered_from(room, egg.size());
    return Grid(flown->rooms);
}

/// Whether a fox or a loose coin stays on its own side of every wall. A push-out or a squeeze could take it through
/// one.
bool is_kept_in_by_walls(const Level& level, Box mover) {
    return level.count(Kind::Lift) == 0 && contains(level.bounds, mover) &&
           std::ranges::none_of(level.things,
                                [&](const Thing& t) { return has(t.kind, Solid) && overlaps(t.box, mover); });
}

/// Whether a fox or a loose coin may get to a box that `is_exposed`. `floods` counts those that have been followed.
template <class IsExposed>
bool may_come_out(const Level& level, const Reach& reach, Box mover, const IsExposed& is_exposed, int& floods,
                  const std::stop_token& cancel) {
    if (is_exposed(mover) || ++floods > most_floods || cancel.stop_requested() || !is_kept_in_by_walls(level, mover))
        return true;
    const std::optional<Reach> roamed = flood(bare_world(level, reach, mover));
    return !roamed ||
           std::ranges::any_of(roamed->rooms, [&](Box room) { return is_exposed(covered_from(room, mover.size())); });
}

/// Coming through a wrapped edge, the chicken may touch a mover from inside spikes, where no flood looks.
bool may_arrive_in_spikes(const Level& level) { return level.edges == Edges::Wrap && level.count(Kind::Spikes) > 0; }

/// Marks as touched each loose coin that may come to the chicken, or fall into the pit and so be asked for no more.
void add_loose_coins(const Level& level, Reach& reach, const std::stop_token& cancel) {
    if (level.loose.empty()) return;
    const Grid rooms(reach.rooms);
    const auto is_exposed = [&](Box box) {
        return level.edges == Edges::Pit || may_arrive_in_spikes(level) ||
               rooms.any_in(forbidden_by(grown(box, 2), level.chicken().box.size()));
    };
    int floods = 0;
    for (const ThingId id : level.ids(Kind::Coin)) {
        if (reach.touched[id] || !level.has(id, Loose)) continue;
        reach.touched[id] = may_come_out(level, reach, level.things[id].box, is_exposed, floods, cancel);
    }
}

/// Marks as touched each switch that an egg can get to. The gates that never open must be walls in `level`.
void add_struck_switches(const Level& level, Reach& reach) {
    if (std::ranges::all_of(level.ids(Kind::Switch), [&](ThingId id) { return reach.touched[id]; })) return;
    const std::optional<Grid> eggs = flood_as_egg(level, reach);
    for (const ThingId id : level.ids(Kind::Switch)) {
        if (!eggs || eggs->any_in(level.thing(id).box)) reach.touched[id] = true;
    }
}

/// Marks as touched each coin that comes within a magnet's range and can then slide to where the chicken can be.
void add_pulled_coins(const Level& level, Reach& reach, const std::stop_token& cancel) {
    if (std::ranges::none_of(level.ids(Kind::Magnet), [&](ThingId id) { return reach.touched[id]; })) return;
    const Vec size = level.chicken().box.size();
    const Grid rooms(reach.rooms);
    int floods = 0;
    for (const ThingId id : level.ids(Kind::Coin)) {
        const Box coin = level.thing(id).box;
        const Box centred = unit_box(coin.centre() - Vec{size.x / 2, size.y / 2});
        if (reach.touched[id] || !rooms.any_in(grown(centred, level.tuning.magnet_range + 2))) continue;
        std::optional<Reach> slide;
        if (++floods <= most_floods && !cancel.stop_requested()) {
            Level world = bare_world(level, reach, coin);
            world.bounds = hull(roaming_area(level, coin.size()), coin);
            world.edges = Edges::Clamp;
            slide = flood(world);
        }
        reach.touched[id] = !slide || std::ranges::any_of(slide->rooms, [&](Box room) {
            return rooms.any_in(forbidden_by(covered_from(room, coin.size()), size));
        });
    }
}

/// Marks as touched each fox and hawk that might be beaten, and no other.
void mark_beaten_prey(const Level& level, Reach& reach, const std::stop_token& cancel) {
    const Vec size = level.chicken().box.size();
    const Grid rooms(reach.rooms);
    const std::optional<Grid> eggs = flood_as_egg(level, reach);
    const bool unknown = !eggs || may_arrive_in_spikes(level);
    const auto is_exposed = [&](Box box, Fixed range) {
        return unknown || eggs->any_in(box) || rooms.any_in(forbidden_by(grown(box, range + 2), size));
    };
    const bool strikes = can_strike(level) || has_golden_egg(level);
    // A hawk comes over any wall to a chicken in its range.
    for (const ThingId id : level.ids(Kind::Hawk)) {
        const Thing& hawk = level.thing(id);
        const bool comes = hawk.speed > 0 || hawk.attacks != 0;
        reach.touched[id] = strikes && is_exposed(route_hull(level, hawk), comes ? hawk.range : 0);
    }
    int floods = 0;
    const auto may_be_beaten = [&](Box fox) {
        if (level.edges == Edges::Pit) return true;  // It may fall out by itself.
        if (!strikes && level.gravity() == 0) return false;
        return may_come_out(
            level, reach, fox, [&](Box box) { return is_exposed(box, 0); }, floods, cancel);
    };
    for (const ThingId id : level.ids(Kind::Fox))
        reach.touched[id] = level.thing(id).sleeps != 0 || may_be_beaten(level.thing(id).box);
}

// ---- The flood of the chicken.

/// Past this the proof stops working things out, and assumes that everything can be reached.
constexpr int most_rounds = 32;
/// The height limit takes a flood for each jump of a climb, so a level with more things gets fewer.
constexpr std::size_t most_climbs = 500, most_climbs_times_things = 1'000'000;

/// A flood ignores signs, so this takes a thing out of a copy of the level without renumbering the rest.
void leave_out(Thing& thing) { thing.kind = Kind::Sign; }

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
/// and the bales that nothing can burst. It also drops each `unless` of such a colour.
void shut_for_good(const Level& level, std::uint32_t colours, Level& lenient) {
    for (const ThingId id : level.ids(Kind::Gate)) {
        const Thing& gate = level.thing(id);
        const bool may_be_open = gate.open != 0 || gate.score > 0 || has_colour_of(colours, gate);
        lenient.things[id].kind = may_be_open ? Kind::Gate : Kind::Wall;
    }
    for (const ThingId id : level.ids(Kind::Bale))
        lenient.things[id].kind = can_strike(level) ? Kind::Bale : Kind::Wall;
    for (const ThingId id : level.conditional) {
        const std::int32_t unless = level.things[id].unless_colour;
        lenient.things[id].unless_colour = (colours & bit_of_colour(unless)) != 0 ? unless : 0;
    }
}

/// Floods again and again, opening the gates of the switches reached and adding the landings of the teleporters and
/// checkpoints reached, until that adds nothing. It keeps out of `too_high`.
std::optional<Reach> flood_generously(const Level& level, const Landings& landings, std::optional<Box> too_high,
                                      const std::stop_token& cancel) {
    const Vec size = level.chicken().box.size();
    Level lenient = level;
    favour_touches_over_spikes(lenient, landings);
    // Spikes stop a flood as a wall does, but change no push-out. Putting them last renumbers nothing.
    if (too_high) lenient.things.push_back({.kind = Kind::Spikes, .box = *too_high});

    std::vector<Box> starts;
    std::vector<bool> landed(level.things.size());
    const auto land_on = [&](ThingId id) {
        if (id == nothing || landed[id] || cancel.stop_requested()) return;
        landed[id] = true;
        for (const Box place : landings.on(id)) {
            starts.push_back(place);
            // A checkpoint chooses a place clear of spikes. Any other landing on them touches whatever else is there.
            if (level.kind_of(id) == Kind::Checkpoint && place.size() != Vec{1, 1}) continue;
            for (const ThingId spikes : landings.near(covered_from(place, size), Hurts))
                leave_out(lenient.things[spikes]);
        }
    };
    land_on(first_chicken);
    std::uint32_t colours = 0;
    for (int round = 0; round < most_rounds && !cancel.stop_requested(); ++round) {
        shut_for_good(level, colours, lenient);
        std::optional<Reach> reach = flood(lenient, starts);
        if (!reach) break;
        const std::size_t before = starts.size();
        for (ThingId id = 0; id < level.things.size(); ++id) {
            if (reach->touched[id] && level.kind_of(id) == Kind::Checkpoint) land_on(id);
            if (reach->touched[id] && level.kind_of(id) == Kind::Teleporter) land_on(level.partner_of(id));
        }
        add_struck_switches(lenient, *reach);
        const std::uint32_t new_colours = colours_within(level, *reach) & ~colours;
        colours |= new_colours;
        if (starts.size() == before && new_colours == 0 && !cancel.stop_requested()) return reach;
    }
    return std::nullopt;
}

/// Whether even all that `reach` has touched, and all that is emitted meanwhile, is less than the target. If so, it
/// lists what would have paid and is not touched.
bool falls_short(const Level& level, const Reach& reach, std::vector<ThingId>& sealed) {
    const Earnings earnings(level);
    std::vector<ThingId> unpaid;
    double most = 0;
    for (ThingId id = 0; id < level.things.size(); ++id) {
        const Thing& thing = level.things[id];
        const bool may_be_spent = reach.touched[id] || !has(thing.kind, Pickup | Prey);
        most += may_be_spent ? earnings.in_all(thing) : earnings.meanwhile(thing);
        if (!may_be_spent && earnings.once(thing) > 0) unpaid.push_back(id);
    }
    if (most >= static_cast<double>(level.target)) return false;
    sealed = std::move(unpaid);
    return true;
}

/// What a win needs and `reach` lacks, and the keys and switches that might have helped.
Proof judge(const Level& level, Reach reach, bool all, const std::stop_token& cancel) {
    Proof proof;
    const auto touched = [&](ThingId id) -> bool { return reach.touched[id]; };
    const auto list_untouched = [&](Kind kind) {
        for (const ThingId id : level.ids(kind)) {
            if (!touched(id) && (is_needed(level, id) || kind == Kind::Exit)) proof.sealed.push_back(id);
        }
    };
    const bool needs_coins = all || level.goal == Goal::Coins, needs_score = level.goal == Goal::Score;
    if (needs_coins || needs_score) {
        add_loose_coins(level, reach, cancel);
        add_pulled_coins(level, reach, cancel);
    }
    if (level.goal == Goal::Beat || needs_score) {
        Level shut = level;
        shut_for_good(level, colours_within(level, reach), shut);
        mark_beaten_prey(shut, reach, cancel);
    }
    proof.short_of_target = needs_score && falls_short(level, reach, proof.sealed);
    if (level.goal == Goal::Beat) {
        for (const Kind kind : {Kind::Fox, Kind::Hawk}) list_untouched(kind);
    }
    if (all && !proof.short_of_target) list_untouched(Kind::Chick);
    if (needs_coins && !proof.short_of_target) list_untouched(Kind::Coin);
    if (std::ranges::none_of(level.ids(Kind::Exit), touched)) list_untouched(Kind::Exit);

    for (const Kind kind : {Kind::Key, Kind::Switch}) {
        const std::uint32_t colours = colours_touched(level, reach, kind);
        for (const ThingId id : level.ids(kind)) {
            const Thing& helper = level.things[id];
            const bool is_listed = proof.short_of_target && helper.emit != 0;
            if (!proof.sealed.empty() && !is_listed && !has_colour_of(colours, helper)) proof.sealed.push_back(id);
        }
    }
    proof.rooms = std::move(reach.rooms);
    return proof;
}

/// Floods below the height limit, raises the limit by what that flood reached, and repeats. Once the limit stops
/// rising, no play can pass it: to be the first to do so, a jump would have to start from somewhere in the flood.
Proof try_to_prove_too_high(const Level& level, const Landings& landings, bool all, const std::stop_token& cancel) {
    HeightLimit limit(level, landings);
    const std::size_t climbs = std::clamp<std::size_t>(most_climbs_times_things / level.things.size(), 2, most_climbs);
    for (std::size_t climb = 0; climb < climbs && limit.too_high(); ++climb) {
        std::optional<Reach> reach = flood_generously(level, landings, limit.too_high(), cancel);
        if (!reach) break;
        if (limit.raise(*reach)) continue;
        Proof proof = judge(level, std::move(*reach), all, cancel);
        proof.by_height = true;
        return proof;
    }
    return {};
}

}  // namespace

Proof try_to_prove_impossible(const Level& level, const std::stop_token& cancel, bool all) {
    const Landings landings(level);
    std::optional<Reach> reach = flood_generously(level, landings, std::nullopt, cancel);
    if (!reach) return {};
    Proof by_walls = judge(level, std::move(*reach), all, cancel);
    if (by_walls.holds()) return by_walls;
    Proof by_height = try_to_prove_too_high(level, landings, all, cancel);
    return std::move(by_height.holds() ? by_height : by_walls);
}

}  // namespace coop::solving
