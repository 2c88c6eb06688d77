// The player's settings, progress and bests in the coin rush, as versioned JSON files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/fingerprint.hpp"

namespace coop {

constexpr auto action_names =
    std::to_array<std::string_view>({"left", "right", "up", "down", "action", "restart", "pause"});

struct Binding {
    std::array<int, 2> keys{};  ///< Physical keys, by their USB usage numbers. 0 is none.
    int button = -1;            ///< An SDL game controller button, or -1.
    friend bool operator==(Binding, Binding) = default;
};
using Bindings = std::array<Binding, action_names.size()>;

/// Arrows and WASD, Space, R and P; the d-pad, A, Y and Start.
constexpr Bindings default_bindings = std::to_array<Binding>(
    {{{80, 4}, 13}, {{79, 7}, 14}, {{82, 26}, 11}, {{81, 22}, 12}, {{44, 0}, 0}, {{21, 0}, 3}, {{19, 0}, 6}});

/// For two on one keyboard: each first key is the left player's, and each second the right's. WASD and V; the arrows
/// and slash. Cheap keyboards drop the third of three keys that make a corner in their wiring, as Space, Up and Left
/// often do, or E, W and D. Modifiers never clash, but five taps of Shift bring up Sticky Keys, either Ctrl with W
/// closes a browser's tab, and Alt opens menus. F would lie just under R, which restarts.
constexpr Bindings default_shared_keys{{{{4, 80}}, {{7, 79}}, {{26, 82}}, {{22, 81}}, {{25, 56}}}};

/// In the desktop's units. 0 by 0 until the player has resized the window.
struct WindowSize {
    static constexpr int most = 65'535;
    int w = 0, h = 0;
    friend bool operator==(WindowSize, WindowSize) = default;
};

struct Settings {
    Bindings bindings = default_bindings, shared_keys = default_shared_keys;
    int music = 60, effects = 80;  ///< Per cent.
    int speed = 100;               ///< Per cent, from 50.
    int text_size = 100;           ///< Per cent, up to 200.
    int touch_size = 100;          ///< Of a touch screen's controls. Per cent, from 70 to 150.
    bool touch_mirrored = false;   ///< The right thumb steers, and the left jumps.
    bool point_to_steer = true;    ///< In flight, a stick or a thumb points the way instead of turning the chicken.
    bool rumble = true;
    bool full_screen = false, shake = true, flashes = true, ghost = true, endless_lives = false;
    bool gold_ghost = false;          ///< The ghost, if it is on, is the gold run even where the player has a best one.
    bool open_all = false;            ///< An assist: every level of the campaign is open.
    std::vector<std::string> layers;  ///< The overlay's further layers that are on.
    WindowSize window;
    std::string language;  ///< A code such as "ru", or empty to follow the system.
    std::string hat;       ///< The name of the one that the chicken wears, or empty for none.
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// `theirs`, with whatever has changed from `before` to `mine`. Each key and button of a binding counts apart.
Settings with_changes(Settings theirs, const Settings& before, const Settings& mine);

/// The time at which a run first reached a checkpoint.
struct Split {
    ThingId checkpoint = nothing;
    std::int32_t ticks = 0;
    friend bool operator==(Split, Split) = default;
};

/// A best time, and for a jackpot or an endless level a best score. Each is kept apart, and 0 is none.
struct Best {
    std::int32_t ticks = 0;
    std::int64_t score = 0;
    std::vector<Split> splits;  ///< Of the run that set `ticks`.
    friend bool operator==(const Best&, const Best&) = default;
};

struct Record {
    std::uint64_t level = 0;  ///< The `fingerprint` of the level that it was set on.
    Best unaided, assisted;
    // Any winning run adds to these three.
    bool flawless = false;     ///< It was won with no life lost.
    bool complete = false;     ///< It was won with every coin and chick.
    std::uint32_t chicks = 0;  ///< Bit n: the level's nth chick has been brought home.
    bool skipped = false;
    bool finished = false;    ///< It was won by a run that could set no time.
    std::uint32_t steps = 0;  ///< Bit n: the nth step of a course scene has been done.
    std::int64_t haul = 0;    ///< The highest score of any win.
    bool beat_ghost = false;  ///< A win has been quicker than the gold run, or in a jackpot has scored more.
    friend bool operator==(const Record&, const Record&) = default;
};

/// Each record is filed under where it was set: the level's path within the levels folder, or its whole path if it is
/// elsewhere. That tells the campaign which of its places have been passed. A level finds its own by `record_on`.
using Progress = std::map<std::string, Record>;

/// The best of all the records on the level with that fingerprint, whatever it was called and wherever it came from.
Record record_on(const Progress& progress, std::uint64_t level);

/// The record under that key, which is empty if there is none.
Record find_record(const Progress& progress, const std::string& level);

/// The key for records on one version of a level, which leaves those on other versions alone: its path, or if another
/// version has that, "PATH@FINGERPRINT".
std::string key_of_version(const Progress& progress, const std::string& level, std::uint64_t fingerprint);

/// The records of both, with the better figures where both have one on the same version of a level.
Progress joined(const Progress& a, const Progress& b);

/// The records on every version of the levels with those paths.
std::vector<Record> versions_of(const Progress& progress, std::span<const std::string> levels);

/// What to show of a record: the unaided figures if there are any.
inline Best shown(const Record& record) { return record.unaided != Best{} ? record.unaided : record.assisted; }

/// Whether it has been won, with a time or without.
inline bool is_won(const Record& record) {
    return record.finished || record.haul > 0 || record.unaided.ticks > 0 || record.assisted.ticks > 0;
}

/// The better of each figure. A record on a level that has since been changed gives way to the newer.
Record improved(const Record& old, const Record& newer);

enum class Reading : std::uint8_t { Good, Damaged, Newer };
Reading parse_saved(std::string_view text, Settings& settings);
Reading parse_saved(std::string_view text, Progress& progress);
std::string format_saved(const Settings& settings);
std::string format_saved(const Progress& progress);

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
