#include "render/posing.hpp"

#include "game/goals.hpp"
#include "game/parts/attacks.hpp"
#include "game/parts/chase.hpp"
#include "game/parts/presence.hpp"
#include "render/score_chase.hpp"
#include "render/view.hpp"

namespace coop {
namespace {

/// How solid a thing looks. What is away is a ghost, and a slow pulse, never a flash, says that it is about to change.
float presence_of(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.thing(id);
    std::int32_t left = thing.blink_on > 0 ? ticks_until_blink(thing, state.tick) : blink_warning + 1;
    const Emitted* emitted = is_emitted(id) ? find_emitted(state, id) : nullptr;
    if (emitted != nullptr && emitted->life > 0 && has(thing.kind, Pickup))
        left = std::min(left, emitted->life - emitted->age);
    const float pulse =
        left > blink_warning ? 0 : std::abs(std::sin(static_cast<float>(blink_warning - left) * 0.157F));
    if (is_live(state, id)) return 1 - 0.5F * pulse;
    return thing.kind == Kind::Gate ? 1 : 0.2F + 0.3F * pulse;
}

}  // namespace

ColourTimers colour_timers(const Level& level, const State& state) {
    ColourTimers timers{};
    for (const ThingState& kept : state.thing_states) {
        const Thing& thing = level.thing(kept.id);
        if (thing.kind == Kind::Switch && kept.timer > 0)
            timers[static_cast<std::size_t>(thing.colour)] = {kept.timer, thing.time};
    }
    return timers;
}

bool leaves_an_outline(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.thing(id);
    if (state.score < thing.after || (thing.until > 0 && state.score >= thing.until)) return false;
    if (thing.kind == Kind::Gate || (thing.kind == Kind::Crumble && thing.back > 0)) return true;
    // A pickup or an enemy that waits for a colour is a surprise, but what stays put is part of the puzzle.
    return is_away(state, id) && (thing.blink_on > 0 || (is_optional(thing) && !has(thing.kind, Pickup | Moves)));
}

Poser::Poser(const Level& level, const State& state, int tick)
    : level_(level),
      state_(state),
      tick_(tick),
      exit_open_(exit_is_open(level, state)),
      timers_(colour_timers(level, state)) {}

Pose Poser::pose_of(ThingId id) const {
    Pose pose{level_.mode, tick_, offset_in_pixels(velocity_of(level_, state_, id))};
    pose.floats = level_.mode != Mode::Walk && level_.gravity() == 0;
    pose.tile = level_.tile;
    const Thing& thing = level_.thing(id);
    pose.gone = !is_live(state_, id);
    // So that a fan or a heap does not spin as one.
    if (is_emitted(id) || (thing.kind == Kind::Coin && pose.velocity != Point{}))
        pose.tick += static_cast<int>((is_emitted(id) ? slot_of(id) : id) % 64) * 7;
    if (is_optional(thing) || is_emitted(id)) pose.presence = presence_of(level_, state_, id);
    switch (thing.kind) {
        case Kind::Chicken: pose_skills(state_.players[id], pose); break;
        case Kind::Checkpoint: pose.on = std::ranges::count(state_.players, id, &Player::checkpoint) > 0; break;
        case Kind::Exit: pose.on = exit_open_ || level_.tuning.train > 0; break;
        case Kind::Switch:
        case Kind::Gate:
            pose.on = has_colour_of(state_.colours_on, thing);
            pose.countdown = timers_[static_cast<std::size_t>(thing.colour)];
            pose.warns = is_about_to_move(state_, thing);
            // An arena has many gates that only the score moves, so an open one shows only when it is about to shut.
            if (pose.gone && thing.score > 0 && level_.goal == Goal::Endless && level_.count(Kind::Switch) == 0 &&
                !pose.warns && !is_due_to_shut(state_, thing))
                pose.tint.a = 0;
            break;
        case Kind::Crumble: pose.countdown = {state_of(state_, id).timer, pose.gone ? thing.back : thing.delay}; break;
        case Kind::Fox:
        case Kind::Hawk:
            pose_attack(id, pose);
            pose.hits_taken = thing.hits - hits_left(level_, state_, id);
            pose.warns |= lurking_mood(level_, state_, id) == Lurking::Stirring;
            pose.asleep =
                thing.lurks != 0 && lurking_mood(level_, state_, id) != Lurking::Awake && pose.velocity == Point{};
            pose_chase(id, pose);
            if (!is_dazed(level_, state_, id)) break;
            pose.countdown = {state_of(state_, id).timer, daze_ticks};
            pose.since_hit = daze_ticks - pose.countdown.left;
            break;
        default: break;
    }
    return pose;
}

void Poser::pose_attack(ThingId id, Pose& pose) const {
    constexpr std::int32_t waking_ticks = 25;
    if (attack_of(level_, state_, id) == nullptr) return;
    const Attacking now = state_of(state_, id).attacking;
    pose.resting = is_resting(level_, state_, id);
    // It hurts again the moment that its rest ends, so whoever is upon it is warned.
    pose.warns = now.stage == Attacking::Tell || (now.stage == Attacking::Rest && now.ticks_left < waking_ticks);
    pose.looks_to = sign(now.mark.x - box_of(level_, state_, id).centre().x);
}

void Poser::pose_chase(ThingId id, Pose& pose) const {
    if (state_.fright > 0) {
        // In its last second a fright flickers, slowly, to say that it is ending.
        pose.scared = state_.fright > ticks_per_second || state_.fright / 10 % 2 == 0;
        pose.asleep = pose.warns = false;
        if (pose.scared && level_.kind_of(id) == Kind::Hawk) pose.tint = rgb(0x7aa5ff);
    } else if (is_drowsy(level_, state_, id)) {
        pose.asleep = true;
        pose.warns = state_of(state_, id).chasing.quarry != nothing;
    }
}

void Poser::pose_skills(const Player& player, Pose& pose) const {
    const Tuning& tuning = level_.tuning;
    pose.heading = static_cast<float>(player.heading) / degree;
    if (state_.status != Status::Playing) return;
    pose.hovering = player.hovering;
    if (level_.mode == Mode::Walk && tuning.dash > 0) {
        pose.has_dash = true;
        pose.countdown = {std::min(player.dash_ticks, tuning.dash_rest), tuning.dash_rest};
        if (is_dashing(level_, player)) pose.dash_age = tuning.dash_time + tuning.dash_rest - player.dash_ticks;
    }
    if (level_.mode == Mode::Platform) {
        pose.flaps = tuning.flaps;
        pose.flaps_left = tuning.flaps - player.flaps_used;
        pose.gliding = tuning.glide > 0 && pose.velocity.y > 0 && (player.held & (key::up | key::action)) != 0;
    }
}

}  // namespace coop
