#include "render/routes.hpp"

#include "render/allowance.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

/// Past this many in one view, tracks are a scribble that is not worth a slow frame.
constexpr std::ptrdiff_t most_legs = 8000;

/// A light line on a dark one shows against any theme. A saw's is red, for danger.
void draw_track(Canvas& canvas, const View& view, const Thing& thing, std::span<const Leg> legs) {
    const bool hurts = has(thing.kind, Hurts);
    for (const bool rim : {true, false}) {
        const Colour colour = rim     ? ink::outline.faded(hurts ? 0.6F : 0.3F)
                              : hurts ? rgb(0xff8a75)
                                      : ink::cream.faded(0.55F);
        const float width = (rim ? 4 : 1.5F) * view.zoom, stud = (rim ? 9 : 5) * view.zoom;
        for (const Leg& leg : legs) {
            if (leg.backwards && thing.loop == 0) break;
            const Point from = view.place(thing.box.centre() + leg.from),
                        to = view.place(thing.box.centre() + leg.from + leg.by);
            canvas.line(from, to, colour, width);
            if (&leg == legs.data()) canvas.sprite({{"disc"}, around(from, stud, stud), colour});
            if (!leg.backwards) canvas.sprite({{"disc"}, around(to, stud, stud), colour});
        }
    }
}

}  // namespace

Tracks::Tracks(const Level& level) {
    std::vector<Box> hulls;
    for (const Kind kind : {Kind::Lift, Kind::Saw}) {
        for (const ThingId id : level.ids(kind)) {
            if (level.timetable(id).legs.empty()) continue;
            routed_.push_back(id);
            hulls.push_back(route_hull(level, level.thing(id)));
        }
    }
    grid_ = Grid(hulls, px(256));
}

void Tracks::draw(Canvas& canvas, const View& view, const Level& level, const State& state) const {
    std::ptrdiff_t budget = most_legs;
    Allowance allowance(canvas);
    grid_.query(view.covering(canvas.area), [&](std::uint32_t n) {
        const ThingId id = routed_[n];
        if (budget <= 0 || allowance.is_spent() || !is_live(state, id)) return;
        budget -= std::ssize(level.timetable(id).legs);
        draw_track(canvas, view, level.thing(id), level.timetable(id).legs);
    });
}

void draw_route(Canvas& canvas, const View& view, const Level& level, std::span<const Vec> corners, Colour colour) {
    constexpr Fixed jump = px(40);
    const auto centre = [&](std::size_t n) { return view.place(placed(level.chicken().box, corners[n]).centre()); };
    for (const bool rim : {true, false}) {
        for (std::size_t n = 1; n < corners.size(); ++n) {
            const Fixed step_before = n > 1 ? length(corners[n - 1] - corners[n - 2]) : max_speed;
            if (length(corners[n] - corners[n - 1]) > step_before + jump) continue;
            canvas.line(centre(n - 1), centre(n), rim ? ink::outline : colour, rim ? 5 : 2.5F);
        }
    }
}

void draw_missed(Canvas& canvas, Rect thing) {
    const Rect mark = thing.grown(8);
    canvas.frame(mark.grown(2), ink::white, 7);
    canvas.frame(mark, ink::barn, 3);
    canvas.line(mark.corner(), {mark.right(), mark.bottom()}, ink::barn, 3);
}

}  // namespace coop
