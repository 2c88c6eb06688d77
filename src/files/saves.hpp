// The player's settings and progress, as versioned JSON files.
#pragma once

#include <filesystem>
#include <map>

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

/// In the desktop's units. 0 by 0 until the player has resized the window.
struct WindowSize {
    static constexpr int most = 65'535;
    int w = 0, h = 0;
    friend bool operator==(WindowSize, WindowSize) = default;
};

struct Settings {
    Bindings bindings = default_bindings;
    int music = 60, effects = 80;  ///< Per cent.
    int speed = 100;               ///< Per cent, from 50.
    bool full_screen = false, shake = true, flashes = true, ghost = true, endless_lives = false;
    std::vector<std::string> layers;  ///< The overlay's further layers that are on.
    WindowSize window;
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// `theirs`, with whatever has changed from `before` to `mine`.
Settings with_changes(Settings theirs, const Settings& before, const Settings& mine);

/// A best time, or for an endless level a best score. 0 is none.
struct Best {
    std::int32_t ticks = 0;
    std::int64_t score = 0;
    friend bool operator==(Best, Best) = default;
};

struct Record {
    std::uint64_t level = 0;  ///< The `fingerprint` of the level that it was set on.
    Best unaided, assisted;
    friend bool operator==(Record, Record) = default;
};

/// By the level's path within the levels folder, or its whole path if it is elsewhere.
using Progress = std::map<std::string, Record>;

/// The record of that level, which is empty if it has none.
Record find_record(const Progress& progress, const std::string& level);

/// What to show of a record: the unaided figures if there are any.
inline Best shown(const Record& record) { return record.unaided != Best{} ? record.unaided : record.assisted; }

/// The better of each figure. A record on a level that has since been changed gives way to the newer.
Record improved(Record old, Record newer);

enum class Reading : std::uint8_t { Good, Damaged, Newer };
Reading parse_saved(std::string_view text, Settings& settings);
Reading parse_saved(std::string_view text, Progress& progress);
std::string format_saved(const Settings& settings);
std::string format_saved(const Progress& progress);

}  // namespace coop
