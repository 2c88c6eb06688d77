#include "solver/facts.hpp"

#include <algorithm>

namespace coop::solving {

bool has_come_to_rest(const Level& level, const State& state) {
    const auto is_awake = [&](ThingId id) { return is_live(state, id) && !bit_of(state.asleep, id); };
    return std::ranges::none_of(level.loose, is_awake) &&
           std::ranges::all_of(state.emitted, [](const Emitted& each) { return each.gone || each.asleep; });
}

std::uint32_t colours_set(const Level& level, const State& state) {
    std::uint32_t colours = state.colours_on;
    for (const ThingId id : level.ids(Kind::Switch)) colours &= ~(1U << level.things[id].colour);
    return colours;
}

bool is_still_wanted(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.thing(id);
    if (is_spent(state, id) || (thing.until > 0 && state.score >= thing.until)) return false;
    return thing.kind != Kind::Key || thing.emit != 0 || opens_a_way(level, state, id);
}

std::vector<ThingId> still_wanted(const Level& level, const State& state, Kind kind) {
    std::vector<ThingId> ids;
    for (const ThingId id : level.ids(kind)) {
        if (is_still_wanted(level, state, id)) ids.push_back(id);
    }
    return ids;
}

bool opens_a_way(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.thing(id);
    if (thing.kind == Kind::Key && !has_colour_of(lone_player(state).colours, thing)) return true;
    return (bit_of_colour(thing.sets) & ~state.colours_on) != 0 && can_be_spent(level, thing);
}

std::uint32_t chicks_left(const Level& level, const State& state) {
    return static_cast<std::uint32_t>(std::ranges::count_if(
        level.ids(Kind::Chick), [&](ThingId id) { return is_needed(level, id) && !is_spent(state, id); }));
}

bool has_taken_all(const Level& level, const State& state) {
    return state.coins_left == 0 && chicks_left(level, state) == 0;
}

bool ends_the_game(const Level& level, Kind kind) {
    if (level.count(Kind::Exit) > 0) return kind == Kind::Exit;
    return level.goal == Goal::Beat ? has(kind, Prey) : kind == Kind::Coin;
}

}  // namespace coop::solving
