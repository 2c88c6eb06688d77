// What every layer is drawn from, and the queries and drawing helpers that the layers share.
#pragma once

#include "game/scratch.hpp"
#include "render/palette.hpp"
#include "render/scenery.hpp"

namespace coop {

/// Where to draw, and the state and Scratch that the last tick left.
struct OverlayContext {
    Canvas& canvas;
    View view;
    const Frame& frame;
    const Scratch& scratch;
    ThingId chicken;            ///< Of the player whom the panels describe.
    ThingId subject = chicken;  ///< The thing that is being inspected: live, or an absent solid.
    TextStyle tag_style = TextStyle::SmallPrint;

    /// False at the start of a timeline, when the Scratch holds nothing.
    bool has_tick() const { return !scratch.movers.empty(); }
    bool has_grid() const { return has_tick() && scratch.broadphase != Broadphase::AllPairs; }
    Box visible() const { return view.covering(canvas.area); }
};

/// More than this of any one mark would hide the level and slow the frame.
constexpr std::size_t most_marks = 400;

/// How much one kind of mark may paint in a frame, so that thousands of huge things on each other cannot stall it.
class PaintBudget {
public:
    explicit PaintBudget(const Canvas& canvas) : area_(canvas.area), pixels_left_(8 * area_.w * area_.h) {}

    /// Each says whether to draw the mark, and if so pays for it.
    bool affords_fill(Rect rect);
    /// `effort` is how many plain frames it is worth. A frame that lies wholly round the canvas is never drawn.
    bool affords_frame(Rect rect, float effort = 1);

private:
    bool pay(float pixels);

    Rect area_;
    float pixels_left_;
};

/// The boxes inserted into the broad phase that overlap `area`, as rising indices into `scratch.boxes`.
std::vector<std::uint32_t> inserted_in(const Scratch& scratch, Box area);

/// The live things and eggs that overlap `area` now, by rising id.
std::vector<ThingId> live_in(const Frame& frame, const Scratch& scratch, Box area);

/// The things in `area` that are not there now, but can come or come back.
std::vector<ThingId> absent_in(const Frame& frame, Box area);

/// Where `id` is in `scratch.ids`, if it was inserted into the broad phase.
std::optional<std::uint32_t> inserted_index(const Scratch& scratch, ThingId id);

/// Whether `id` moved in the last tick outside the grid, as eggs and pulled coins do. They look up what is near them.
bool is_filed_apart(const Scratch& scratch, ThingId id);

/// The block of cells that `box` covers, counted in cells.
Box cells_under(Box box, Fixed cell);
Rect place_cells(const OverlayContext& context, Box cells);
/// The lines between cells of that size, unless they are too close to see.
void draw_cell_lines(const OverlayContext& context, Fixed cell, Colour colour);

struct CellCount {
    Rect rect;
    int boxes;
};

/// The cells in view that hold anything. None if they are too small to see.
std::vector<CellCount> occupied_cells(const OverlayContext& context);

/// One of the four comparisons of `overlaps`: whether `low` is less than `high`.
struct EdgeComparison {
    std::string_view low_name, high_name;
    Fixed low, high;
};

constexpr std::array<EdgeComparison, 4> edge_comparisons(Box a, Box b) {
    return {{{"A.left", "B.right", a.left(), b.right()},
             {"B.left", "A.right", b.left(), a.right()},
             {"A.top", "B.bottom", a.top(), b.bottom()},
             {"B.top", "A.bottom", b.top(), a.bottom()}}};
}

/// Such as "12.5": exact enough that two different lengths never read the same.
std::string pixels_text(Fixed length);
std::string pixels_text(Vec v);

/// Text on a dark plate, which reads on any scene. If it shows at all, it is kept within the canvas's area.
void draw_tag(Canvas& canvas, std::string text, Point at, Colour colour, Align align = Align::Centre,
              TextStyle style = TextStyle::SmallPrint);
void draw_dashes(Canvas& canvas, Point from, Point to, Colour colour, float width);
void draw_dashed_frame(Canvas& canvas, Rect rect, Colour colour);
/// An arrow with a dark rim, which reads on any background.
void draw_bold_arrow(Canvas& canvas, Point from, Point to, Colour colour);

}  // namespace coop
