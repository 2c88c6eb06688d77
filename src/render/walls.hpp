#pragma once

#include "render/view.hpp"
#include "render/wall_art.hpp"

namespace coop {

/// A wall that comes and goes is drawn by itself, as a block.
inline bool is_lasting_wall(const Thing& thing) { return thing.kind == Kind::Wall && !is_conditional(thing); }

/// A level's lasting walls, drawn as one shape. A clamped edge is a wall too.
class Walls {
public:
    explicit Walls(const Level& level);

    /// Leaves out what the walls would hide of the backdrop, which begins at `first_command`, and fills sealed hollows.
    void cover_backdrop(Canvas& canvas, const View& view, std::size_t first_command) const;
    void draw(Canvas& canvas, const View& view) const;

    template <class Visit>
    std::size_t each_slab_in(Box area, Visit&& visit) const {
        return slab_grid_.query(area, [&](std::uint32_t n) { visit(slabs_[n]); });
    }

private:
    /// The walls in and round a view. It is painted again only when the view leaves it.
    struct Picture {
        Box area;
        bool traced = false;  ///< Not if the walls are too many.
        std::vector<Command> commands;
        std::vector<Box> openings;
        Grid opening_grid;
    };

    /// Null if the walls are to be drawn as plain boxes.
    const Picture* picture_for(const Canvas& canvas, const View& view) const;

    WallStyle style_;
    std::vector<Box> slabs_, hollows_;
    Grid slab_grid_, hollow_grid_, mud_grid_;
    mutable Picture picture_;
};

}  // namespace coop
