#include "run/run_log.hpp"

#include <algorithm>
#include <ranges>

#include "game/goals.hpp"

namespace coop {
namespace {

/// Checkpoints that stand side by side to fill a doorway make one split, which the first of them names.
ThingId first_in_doorway(const Level& level, ThingId checkpoint) {
    for (ThingId other = checkpoint; other-- > level.first(Kind::Checkpoint);) {
        if (overlaps(grown(level.thing_boxes[checkpoint], level.tile), level.thing_boxes[other])) checkpoint = other;
    }
    return checkpoint;
}

}  // namespace

void RunLog::note_tick(const Level& level, const State& state, Keys keys, std::span<const Event> events) {
    if (first_key_tick_ >= state.tick) *this = {};  // The lab has gone back to before it.
    if (keys != key::none && !first_key_tick_) first_key_tick_ = state.tick;
    for (const Event& event : events) {
        hurt_ |= event.what == Happened::Hurt;
        if (event.what != Happened::Checkpoint || time(state) == 0) continue;
        const ThingId checkpoint = first_in_doorway(level, event.thing);
        if (std::ranges::count(splits_, checkpoint, &Split::checkpoint) == 0)
            splits_.push_back({checkpoint, time(state)});
    }
}

std::int32_t RunLog::time(const State& state) const {
    if (first_key_tick_) return std::max(0, state.tick - *first_key_tick_ + 1);
    return state.status == Status::Playing ? 0 : state.tick;
}

Best RunLog::result(const Level& level, const State& state) const {
    if (level.goal == Goal::Endless) return {.score = state.score};
    if (state.status != Status::Won) return {};
    return level.goal == Goal::Jackpot ? Best{.score = state.score} : Best{time(state), 0, splits_};
}

Record RunLog::goals_met(const Level& level, const State& state) const {
    // Nobody can take every coin of a jackpot.
    const bool has_coins = state.coins_left == 0 || level.goal == Goal::Jackpot;
    Record met{.flawless = !hurt_,
               .complete = has_coins && chicks_rescued(level, state) == level.count(Kind::Chick),
               .haul = state.score};
    met.finished = level.goal == Goal::Jackpot;
    for (ThingId n = 0; n < std::min<ThingId>(level.count(Kind::Chick), 32); ++n) {
        if (!is_live(state, level.first(Kind::Chick) + n)) met.chicks |= 1U << n;
    }
    return met;
}

std::optional<std::int32_t> ticks_behind(Split split, const Best& best) {
    const auto theirs = std::ranges::find(best.splits, split.checkpoint, &Split::checkpoint);
    return theirs == best.splits.end() ? std::nullopt : std::optional(split.ticks - theirs->ticks);
}

}  // namespace coop
