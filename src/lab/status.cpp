#include "lab/status.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/goals.hpp"
#include "lab/overlay_context.hpp"
#include "language/translate.hpp"
#include "ui/labels.hpp"

namespace coop {
namespace {

using StatusLines = std::vector<std::string>;

std::string colour_status(const Level& level, const State& state, const Thing& thing) {
    const Placeholder colour{"colour", colour_label(thing.colour)};
    for (const ThingState other : state.thing_states) {
        const Thing& timed = level.things[other.id];
        if (timed.kind == Kind::Switch && timed.colour == thing.colour && other.timer > 0)
            return trn("{colour} is on for {n} tick", "{colour} is on for {n} ticks", other.timer, {colour});
    }
    return has_colour_of(state.colours_on, thing) ? tr("{colour} is on", {colour}) : tr("{colour} is off", {colour});
}

StatusLines gate_status(const Level& level, const State& state, ThingId id) {
    const bool shut = is_live(state, id);
    // Translators: a gate's state. A thing is live while it takes part in collisions.
    StatusLines lines{shut ? tr("shut") : tr("open, so not live"), colour_status(level, state, level.things[id])};
    if (const std::int64_t score = level.things[id].score; score > state.score) {
        lines.push_back(
            // Translators: a gate swaps open and shut at this score.
            tr("reverses at a score of {score}: {left} to go", {{"score", score}, {"left", score - state.score}}));
    } else if (score > 0) {
        lines.push_back(tr("reversed at a score of {score}", {{"score", score}}));
    }
    if (const ThingId mover = waited_for(level, state, id); mover != nothing) {
        lines.push_back(tr("waits to shut for {thing}", {{"thing", thing_text(level, mover)}}));
    } else if (shut != is_due_to_shut(state, level.things[id])) {
        lines.push_back(shut ? tr("opens in the next tick") : tr("shuts in the next tick"));
    }
    return lines;
}

StatusLines crumble_status(const Level& level, const State& state, ThingId id) {
    const std::int32_t timer = state_of(state, id).timer;
    if (is_live(state, id))
        // Translators: a crumbling block is not cracked.
        return {timer > 0 ? trn("cracked: goes in {n} tick", "cracked: goes in {n} ticks", timer) : tr("whole")};
    const ThingId mover = waited_for(level, state, id);
    return {tr("gone, so not live"), mover != nothing
                                         ? tr("waits to come back for {thing}", {{"thing", thing_text(level, mover)}})
                                     : timer > 0 ? trn("comes back in {n} tick", "comes back in {n} ticks", timer)
                                                 : tr("never comes back")};
}

std::string route_status(const Timetable& timetable, std::int64_t tick) {
    if (timetable.legs.empty()) return tr("stays put");
    const std::int64_t phase = tick % timetable.period;
    const auto next = std::ranges::upper_bound(timetable.legs, phase, {}, &Leg::first_tick);
    const Leg& leg = *std::prev(next);
    const Placeholder number{"leg", next - timetable.legs.begin()}, legs{"legs", timetable.legs.size()};
    const std::int64_t gone = (phase - leg.first_tick) * timetable.speed;
    if (gone < leg.length)
        // Translators: a leg is the stretch between two stops of a route.
        return tr("leg {leg} of {legs}: {length} px to go",
                  {number, legs, {"length", pixels_text(leg.length - static_cast<Fixed>(gone))}});
    const std::int64_t leaves = next != timetable.legs.end() ? next->first_tick : timetable.period;
    return trn("after leg {leg} of {legs}: rests for {n} tick", "after leg {leg} of {legs}: rests for {n} ticks",
               leaves - phase, {number, legs});
}

StatusLines prey_status(const Level& level, const State& state, ThingId id) {
    const Thing& enemy = level.things[id];
    StatusLines lines{tr("hits left: {left} of {all}", {{"left", hits_left(level, state, id)}, {"all", enemy.hits}})};
    if (is_dazed(level, state, id)) {
        lines.push_back(trn("dazed for {n} tick", "dazed for {n} ticks", state_of(state, id).timer));
    } else if (enemy.lurks != 0 && state.players[0].streak > 0) {
        lines.push_back(tr("lurks until the streak ends"));
    } else if (enemy.kind == Kind::Hawk) {
        const Fixed gap = length(box_of(level, state, first_chicken).centre() - box_of(level, state, id).centre());
        lines.push_back(state.players[0].invulnerable_ticks == 0 && gap <= enemy.range ? tr("chases the chicken")
                        : period_of(level, id) > 1                                     ? tr("follows its route")
                                                                                       : tr("keeps to its place"));
    }
    return lines;
}

std::string dash_status(const Level& level, const State& state) {
    const Player& chicken = state.players[0];
    const Placeholder way{"way", fmt::format("({}, {})", chicken.dash_way.x, chicken.dash_way.y)};
    if (is_dashing(level, state.players[0]))
        // Translators: {way} is a direction, such as (1, 0).
        return trn("dashing {way}: {n} tick more", "dashing {way}: {n} ticks more",
                   chicken.dash_ticks - level.tuning.dash_rest - 1, {way});
    if (chicken.dash_ticks == 0) return tr("dash ready, along {way}", {way});
    if (chicken.dash_buffer == 0) return trn("dash ready in {n} tick", "dash ready in {n} ticks", chicken.dash_ticks);
    return trn("dash ready in {n} tick, pressed early", "dash ready in {n} ticks, pressed early", chicken.dash_ticks);
}

StatusLines chicken_status(const Level& level, const State& state) {
    const Player& chicken = state.players[0];
    const Tuning& tuning = level.tuning;
    StatusLines lines;
    if (level.mode == Mode::Walk && tuning.dash > 0) lines.push_back(dash_status(level, state));
    if (level.mode == Mode::Platform && tuning.flaps > 0)
        lines.push_back(
            tr("flaps left: {left} of {all}", {{"left", tuning.flaps - chicken.flaps_used}, {"all", tuning.flaps}}));
    if (tuning.streak > 0) {
        lines.push_back(tr("streak: {streak}, multiplier: {multiplier}, ticks left: {ticks}",
                           {{"streak", chicken.streak},
                            {"multiplier", multiplier(state.players[0])},
                            {"ticks", chicken.streak_ticks}}));
    }
    if (chicken.respawn_blocked) lines.push_back(tr("out of play until there is room to return"));
    if (chicken.hold_ticks > 0)
        lines.push_back(trn("held still for {n} tick", "held still for {n} ticks", chicken.hold_ticks));
    if (chicken.invulnerable_ticks > 0)
        lines.push_back(
            trn("safe from enemies for {n} tick", "safe from enemies for {n} ticks", chicken.invulnerable_ticks));
    if (chicken.idle_since_respawn) lines.push_back(tr("left alone: only enemies cost a life"));
    if (chicken.hovering) lines.push_back(tr("perched until a key is pressed"));
    if (level.count(Kind::Chick) > 0)
        lines.push_back(tr("chicks rescued: {count} of {all}",
                           {{"count", chicks_rescued(level, state)}, {"all", level.count(Kind::Chick)}}));
    if (level.time_limit > 0)
        lines.push_back(trn("time left: {n} tick", "time left: {n} ticks", level.time_limit - state.tick));
    return lines;
}

}  // namespace

std::string thing_text(const Level& level, ThingId id) {
    if (id >= level.things.size()) return tr("the level's edge");
    const Thing& thing = level.things[id];
    const std::string name = kind_label(thing.kind);
    if (id == first_chicken) return tr("the chicken");
    if (thing.source.line == 0)
        // Translators: {place} is such as (64, 96).
        return tr("{kind} at {place}", {{"kind", name}, {"place", pixels_text(thing.box.corner())}});
    // Translators: where the level's file places it.
    return tr("{kind} at line {line}, column {column}",
              {{"kind", name}, {"line", thing.source.line}, {"column", thing.source.column}});
}

ThingId waited_for(const Level& level, const State& state, ThingId id) {
    const Thing& thing = level.things[id];
    if (!has(thing.kind, Reappears) || is_live(state, id)) return nothing;
    if (thing.kind == Kind::Gate ? !is_due_to_shut(state, thing) : state_of(state, id).timer != 1) return nothing;
    for (ThingId mover = 0; mover < level.movers_end; ++mover) {
        if (has(level.kind_of(mover), KeptOut) && is_live(state, mover) &&
            overlaps(box_of(level, state, mover), thing.box))
            return mover;
    }
    return nothing;
}

std::vector<std::string> status_of(const Level& level, const State& state, ThingId id) {
    const Kind kind = level.kind_of(id);
    if (has(kind, Prey)) return prey_status(level, state, id);
    if (has(kind, Routed)) return {route_status(level.timetable(id), state.tick)};
    switch (kind) {
        case Kind::Chicken: return chicken_status(level, state);
        case Kind::Gate: return gate_status(level, state, id);
        case Kind::Crumble: return crumble_status(level, state, id);
        case Kind::Switch: return {colour_status(level, state, level.things[id])};
        case Kind::Egg:
            return {trn("breaks in {n} tick", "breaks in {n} ticks", state.eggs[id - level.things.size()].ticks_left)};
        default: return {};
    }
}

}  // namespace coop
