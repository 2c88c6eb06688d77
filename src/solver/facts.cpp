#include "solver/facts.hpp"

#include <utility>

#include "game/goals.hpp"

namespace coop::solving {

bool is_still_wanted(const Level& level, const State& state, ThingId id) {
    if (!is_live(state, id)) return is_away(state, id);
    return level.kind_of(id) != Kind::Key || !has_colour_of(lone_player(state).colours, level.thing(id));
}

std::vector<ThingId> still_wanted(const Level& level, const State& state, Kind kind) {
    std::vector<ThingId> ids;
    for (const ThingId id : level.ids(kind)) {
        if (is_still_wanted(level, state, id)) ids.push_back(id);
    }
    return ids;
}

std::int32_t next_telling_score(const Level& level, const State& state) {
    std::int32_t least = 0;
    for (const Kind kind : {Kind::Gate, Kind::Fox, Kind::Hawk}) {
        for (const ThingId id : level.ids(kind)) {
            const std::int32_t score = std::max(level.things[id].score, level.things[id].after);
            if (score > state.score && (least == 0 || score < least)) least = score;
        }
    }
    return least;
}

std::int64_t score_left_in(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.things[id];
    if (!has(thing.kind, Prey)) return thing.value;
    return can_hit(level, thing.kind) ? std::int64_t{thing.value} * hits_left(level, state, id) : 0;
}

bool has_taken_all(const Level& level, const State& state) {
    return state.coins_left == 0 && chicks_rescued(level, state) == level.count(Kind::Chick);
}

bool ends_the_game(const Level& level, Kind kind) {
    if (level.count(Kind::Exit) > 0) return kind == Kind::Exit;
    return level.goal == Goal::Beat ? has(kind, Prey) : kind == Kind::Coin;
}

}  // namespace coop::solving
