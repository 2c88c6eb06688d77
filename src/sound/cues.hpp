// The sounds that a screen can ask for. sound/effects.cpp makes them.
#pragma once

#include <compare>
#include <cstdint>

namespace coop {

enum class Cue : std::uint8_t {
    Coin,
    Tinkle,  ///< Many coins at once.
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
    Respawn,
    Dash,
    DashReady,
    Flap,
    Recoil,
    Switch,
    GateOpen,
    GateShut,
    Crack,
    Crumble,
    Rebuild,
    Bale,
    Daze,
    BossHit,
    BossEnd,
    Chick,
    Tick,
    Hurry,
    Screech,
    Pop,
    Shoot,
    Blink,
    Growl,
    Lunge,
    Slam,
    Clank,
    Bank,
    Scatter,
    Relay,
    Yip,
    Fright,
    Shower,
    Move,
    Choose
};

constexpr int highest_coin_step = 10;

struct Sound {
    Cue cue;
    int step = 0;  ///< How far up the scale a coin is, or banking climbs.
    friend auto operator<=>(Sound, Sound) = default;
};

}  // namespace coop
