#pragma once

#include "collision/grid.hpp"
#include "render/theme.hpp"
#include "render/view.hpp"

namespace coop {

/// Joins each box to the one before it if the two are flush side by side.
std::vector<Box> joined_rows(std::span<const Box> boxes);

/// A wall that comes and goes is drawn by itself, as a block.
inline bool is_lasting_wall(const Thing& thing) { return thing.kind == Kind::Wall && !is_conditional(thing); }

/// A level's lasting walls, joined into shapes that have a rim only where they meet open air. A clamped edge is a wall
/// too.
class Walls {
public:
    explicit Walls(const Level& level);
    void draw(Canvas& canvas, const View& view) const;

private:
    /// In the order of drawing.
    enum class Part : std::uint8_t { Cave, Body, Left, Right, Bottom, Top };

    /// Returns what it cost, in tests of one box against another.
    std::uint64_t add_rims(Box slab, std::span<const Box> slabs, const Grid& slab_grid);
    void draw_part(Canvas& canvas, const View& view, Part part, Box box) const;
    void draw_plants(Canvas& canvas, const View& view, Box top) const;

    Mode mode_;
    const Theme* theme_;
    std::vector<Box> boxes_;  ///< A cave or a body, or the stretch of its side that a rim runs along.
    std::vector<Part> parts_;
    Grid grid_;
};

}  // namespace coop
