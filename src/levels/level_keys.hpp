// The keys at the top of a level, as a table. The reader, the schema, the editor and the docs all use it.
#pragma once

#include "game/themes.hpp"
#include "game/tunes.hpp"
#include "levels/builder.hpp"
#include "levels/values.hpp"

namespace coop {

constexpr std::int32_t newest_format = 1;

/// What `lives` may be in place of a number.
constexpr std::string_view endless_word = "endless";

enum class KeyType : std::uint8_t {
    Text,
    Number,
    Integer,
    Choice,
    Scores,
    Bounds,
    Physics,
    Legend,
    Map,
    Things,
    Steps
};

struct LevelKey {
    std::string_view name;
    KeyType type;
    /// The default as a file would give it, without quotes. Empty if there is no fixed one.
    std::string_view fallback;
    std::string_view meaning;
    Range range;    ///< For a Number, or each of the Scores.
    Words choices;  ///< For a Choice.
};

// clang-format off
constexpr auto level_keys = std::to_array<LevelKey>({
    {"format", KeyType::Number, "1", "The version of the level format. A higher one needs a newer release.", {Unit::Count, 1, newest_format}},
    {"name", KeyType::Text, "", "The title, in any language. The file's name by default."},
    {"hint", KeyType::Text, "", "A line of advice for the player."},
    {"author", KeyType::Text, "", "Who made the level."},
    {"mode", KeyType::Choice, "walk", "How the chicken moves.", {}, mode_names},
    {"goal", KeyType::Choice, "coins", "What wins the level.", {}, goal_names},
    {"target", KeyType::Number, "", "The score that wins, if the goal is score.", {Unit::Count, 1, 1'000'000'000}},
    {"edges", KeyType::Choice, "clamp", "What happens at the bounds.", {}, edge_names},
    {"theme", KeyType::Choice, "", "The look: scenery, light and weather. By default yard, hills or sky, by mode.", {}, theme_names},
    {"zoom", KeyType::Number, "1", "How large the camera shows things. It never affects play.", {Unit::Factor, whole / 4, 4 * whole}},
    {"bounds", KeyType::Bounds, "", "The playing area, as { x, y, w, h }. By default the map, else 1280 by 720 at (0, 0)."},
    {"lives", KeyType::Number, "3", "Lives at the start, or endless for a hurt to cost none.", {Unit::Count, 1, 1'000'000}},
    {"players", KeyType::Number, "1", "The fewest chickens that can win it.", {Unit::Count, 1, max_players}},
    {"seed", KeyType::Integer, "1", "Decides where endless coins reappear."},
    {"time_limit", KeyType::Number, "", "Seconds. A jackpot is won then, and any other game lost.", {Unit::Factor, 1, 30'000 * whole}},
    {"par", KeyType::Number, "", "Seconds for a gold medal; silver and bronze follow from it.", {Unit::Factor, 1, 30'000 * whole}},
    {"medals", KeyType::Scores, "", "Scores for [bronze, silver, gold], if the goal is jackpot or endless.", {Unit::Count, 1, 1'000'000'000}},
    {"music", KeyType::Choice, "", "The tune. By default rush if the goal is endless or jackpot, boss if it is beat, else barn, ramble or breeze, by mode.", {}, tune_names},
    {"tile", KeyType::Number, "32", "Pixels for each map character. Default sizes scale with it.", size_range},
    {"cell", KeyType::Number, "100", "The collision grid's cell size in pixels. It never changes a run.", size_range},
    {"physics", KeyType::Physics, "", "Changes to how things move."},
    {"legend", KeyType::Legend, "", "Your own map characters, and names that a type may give."},
    {"map", KeyType::Map, "", "Rows of characters, one for each tile."},
    {"things", KeyType::Things, "", "Things at any place and of any size."},
    {"lesson", KeyType::Steps, "", "Steps that make the level a scene of a course. They never affect play."},
});
// clang-format on

/// The row called `name`, or null.
const LevelKey* find_level_key(std::string_view name);

/// The value of `medals`: three rising scores. All 0 if it is wrong.
std::array<std::int64_t, 3> read_medals(const Value& value, Findings& findings);

/// Reads every key of `root` but `legend`, `map`, `things` and `lesson`, and returns them all. Do this before adding
/// things.
Entries read_level_keys(const Value& root, LevelBuilder& builder);

}  // namespace coop
