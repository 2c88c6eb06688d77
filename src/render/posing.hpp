// Reads from the State how each thing is posed.
#pragma once

#include "game/state.hpp"
#include "render/looks.hpp"

namespace coop {

/// By colour: how long a timed switch will keep it on.
using ColourTimers = std::array<Countdown, colour_names.size()>;
ColourTimers colour_timers(const Level& level, const State& state);

/// Whether a thing that is not live still shows where it was: an open gate, a crumble that will come back, or what a
/// clock or a colour has taken away and may bring at any moment.
bool leaves_an_outline(const Level& level, const State& state, ThingId id);

/// For this long before a blinking thing comes or goes, it shows that it will.
constexpr std::int32_t blink_warning = 30;

/// Poses the things of one frame. What they share is worked out once.
class Poser {
public:
    Poser(const Level& level, const State& state, int tick);
    Pose pose_of(ThingId id) const;

private:
    void pose_attack(ThingId id, Pose& pose) const;
    void pose_chase(ThingId id, Pose& pose) const;
    void pose_skills(const Player& player, Pose& pose) const;

    const Level& level_;
    const State& state_;
    int tick_;
    bool exit_open_;
    ColourTimers timers_;
};

}  // namespace coop
