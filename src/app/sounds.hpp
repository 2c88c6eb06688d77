// Which sounds the events of a tick make.
#pragma once

#include "game/events.hpp"
#include "ui/sound.hpp"

namespace coop {

/// Chooses sounds for a tick's events. Coins taken in quick succession climb a scale.
class EventSounds {
public:
    void add(const Level& level, std::int32_t tick, std::span<const Event> events, std::vector<Sound>& sounds);

private:
    int streak_ = 0;
    std::int32_t last_coin_ = -1000;
};

}  // namespace coop
