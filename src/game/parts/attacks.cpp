#include "game/parts/attacks.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include "game/movement/move_and_slide.hpp"
#include "game/movement/steering.hpp"
#include "game/parts/emitters.hpp"
#include "game/parts/presence.hpp"
#include "game/parts/rivals.hpp"
#include "game/things/enemies.hpp"

namespace coop {
namespace {

// clang-format off
constexpr auto attack_rows = std::to_array<Key<Attack>>({
    {"do", &Attack::move, Unit::AttackMove, Charge, Charge, Throw, "It charges along the line to the mark until a solid or an edge, leaps on to the mark, or stays and throws."},
    {"tell", &Attack::tell, Unit::Count, 40, 0, longest_timer, "Ticks that it keeps still beforehand, showing what is coming. The mark is where the chicken is as they begin."},
    {"rest", &Attack::rest, Unit::Count, 60, 0, longest_timer, "Ticks afterwards in which it keeps still and hurts no one."},
    {"speed", &Attack::speed, Unit::Speed, 0, 0, max_speed, "Of a charge or a leap. With 0, a charge has the enemy's own and a leap takes three quarters of a second."},
    {"emit", &Attack::emit, Unit::Emitter, 0, 0, max_things, "What it emits as the attack ends."},
    {"sets", &Attack::sets, Unit::AnyColour, 0, 0, colour_names.size(), "The colour that it turns on as the attack ends."},
    {"from_hit", &Attack::from_hit, Unit::Count, 0, 0, 1'000, "The attack is used only once the enemy has taken this many hits."},
    {"until_hit", &Attack::until_hit, Unit::Count, 0, 0, 1'000, "The attack is used only until the enemy has taken this many hits; 0 is to the end."},
});
// clang-format on

/// The speed of a charge by an enemy that otherwise stands still.
constexpr Fixed fallback_charge = px(6);

/// The most places in a leap's path. A drop that needs more ends far out of sight.
constexpr std::size_t longest_forecast = 300;

/// A hawk hangs in the air, and a fox falls.
bool falls(const Level& level, const Thing& enemy) { return has(enemy.kind, KeptOut) && level.gravity() > 0; }

bool is_a_floor(const Hit& hit) { return hit.axis == Axis::Y && hit.direction > 0; }
bool is_a_ceiling(const Hit& hit) { return hit.axis == Axis::Y && hit.direction < 0; }

void keep_still(const Tick& tick, ThingId id) {
    Vec& velocity = tick.body(id).velocity;
    const bool drops = falls(tick.level, tick.level.thing(id));
    velocity = {0, drops ? velocity.y : 0};
    if (drops) fall(tick.level, velocity);
}

/// What a leap at `mark` makes for: to be centred on it, but under gravity with its feet where the chicken's were.
Box leap_landing(const Level& level, const Thing& enemy, Vec mark) {
    Box landing = centred_on(enemy.box, {mark.x, mark.y, 0, 0});
    const Box chicken = centred_on(level.chicken().box, {mark.x, mark.y, 0, 0});
    if (level.gravity() > 0) landing.y = chicken.bottom() - landing.h;
    return landing;
}

/// The velocity that keeps a leap on an arc which ends `to_go` away in `ticks`, this one included.
Vec leap_velocity(const Level& level, Vec to_go, std::int32_t ticks) {
    const Fixed gravity = level.gravity() > 0 ? level.gravity() : px(0.5);
    return within_speed_limit({to_go.x / ticks, to_go.y / ticks - gravity * (ticks - 1) / 2});
}

/// A hit leaves a charge no velocity. But a big fox's line to a small chicken slopes into the ground that they both
/// stand on, and it runs along that.
Vec charge_after(const Level& level, const Thing& enemy, Vec velocity, const Hit& hit) {
    const bool runs_on = falls(level, enemy) && is_a_floor(hit) && std::abs(velocity.x) > std::abs(velocity.y);
    return runs_on ? Vec{sign(velocity.x) * length(velocity), 0} : Vec{};
}

/// Those of `solids`, and perhaps of the edges, that `mover` can meet within `area`.
std::vector<Obstacle> obstacles_in(const Level& level, Box mover, Box area, std::span<const Obstacle> solids,
                                   bool with_edges) {
    const Box near = grown(area, pixel);
    std::vector<Obstacle> found;
    std::ranges::copy_if(solids, std::back_inserter(found),
                         [&](const Obstacle& solid) { return overlaps(solid.path.origin, near); });
    if (with_edges) add_edges(roaming_area(level, mover.size()), near, found);
    return found;
}

/// Begins the tell of the next attack that suits the hits taken, if a chicken is, or lately was, in range.
void begin_next_attack(const Tick& tick, ThingId id, ThingState& kept) {
    const Thing& enemy = tick.level.thing(id);
    const Vec centre = tick.box(id).centre();
    const Player& prey = prey_of(tick.level, tick.state, id);
    const Vec mark = tick.box(prey.id).centre();
    Attacking& now = kept.attacking;
    // It loses interest in a chicken that has respawned out of range.
    now.roused = length(mark - centre) <= enemy.range || (now.roused && !prey.idle_since_respawn);
    if (!now.roused || kept.timer > 0) return;
    const std::vector<Attack>& attacks = tick.level.attacks_of(enemy);
    for (std::size_t tried = 0; tried < attacks.size(); ++tried) {
        const std::size_t index = (static_cast<std::size_t>(now.next) + tried) % attacks.size();
        const Attack& attack = attacks[index];
        if (!is_used_after(attack, kept.count)) continue;
        now = {Attacking::Tell, true, static_cast<std::int32_t>(index + 1), attack.tell, mark};
        return tick.report(Happened::Told, id);
    }
}

void end_attack(const Tick& tick, ThingId id, Attacking& now) {
    const Attack& attack = *attack_of(tick.level, tick.state, id);
    now.stage = Attacking::Rest;
    now.ticks_left = attack.rest;
    set_colour(tick.state, attack.sets);
    if (attack.emit != 0) queue_volley(tick, attack.emit, id);
    tick.report(Happened::AttackEnded, id);
}

Vec charge_velocity(const Tick& tick, ThingId id, const Attack& attack, Vec mark) {
    const Fixed own = tick.level.thing(id).speed;
    const Fixed speed = enraged(tick, id, attack.speed > 0 ? attack.speed : own > 0 ? own : fallback_charge);
    return with_length(mark - tick.box(id).centre(), speed);
}

void strike(const Tick& tick, ThingId id, Attacking& now) {
    const Attack& attack = *attack_of(tick.level, tick.state, id);
    now.stage = Attacking::Strike;
    tick.report(Happened::Attacked, id);
    if (attack.move == Charge) tick.body(id).velocity = charge_velocity(tick, id, attack, now.mark);
    if (attack.move == Leap) now.ticks_left = leap_ticks(attack, now.mark - tick.box(id).centre());
    if (attack.move != Throw) return;
    keep_still(tick, id);
    end_attack(tick, id, now);
}

}  // namespace

constexpr std::span<const Key<Attack>> attack_keys = attack_rows;

const Attack* attack_of(const Level& level, const State& state, ThingId enemy) {
    const Thing& thing = level.thing(enemy);
    if (thing.attacks == 0) return nullptr;
    const Attacking now = state_of(state, enemy).attacking;
    return now.stage == Attacking::Idle ? nullptr : &level.attacks_of(thing)[static_cast<std::size_t>(now.next - 1)];
}

bool is_resting(const Level& level, const State& state, ThingId enemy) {
    const Attack* attack = attack_of(level, state, enemy);
    return attack != nullptr && attack->rest > 0 && state_of(state, enemy).attacking.stage == Attacking::Rest;
}

std::int32_t leap_ticks(const Attack& attack, Vec distance) {
    return attack.speed == 0 ? 45 : std::clamp(length(distance) / attack.speed, 20, 120);
}

std::vector<Box> leap_path(const Level& level, const Thing& enemy, Box from, Vec mark, std::int32_t ticks,
                           std::span<const Obstacle> solids) {
    const Box landing = leap_landing(level, enemy, mark), both = hull(from, landing);
    const Box area = roaming_area(level, from.size());
    const Box column = from_edges(both.left(), area.top(), both.right(), area.bottom());
    std::vector<Obstacle> obstacles;
    if (has(enemy.kind, KeptOut)) obstacles = obstacles_in(level, from, column, solids, level.edges != Edges::Wrap);

    std::vector<Box> path{from};
    for (; ticks > 0; --ticks) {
        Segment stretch{path.back(), leap_velocity(level, landing.corner() - path.back().corner(), ticks)};
        std::optional<Hit> hit = first_hit(stretch, obstacles);
        if (hit && is_a_ceiling(*hit)) {
            stretch = slide(stretch, *hit);
            hit = first_hit(stretch, obstacles);
        }
        path.push_back(box_at(stretch, hit ? hit->enter : tick_end));
        if (hit) break;
    }
    if (!falls(level, enemy)) return path;
    for (std::optional<Hit> hit; !hit && path.back().top() < level.bounds.bottom() && path.size() < longest_forecast;) {
        const Segment drop{path.back(), {0, px(10)}};
        hit = first_hit(drop, obstacles);
        path.push_back(box_at(drop, hit ? hit->enter : tick_end));
    }
    return path;
}

std::vector<Box> charge_path(const Level& level, const Thing& enemy, Box from, Vec mark, Fixed stride, Fixed reach,
                             std::span<const Obstacle> solids) {
    const std::vector<Obstacle> obstacles = obstacles_in(level, from, grown(from, reach), solids, true);
    Vec way = with_length(mark - from.centre(), stride);
    std::vector<Box> path{from};
    for (Fixed gone = 0; gone < reach && way != Vec{}; gone += stride) {
        const Segment stretch{path.back(), way};
        const std::optional<Hit> hit = first_hit(stretch, obstacles);
        path.push_back(box_at(stretch, hit ? hit->enter : tick_end));
        if (hit) way = charge_after(level, enemy, way, *hit);
    }
    return path;
}

bool move_attacker(const Tick& tick, ThingId enemy) {
    const Thing& thing = tick.level.thing(enemy);
    if (thing.attacks == 0) return false;
    ThingState& kept = edit_state_of(tick.state, enemy);
    Attacking& now = kept.attacking;
    if (now.stage == Attacking::Rest && now.ticks_left == 0) now.stage = Attacking::Idle;
    if (now.stage == Attacking::Idle) begin_next_attack(tick, enemy, kept);
    if (now.stage == Attacking::Idle) return false;

    if (now.stage == Attacking::Tell && now.ticks_left == 0) {
        strike(tick, enemy, now);
    } else if (now.stage != Attacking::Strike) {
        --now.ticks_left;
        keep_still(tick, enemy);
    }
    if (now.stage != Attacking::Strike || attack_of(tick.level, tick.state, enemy)->move != Leap) return true;
    Body& body = tick.body(enemy);
    if (now.ticks_left == 0) {
        // Its arc has ended in the air, or at a wall, and it drops to the ground.
        body.velocity.y = std::max(0, body.velocity.y);
        keep_still(tick, enemy);
    } else {
        body.velocity =
            leap_velocity(tick.level, leap_landing(tick.level, thing, now.mark).corner() - body.corner, now.ticks_left);
    }
    return true;
}

bool resolve_attacker(const Tick& tick, MoverIndex mover) {
    const ThingId id = tick.scratch.movers[mover].id;
    const Attack* attack = attack_of(tick.level, tick.state, id);
    if (attack == nullptr || state_of(tick.state, id).attacking.stage != Attacking::Strike) return false;
    Attacking& now = edit_state_of(tick.state, id).attacking;
    Vec& velocity = tick.body(id).velocity;
    const bool leaps = attack->move == Leap, walks = tick.level.has(id, KeptOut);
    const Thing& enemy = tick.level.thing(id);
    const bool must_land = leaps && falls(tick.level, enemy);
    if (leaps && now.ticks_left > 0) --now.ticks_left;
    bool over = leaps ? now.ticks_left == 0 && !must_land : velocity == Vec{};

    if (leaps && !walks) {
        go_straight(tick, mover);
    } else {
        Motion motion(tick, mover);
        if (!leaps) motion.wraps_left = 0;
        move_and_slide(motion, cross_freely, [&](const Hit& hit) {
            if (leaps && is_a_ceiling(hit)) return Response::CarryOn;
            velocity = leaps ? Vec{} : charge_after(tick.level, enemy, velocity, hit);
            if (velocity != Vec{}) return Response::CarryOn;
            now.ticks_left = 0;
            over = !must_land || is_a_floor(hit);
            motion.stop_at(hit.enter);
            return Response::Stop;
        });
        over |= motion.squeezed;
    }
    if (!over) return true;
    velocity = {};
    end_attack(tick, id, now);
    return true;
}

void interrupt_attack(Attacking& attacking) {
    if (attacking.stage != Attacking::Rest) attacking.stage = Attacking::Idle;
}

}  // namespace coop
