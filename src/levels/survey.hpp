// What can happen in a level, worked out without playing it, for the warnings in no_effect.cpp. Where it cannot tell,
// it errs on the side of more happening.
#pragma once

#include <array>
#include <vector>

#include "game/level.hpp"

namespace coop {

/// A placed thing, or the prototype of some that are emitted.
struct Member {
    const Thing* thing = nullptr;
    const Thing* placed = nullptr;  ///< Itself, or the placed thing that it first comes from.
    double copies = 1;              ///< The most that there can be over a whole run. It may be infinite.
    bool lasts = true;              ///< No emitter's `life` ends it.

    bool is_emitted() const { return thing != placed; }
};

struct Survey {
    const Level& level;
    std::vector<Member> cast;
    std::array<std::uint32_t, kind_count> colours{};  ///< For each kind, a bit for each colour that one of them has.
    // Sets of colours, with a bit for each.
    std::uint32_t turned_on = 0;    ///< By anything.
    std::uint32_t can_come_on = 0;  ///< By something that does not itself wait for a colour in vain.
    std::uint32_t heeded = 0;       ///< By a gate, a `while` or an `unless`.
    std::uint32_t held = 0;         ///< Ruled by `hold` switches, and so by nothing else.
    std::int64_t final_score = 0;   ///< The most that the score can be at the end.
    std::int64_t top_score = 0;     ///< The most that it can be while play goes on.
    bool has_golden_egg = false;
    Ratio liveliest_bumper = 0;
    Box in_play;  ///< Every place that a mover can touch.

    bool lacks(Kind kind) const { return colours[static_cast<std::size_t>(kind)] == 0; }
    bool lacks(Kind kind, const Thing& of_this_colour) const {
        return !has_colour_of(colours[static_cast<std::size_t>(kind)], of_this_colour);
    }
};

/// `level` need not be prepared.
Survey survey_of(const Level& level);

/// An enemy pays when it is hit, and a fox when it falls into the pit too.
bool can_pay(const Survey& survey, Kind enemy);

/// Whether one of that kind can be taken, beaten or burst.
inline bool can_be_spent(Kind kind) { return has(kind, Pickup | Prey) || kind == Kind::Bale; }

}  // namespace coop
