#include "solver/moves.hpp"

#include <cmath>

#include "collision/angle.hpp"
#include "solver/distance_field.hpp"
#include "solver/facts.hpp"

namespace coop::solving {
namespace {

constexpr std::array<Keys, 3> sideways{key::right, key::left, key::none};

/// Rounds to the nearest multiple, so that standing still is in the middle of a bucket rather than on its edge.
constexpr Fixed bucket(Fixed value, Fixed width) {
    const Fixed shifted = value + width / 2;
    return shifted / width - (shifted % width < 0 ? 1 : 0);
}

constexpr std::uint64_t with_buckets(std::uint64_t sum, Vec value, Fixed width) {
    return mixed(mixed(sum, bucket(value.x, width)), bucket(value.y, width));
}

/// Whether a crumble is close enough for its state to matter soon. Telling all of them apart would leave no two runs
/// over a long bridge alike.
bool is_underfoot(const Level& level, const State& state, ThingId crumble) {
    const Box chicken = box_of(level, state, first_chicken);
    return overlaps(grown(chicken, chicken.w), level.thing(crumble).box);
}

/// What the chicken has done that changes where it can go, leaving out timers: keys, colours, scores, hits and solids
/// gone.
std::uint64_t hash_of_changes(const Level& level, const CulledState& culled) {
    const State& state = culled.state;
    std::uint64_t sum = lone_player(state).colours | std::uint64_t{state.colours_on} << 32;
    for (const ThingId id : level.conditional) {
        const Thing& thing = level.things[id];
        if (thing.score > 0 && state.score >= thing.score) sum = mixed(sum, id);
        const bool goes_by_score = thing.after + thing.until > 0 && thing.blink_on == 0 && !has(thing.kind, Enemy);
        if (goes_by_score && is_away(state, id)) sum = mixed(sum, ~id);
    }
    for (const ThingId id : level.ids(Kind::Bale)) {
        if (is_spent(state, id)) sum = mixed(sum, id);
    }
    for (const ThingId id : level.ids(Kind::Crumble)) {
        if (!is_live(state, id) && is_underfoot(level, state, id)) sum = mixed(sum, id);
    }
    for (const ThingState thing : state.thing_states) {
        if (thing.count > 0) sum = mixed(mixed(sum, thing.id), thing.count);
    }
    return sum;
}

/// The timers of switches, crumbles, dazes and attacks, each to the nearest few holds.
std::uint64_t with_timers(std::uint64_t sum, const Level& level, const State& state, const Resolution& resolution) {
    for (const ThingState thing : state.thing_states) {
        const Kind kind = level.kind_of(thing.id);
        if (kind == Kind::Crumble && resolution.hold > 1 && !is_underfoot(level, state, thing.id)) continue;
        sum = mixed(mixed(sum, thing.id), thing.timer / ((kind == Kind::Switch ? 4 : 2) * resolution.hold));
        if (const Attacking& now = thing.attacking; now.roused)
            sum = mixed(mixed(mixed(sum, now.stage), now.next), now.ticks_left / (2 * resolution.hold));
    }
    return sum;
}

void add_with_each_side(Keys keys, std::vector<Keys>& choices) {
    for (const Keys side : sideways) choices.push_back(side | keys);
}

/// Up and action both jump, so pressing the other one flaps without letting go of a jump or a glide.
void list_jumps(const Level& level, const State& state, std::vector<Keys>& choices) {
    const Player& chicken = lone_player(state);
    const Fixed fall = state.bodies[first_chicken].velocity.y;
    const Keys kept = (chicken.held & key::action) != 0 ? key::action : key::up;
    const bool holding = (chicken.held & kept) != 0;
    const bool may_jump = chicken.grounded || chicken.coyote_ticks > 1 || chicken.jumping;
    const bool may_flap = chicken.flaps_used < level.tuning.flaps && fall > -level.tuning.flap / 2;
    if (may_jump || (may_flap && !holding) || can_glide(level) || (fall >= 0 && level.count(Kind::Trampoline) > 0))
        add_with_each_side(kept, choices);
    if (may_flap && holding) add_with_each_side(kept == key::up ? key::action : key::up, choices);
    if (fall >= 0 && level.count(Kind::Ledge) > 0) add_with_each_side(key::down, choices);
}

std::int64_t dot(Vec a, Vec b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }

struct Course {
    Vec wanted;  ///< The velocity to have.
    Vec aim;     ///< The way to point, a pixel long: along the change, plus a little for drag and gravity.
};

Course course_to(const Level& level, const State& state, Vec place, Fixed speed) {
    const Body& body = state.bodies[first_chicken];
    const Vec wanted = with_length(place - body.corner, speed);
    const Vec lift{0, -8 * level.gravity()};
    return {wanted, with_length(wanted - body.velocity + scaled(wanted, ratio(0.5)) + lift, pixel)};
}

Vec heading_after(const Level& level, const State& state, Keys keys, Fixed size) {
    const int turn = int{(keys & key::right) != 0} - int{(keys & key::left) != 0};
    return pointing(wrapped_angle(lone_player(state).heading + turn * level.tuning.turn), size);
}

/// The turning key, if any, that points the chicken most nearly along `aim`.
Keys turn_towards(const Level& level, const State& state, Vec aim) {
    return std::ranges::max({key::none, key::left, key::right}, {},
                            [&](Keys keys) { return dot(heading_after(level, state, keys, pixel), aim); });
}

/// Whether action would throw an egg in the next tick. With no `egg_rest` that takes a fresh press.
bool can_throw(const Level& level, const State& state) {
    const Player& player = lone_player(state);
    return level.tuning.egg_rest > 0 ? player.egg_wait <= 1 : (player.held & key::action) == 0;
}

/// Where `target` is, and how it moves, as the chicken sees it.
Body seen_from_chicken(const Level& level, const State& state, ThingId target) {
    const Vec motion = is_dazed(level, state, target) ? Vec{} : velocity_of(level, state, target);
    return {box_of(level, state, target).centre() - box_of(level, state, first_chicken).centre(),
            motion - state.bodies[first_chicken].velocity};
}

}  // namespace

Resolution resolution_for(const Level& level, int fineness) {
    const Box chicken = level.chicken().box;
    const Fixed size = std::clamp(std::min(chicken.w, chicken.h), level.tile / 2, std::max(level.tile, px(24)));
    const Fixed speed = cruising_speed(level);
    const Fixed spot = std::max(pixel, size);
    const bool has_clocks =
        std::ranges::any_of(level.things, [&](const Thing& thing) { return cycle_of(level, thing) > 0; });
    if (fineness >= finest) return {.spot = spot / 4, .has_clocks = has_clocks};

    const std::int32_t longest = level.mode == Mode::Walk ? 16 : 5;
    const std::int32_t usual = std::clamp((size * 2 / 3 + speed / 2) / speed, 1, longest);
    const std::int32_t hold = level.mode == Mode::Fly ? std::max(usual, 4) : usual;
    return {.hold = fineness == 3 ? 1 : std::max(1, hold * (4 - fineness) / 4),
            .place = std::max(1, size / 3 >> fineness),
            .speed = std::max(1, speed / (level.mode == Mode::Fly ? 4 : 2) >> fineness / 2),
            .heading = 20 * degree >> fineness,
            .spot = fineness < 2 ? spot : spot / 2,
            .has_clocks = has_clocks};
}

void list_choices(const Level& level, const CulledState& culled, std::vector<Keys>& choices) {
    const State& state = culled.state;
    choices.clear();
    const Player& player = lone_player(state);
    if (player.dash_ticks > level.tuning.dash_rest + 1) return choices.push_back(key::none);  // Keys do not steer.
    add_with_each_side(key::none, choices);
    if (level.mode == Mode::Platform) return list_jumps(level, state, choices);
    add_with_each_side(key::up, choices);
    add_with_each_side(key::down, choices);
    const bool holding_throws = level.mode == Mode::Fly && level.tuning.egg_rest > 0;
    if ((player.held & key::action) != 0 && !holding_throws) return;

    if (can_dash(level) && player.dash_ticks <= 1) {
        for (const Keys way : {key::none, key::up, key::down}) add_with_each_side(way | key::action, choices);
        std::erase(choices, key::action);
    }
    const bool prey_near = culled.nearest_hazard != nothing && has(level.kind_of(culled.nearest_hazard), Prey);
    if (level.mode == Mode::Fly && (has_recoil(level) || (prey_near && state.eggs.size() < 2)))
        choices.insert(choices.end(), {key::action, key::action | key::up});
}

std::uint64_t duplicate_key(const Level& level, const CulledState& culled, const Cell* cell,
                            const Resolution& resolution) {
    const State& state = culled.state;
    const Player& chicken = lone_player(state);
    const Body& body = state.bodies[first_chicken];
    std::uint64_t sum =
        with_timers(mixed(hash_of_changes(level, culled), chicken.magnet > 0), level, state, resolution);
    for (const Kind kind : {Kind::Fox, Kind::Hawk}) {
        for (const ThingId id : level.ids(kind)) {
            if (culled.has_taken(id) || is_away(state, id)) sum = mixed(sum, id);
        }
    }
    // What was aimed at the chicken depends on where that has been.
    for (const ThingState& thing : state.thing_states) {
        const Attacking& now = thing.attacking;
        if (now.stage != Attacking::Idle) sum = with_buckets(sum, now.mark, 2 * resolution.spot);
    }
    if (is_emitted(culled.nearest_hazard))
        sum = with_buckets(sum, box_of(level, state, culled.nearest_hazard).corner(), resolution.spot);
    sum = with_buckets(sum, body.corner, cell != nullptr && cell->tight ? 1 : resolution.place);
    if (cell != nullptr) sum = with_buckets(sum, cell->box.corner(), 1);
    sum = with_buckets(sum, level.mode == Mode::Walk ? chicken.knock : body.velocity, resolution.speed);
    sum = mixed(sum, chicken.sleeping_teleporter);
    if (chicken.hold_ticks + chicken.invulnerable_ticks > 0)
        sum = mixed(mixed(sum, chicken.hold_ticks), chicken.invulnerable_ticks / 16);
    if (level.mode == Mode::Fly) {
        sum = mixed(sum, bucket(chicken.heading, resolution.heading));
        sum = mixed(sum, std::ssize(state.eggs));
        if (has_recoil(level)) sum = mixed(sum, chicken.held & key::action);
        sum = mixed(sum, (chicken.egg_wait + 2 * resolution.hold - 2) / (2 * resolution.hold));
    } else if (level.mode == Mode::Platform) {
        for (const bool flag : {chicken.grounded, chicken.jumping, chicken.coyote_ticks > 1, chicken.flap_deferred,
                                (chicken.held & (key::up | key::action)) != 0})
            sum = mixed(sum, flag);
        sum = mixed(sum, chicken.flaps_used);
        if (level.count(Kind::Trampoline) > 0) sum = mixed(sum, bucket(chicken.free_fall, resolution.speed));
    } else if (can_dash(level)) {
        sum = mixed(sum, (chicken.dash_ticks + 2 * resolution.hold - 2) / (2 * resolution.hold));
        sum = with_buckets(mixed(sum, chicken.held & key::action),
                           is_dashing(level, chicken) ? chicken.dash_way : Vec{}, 1);
    }
    // Where things move, the same place at another time is another state.
    const bool busy = culled.nearest_hazard != nothing || culled.nearest_clock != nothing ||
                      (cell != nullptr && cell->lift != nothing);
    const bool nothing_moves =
        level.movers_end == 1 && chicken.magnet == 0 && !resolution.has_clocks && has_come_to_rest(level, state);
    return nothing_moves ? sum : mixed(sum, state.tick / (busy ? 2 * resolution.hold : 32));
}

std::uint64_t novelty_key(const Level& level, const CulledState& culled, const Cell* cell,
                          const Resolution& resolution) {
    const State& state = culled.state;
    const Body& body = state.bodies[first_chicken];
    std::uint64_t sum = with_buckets(hash_of_changes(level, culled), body.corner, resolution.spot);
    const Player& player = lone_player(state);
    sum = mixed(sum, player.sleeping_teleporter);
    if (can_dash(level)) sum = mixed(sum, player.dash_ticks <= 1);
    // Waiting for a timer is progress too.
    if (!state.thing_states.empty()) sum = with_timers(sum, level, state, {.hold = 8});
    if (level.mode == Mode::Fly) sum = mixed(sum, bucket(player.heading, 90 * degree));
    if (level.mode == Mode::Platform) {
        sum = mixed(mixed(sum, player.grounded), player.flaps_used);
        // The height that its speed would carry it to tells one bounce on a trampoline from the next.
        const std::int64_t height = length_squared({0, body.velocity.y}) / (2 * std::max(1, level.gravity()));
        sum = mixed(mixed(sum, body.velocity.y < 0), (body.corner.y - height) / (2 * std::int64_t{resolution.spot}));
    }
    if (culled.nearest_clock != nothing)
        sum = mixed(sum, state.tick % cycle_of(level, level.thing(culled.nearest_clock)) / 8);
    if (cell != nullptr && cell->lift != nothing) {
        const Thing& lift = level.thing(cell->lift);
        return mixed(sum, state.tick % period_of(level, cell->lift) * lift.speed / (2 * std::int64_t{resolution.spot}));
    }
    if (culled.nearest_hazard == nothing) return sum;
    return with_buckets(sum, box_of(level, state, culled.nearest_hazard).corner(), 2 * resolution.spot);
}

Keys steer(const Level& level, const State& state, Vec place, Fixed speed) {
    const auto [wanted, aim] = course_to(level, state, place, speed);
    const Keys side = turn_towards(level, state, aim);
    if (dot(heading_after(level, state, side, pixel), aim) > pixel * pixel * 6 / 10) return side | key::up;
    const Vec velocity = state.bodies[first_chicken].velocity;
    const bool off_course = 2 * dot(velocity, wanted) < std::int64_t{length(velocity)} * speed;
    return off_course || length(velocity) > speed ? side | key::down : side;
}

Keys steer_by_recoil(const Level& level, const State& state, Vec place, Fixed speed) {
    const auto [wanted, aim] = course_to(level, state, place, speed);
    const Keys side = turn_towards(level, state, Vec{} - aim);
    const bool lined_up = dot(heading_after(level, state, side, pixel), aim) < -pixel * pixel * 8 / 10;
    const Vec velocity = state.bodies[first_chicken].velocity;
    if (!lined_up) return level.gravity() > 0 || dot(velocity, wanted) <= 0 ? side | key::down : side;
    const bool lagging = dot(wanted - velocity, aim) / pixel > std::min(level.tuning.recoil, speed) / 2;
    return lagging && can_throw(level, state) ? side | key::action : side;
}

bool egg_would_hit(const Level& level, const State& state, Keys keys, ThingId target) {
    const Body seen = seen_from_chicken(level, state, target);
    const Vec egg = heading_after(level, state, keys, level.tuning.egg_speed) - seen.velocity;
    if (!can_throw(level, state) || dot(egg, seen.corner) <= 0) return false;
    const Box box = box_of(level, state, target);
    const std::int64_t miss = std::abs(dot({-egg.y, egg.x}, seen.corner)) / std::max(1, length(egg));
    return miss < std::min(box.w, box.h) / 2;
}

Keys take_aim(const Level& level, const State& state, ThingId target) {
    const Body seen = seen_from_chicken(level, state, target);
    // Leading the target by its own motion cancels that motion's sideways part.
    const Vec aim = with_length(seen.corner, level.tuning.egg_speed) + seen.velocity;
    const Keys side = turn_towards(level, state, aim);
    const std::int64_t daze_in_flight = std::int64_t{state_of(state, target).timer} * level.tuning.egg_speed;
    const bool too_soon = is_dazed(level, state, target) && daze_in_flight > length(seen.corner) / 2;
    return !too_soon && egg_would_hit(level, state, side, target) ? side | key::action : side | key::down;
}

Ticks ticks_to_steer(const Level& level, const State& state, Vec place) {
    const auto [wanted, aim] = course_to(level, state, place, cruising_speed(level));
    const Vec change = wanted - state.bodies[first_chicken].velocity;
    const bool backwards = flies_by_recoil(level);
    const Ticks thrusting =
        length(change) / std::max<double>(backwards ? level.tuning.recoil / 4 : level.tuning.thrust, 1);
    const double chord =
        to_pixels(length(pointing(lone_player(state).heading, pixel) - (backwards ? Vec{} - aim : aim)));
    const Ticks turning = chord * 75 * degree / std::max(level.tuning.turn, degree / 4);
    // It still moves towards the place while it does both, so only a share of each counts.
    return std::min(thrusting, 120.0) * 0.4 + turning * 0.6;
}

}  // namespace coop::solving
