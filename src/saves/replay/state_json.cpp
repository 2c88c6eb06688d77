// A first state in a replay. Lengths and speeds are the game's own integers, in 1/256 px.
#include <type_traits>

#include "game/state_fields.hpp"
#include "saves/replay/parts.hpp"

namespace coop {
namespace {

Json numbers_of(Body body) { return {body.corner.x, body.corner.y, body.velocity.x, body.velocity.y}; }

Vec vec_at(const Json& numbers, std::size_t at, Fixed most) {
    list(numbers, "a vector", at + 2);
    return {whole_number(numbers[at], "a vector", -most, most), whole_number(numbers[at + 1], "a vector", -most, most)};
}

/// Rounding can leave a lift a unit or two over the speed limit.
Body body_of(const Json& numbers) {
    return {vec_at(numbers, 0, furthest_place), vec_at(numbers, 2, max_speed + pixel)};
}

template <class Owner, class Value>
Json field_to_json(const StateField<Owner, Value>& row, Value value) {
    if constexpr (std::is_same_v<Value, Vec>) {
        return {value.x, value.y};
    } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
        return hex(value);
    } else if constexpr (std::is_same_v<Value, ThingId>) {
        return row.names != Kind::Chicken && value == nothing ? Json() : Json(value);
    } else {
        return value;
    }
}

template <class Owner, class Value>
Value field_from_json(const StateField<Owner, Value>& row, const Json& json, const Level& level) {
    if constexpr (std::is_same_v<Value, Vec>) {
        return vec_at(json, 0, static_cast<Fixed>(row.most));
    } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
        return from_hex(json);
    } else if constexpr (std::is_same_v<Value, bool>) {
        return json.get<bool>();
    } else {
        const bool is_id = row.names != Kind::Chicken;
        const std::int64_t number =
            is_id && json.is_null() ? nothing : whole_number(json, row.name, row.least, row.most);
        if (is_id && number != nothing && level.kind_of(static_cast<ThingId>(number)) != row.names) {
            throw BadField(fmt::format("'{}' names the wrong kind of thing", row.name));
        }
        return static_cast<Value>(number);
    }
}

template <class Owner, class Fields>
void write_fields(Json& json, const Owner& owner, const Fields& fields) {
    each_field(fields, [&](const auto& row) {
        if (row.kept == Kept::Always || (row.kept != Kept::Derived && row.is_set(owner))) {
            json[row.name] = field_to_json(row, owner.*row.member);
        }
    });
}

template <class Owner, class Fields>
void read_fields(const Json& json, Owner& owner, const Fields& fields, const Level& level) {
    each_field(fields, [&](const auto& row) {
        if (row.kept == Kept::Always || (row.kept != Kept::Derived && json.contains(row.name))) {
            owner.*row.member = field_from_json(row, field(json, row.name), level);
        }
    });
}

ThingId vanishing_id(const Json& json, std::string_view name, const Level& level) {
    const ThingId id = whole_number<ThingId>(json, name, 0, max_things);
    if (!level.has(id, Vanishes)) throw BadField(fmt::format("'{}' names the wrong kind of thing", name));
    return id;
}

/// 0 for a thing that has no timer.
std::int32_t longest_timer_of(const Thing& thing) {
    return std::max(
        {thing.time, thing.delay, thing.back, thing.hits > 1 ? daze_ticks : 0, has(thing.kind, Reappears) ? 1 : 0});
}

/// Before version 4 things came strictly in order, so their number says which have, and any gate that is gone is open.
void read_what_is_away(const Json& json, const Level& level, State& state) {
    std::ranges::fill(state.away, 0);
    if (!json.contains("away")) {
        std::uint32_t in_line = 0;
        for (const ThingId id : level.conditional)
            set_bit(state.away, id, level.things[id].after > 0 ? ++in_line > state.spawned : !is_live(state, id));
        if (state.spawned > in_line) throw BadField("'latecomers_in' is more than the level has");
        return;
    }
    for (const Json& id : list(field(json, "away"), "away")) set_away(state, vanishing_id(id, "away", level), true);
    for (const Json& id : list(field(json, "crumbled"), "crumbled")) {
        state.crumbled.push_back(vanishing_id(id, "crumbled", level));
        if (level.kind_of(state.crumbled.back()) != Kind::Crumble)
            throw BadField("'crumbled' names the wrong kind of thing");
    }
}

