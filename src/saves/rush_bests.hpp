// The best runs of the coin rush, as a versioned JSON file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "saves/saves.hpp"

namespace coop {

constexpr std::size_t rush_table_rows = 10;

/// Scores compare only within one arena, and only while its file plays the same.
struct ArenaId {
    std::string level;              ///< As in `Progress`.
    std::uint64_t fingerprint = 0;  ///< With a seed of 0.
    friend auto operator<=>(const ArenaId&, const ArenaId&) = default;
};

struct RushScore {
    ArenaId arena;
    std::int64_t score = 0;
    std::int32_t longest_streak = 0;
    std::string date;  ///< The UTC day on which the run began, as "2026-03-09".
    std::int64_t seed = 0;
    bool daily = false, assisted = false;
    std::uint32_t id = 0;  ///< Shared by the entries of one run that is saved as it goes. 0 is none.
    friend bool operator==(const RushScore&, const RushScore&) = default;
};

/// The highest score first, and of equal scores the earlier.
using RushBests = std::vector<RushScore>;

/// Adds `run`, of which only the highest entry stays, and keeps for each arena its ten best runs and each day's best
/// daily run. Assisted runs are counted apart, so they never push out an unaided one.
void add_run(RushBests& bests, const RushScore& run);

/// The runs of both. Of equal scores, those of `a` go first.
RushBests joined(const RushBests& a, const RushBests& b);

/// The ten best in `arena`, assisted or not.
std::vector<RushScore> table_of(const RushBests& bests, const ArenaId& arena);

/// The best unaided run, or failing that the best assisted one. With a `day`, only that day's daily runs count.
std::optional<RushScore> best_of(const RushBests& bests, const ArenaId& arena, std::string_view day = {});

Reading parse_saved(std::string_view text, RushBests& bests);
std::string format_saved(const RushBests& bests);

}  // namespace coop
