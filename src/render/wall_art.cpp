#include "render/wall_art.hpp"

#include <algorithm>
#include <cmath>

#include "render/backdrop.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

/// A canvas that covers the air's area at its natural size.
struct Easel {
    explicit Easel(Box area) : view{in_pixels(area.corner())} { canvas.area = view.place(area); }

    /// Covers `box` with copies of a picture, one of which lies at `first`.
    void tile(const Paint& paint, std::string_view name, Box box, Box first) {
        canvas.tile(paint.art(name), view.place(box), view.place(first), false, paint.tint);
    }
    /// The part within `only` of a picture that lies at `whole`.
    void part(const Paint& paint, std::string_view name, Box only, Box whole) {
        canvas.sprite({.art = paint.art(name),
                       .to = view.place(whole),
                       .tint = paint.tint,

                       .only = view.place(only)});
    }

    View view;
    Canvas canvas;
};

Fixed rounded_down(Fixed value, Fixed step) { return value - (value % step + step) % step; }

std::vector<Box> all_grown(std::span<const Box> boxes, Fixed margin, Vec moved = {}) {
    std::vector<Box> result;
    for (const Box box : boxes) result.push_back(grown(box, margin) + moved);
    return result;
}

// ---- The core. Its shape comes from marching squares, so it smooths a staircase and needs no walls on a grid.

constexpr Fixed depth_cell = px(32), texture_size = 2 * depth_cell;

/// The lattice's points fall in the middles of a usual map's tiles.
Vec lattice_point_before(Vec at, Fixed step) {
    constexpr Fixed half = depth_cell / 2;
    return {rounded_down(at.x - half, step) + half, rounded_down(at.y - half, step) + half};
}

/// How far the points of a lattice are from the air, and so how many shades deep.
class DepthMap {
public:
    explicit DepthMap(const Air& air)
        : origin_(lattice_point_before(air.area.corner(), depth_cell)),
          columns_(air.area.w / depth_cell + 2),
          rows_(air.area.h / depth_cell + 2) {
        constexpr Fixed furthest = px(176);
        std::vector<std::int64_t> squares(index(0, rows_ + 1), length_squared({furthest, 0}));
        for (const Box room : air.rooms) {
            each_cell(grown(room, furthest), [&](int column, int row) {
                const Vec at = cell(column, row).corner();
                std::int64_t& square = squares[index(column, row)];
                square = std::min(square, length_squared(at - nearest_in(room, at)));
            });
        }
        shades_.resize(squares.size());
        each_cell(air.area, [&](int column, int row) {
            const auto [x, y] = in_pixels(cell(column, row).corner());
            const double depth = std::sqrt(static_cast<double>(squares[index(column, row)])) / pixel;
            // The second shade wanders, so that even the middle of a huge slab has patches of both.
            const double wander = std::sin(x / 131 + 2 * std::sin(y / 173)) + std::sin(y / 83 + 2 * std::sin(x / 211));
            shades_[index(column, row)] = depth < 40 ? 0 : depth < std::max(96.0, 146 + 50 * wander) ? 1 : 2;
        });
    }

    Box cell(int column, int row) const {
        return {origin_.x + column * depth_cell, origin_.y + row * depth_cell, depth_cell, depth_cell};
    }

    /// Calls `visit(column, row)` for the cells that `box` overlaps, row by row.
    template <class Visit>
    void each_cell(Box box, Visit&& visit) const {
        const Box from_origin = box + (Vec{} - origin_);
        const int right = std::min(columns_ - 1, (from_origin.right() - 1) / depth_cell),
                  bottom = std::min(rows_ - 1, (from_origin.bottom() - 1) / depth_cell);
        for (int row = std::max(0, from_origin.y / depth_cell); row <= bottom; ++row) {
            for (int column = std::max(0, from_origin.x / depth_cell); column <= right; ++column) visit(column, row);
        }
    }

    /// A bit for each corner of a cell that is at least `shade` deep, clockwise from the top left.
    unsigned corners(int column, int row, int shade) const {
        const auto bit = [&](int right, int down) {
            return unsigned{shades_[index(column + right, row + down)] >= shade};
        };
        return bit(0, 0) | bit(1, 0) << 1 | bit(1, 1) << 2 | bit(0, 1) << 3;
    }
    bool fills(int column, int row, int shade) const { return corners(column, row, shade) == 15; }

    /// The box round the part of `box` that the core does not hide.
    std::optional<Box> outside_core(Box box) const {
        std::optional<Box> showing;
        each_cell(box, [&](int column, int row) {
            if (!fills(column, row, 1)) take_in(showing, intersection(box, cell(column, row)));
        });
        return showing;
    }

private:
    std::size_t index(int column, int row) const {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_ + 1) +
               static_cast<std::size_t>(column);
    }

    Vec origin_;
    int columns_, rows_;
    std::vector<std::uint8_t> shades_;
};