void read_emitted(const Json& json, const Level& level, State& state) {
    for (const Json& entry : optional_list(json, "emitted", 2 * max_emitted)) {
        const auto slot = static_cast<std::uint32_t>(state.emitted.size());
        Emitted& emitted = state.emitted.emplace_back();
        if (entry.is_null()) continue;
        const bool away = field(entry, "away").get<bool>();
        emitted = {emitted_id(whole_field(entry, "thing", 0, static_cast<int>(level.prototypes.size()) - 1), slot),
                   body_of(field(entry, "body")),
                   whole_field(entry, "age", 0, longest_timer),
                   whole_field(entry, "life", 0, longest_timer),
                   away,
                   away};
    }
    for (const Json& entry : optional_list(json, "bursts", max_things)) {
        const Json& box = list(field(entry, "from"), "from", 4, 4);
        const Vec corner = vec_at(box, 0, furthest_place), size = vec_at(box, 2, max_coordinate);
        state.bursts.push_back(
            {.emitter = whole_field(entry, "emitter", 1, static_cast<int>(level.emitters.size()) - 1),
             .from = {corner.x, corner.y, size.x, size.y}});
    }
}

void write_emitted(const State& state, Json& json) {
    for (const Emitted& each : state.emitted) {
        json["emitted"].push_back(each.id == nothing ? Json()
                                                     : Json{{"thing", prototype_of(each.id)},
                                                            {"body", numbers_of(each.body)},
                                                            {"age", each.age},
                                                            {"life", each.life},
                                                            {"away", each.away}});
    }
    for (const Burst& burst : state.bursts)
        json["bursts"].push_back(
            {{"emitter", burst.emitter}, {"from", {burst.from.x, burst.from.y, burst.from.w, burst.from.h}}});
}

Attacking attacking_from_json(const Json& json, const std::vector<Attack>& attacks) {
    const auto stage =
        static_cast<Attacking::Stage>(whole_field(json, "stage", int{Attacking::Idle}, int{Attacking::Rest}));
    const std::int32_t next =
        whole_field(json, "next", stage == Attacking::Idle ? 0 : 1, static_cast<int>(attacks.size()));
    const bool leaps = stage == Attacking::Strike && attacks[static_cast<std::size_t>(next - 1)].move == Leap;
    return {stage, field(json, "roused").get<bool>(), next,
            whole_field(json, "ticks_left", leaps ? 1 : 0, longest_timer),
            vec_at(field(json, "mark"), 0, furthest_place + max_coordinate)};
}

Chasing chasing_from_json(const Json& json, ThingId players) {
    const bool follows = json.contains("quarry");
    return {follows ? whole_field(json, "quarry", first_chicken, players - 1) : nothing,
            whole_field(json, "lag", follows ? 1 : 0, footprint_ticks), whole_field(json, "wait", 0, footprint_ticks)};
}

void read_things(const Json& json, const Level& level, State& state) {
    const Json& bodies = list(field(json, "bodies"), "bodies", state.bodies.size(), state.bodies.size());
    for (std::size_t id = 0; id < bodies.size(); ++id) state.bodies[id] = body_of(bodies[id]);

    std::ranges::fill(state.gone, 0);
    for (const Json& id : list(field(json, "gone"), "gone")) set_live(state, vanishing_id(id, "gone", level), false);
    read_what_is_away(json, level, state);
    for (const ThingId id : level.ids(Kind::Coin))
        state.coins_left += !is_spent(state, id) && is_needed(level, id) ? 1U : 0U;

    const std::int32_t egg_life = level.tuning.egg_life;
    const ThingId players = level.count(Kind::Chicken);
    for (const Json& egg : list(field(json, "eggs"), "eggs", 0, players * (static_cast<std::size_t>(egg_life) + 1))) {
        state.eggs.push_back(
            {body_of(field(egg, "body")), whole_field(egg, "ticks_left", 0, egg_life),
             egg.contains("thrower") ? whole_field(egg, "thrower", first_chicken, players - 1) : first_chicken});
    }

    read_emitted(json, level, state);
    for (const Json& thing : optional_list(json, "thing_states")) {
        const ThingId least = state.thing_states.empty() ? 1 : state.thing_states.back().id + 1;
        const ThingId id = whole_field(thing, "id", least, nothing);
        if (id >= level.things.size() && (!is_emitted(id) || find_emitted(state, id) == nullptr))
            throw BadField("'thing_states' names no thing");
        const Thing& owner = level.thing(id);
        state.thing_states.push_back(
            {id, whole_field(thing, "timer", 0, longest_timer_of(owner)),
             whole_field(thing, "count", 0, std::max(0, owner.hits - 1)),
             thing.contains("emitted") ? whole_field(thing, "emitted", 0, most_ticks) : 0,
             thing.contains("attacking") ? attacking_from_json(field(thing, "attacking"), level.attacks_of(owner))
                                         : Attacking{},
             thing.contains("chasing") ? chasing_from_json(field(thing, "chasing"), players) : Chasing{}});
    }
    for (const Json& place : optional_list(json, "footprints", state.players.size() * footprint_ticks))
        state.footprints.push_back(vec_at(place, 0, furthest_place + max_coordinate));
}

