// A level: everything that does not change during play.
#pragma once

#include <ranges>
#include <string>
#include <vector>

#include "collision/grid.hpp"
#include "collision/push_out.hpp"
#include "game/corrections.hpp"
#include "game/kinds.hpp"
#include "game/parts/parts.hpp"
#include "game/routes.hpp"
#include "game/tuning.hpp"

namespace coop {

/// An index into a level's `things`. Eggs in flight take the numbers after the last thing, and emitted things far
/// higher ones.
using ThingId = std::uint32_t;
/// The chickens come first, one for each player.
constexpr ThingId first_chicken = 0;
constexpr std::size_t max_players = 4;
constexpr ThingId nothing = 0xFFFFFFFF;

/// An emitted thing's id says both what it is a copy of and which of the State's slots it is in. So the level alone can
/// tell what any id is, even once the thing has gone.
constexpr ThingId first_emitted = 1U << 30;
constexpr unsigned slot_bits = 15;
constexpr bool is_emitted(ThingId id) { return id / first_emitted == 1; }
constexpr ThingId emitted_id(std::int32_t prototype, std::uint32_t slot) {
    return first_emitted + (static_cast<ThingId>(prototype) << slot_bits) + slot;
}
constexpr std::uint32_t slot_of(ThingId emitted) { return emitted & ((1U << slot_bits) - 1); }
constexpr std::uint32_t prototype_of(ThingId emitted) { return (emitted - first_emitted) >> slot_bits; }

/// Places that a chicken's top-left corner can get to, for the endless goal to draw from.
struct CoinRooms {
    std::vector<Box> rooms;
    std::vector<std::int64_t> weights;  ///< Running totals of their areas.
    void add_up_areas();
};

/// Fill in the fields down to `things`, then call `prepare`.
struct Level {
    std::string name, hint, author;
    std::string theme, music;  ///< Empty for the mode's own. Neither affects play.
    Mode mode = Mode::Walk;
    Goal goal = Goal::Coins;
    Edges edges = Edges::Clamp;
    Box bounds{0, 0, px(1280), px(720)};
    std::int32_t lives = 3;
    std::size_t least_players = 1;
    bool endless_lives = false;  ///< A hurt costs none.
    std::int64_t target = 0;     ///< The score that the goal Score asks for.
    Ratio zoom = whole;          ///< How large the camera shows things. It never affects play.
    std::int64_t seed = 1;
    std::int32_t par = 0;                  ///< Ticks for a gold medal, or 0 for none.
    std::int32_t time_limit = 0;           ///< The tick at whose end the game ends, or 0 for none.
    std::array<std::int64_t, 3> medals{};  ///< The scores for bronze, silver and gold, or all 0 for none.
    Fixed tile = px(32);
    Fixed cell = px(100);
    Tuning tuning = default_tuning(Mode::Walk);
    int revision = todays_revision;           ///< Of the rules. Only a stored replay has an earlier one.
    std::vector<std::string> links{"a"};      ///< The names behind `Thing::link`.
    std::vector<std::string> texts{""};       ///< The words behind `Thing::text`. The first is none.
    std::vector<std::vector<Vec>> paths{{}};  ///< The stops behind `Thing::path`. The first is none.
    std::vector<Emitter> emitters{
        {}};  ///< Behind `Thing::emit` and `Attack::emit`. The first is none, and a prototype uses only earlier ones.
    std::vector<std::vector<Attack>> attack_lists{{}};  ///< Behind `Thing::attacks`. The first is none.
    std::vector<Thing> prototypes;  ///< What the emitters send out copies of. Only the size of a box matters.
    std::vector<Thing> things;

    // What `prepare` works out.
    std::array<ThingId, kind_count> first_of{}, end_of{};
    std::vector<Kind> kinds_present;  ///< Placed or emitted, in the order of their ids.
    ThingId movers_end = 0;           ///< The ids below this are of the kinds that have the trait Moves.
    ThingId bodies_end = 0;           ///< These have a Body in the State: the movers, and coins that can be moved.
    ThingId vanishing_end = 0;        ///< These can be gone. The things after them never change.
    /// By ThingId, copied from `things` and packed closely, because every tick reads them all.
    std::vector<Kind> thing_kinds;
    std::vector<Box> thing_boxes;
    std::vector<unsigned> thing_traits, prototype_traits;
    Box start;                          ///< Where the chicken really begins: within the edges and out of any solids.
    std::vector<Timetable> timetables;  ///< Things with the same route share one. The first stays put.
    std::vector<std::uint32_t> timetable_of;  ///< By ThingId, for movers.
    std::vector<ThingId> partners;            ///< For each teleporter in turn: the other one, or `nothing`.
    std::vector<ThingId> conditional;         ///< Things that come and go, the lowest `after` first.
    std::vector<ThingId> loose, shots, clocked_emitters;
    bool emits_conditional = false;  ///< Whether any prototype comes and goes.
    bool has_trails = false, has_sleepers = false;
    std::int32_t scattered_coin = 0;  ///< With a `train`: the prototype that a hurt scatters it as.
    std::uint32_t coins_needed = 0;   ///< Those that are not optional.
    std::uint32_t hold_colours = 0;   ///< Bit n: colour n has a switch that must be held.
    Grid lift_routes;  ///< All that each lift passes over. Only in a level with loose coins, which cannot sleep there.
    bool has_surfaces = false;     ///< Whether any kind in it has a Surface.
    CoinRooms coin_rooms;          ///< Endless only, and with every gate open.
    std::vector<Box> coin_pieces;  ///< The same, cut along the edges of gates and the like. None if there are none.
    Grid coin_piece_grid;