void paint_texture(Easel& easel, const Paint& paint, Box box, const DepthMap& depths) {
    const Vec first = lattice_point_before(box.corner(), texture_size);
    for (Fixed y = first.y; y < box.bottom(); y += texture_size) {
        for (Fixed x = first.x; x < box.right(); x += texture_size) {
            const Box tile{x, y, texture_size, texture_size};
            if (const auto showing = depths.outside_core(intersection(tile, box)))
                easel.part(paint, "wall", *showing, tile);
        }
    }
}

/// `shade-0` covers a cell's top left corner, `shade-1` its top two, and `shade-2` all but the bottom left.
void paint_shade_edge(Easel& easel, const Paint& paint, Box cell, unsigned corners) {
    // None reaches near a side that has no corner in the shade.
    const auto bare = [&](unsigned side) { return (corners & side) == 0 ? px(10) : 0; };
    const Box used =
        from_edges(cell.left() + bare(9), cell.top() + bare(3), cell.right() - bare(6), cell.bottom() - bare(12));
    for (int turns = 0; turns < 4; ++turns, corners = (corners >> 1 | corners << 3) & 15) {
        const int frame = corners == 1 || corners == 5 ? 0 : corners == 3 ? 1 : corners == 7 ? 2 : -1;
        if (frame < 0) continue;
        easel.canvas.sprite({.art = paint.art("shade", frame),
                             .to = easel.view.place(cell),
                             .tint = paint.tint,
                             .quarter_turns = turns,
                             .only = easel.view.place(used)});
    }
}

void paint_core(Easel& easel, Paint paint, Box area, const DepthMap& depths) {
    for (const int shade : {1, 2}) {
        std::vector<Box> filled;
        depths.each_cell(area, [&](int column, int row) {
            const unsigned corners = depths.corners(column, row, shade);
            if (corners != 0 && corners != 15) paint_shade_edge(easel, paint, depths.cell(column, row), corners);
            if (corners == 15 && !depths.fills(column, row, shade + 1)) filled.push_back(depths.cell(column, row));
        });
        for (const Box box : joined_slabs(filled)) easel.canvas.fill(easel.view.place(box), paint.tint);
        paint.tint = part_way(paint.tint, rgb(0x1a1430), 0.15F);
    }
}

/// `prop-0` to `prop-3` are large, and `speck-0` and `speck-1` fill the gaps. Each keeps to its own square of a grid.
void paint_props(Easel& easel, const WallLook& look, const Air& air) {
    const auto scatter_over = [&](std::string_view name, std::uint32_t frames, int spacing, int size, int clearance) {
        const Fixed step = spacing * pixel;
        for (Fixed y = rounded_down(air.area.y, step); y < air.area.bottom(); y += step) {
            for (Fixed x = rounded_down(air.area.x, step); x < air.area.right(); x += step) {
                const std::uint32_t luck = scatter(x, y + spacing), frame = luck % (frames + 1);
                const auto aside = [&](int shift) { return static_cast<int>(luck >> shift & 255) % (spacing - size); };
                const Box box{x + aside(8) * pixel, y + aside(16) * pixel, size * pixel, size * pixel};
                if (frame == frames || air.grid.any_in(grown(box, clearance * pixel))) continue;
                easel.canvas.sprite({.art = look.core.art(name, static_cast<int>(frame)),
                                     .to = easel.view.place(box),
                                     .tint = look.props,
                                     .flip = luck >> 31 != 0});
            }
        }
    };
    scatter_over("speck", 2, 70, 24, 30);
    scatter_over("prop", 4, look.prop_spacing, 64, 16);
}

// ---- The rim. Its picture is a square of wall with a round hole, from which the sides and corners are cut.

/// Measures of that picture. The bottom of a wall is deeper than its other sides, for a front face.
namespace sheet {
constexpr int overhang = 4, band = 12, face = 20, repeat = 64;
constexpr Vec size{2 * overhang + 2 * band + repeat, 2 * overhang + band + repeat + face};
constexpr Vec hole_centre{48, 52};
}  // namespace sheet

class Rim {
public:
    Rim(Easel& easel, const Air& air, const WallStyle& style, const Grid& mud)
        : easel_(easel), air_(air), style_(style), mud_(mud), contour_(trace_contour(air)) {
        for (const Corner& corner : contour_.corners) round_.push_back(has_room_to_bend(corner));
        for (const Side& side : contour_.sides) {
            const Corner &from = contour_.corners[side.from], &to = contour_.corners[side.to];
            if (to.at[side.axis] - from.at[side.axis] < bend(from)[side.axis] + bend(to)[side.axis])
                round_[side.from] = round_[side.to] = false;
        }
    }

