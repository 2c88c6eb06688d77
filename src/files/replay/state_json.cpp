// A first state in a replay. Lengths and speeds are the game's own integers, in 1/256 px.
#include "collision/angle.hpp"
#include "files/replay/parts.hpp"

namespace coop {
namespace {

/// As far as a push-out can take anything.
constexpr Fixed furthest = 2 * max_coordinate + max_speed;

struct Counter {
    std::string_view name;
    std::int32_t Chicken::*value;
    std::int32_t most;
};
constexpr std::int32_t plenty = 1'000'000'000;
constexpr std::array<Counter, 7> counters{{{"heading", &Chicken::heading, full_turn},
                                           {"slow", &Chicken::slow, whole},
                                           {"ground_grace", &Chicken::coyote_ticks, plenty},
                                           {"jump_wish", &Chicken::jump_buffer, plenty},
                                           {"hold", &Chicken::hold_ticks, plenty},
                                           {"grace", &Chicken::invulnerable_ticks, plenty},
                                           {"magnet", &Chicken::magnet, plenty}}};

Json pair_of(Vec v) { return {v.x, v.y}; }
Json numbers_of(Body body) { return {body.corner.x, body.corner.y, body.velocity.x, body.velocity.y}; }
Json id_or_null(ThingId id) { return id == nothing ? Json() : Json(id); }

Vec vec_at(const Json& numbers, std::size_t at, Fixed most) {
    list(numbers, "a vector", at + 2);
    return {whole_number(numbers[at], "a vector", -most, most), whole_number(numbers[at + 1], "a vector", -most, most)};
}

/// Rounding can leave a lift a unit or two over the speed limit.
Body body_of(const Json& numbers) { return {vec_at(numbers, 0, furthest), vec_at(numbers, 2, max_speed + pixel)}; }

ThingId id_of(const Json& object, std::string_view name, const Level& level, Kind kind) {
    if (field(object, name).is_null()) return nothing;
    const ThingId id = whole_field<ThingId>(object, name, 0, max_things);
    if (level.kind_of(id) != kind) throw BadField(fmt::format("'{}' names the wrong kind of thing", name));
    return id;
}

Chicken chicken_from_json(const Level& level, const Json& json) {
    Chicken chicken;
    for (const auto [name, value, most] : counters) chicken.*value = whole_field(json, name, 0, most);
    chicken.knock = vec_at(field(json, "knock"), 0, max_speed);
    chicken.return_point = vec_at(field(json, "return_point"), 0, furthest);
    chicken.grounded = field(json, "grounded").get<bool>();
    chicken.jumping = field(json, "jumping").get<bool>();
    chicken.colours = whole_field<std::uint32_t>(json, "colours", 0, UINT32_MAX);
    chicken.checkpoint = id_of(json, "checkpoint", level, Kind::Checkpoint);
    chicken.sleeping_teleporter = id_of(json, "sleeping_teleporter", level, Kind::Teleporter);
    if (chicken.magnet > 0 && level.count(Kind::Magnet) == 0)
        throw BadField("the chicken has a magnet, but the level has none");
    return chicken;
}

}  // namespace

Json state_to_json(const Level& level, const State& state) {
    const Chicken& c = state.chicken;
    Json chicken{{"knock", pair_of(c.knock)},
                 {"return_point", pair_of(c.return_point)},
                 {"grounded", c.grounded},
                 {"jumping", c.jumping},
                 {"colours", c.colours},
                 {"checkpoint", id_or_null(c.checkpoint)},
                 {"sleeping_teleporter", id_or_null(c.sleeping_teleporter)}};
    for (const auto [name, value, most] : counters) chicken[name] = c.*value;
    Json bodies = Json::array(), gone = Json::array(), eggs = Json::array();
    for (const Body body : state.bodies) bodies.push_back(numbers_of(body));
    for (ThingId id = 0; id < level.end(Kind::Door); ++id) {
        if (!is_live(state, id)) gone.push_back(id);
    }
    for (const Egg egg : state.eggs) eggs.push_back({{"body", numbers_of(egg.body)}, {"ticks_left", egg.ticks_left}});
    return {{"tick", state.tick},
            {"status", state.status},
            {"score", state.score},
            {"lives", state.lives},
            {"latecomers_in", state.latecomers_in},
            {"random", hex(state.random)},
            {"held", state.held},
            {"chicken", chicken},
            {"bodies", bodies},
            {"gone", gone},
            {"eggs", eggs}};
}

State state_from_json(const Level& level, const Json& json) {
    State state = start(level);
    state.tick = whole_field(json, "tick", 0, plenty);
    state.status = static_cast<Status>(whole_field(json, "status", 0, 2));
    state.score = whole_field<std::int64_t>(json, "score", 0, INT64_MAX / 2);
    state.lives = whole_field(json, "lives", 0, 2 * plenty + int{max_things});
    state.latecomers_in = whole_field(json, "latecomers_in", 0U, static_cast<std::uint32_t>(level.latecomers.size()));
    state.random = from_hex(field(json, "random"));
    state.held = whole_field<Keys>(json, "held", 0, 31);
    state.chicken = chicken_from_json(level, field(json, "chicken"));

    const Json& bodies = list(field(json, "bodies"), "bodies", state.bodies.size(), state.bodies.size());
    for (std::size_t id = 0; id < bodies.size(); ++id) state.bodies[id] = body_of(bodies[id]);
    for (const ThingId id : level.ids(Kind::Lift)) {
        if (box_of(level, state, id) != lift_at(level.things[id], state.tick)) throw BadField("a lift is off its path");
    }
    std::ranges::fill(state.gone, 0);
    for (const Json& id : list(field(json, "gone"), "gone"))
        set_live(state, whole_number(id, "gone", level.end(Kind::Lift), level.end(Kind::Door) - 1), false);
    state.coins_left = 0;
    for (const ThingId id : level.ids(Kind::Coin)) state.coins_left += is_live(state, id) ? 1U : 0U;
    for (const Json& egg :
         list(field(json, "eggs"), "eggs", 0, static_cast<std::size_t>(level.tuning.egg_life) / 2 + 1)) {
        state.eggs.push_back({body_of(field(egg, "body")), whole_field(egg, "ticks_left", 0, level.tuning.egg_life)});
    }
    return state;
}

}  // namespace coop
