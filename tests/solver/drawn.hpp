// Levels drawn as text, and a check of a win that shares nothing with the solver.
#pragma once

#include <gtest/gtest.h>

#include "game/goals.hpp"
#include "game/step.hpp"
#include "levels/level_file.hpp"
#include "solver/solver.hpp"

namespace coop {

inline Level drawn(const std::string& head, std::initializer_list<const char*> rows = {}) {
    std::string text = head + "\n";
    if (rows.size() > 0) {
        text += "map = '''\n";
        for (const char* row : rows) text += std::string(row) + "\n";
        text += "'''\n";
    }
    const Loaded loaded = parse_level(text, "drawn.toml");
    if (!loaded.level) throw std::invalid_argument(report(loaded.diagnostics, false));
    return *loaded.level;
}

inline testing::AssertionResult wins_unhurt(const Level& level, const Solution& solution, bool all = false) {
    if (solution.verdict != Verdict::Won) return testing::AssertionFailure() << "not won: " << solution.reason;
    State state = start(level);
    Scratch scratch;
    for (const KeyRun run : solution.keys) {
        for (int n = 0; n < run.ticks; ++n) {
            step(level, state, run.keys, scratch);
            if (std::ranges::count(scratch.events, Happened::Hurt, &Event::what) > 0)
                return testing::AssertionFailure() << "hurt at tick " << state.tick;
        }
    }
    const auto is_left = [&](ThingId chick) { return is_needed(level, chick) && !is_spent(state, chick); };
    if (all && (state.coins_left > 0 || std::ranges::any_of(level.ids(Kind::Chick), is_left)))
        return testing::AssertionFailure() << "it left something behind";
    return state.status == Status::Won ? testing::AssertionSuccess() : testing::AssertionFailure() << "the keys fail";
}

inline testing::AssertionResult is_solved(const Level& level) {
    return wins_unhurt(level, solve(level, {.budget = 10'000'000}));
}

inline testing::AssertionResult is_solved_with_all(const Level& level) {
    return wins_unhurt(level, solve(level, {.budget = 10'000'000, .all = true}), true);
}

}  // namespace coop