    /// The body stops short of the air, and so leaves a gap in a square inner corner, which neither side covers.
    void fill_square_corners(const DepthMap& depths) const {
        for (std::size_t n = 0; n < round_.size(); ++n) {
            const Corner& corner = contour_.corners[n];
            const Box gap = reaching(corner, {}, {units(sheet::overhang), units(sheet::overhang)});
            if (round_[n] || corner.convex) continue;
            for (const Box part : clear_of_air(gap, gap)) paint_texture(easel_, style_.look().body, part, depths);
        }
    }

    void paint() const {
        // Tops come last, so that a thin wall shows its top.
        for (const bool tops : {false, true}) {
            for (const Side& side : contour_.sides) {
                if (is_top(side) == tops) paint_side(side);
            }
        }
        for (std::size_t n = 0; n < round_.size(); ++n) {
            if (round_[n]) paint_corner(contour_.corners[n]);
        }
        // Where rims crowd each other, a plain line keeps the edge clear.
        for (const Side& side : contour_.sides) {
            if (round_[side.from] && round_[side.to] && !air_.grid.any_in(strip(side, 0, thickness(side)))) continue;
            const Box line = strip(side, 0, units(3) / 2);
            if (line.w > 0 && line.h > 0) easel_.canvas.fill(easel_.view.place(line), ink::outline);
        }
    }

private:
    Fixed units(int count) const { return count * style_.unit; }
    const Paint* turf() const {
        return style_.from_above || style_.theme->top.set.empty() ? nullptr : &style_.theme->top;
    }

    /// The box from `ahead` along a corner's sides to `behind` the other way.
    static Box reaching(const Corner& corner, Vec ahead, Vec behind) {
        const auto low = [&](Axis axis) { return corner.at[axis] - (corner.way[axis] > 0 ? behind : ahead)[axis]; };
        return {low(Axis::X), low(Axis::Y), ahead.x + behind.x, ahead.y + behind.y};
    }
    static bool is_top(const Side& side) { return side.axis == Axis::X && side.inward > 0; }
    static bool is_underneath(const Corner& corner) { return (corner.way.y < 0) == corner.convex; }

    /// How much of its two sides a round corner takes.
    Vec bend(const Corner& corner) const {
        return {units(sheet::band), units(corner.convex && is_underneath(corner) ? sheet::face : sheet::band)};
    }
    Box box_of(const Corner& corner) const {
        if (corner.convex) return reaching(corner, bend(corner), {units(sheet::overhang), units(sheet::overhang)});
        return reaching(corner, bend(corner),
                        {units(sheet::band), units(is_underneath(corner) ? sheet::face : sheet::band)});
    }
    bool has_room_to_bend(const Corner& corner) const {
        const Box box = box_of(corner), between = reaching(corner, bend(corner), {});
        if (corner.convex) return !air_.grid.any_in(between) && !mud_.any_in(box);
        bool clear = true;
        air_.grid.query(box, [&](std::uint32_t n) { clear &= contains(between, intersection(air_.rooms[n], box)); });
        return clear;
    }

    Fixed thickness(const Side& side) const {
        return units(side.axis == Axis::X && side.inward < 0 ? sheet::face : sheet::band);
    }
    /// The box along a side, between its round corners, from `out` in the air to `in` within the wall.
    Box strip(const Side& side, Fixed out, Fixed in) const {
        const Corner &from = contour_.corners[side.from], &to = contour_.corners[side.to];
        const Axis axis = side.axis, across = other(axis);
        const Vec low =
            from.at + along(axis, round_[side.from] ? bend(from)[axis] : 0) - along(across, side.inward > 0 ? out : in);
        const Vec high =
            to.at - along(axis, round_[side.to] ? bend(to)[axis] : 0) + along(across, side.inward > 0 ? in : out);
        return from_edges(low.x, low.y, high.x, high.y);
    }
    /// `box` without the rooms that reach into `inner`, so that the rim of a thin wall stays within it.
    std::vector<Box> clear_of_air(Box box, Box inner) const {
        std::vector<Box> rooms;
        air_.grid.query(inner, [&](std::uint32_t n) { rooms.push_back(air_.rooms[n]); });
        return without(box, rooms);
    }

