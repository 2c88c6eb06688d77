// The ways of finding pairs that are compared.
#pragma once

#include <memory>

#include "bench/scenes.hpp"
#include "collision/grid.hpp"

namespace coop::bench {

class Finder {
public:
    virtual ~Finder() = default;

    /// Takes the boxes' new places, and appends each overlapping pair that has a mover in it to `pairs`, once.
    virtual void find(std::span<const Box> boxes, std::vector<Pair>& pairs) = 0;
};

/// One method with one of its settings. A method's time is that of its best setting.
struct Contender {
    std::string method, setting;
    std::unique_ptr<Finder> finder;
};

/// Each adds its methods, with every setting that might be their best on `scene`.
void add_own_methods(const Scene& scene, std::vector<Contender>& contenders);
void add_box2d(const Scene& scene, std::vector<Contender>& contenders);
void add_chipmunk(const Scene& scene, std::vector<Contender>& contenders);
void add_cgal(const Scene& scene, std::vector<Contender>& contenders);

/// Each returns a function that takes a whole physics step of `level`'s balls.
std::function<void()> box2d_world(const Level& level);
std::function<void()> chipmunk_space(const Level& level);

constexpr Pair pair_of(std::uint32_t a, std::uint32_t b) { return {std::min(a, b), std::max(a, b)}; }

/// The trees refile a box only when it leaves a fatter one that reaches some ticks ahead. If all set out with the same
/// reach, they would all be refiled in one tick and hardly any in the next twenty. So for the first few ticks each box
/// gets only this share of it, and every stretch of ticks after that costs about the same.
constexpr float share_of_look_ahead(std::size_t box, int tick) {
    return tick < 4 ? static_cast<float>(box % 32 + 1) / 32 : 1;
}

/// The size of most of a scene's movers at their largest, in pixels: 8 or 32.
inline int usual_size(const Scene& scene) { return scene.boxes[0].w <= px(8) ? 8 : 32; }

}  // namespace coop::bench
