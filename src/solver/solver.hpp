// Finds a win that costs no life, or the reason that there is none.
//
// `solve` first tries to prove the level impossible (proof.hpp). Failing that, it puts the things to take or beat in
// order (plan.hpp), searches for keys that reach a few of them at a time (search.hpp), and joins those legs into a win
// (backtracking.hpp). The search is guided by distances (distance_field.hpp) over a graph of the level (nav_mesh.hpp).
#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "game/keys.hpp"
#include "game/level.hpp"

namespace coop {

struct SolveProgress {
    std::uint64_t steps = 0;
    std::uint32_t coins_left = 0;  ///< In the best attempt so far.
};

struct SolveOptions {
    /// A step is one mover moved for one tick, or as much other work. Time plays no part, so answers repeat exactly.
    std::uint64_t budget = 80'000'000;
    std::size_t memory = std::size_t{512} << 20;  ///< Bytes for the search, beyond a few copies of the level.
    std::stop_token cancel;
    std::function<void(const SolveProgress&)>
        progress;                   ///< Called about twenty times a second, on the solver's thread.
    bool all = false;               ///< The win must take every coin and chick that is not optional.
    std::vector<KeyRun> try_first;  ///< Keys that may be a win already, such as those of the author's proof.
};

enum class Verdict : std::uint8_t {
    Won,
    Impossible,  ///< Proved, or there is nothing to win.
    GaveUp,      ///< The level may still be winnable.
};

struct Missed {
    ThingId id = nothing;
    bool proved = false;  ///< No play can reach it.
};

struct Solution {
    Verdict verdict = Verdict::GaveUp;
    std::vector<KeyRun> keys;    ///< The win, or the best attempt.
    std::vector<Missed> missed;  ///< Coins, chicks, enemies, keys, switches, exits, and gates never passed.
    std::string reason;          ///< Why it is not won, in plain words.
    std::vector<Vec> route;      ///< The chicken's top-left corner at the start and after each tick of `keys`.
    std::vector<Box> reached;    ///< At most a few thousand boxes that roughly cover where the chicken got to.
    std::uint64_t steps = 0;
    bool needed_no_search = false;  ///< The win is `try_first`.
};

/// `level` must have been prepared. A win has been replayed through `step`, and the chicken is never hurt in it.
Solution solve(const Level& level, const SolveOptions& options = {});

}  // namespace coop
