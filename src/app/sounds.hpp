// Which sounds to make. The sdl folder makes them.
#pragma once

#include "game/events.hpp"

namespace coop {

enum class Cue : std::uint8_t {
    Coin,
    Pickup,
    Jump,
    Land,
    Spring,
    Bump,
    Hurt,
    Door,
    Egg,
    Splat,
    Stomp,
    Checkpoint,
    Teleport,
    Win,
    Lose,
    Move,
    Choose
};

struct Sound {
    Cue cue;
    int step = 0;  ///< For a coin: how far up the scale.
    friend auto operator<=>(Sound, Sound) = default;
};

constexpr int highest_coin_step = 10;

/// Listens to ticks. Coins taken in quick succession climb a scale.
class Listener {
public:
    void hear(const Level& level, std::int32_t tick, std::span<const Event> events, std::vector<Sound>& sounds);

private:
    int streak_ = 0;
    std::int32_t last_coin_ = -1000;
};

}  // namespace coop