std::int32_t most_of(std::int32_t Tuning::*value) {
    return std::ranges::find(tuning_table, value, &TuningRow::field)->max;
}

/// The lab can change the physics in mid-dash, so the counters are held to what any level allows, not this one.
void check_skills(const Player& chicken) {
    const std::int32_t longest_dash = most_of(&Tuning::dash_time) + most_of(&Tuning::dash_rest);
    if (std::max(chicken.dash_ticks, chicken.dash_buffer) > longest_dash) throw BadField("a dash is too long");
    if (chicken.dash_way == Vec{}) throw BadField("a dash has no direction");
    if (chicken.flaps_used > most_of(&Tuning::flaps)) throw BadField("'flaps_used' is more than any level has");
}

/// Refuses a state that the rules could not carry on from.
void check_fits(const Level& level, const State& state) {
    std::int64_t score = 0;
    for (const Player& player : state.players) {
        if (player.magnet > 0 && level.count(Kind::Magnet) == 0)
            throw BadField("the chicken has a magnet, but the level has none");
        if ((state.colours_on | player.colours) >> colour_names.size() != 0) throw BadField("a colour is unknown");
        check_skills(player);
        score += player.score;
    }
    if (score != state.score) throw BadField("the players' scores do not add up");
    if (state.turn >= state.players.size()) throw BadField("'turn' is no player's");
    for (const Kind kind : {Kind::Lift, Kind::Saw}) {
        for (const ThingId id : level.ids(kind)) {
            if (box_of(level, state, id) != place_on_route(level, id, state.tick))
                throw BadField(fmt::format("a {} is off its path", row_of(kind).name));
        }
    }
}

}  // namespace

Json state_to_json(const Level& level, const State& state) {
    Json json;
    write_fields<StateCore>(json, state, core_fields);
    write_fields(json, state.players[0], key_fields);
    write_fields<StateCore>(json, state, later_core_fields);
    write_fields(json["chicken"], state.players[0], player_fields);
    for (const Player& other : std::span(state.players).subspan(1))
        write_fields(json["others"].emplace_back(), other, std::tuple_cat(key_fields, player_fields));
    for (const char* name : {"bodies", "gone", "away", "eggs"}) json[name] = Json::array();
    for (const Body body : state.bodies) json["bodies"].push_back(numbers_of(body));
    for (ThingId id = 0; id < level.vanishing_end; ++id) {
        if (!is_live(state, id)) json["gone"].push_back(id);
        if (is_away(state, id)) json["away"].push_back(id);
    }
    json["crumbled"] = state.crumbled;
    for (const Egg egg : state.eggs) {
        json["eggs"].push_back({{"body", numbers_of(egg.body)}, {"ticks_left", egg.ticks_left}});
        if (egg.thrower != first_chicken) json["eggs"].back()["thrower"] = egg.thrower;
    }
    write_emitted(state, json);
    for (const Vec place : state.footprints) json["footprints"].push_back({place.x, place.y});
    for (const auto& [id, timer, count, emitted, now, chasing] : state.thing_states) {
        Json& entry = json["thing_states"].emplace_back(Json{{"id", id}, {"timer", timer}, {"count", count}});
        if (emitted != 0) entry["emitted"] = emitted;
        if (chasing != Chasing{}) entry["chasing"] = {{"lag", chasing.lag}, {"wait", chasing.wait}};
        if (chasing.quarry != nothing) entry["chasing"]["quarry"] = chasing.quarry;
        if (now == Attacking{}) continue;
        entry["attacking"] = {{"stage", now.stage},
                              {"roused", now.roused},
                              {"next", now.next},
                              {"ticks_left", now.ticks_left},
                              {"mark", {now.mark.x, now.mark.y}}};
    }
    return json;
}

State state_from_json(const Level& level, const Json& json) {
    State state = start(level);
    StateCore& core = state;
    Player& player = state.players[0];
    core = {};
    player = {};
    read_fields(json, core, std::tuple_cat(core_fields, later_core_fields), level);
    read_fields(json, player, key_fields, level);
    read_fields(field(json, "chicken"), player, player_fields, level);
    if (const std::size_t others = state.players.size() - 1; others == 0) {
        player.score = state.score;
    } else {
        const Json& entries = list(field(json, "others"), "others", others, others);
        for (ThingId id = 1; id <= others; ++id) {
            state.players[id] = {.id = id};
            read_fields(entries[id - 1], state.players[id], std::tuple_cat(key_fields, player_fields), level);
        }
    }
    read_things(json, level, state);
    check_fits(level, state);
    return state;
}

}  // namespace coop
