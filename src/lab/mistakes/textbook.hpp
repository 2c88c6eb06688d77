#pragma once

#include <optional>
#include <vector>

#include "lab/mistakes/rest_of_game.hpp"
#include "levels/lesson/mistake.hpp"

namespace coop {

/// A resolve stage as tutorials write it, with one mistake or with none. It serves one run of one level.
class Textbook {
public:
    explicit Textbook(Mistake mistake) : mistake_(mistake) {}

    /// Takes the place of the game's `resolve`.
    void resolve(const Tick& tick);

    Mistake mistake() const { return mistake_; }

    /// Where the grid has each thing, by ThingId. Empty before the first tick.
    const std::vector<Box>& filed() const { return filed_; }

private:
    bool makes(Mistake mistake) const { return mistake_ == mistake; }
    bool pushes_out() const {
        return makes(Mistake::PushOut) || makes(Mistake::BothAxes) || makes(Mistake::KeepVelocity);
    }

    bool overlap(Box a, Box b) const;
    void build_grid(const Tick& tick);
    std::vector<ThingId> near(const Tick& tick, Box box, Vec motion = {}) const;
    void push_out(Moving& mover, const Obstacle& wall) const;
    void move_among_walls(Moving& mover) const;
    void move(const Tick& tick, ThingId id) const;
    void bounce_balls(const Tick& tick) const;
    void take_coins(const Tick& tick) const;

    Mistake mistake_;
    std::vector<Box> filed_;
    Grid grid_;
};

/// The cells of that size that `box` covers, as one box.
Box whole_cells(Box box, Fixed cell);

}  // namespace coop
