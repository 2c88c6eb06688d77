// Key scripts: runs of KEYS*TICKS, such as "right*30 right+up*5 none*10".
#pragma once

#include <optional>
#include <vector>

#include "game/keys.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// About nineteen days of play.
constexpr std::int32_t max_script_ticks = 100'000'000;

struct KeyScript {
    std::vector<KeyRun> runs;
    std::optional<Diagnostic> error;  ///< The first mistake. Then there are no runs.
};

/// `bytes` may be in any form that a level file may. `name` is what an error calls the script.
KeyScript parse_key_script(std::string_view bytes, const std::string& name);

/// The shortest script for one player's share of `runs`.
std::string format_key_script(std::span<const KeyRun> runs, std::size_t player = 0);

/// One script for each player, joined into one that lasts as long as the longest.
std::vector<KeyRun> played_together(std::span<const std::vector<KeyRun>> scripts);

/// How many ticks `runs` last.
std::int32_t ticks_in(std::span<const KeyRun> runs);

/// The ticks before a script's first key, or 0 if it has no key.
std::int32_t idle_ticks_of(std::span<const KeyRun> script);

/// The time on a run's clock: the ticks from its script's first key to its end.
std::int32_t clock_ticks_of(std::span<const KeyRun> script);

}  // namespace coop
