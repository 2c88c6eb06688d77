#include "lab/status.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/goals.hpp"
#include "lab/overlay_context.hpp"

namespace coop {
namespace {

using StatusLines = std::vector<std::string>;

std::string ticks_text(std::int64_t ticks) { return fmt::format("{} tick{}", ticks, ticks == 1 ? "" : "s"); }

std::string colour_status(const Level& level, const State& state, const Thing& thing) {
    const std::string_view name = colour_names[static_cast<std::size_t>(thing.colour)];
    for (const ThingState other : state.thing_states) {
        const Thing& timed = level.things[other.id];
        if (timed.kind == Kind::Switch && timed.colour == thing.colour && other.timer > 0)
            return fmt::format("{} is on for {}", name, ticks_text(other.timer));
    }
    return fmt::format("{} is {}", name, has_colour_of(state.colours_on, thing) ? "on" : "off");
}

StatusLines gate_status(const Level& level, const State& state, ThingId id) {
    const bool shut = is_live(state, id);
    StatusLines lines{shut ? "shut" : "open, so not live", colour_status(level, state, level.things[id])};
    if (const std::int64_t score = level.things[id].score; score > state.score) {
        lines.push_back(fmt::format("reverses at a score of {}: {} to go", score, score - state.score));
    } else if (score > 0) {
        lines.push_back(fmt::format("reversed at a score of {}", score));
    }
    if (const ThingId mover = waited_for(level, state, id); mover != nothing) {
        lines.push_back("waits to shut for " + thing_text(level, mover));
    } else if (shut != is_due_to_shut(state, level.things[id])) {
        lines.emplace_back(shut ? "opens in the next tick" : "shuts in the next tick");
    }
    return lines;
}

StatusLines crumble_status(const Level& level, const State& state, ThingId id) {
    const std::int32_t timer = state_of(state, id).timer;
    if (is_live(state, id)) return {timer > 0 ? "cracked: goes in " + ticks_text(timer) : "whole"};
    const ThingId mover = waited_for(level, state, id);
    return {"gone, so not live", mover != nothing ? "waits to come back for " + thing_text(level, mover)
                                 : timer > 0      ? "comes back in " + ticks_text(timer)
                                                  : "never comes back"};
}

std::string route_status(const Timetable& timetable, std::int64_t tick) {
    if (timetable.legs.empty()) return "stays put";
    const std::int64_t phase = tick % timetable.period;
    const auto next = std::ranges::upper_bound(timetable.legs, phase, {}, &Leg::first_tick);
    const Leg& leg = *std::prev(next);
    const std::string name = fmt::format("leg {} of {}", next - timetable.legs.begin(), timetable.legs.size());
    const std::int64_t gone = (phase - leg.first_tick) * timetable.speed;
    if (gone < leg.length)
        return fmt::format("{}: {} px to go", name, pixels_text(leg.length - static_cast<Fixed>(gone)));
    const std::int64_t leaves = next != timetable.legs.end() ? next->first_tick : timetable.period;
    return fmt::format("after {}: rests for {}", name, ticks_text(leaves - phase));
}

StatusLines prey_status(const Level& level, const State& state, ThingId id) {
    const Thing& enemy = level.things[id];
    StatusLines lines{fmt::format("hits left: {} of {}", hits_left(level, state, id), enemy.hits)};
    if (is_dazed(level, state, id)) {
        lines.push_back("dazed for " + ticks_text(state_of(state, id).timer));
    } else if (enemy.lurks != 0 && state.chicken.streak > 0) {
        lines.emplace_back("lurks until the streak ends");
    } else if (enemy.kind == Kind::Hawk) {
        const Fixed gap = length(box_of(level, state, chicken_id).centre() - box_of(level, state, id).centre());
        lines.emplace_back(state.chicken.invulnerable_ticks == 0 && gap <= enemy.range ? "chases the chicken"
                           : period_of(level, id) > 1                                  ? "follows its route"
                                                                                       : "keeps to its place");
    }
    return lines;
}

std::string dash_status(const Level& level, const State& state) {
    const Chicken& chicken = state.chicken;
    const std::string way = fmt::format("({}, {})", chicken.dash_way.x, chicken.dash_way.y);
    if (is_dashing(level, state))
        return fmt::format("dashing {}: {} more", way, ticks_text(chicken.dash_ticks - level.tuning.dash_rest - 1));
    if (chicken.dash_ticks == 0) return "dash ready, along " + way;
    return "dash ready in " + ticks_text(chicken.dash_ticks) + (chicken.dash_buffer > 0 ? ", pressed early" : "");
}

StatusLines chicken_status(const Level& level, const State& state) {
    const Chicken& chicken = state.chicken;
    const Tuning& tuning = level.tuning;
    StatusLines lines;
    if (level.mode == Mode::Walk && tuning.dash > 0) lines.push_back(dash_status(level, state));
    if (level.mode == Mode::Platform && tuning.flaps > 0)
        lines.push_back(fmt::format("flaps left: {} of {}", tuning.flaps - chicken.flaps_used, tuning.flaps));
    if (tuning.streak > 0) {
        lines.push_back(fmt::format("streak: {}, multiplier: {}, ticks left: {}", chicken.streak, multiplier(state),
                                    chicken.streak_ticks));
    }
    if (chicken.return_blocked) lines.emplace_back("out of play until there is room to return");
    if (chicken.hold_ticks > 0) lines.push_back("held still for " + ticks_text(chicken.hold_ticks));
    if (chicken.invulnerable_ticks > 0)
        lines.push_back("safe from enemies for " + ticks_text(chicken.invulnerable_ticks));
    if (chicken.left_alone) lines.emplace_back("left alone: only enemies cost a life");
    if (chicken.perched) lines.emplace_back("perched until a key is pressed");
    if (level.count(Kind::Chick) > 0)
        lines.push_back(
            fmt::format("chicks rescued: {} of {}", chicks_rescued(level, state), level.count(Kind::Chick)));
    if (level.time_limit > 0) lines.push_back("time left: " + ticks_text(level.time_limit - state.tick));
    return lines;
}

}  // namespace

std::string thing_text(const Level& level, ThingId id) {
    if (id >= level.things.size()) return "the level's edge";
    const Thing& thing = level.things[id];
    const std::string_view name = row_of(thing.kind).name;
    if (id == chicken_id) return "the chicken";
    if (thing.source.line == 0) return fmt::format("{} at {}", name, pixels_text(thing.box.corner()));
    return fmt::format("{} at line {}, column {}", name, thing.source.line, thing.source.column);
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
        case Kind::Egg: return {"breaks in " + ticks_text(state.eggs[id - level.things.size()].ticks_left)};
        default: return {};
    }
}

}  // namespace coop