    /// The chicken as the file places it. Every player's is a copy.
    const Thing& chicken() const { return things[first_chicken]; }
    ThingId first(Kind kind) const { return first_of[static_cast<std::size_t>(kind)]; }
    ThingId end(Kind kind) const { return end_of[static_cast<std::size_t>(kind)]; }
    ThingId count(Kind kind) const { return end(kind) - first(kind); }
    auto ids(Kind kind) const { return std::views::iota(first(kind), end(kind)); }
    /// What any id stands for: a placed thing, an emitted one's prototype, or else an egg.
    const Thing& thing(ThingId id) const {
        static constexpr Thing egg{.kind = Kind::Egg};
        return id < things.size() ? things[id] : is_emitted(id) ? prototypes[prototype_of(id)] : egg;
    }
    Kind kind_of(ThingId id) const { return id < thing_kinds.size() ? thing_kinds[id] : thing(id).kind; }
    unsigned traits(ThingId id) const {
        return id < thing_traits.size() ? thing_traits[id]
               : is_emitted(id)         ? prototype_traits[prototype_of(id)]
                                        : row_of(Kind::Egg).traits;
    }
    bool has(ThingId id, unsigned any_of_these_traits) const { return (traits(id) & any_of_these_traits) != 0; }
    const Emitter& emitter(std::int32_t index) const { return emitters[static_cast<std::size_t>(index)]; }
    const std::vector<Attack>& attacks_of(const Thing& enemy) const {
        return attack_lists[static_cast<std::size_t>(enemy.attacks)];
    }
    ThingId partner_of(ThingId teleporter) const { return partners[teleporter - first(Kind::Teleporter)]; }
    const Timetable& timetable(ThingId mover) const { return timetables[is_emitted(mover) ? 0 : timetable_of[mover]]; }
    bool follows(OldRule rule) const { return is_in_revision(rule, revision); }
    Fixed gravity() const { return mode == Mode::Walk ? 0 : tuning.gravity; }
};

/// Sorts the things by kind and place, which is why their order in a file cannot change a run, and fills in the rest
/// of `level`. It needs a chicken for each player, and values within the limits. Call it again after any change.
void prepare(Level& level);

/// Where a mover of `size` may be: the bounds, and as far beyond them as a wrapped edge or a pit lets it hang.
Box roaming_area(const Level& level, Vec size);

/// Where a mover that is put at `box` ends up: within the edges, and then out of any solids by the shortest way that
/// stays in the bounds. `solids(place)` gives the hull of those that `place` overlaps, if there are any.
template <class Solids>
Box pushed_out(const Level& level, Box box, const Solids& solids) {
    box = kept_within(box, roaming_area(level, box.size()));
    return box + way_out(box, hull(level.bounds, box), solids);
}

/// Whether runs of it are ranked by their score, and not by their time.
inline bool is_played_for_score(const Level& level) {
    return level.goal == Goal::Endless || level.goal == Goal::Jackpot;
}

/// Whether the goals that ask for every coin or enemy ask for that one.
inline bool is_needed(const Level& level, ThingId id) { return !is_emitted(id) && !is_optional(level.things[id]); }

/// The colours that a thing can turn on by itself.
inline std::uint32_t colours_turned_on_by(const Level& level, const Thing& thing) {
    std::uint32_t colours = bit_of_colour(thing.sets) | (thing.kind == Kind::Switch ? 1U << thing.colour : 0U);
    for (const Attack& attack : level.attacks_of(thing)) colours |= bit_of_colour(attack.sets);
    return colours;
}

/// Whether the chicken has eggs or a dash.
inline bool can_break_bales(const Level& level) {
    return level.mode == Mode::Fly ? level.tuning.egg_life > 0 : level.mode == Mode::Walk && level.tuning.dash > 0;
}

/// The stops of a thing's route, measured from its place and beginning with that. A `path` comes before `to` or `by`.
std::vector<Vec> stops_of(const Level& level, const Thing& thing);

/// Everything that a thing passes over on its route. Just its box, if it has none.
Box route_hull(const Level& level, const Thing& thing);

/// The ticks that a mover takes to go round its route. 1 if it has none.
inline std::int64_t period_of(const Level& level, ThingId mover) { return level.timetable(mover).period; }

/// Where a mover's route has it after `tick` ticks.
inline Box place_on_route(const Level& level, ThingId mover, std::int64_t tick) {
    return level.thing_boxes[mover] + offset_at(level.timetable(mover), tick + level.things[mover].phase);
}

}  // namespace coop
