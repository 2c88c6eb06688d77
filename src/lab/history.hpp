// What the chickens did over an unbroken stretch of ticks: their trails, and a log in plain words.
#pragma once

#include <deque>

#include "lab/overlay_context.hpp"
#include "lab/panels.hpp"

namespace coop {

/// It is put into words only when drawn, so that it follows a change of language.
struct LogLine {
    std::int32_t tick;
    Event event;
    std::int32_t figure = 0;      ///< Just after it: the lives or hits left, 1 for a colour on, or -1 for an overload.
    ThingId waits_for = nothing;  ///< If set, nothing happened: `event.thing` is kept from coming back by this.
};

class History {
public:
    static constexpr std::int32_t most_ticks = 110 * ticks_per_second;

    /// Empty, and waiting for the tick after `tick`.
    explicit History(std::int32_t tick = 0) : first_(tick) {}

    /// It holds the ticks after `first()`, up to and including `last()`.
    std::int32_t first() const { return first_; }
    std::int32_t last() const { return first_ + static_cast<std::int32_t>(steps_.size()); }

    /// Takes note of the tick after `last()`, and of no other.
    void listen(const Level& level, const State& state, std::span<const Event> events);
    void forget_after(std::int32_t tick);

    void draw_trails(const OverlayContext& context) const;
    void draw_log(const OverlayContext& context, Panels& panels) const;

private:
    struct Stride {
        Vec centre;
        unsigned blocked_sides = 0;  ///< A bit for each Facing.
        bool discontinuous = false;  ///< Reached by a leap, such as a teleport, so no line leads to it.
    };
    struct Step {
        std::array<Stride, max_players> strides;  ///< By player.
        ThingId waiting = nothing;                ///< The first solid that is kept from coming back.
    };

    void draw_trail(const OverlayContext& context, ThingId chicken) const;

    std::int32_t first_;
    std::deque<Step> steps_;
    std::deque<LogLine> lines_;
};

}  // namespace coop
