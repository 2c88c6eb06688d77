// What a way through the level relies on, and what the chicken has to meet that with.
#pragma once

#include "game/state.hpp"

namespace coop::solving {

struct Needs {
    std::uint32_t on = 0, off = 0;  ///< Bit n: colour n must be on, or off, for the gates ahead.
    std::int32_t flaps = 0;         ///< To be used before the next landing.

    friend bool operator==(Needs, Needs) = default;

    bool is_possible() const { return (on & off) == 0; }
    bool asks_no_more_than(Needs other) const {
        return (on & ~other.on) == 0 && (off & ~other.off) == 0 && flaps <= other.flaps;
    }
    bool suits(std::uint32_t colours_on) const { return (on & ~colours_on) == 0 && (off & colours_on) == 0; }
    Needs with(Needs other) const { return {on | other.on, off | other.off, flaps + other.flaps}; }
};

struct Means {
    std::uint32_t colours_on = 0;
    std::int32_t flaps = 0;
    std::array<std::int32_t, colour_names.size()> ticks_left{};  ///< For each colour that is on by a timed switch.
};

inline Means means_of(const Level& level, const State& state) {
    Means means{state.colours_on, level.tuning.flaps - state.players[0].flaps_used};
    for (const ThingState kept : state.thing_states) {
        if (level.kind_of(kept.id) == Kind::Switch && kept.timer > 0)
            means.ticks_left[static_cast<std::size_t>(level.things[kept.id].colour)] = kept.timer;
    }
    return means;
}

}  // namespace coop::solving
