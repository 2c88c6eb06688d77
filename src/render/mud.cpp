#include "render/mud.hpp"

#include <algorithm>
#include <tuple>

#include "collision/grid.hpp"
#include "render/backdrop.hpp"
#include "render/contour.hpp"

namespace coop {
namespace {

constexpr Colour mud_bank = rgb(0x46301e), deep_mud = rgb(0x5e3f26);

/// Joining puddles costs a query each, and more if they are heaped up.
constexpr std::size_t most_joined = 1500;

/// A pool is the union of these.
struct MudShape {
    Box box;
    Fixed radius;
};

MudShape disc_of_mud(Vec centre, Fixed radius) {
    return {{centre.x - radius, centre.y - radius, 2 * radius, 2 * radius}, radius};
}

/// Squares off the rounded corners between two puddles, along the stretch of side that they share.
void add_bridge(Box a, Box b, Fixed reach, std::vector<MudShape>& shapes) {
    const Fixed left = std::max(a.left(), b.left()), right = std::min(a.right(), b.right());
    const Fixed top = std::max(a.top(), b.top()), bottom = std::min(a.bottom(), b.bottom());
    if (right <= left && bottom <= top) return;
    const Box across = right - left < bottom - top ? from_edges(left - reach, top, right + reach, bottom)
                                                   : from_edges(left, top - reach, right, bottom + reach);
    shapes.push_back({intersection(across, hull(a, b)), 0});
}

/// Joins puddles that are flush side by side, so that a wide pool is a few shapes.
std::vector<Box> joined_puddles(std::span<const Box> puddles) {
    std::vector<Box> sorted(puddles.begin(), puddles.end());
    std::ranges::sort(sorted, {}, [](Box box) { return std::tuple(box.y, box.h, box.x); });
    return joined_rows(sorted);
}

/// The rows, rounded, with bridges between those that touch.
std::vector<MudShape> pool_bodies(std::span<const Box> rows) {
    const Grid grid(rows);
    std::vector<MudShape> shapes;
    for (std::uint32_t n = 0; n < rows.size(); ++n) {
        const Fixed radius = std::min({px(14), rows[n].w / 2, rows[n].h / 2});
        shapes.push_back({rows[n], radius});
        int bridges_left = 16;
        grid.query(grown(rows[n], 1), [&](std::uint32_t other) {
            if (other > n && bridges_left-- > 0) add_bridge(rows[n], rows[other], radius, shapes);
        });
    }
    return shapes;
}

/// Discs that bulge by a few pixels from the stretches of the puddle's sides that no other puddle lies against.
void add_lobes(Box puddle, const Grid& others, std::vector<MudShape>& shapes) {
    constexpr Fixed spacing = px(16);
    if (std::min(puddle.w, puddle.h) < spacing) return;
    const auto add = [&](Vec edge, Vec out) {
        const bool open = !others.any_in(Box{edge.x + out.x * pixel, edge.y + out.y * pixel, 1, 1});
        const std::uint32_t luck = scatter(edge.x, edge.y);
        if (!open || luck % 3 == 0) return;
        const Fixed radius =
            std::min(pixel * static_cast<Fixed>(8 + luck / 4 % 3 * 4), std::min(puddle.w, puddle.h) / 2);
        const Fixed sunk = radius - pixel * static_cast<Fixed>(1 + luck / 16 % 3);
        shapes.push_back(disc_of_mud(edge - Vec{out.x * sunk, out.y * sunk}, radius));
    };
    // The places are fixed in the world, so a puddle that is cut to the view keeps its shape as the view moves.
    const auto first = [](Fixed from) { return from + spacing / 2 + (spacing - from % spacing) % spacing; };
    for (Fixed x = first(puddle.left()); x + spacing / 2 <= puddle.right(); x += spacing) {
        add({x, puddle.top()}, {0, -1});
        add({x, puddle.bottom()}, {0, 1});
    }
    for (Fixed y = first(puddle.top()); y + spacing / 2 <= puddle.bottom(); y += spacing) {
        add({puddle.left(), y}, {-1, 0});
        add({puddle.right(), y}, {1, 0});
    }
}

/// Blunts each inside corner of the pool, where the puddle has neighbours on two sides but none between them.
void add_fillets(Box puddle, const Grid& others, std::vector<MudShape>& shapes) {
    const Fixed radius = std::min({px(32), puddle.w, puddle.h}) * 5 / 8, sunk = radius * 2 / 5;
    for (const Vec out : {Vec{-1, -1}, Vec{1, -1}, Vec{-1, 1}, Vec{1, 1}}) {
        const Vec corner{out.x < 0 ? puddle.left() : puddle.right(), out.y < 0 ? puddle.top() : puddle.bottom()};
        const auto wet = [&](int x, int y) {
            return others.any_in({corner.x + x * pixel, corner.y + y * pixel, 1, 1});
        };
        if (!wet(out.x, -out.y) || !wet(-out.x, out.y) || wet(out.x, out.y)) continue;
        shapes.push_back(disc_of_mud(corner - Vec{out.x * sunk, out.y * sunk}, radius));
    }
}

void draw_mud_shape(Canvas& canvas, const View& view, MudShape shape, Fixed margin, Colour colour) {
    const Rect rect = view.place(grown(shape.box, margin));
    if (shape.radius == 0) return canvas.fill(rect, colour);
    // A sprite of a set has its tint dyed in, which makes it cheaper than a rounded fill.
    if (shape.box.w == shape.box.h && shape.box.w == 2 * shape.radius)
        return canvas.sprite({{"disc", -1, "mud"}, rect, colour});
    canvas.fill(rect, colour, view.size(shape.radius + margin));
}

/// Glints, swirls and bubbles, wherever a whole one fits in the mud.
void draw_mud_surface(Canvas& canvas, const View& view, const Grid& puddles) {
    each_square(canvas, view, 30, [&](Point at, int luck) {
        if (luck % 5 >= 3) return;
        const Rect mark = around(at, 24 * view.zoom, 12 * view.zoom);
        for (const Point corner : {mark.corner(), Point{mark.right(), mark.y}, Point{mark.x, mark.bottom()},
                                   Point{mark.right(), mark.bottom()}}) {
            const Vec place = view.pick(corner);
            if (!puddles.any_in({place.x, place.y, 1, 1})) return;
        }
        canvas.sprite({{"mud", luck % 5}, mark});
    });
}

}  // namespace

void draw_mud(Canvas& canvas, const View& view, std::span<const Box> puddles, Colour wet) {
    if (puddles.empty() || puddles.size() > most_joined || view.zoom < least_zoom_for_detail) {
        for (const Box puddle : puddles) canvas.fill(view.place(puddle), wet);
        return;
    }
    const Grid grid(puddles);
    std::vector<MudShape> shapes = pool_bodies(joined_puddles(puddles));
    for (const Box puddle : puddles) {
        add_lobes(puddle, grid, shapes);
        add_fillets(puddle, grid, shapes);
    }
    // Every bank is drawn first, so the wet mud covers all but the outline of the union.
    for (const MudShape& shape : shapes) draw_mud_shape(canvas, view, shape, px(2), mud_bank);
    for (const MudShape& shape : shapes) draw_mud_shape(canvas, view, shape, 0, wet);
    draw_mud_surface(canvas, view, grid);
}

void draw_mud_from_the_side(Canvas& canvas, const View& view, std::span<const Box> puddles, int tick) {
    if (puddles.empty() || puddles.size() > most_joined || view.zoom < least_zoom_for_detail) {
        for (const Box puddle : puddles) canvas.fill(view.place(puddle), deep_mud);
        return;
    }
    const Grid grid(puddles);
    const auto is_mud = [&](Vec place) { return grid.any_in({place.x, place.y, 1, 1}); };
    // The waves are placed in the world, so that they run on from one puddle into the next.
    const Point wave{32 * view.zoom, 16 * view.zoom};
    const auto drift = static_cast<float>(tick % 128 / 4.0 - std::fmod(view.origin.x, 32)) * view.zoom;
    for (const Box puddle : puddles) canvas.fill(view.place(puddle), deep_mud);
    for (const Box puddle : puddles) {
        if (is_mud({puddle.centre().x, puddle.top() - pixel})) continue;
        const Rect body = view.place(puddle);
        const float crest = body.y - 6 * view.zoom;
        canvas.tile({"mud-surface"}, {body.x, crest, body.w, std::min(wave.y, body.bottom() - crest)},
                    {drift, crest, wave.x, wave.y});
    }
    each_square(canvas, view, 26, [&](Point at, int luck) {
        const int age = (tick / 5 + luck) % 24;
        const Point centre = at - Point{0, static_cast<float>(age) * view.zoom};
        const float size = (age < 12 ? 5.F : 8.F) * view.zoom;
        const Rect bubble = around(centre, size, size);
        if (is_mud(view.pick({bubble.x, bubble.bottom()})) && is_mud(view.pick({bubble.right(), bubble.bottom()})))
            canvas.sprite({{"mud-bubble"}, bubble});
    });
}

}  // namespace coop
