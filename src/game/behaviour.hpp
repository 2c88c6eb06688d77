// What a kind does beyond its traits: the functions that a tick calls for it. A kind sets only those that it needs.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// What a touch means for the rest of the chicken's tick.
enum class Outcome : std::uint8_t { CarryOn, Stomp, Win, Hurt, Teleport };

/// How a solid sends back what hits it. Of solids hit at one instant, the one with the greatest Bounce reacts.
struct Bounce {
    enum class How : std::uint8_t {
        None,     ///< It acts as a wall.
        Boost,    ///< Reverses the speed, and adds to it while jump is held.
        Reverse,  ///< Reverses the speed, times the Ratio `amount`.
        Launch,   ///< Sets the speed to `amount`.
    };
    How how = How::None;
    std::int32_t amount = whole;
    friend auto operator<=>(Bounce, Bounce) = default;
};

struct Behaviour {
    // Called once for the whole kind, if the level has any of it.
    void (*start)(const Level& level, State& state) = nullptr;  ///< Before the first tick.
    void (*move)(const Tick& tick) = nullptr;                   ///< In the move stage.
    void (*finish)(const Tick& tick) = nullptr;                 ///< At the end of a tick, when all have moved.

    void (*respawn)(const Tick& tick) = nullptr;  ///< As a chicken is put back after a hurt.

    /// Takes a mover on its way through the tick. Every kind that Moves needs it, but for the chicken.
    void (*resolve)(const Tick& tick, MoverIndex mover) = nullptr;

    /// A chicken's path overlaps a thing that is not solid. A Pickup is already gone by then.
    Outcome (*touched)(const Tick& tick, Player& player, const Touch& touch) = nullptr;
    TouchOrder touch_order = TouchOrder::Pickup;

    /// The chicken is about to be stopped by a solid. Returns true if that has vanished to let it through.
    bool (*gives_way)(const Tick& tick, Player& player, ThingId id) = nullptr;
    /// A solid has stopped the chicken, or is holding it up.
    void (*stopped_chicken)(const Tick& tick, Player& player, ThingId id) = nullptr;
    /// Something has hit a Bouncy solid.
    Bounce (*bounce)(const Thing& thing, const SweepHit& hit) = nullptr;

    /// An egg has hit a solid, or a thing that StopsEggs.
    void (*struck)(const Tick& tick, Player& thrower, ThingId id) = nullptr;
    /// What it does to a chicken that is in it or stands on it.
    Surface (*surface)(const Thing& thing) = nullptr;
    /// It has just been emitted, with the velocity of its launch.
    void (*emitted)(const Tick& tick, ThingId id) = nullptr;
    /// The `timer` in its ThingState has run out. It may edit that ThingState, but must not start another.
    void (*timer_ended)(const Tick& tick, ThingId id) = nullptr;

    friend bool operator==(const Behaviour&, const Behaviour&) = default;
};

inline const Behaviour& behaviour_of(Kind kind) { return *row_of(kind).behaviour; }
inline const Behaviour& behaviour_of(const Tick& tick, ThingId id) { return behaviour_of(tick.level.kind_of(id)); }

/// Calls a function of a Behaviour if it is set. If not, the result is false, CarryOn or no Bounce.
template <class Result, class... Parameters, class... Arguments>
Result call(Result (*function)(Parameters...), Arguments&&... arguments) {
    return function == nullptr ? Result() : function(arguments...);
}

}  // namespace coop
