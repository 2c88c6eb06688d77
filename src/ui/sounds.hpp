// Which sounds the events of a tick make.
#pragma once

#include "game/events.hpp"
#include "game/state.hpp"
#include "sound/cues.hpp"

namespace coop {

/// Chooses sounds for a tick's events. Coins taken in quick succession climb a scale, more softly in a shower.
class EventSounds {
public:
    void add(const Level& level, std::int32_t tick, std::span<const Event> events, std::vector<Sound>& sounds);

private:
    int streak_ = 0;
    std::int32_t last_coin_ = -1000;    ///< The tick of the last coin that was heard.
    bool in_shower_ = false;            ///< Others have been taken since.
    std::int32_t last_patter_ = -1000;  ///< The tick at which an emitter or a blink was last heard.
};

/// In a level with streaks, the coins towards each multiplier climb five notes, from one higher each time.
void pitch_coins_by_streak(const Level& level, const Player& player, std::vector<Sound>& sounds);

/// A timed switch ticks, faster in its last second, and so do the last seconds of a time limit. A lurking hawk
/// screeches as it stirs.
void add_ticking(const Level& level, const State& state, std::vector<Sound>& sounds);

}  // namespace coop
