// Racing a replay as a ghost.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "saves/replay/replay.hpp"

namespace coop {

class App;

/// How a run ended.
struct Finish {
    bool won = false;
    std::int32_t ticks = 0;  ///< From its first key.
    std::int64_t score = 0;
    bool assisted = false;
};

/// The run to beat.
struct Rival {
    Replay replay;
    Finish finish;
};

/// Only a run from its level's start, by the game's own rules, makes a fair race.
bool can_race(const Replay& replay);

/// Starts the race, or says why there can be none. If the player has the replay's level it is played from their own
/// file, and so can set a record. Otherwise it is played from the replay. Either way the player has today's rules.
void open_race(App& app, const Replay& replay);

/// Who won, and by how much. An endless level or a jackpot is raced for points, and any other for time.
std::string race_verdict(Goal goal, const Finish& mine, const Finish& theirs);

/// Says who had an assist, or is empty.
std::string race_assists(const Finish& mine, const Finish& theirs);

}  // namespace coop