    void paint_side(const Side& side) const {
        const Axis axis = side.axis, across = other(axis);
        const Box band = strip(side, units(sheet::overhang), thickness(side));
        if (band.size()[axis] <= 0) return;
        // Blending clear pixels costs time too, and a straight rim uses less of its band than a corner does.
        const Box inked = strip(side, units(2), thickness(side) - units(thickness(side) == units(sheet::band) ? 2 : 0));
        const bool grassy = turf() != nullptr && is_top(side) && !mud_.any_in(band);
        const Fixed repeat = units(sheet::repeat), lead = units(sheet::overhang + sheet::band);
        const Fixed sheet_across = side.inward > 0 ? band.low(across) : band.high(across) - units(sheet::size[across]);
        if (grassy) paint_plants(strip(side, 0, 0));
        for (const Box part : clear_of_air(grassy ? band : inked, strip(side, 0, thickness(side)))) {
            // Patterns are anchored to the world, at the place where a side begins on a usual map.
            const Fixed first = rounded_down(part.low(axis) - units(sheet::band), repeat) + units(sheet::band);
            if (grassy) {
                easel_.tile(*turf(), "wall-top", part, {first, band.y, repeat, band.h});
                continue;
            }
            for (Fixed from = first; from < part.high(axis); from += repeat) {
                const Vec corner = along(axis, from - lead) + along(across, sheet_across);
                const Box whole{corner.x, corner.y, units(sheet::size.x), units(sheet::size.y)};
                const Vec start = corner + along(axis, lead),
                          size = along(axis, repeat) + along(across, whole.size()[across]);
                easel_.part(style_.look().rim, "rim", intersection(part, {start.x, start.y, size.x, size.y}), whole);
            }
        }
    }

    void paint_corner(const Corner& corner) const {
        const auto on_sheet = [&](Axis axis) {
            if (!corner.convex) return sheet::hole_centre[axis] - corner.way[axis] * sheet::band;
            return corner.way[axis] > 0 ? sheet::overhang : sheet::size[axis] - sheet::overhang;
        };
        const Box whole{corner.at.x - units(on_sheet(Axis::X)), corner.at.y - units(on_sheet(Axis::Y)),
                        units(sheet::size.x), units(sheet::size.y)};
        easel_.part(style_.look().rim, "rim", box_of(corner), whole);
        if (turf() != nullptr && !is_underneath(corner) && !mud_.any_in(box_of(corner)))
            easel_.part(*turf(), "wall-bends", box_of(corner), whole);
    }

    void paint_plants(Box top) const {
        constexpr Fixed spacing = px(32), size = px(24);
        const Paint& plants = style_.theme->plants;
        for (Fixed slot = top.left() / spacing - 1; slot * spacing < top.right(); ++slot) {
            const std::uint32_t luck = scatter(slot, top.y) % 13;
            const Box plant{slot * spacing + px(4), top.y - size + pixel, size, size};
            if (luck >= 4 || plant.left() < top.left() || plant.right() > top.right()) continue;
            easel_.canvas.sprite({plants.art("decor", static_cast<int>(luck)), easel_.view.place(plant), plants.tint});
        }
    }

    Easel& easel_;
    const Air& air_;
    const WallStyle& style_;
    const Grid& mud_;
    Contour contour_;
    std::vector<bool> round_;  ///< By corner.
};

/// Only what the walls' bodies will not cover.
void paint_shadows(Easel& easel, const Air& air, std::span<const Box> bodies, Point fall) {
    std::vector<Box> unshaded = all_grown(air.rooms, wall_art_tolerance,
                                          {static_cast<Fixed>(fall.x * pixel), static_cast<Fixed>(fall.y * pixel)});
    unshaded.insert(unshaded.end(), bodies.begin(), bodies.end());
    for (const Box box : without(air.area, unshaded))
        easel.canvas.fill(easel.view.place(box), rgb(0x2a2050).faded(0.24F));
}

}  // namespace

std::vector<Command> paint_walls(const Air& air, const WallStyle& style, const Grid& mud) {
    Easel easel(air.area);
    const WallLook& look = style.look();
    const DepthMap depths(air);
    const Rim rim(easel, air, style, mud);
    // A body stops short of the air, so that it does not show outside a round corner. The rim is opaque that far in.
    const std::vector<Box> bodies = without(air.area, all_grown(air.rooms, sheet::overhang * style.unit));
    if (style.from_above) paint_shadows(easel, air, bodies, style.theme->shadow);
    for (const Box body : bodies) paint_texture(easel, look.body, body, depths);
    rim.fill_square_corners(depths);
    paint_core(easel, look.core, air.area, depths);
    paint_props(easel, look, air);
    rim.paint();
    return std::move(easel.canvas.commands);
}

std::vector<Box> find_openings(const Air& air) {
    // Rounding heights out to a coarse step joins the rooms of a staircase.
    std::vector<Box> rough = all_grown(air.rooms, wall_art_tolerance + pixel);
    for (Box& box : rough) {
        const Fixed top = lattice_point_before(box.corner(), texture_size).y;
        const Fixed bottom = lattice_point_before({0, box.bottom()}, texture_size).y + texture_size;
        box = from_edges(box.left(), top, box.right(), bottom);
    }
    return without(air.area, without(air.area, rough));
}

}  // namespace coop
