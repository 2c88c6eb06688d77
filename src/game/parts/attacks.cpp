#include "game/parts/attacks.hpp"

#include "game/movement/move_and_slide.hpp"
#include "game/movement/steering.hpp"
#include "game/parts/emitters.hpp"
#include "game/parts/presence.hpp"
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

/// A hawk hangs in the air, and a fox falls.
void keep_still(const Tick& tick, ThingId id) {
    Vec& velocity = tick.body(id).velocity;
    const bool falls = tick.level.has(id, KeptOut) && tick.level.gravity() > 0;
    velocity = {0, falls ? velocity.y : 0};
    if (falls) fall(tick.level, velocity);
}

/// Begins the tell of the next attack that suits the hits taken, if a chicken is, or lately was, in range.
void begin_next_attack(const Tick& tick, ThingId id, ThingState& kept) {
    const Thing& enemy = tick.level.thing(id);
    const Vec centre = tick.box(id).centre();
    const Player& prey = nearest_player(tick.level, tick.state, centre);
    const Vec mark = tick.box(prey.id).centre();
    Attacking& now = kept.attacking;
    // It loses interest in a chicken that has respawned out of range.
    now.roused = length(mark - centre) <= enemy.range || (now.roused && !prey.idle_since_respawn);
    if (!now.roused || kept.timer > 0) return;
    const std::vector<Attack>& attacks = tick.level.attacks_of(enemy);
    for (std::size_t tried = 0; tried < attacks.size(); ++tried) {
        const std::size_t index = (static_cast<std::size_t>(now.next) + tried) % attacks.size();
        const Attack& attack = attacks[index];
        if (kept.count < attack.from_hit || (attack.until_hit > 0 && kept.count >= attack.until_hit)) continue;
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

Box leap_landing(const Level& level, const Thing& enemy, Vec mark) {
    Box landing = centred_on(enemy.box, {mark.x, mark.y, 0, 0});
    const Box chicken = centred_on(level.chicken().box, {mark.x, mark.y, 0, 0});
    if (level.gravity() > 0) landing.y = chicken.bottom() - landing.h;
    return landing;
}

std::int32_t leap_ticks(const Attack& attack, Vec distance) {
    return attack.speed == 0 ? 45 : std::clamp(length(distance) / attack.speed, 20, 120);
}

Vec leap_velocity(const Level& level, Vec to_go, std::int32_t ticks) {
    const Fixed gravity = level.gravity() > 0 ? level.gravity() : px(0.5);
    return within_speed_limit({to_go.x / ticks, to_go.y / ticks - gravity * (ticks - 1) / 2});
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
    if (now.stage == Attacking::Strike && attack_of(tick.level, tick.state, enemy)->move == Leap) {
        Body& body = tick.body(enemy);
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
    bool over = leaps ? --now.ticks_left == 0 : velocity == Vec{};

    if (leaps && !walks) {
        go_straight(tick, mover);
    } else {
        Motion motion(tick, mover);
        if (!leaps) motion.wraps_left = 0;
        move_and_slide(motion, cross_freely, [&](const Hit& hit) {
            const bool on_floor = walks && tick.level.gravity() > 0 && hit.axis == Axis::Y && hit.direction > 0;
            // A big fox's line to a small chicken slopes into the ground that they both stand on. It runs along that.
            if (!leaps && on_floor && std::abs(velocity.x) > std::abs(velocity.y)) {
                velocity = {sign(velocity.x) * length(velocity), 0};
                return Response::CarryOn;
            }
            if (leaps && hit.axis == Axis::Y && hit.direction < 0) return Response::CarryOn;
            over = true;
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
