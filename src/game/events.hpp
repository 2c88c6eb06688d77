// What a tick did. Sound, particles and the overlay listen. None of it carries over into the next tick.
#pragma once

#include "collision/sweep.hpp"
#include "game/level.hpp"

namespace coop {

enum class Happened : std::uint8_t {
    Jumped,
    Threw,
    Blocked,     ///< Stopped by, or standing on, `thing`. `vector` is the contact's normal, one unit long.
    Landed,      ///< `vector` is the velocity that the landing took away.
    Bounced,     ///< Off a spring, bumper or trampoline. `vector` is the new velocity.
    Nudged,      ///< Eased round `thing` by `vector`.
    PushedOut,   ///< Found inside `thing`, and moved by `vector`.
    Wrapped,     ///< Moved by `vector` to the opposite edge.
    Overlapped,  ///< Whether or not anything came of it.
    Collected,
    Opened,
    Checkpoint,
    Teleported,  ///< By `thing`, and moved by `vector`.
    Beat,        ///< The enemy `thing`, by a stomp, an egg, a dash or the pit.
    EggBroke,
    Hurt,      ///< By `thing`: a hazard, a squeezing lift, or `nothing` for the pit.
    Appeared,  ///< `thing` is an endless coin in its new place, or any but a solid whose conditions have come to hold.
    Won,
    Lost,
    PutBack,  ///< By `vector` at no cost, having met `thing` while idle after a respawn.
    Dashed,   ///< `vector` is the way, each half -1, 0 or 1.
    DashReady,
    Flapped,
    Flipped,      ///< The switch `thing` has set its colour, or its time has run out.
    Cracked,      ///< The crumble `thing` has begun to shake.
    Vanished,     ///< `thing`: a gate opening, a crumble going, a bale bursting, or any whose conditions have failed.
    Reappeared,   ///< The solid `thing`, such as a gate shutting or a crumble coming back.
    Dazed,        ///< The enemy `thing` has taken a hit, and can take more.
    Pushed,       ///< By `vector`, by the wind or other surface `thing`.
    Emitted,      ///< From `thing`. `vector` is the velocity of the middle of the fan.
    ShotBroke,    ///< The shot `thing` has met a solid or an edge.
    Told,         ///< The enemy `thing` has begun to show what it will do.
    Attacked,     ///< It has begun its charge, leap or throw.
    AttackEnded,  ///< It has ended that, and rests.
    Parried,      ///< The armour of the enemy `thing` has turned a hit.
    Banked,       ///< At the exit `thing`. `vector` is the train's coins and their multiplier.
    Scattered,    ///< A train. `vector.x` is its coins.
    Relaid,       ///< A trail has been laid, and `thing` is its first coin.
    Woke,         ///< The fox `thing`, which will follow the player.
    WentHome,     ///< The fox `thing` is about to leave a chase for its own place.
    Carried,      ///< By `vector`, to the chicken `thing`, having fallen behind it.
    Knocked,      ///< By the dash, egg or stomp of the chicken `thing`. The train is Scattered next.
};

struct Event {
    Happened what;
    ThingId thing = nothing;  ///< `nothing` may mean an edge of the level.
    Box box;                  ///< Where that thing was, since it may be gone now.
    Box chicken;              ///< Where the player's chicken, or else the nearest, was at that moment.
    Vec vector;
    ThingId player = nothing;  ///< The chicken that did it or met with it, if any did.
};

}  // namespace coop
