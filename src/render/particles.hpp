#pragma once

#include <random>

#include "game/events.hpp"
#include "render/view.hpp"

namespace coop {

/// Dust, sparkles, feathers, straw and confetti. They have a generator of their own, so they cannot change a run.
class Particles {
public:
    void react(const Level& level, const Event& event);
    /// A puff left behind by a running, wading or thrusting chicken.
    void trail(WorldPoint at, Point velocity, Colour colour);
    /// A cloud thrown forwards by the kick of an egg.
    void puff(WorldPoint at, Point velocity);
    void advance();
    void draw(Canvas& canvas, const View& view, float between) const;
    bool empty() const { return all_.empty(); }

private:
    struct Style {
        std::string_view sprite;  ///< Empty for a scrap of paper.
        float size, speed, weight, drag;
        int life;
        bool tumbles = false;
        float growth = 0;  ///< Added to its size each tick.
    };
    struct Particle {
        Style style;
        WorldPoint at;
        Point velocity;
        Colour colour;
        float angle, spin;
        int age = 0;
    };

    void burst(const Style& style, WorldPoint at, int count, Colour colour, Point drift = {});
    /// Pieces from all over `box`, more of them for a larger one.
    void shatter(const Style& style, Box box, int count, Colour colour);
    void ring(WorldPoint at, float size, Colour colour);
    void react_to_solid(const Thing& thing, const Event& event);
    void react_to_hit(const Thing& enemy, const Event& event);
    float between(float low, float high);

    std::vector<Particle> all_;
    std::minstd_rand random_;
};

}  // namespace coop
