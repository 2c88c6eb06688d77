// What the game says when it cannot keep up: how slow it is, what is heavy, and where.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "game/state.hpp"
#include "render/canvas.hpp"
#include "run/clock.hpp"

namespace coop {

/// The likeliest reason that a level is slow.
struct Burden {
    enum Cause : std::uint8_t { Heap, Speed, Number, Drawing };

    Cause cause = Number;
    std::size_t things = 0;  ///< How many have a part in it.
    ThingId example = first_chicken;
    Vec place;  ///< Where the example is.
};

/// Why ticks are slow, judged by where things are and how fast they go.
Burden burden_of(const Level& level, const State& state);

class SlowNotice {
public:
    /// Call after each `Clock::run`. `in_view` is the part of the level that is drawn.
    void follow(const Clock& clock, const Level& level, const State& state, Box in_view);
    /// Call when the level is replaced, since the notice names one of its things.
    void clear() { burden_.reset(); }

    void draw(Canvas& canvas, const Level& level, std::span<const Rect> chickens) const;

private:
    std::optional<Burden> burden_;
    int percent_ = 100;
};

}  // namespace coop
