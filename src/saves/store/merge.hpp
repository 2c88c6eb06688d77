// The one rule by which two versions of a player's file become one: in a save, between windows or tabs, and on import.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "saves/replay/replay.hpp"
#include "saves/store/saves.hpp"

namespace coop {

// Files go by their paths in the player's folder.
constexpr const char *progress_file = "progress.json", *settings_file = "settings.json", *rush_file = "rush.json";

/// Whether more are playing than the level needs. Their times, scores and best runs are kept apart, for each number of
/// players, as if on a level of their own: one with the id and the fingerprint that these give.
inline bool has_extra_players(const Level& level) { return level.count(Kind::Chicken) > level.least_players; }
std::string party_id(const std::string& level_id, std::size_t players);
std::uint64_t party_fingerprint(std::uint64_t level, std::size_t players);
/// The level's own fingerprint or its party's, whichever its bests are kept under.
std::uint64_t bests_fingerprint(const Level& level);

/// Where the best run on the level with that fingerprint is kept.
std::string run_file(std::uint64_t level);
/// The same for an arena of the coin rush, whose runs compare whatever their seeds.
std::string rush_run_file(std::uint64_t arena);
std::uint64_t arena_fingerprint(Level level);

/// Whether it is one of the three above or a best run. Any other file, such as a level, cannot be merged.
bool is_mergeable(std::string_view name);
Reading reading_of(std::string_view name, std::string_view bytes);

inline bool is_assisted(const Replay& run) { return run.speed < 100 || run.first.endless_lives; }

/// An unaided run beats an assisted one. After that the quicker wins or, in an endless level, the higher score.
bool beats(const Replay& run, const Replay& other);

/// One file from two versions of it, with the better of each record and every field that this release does not know.
/// `base` is the version that both came from, or empty. Their order matters only where nothing else can decide: `mine`
/// holds where both changed one setting, and `theirs` where neither run beats the other.
/// Returns nothing if they cannot be made one, as two levels cannot, nor runs that are too long to judge. The caller
/// then keeps both.
std::optional<std::string> merged_file(std::string_view name, std::string_view base, std::string_view mine,
                                       std::string_view theirs);

/// What can be read of a damaged file: the entries that come before the damage.
std::optional<std::string> salvaged(std::string_view name, std::string_view bytes);

}  // namespace coop
