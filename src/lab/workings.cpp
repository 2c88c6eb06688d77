#include "lab/workings.hpp"

#include <algorithm>
#include <string>

#include "lab/status.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

/// More than this of any one mark would hide the level and slow the frame.
constexpr std::size_t most_marks = 400;

}  // namespace

void draw_routes(const OverlayContext& context) {
    const Level& level = context.frame.level;
    std::size_t marks = 0;
    for (ThingId id = 0; id < level.movers_end; ++id) {
        if (period_of(level, id) == 1 || !is_live(context.frame.now, id)) continue;
        if (marks >= most_marks && id != context.subject) continue;
        const Thing& thing = level.things[id];
        if (!overlaps(route_hull(level, thing), context.visible())) continue;
        const std::vector<Vec> stops = stops_of(level, thing);
        const auto place = [&](std::size_t n) { return context.view.place(thing.box.centre() + stops[n]); };
        for (std::size_t n = 0; n < stops.size(); ++n, ++marks) {
            const std::size_t next = (n + 1) % stops.size();
            if (next > 0 || thing.loop != 0) context.canvas.line(place(n), place(next), route_ink.faded(0.7F), 1);
            context.canvas.frame(around(place(n), 7, 7), route_ink, 1);
            if (id == context.subject)
                // Translators: a tag on the first stop of a route.
                draw_tag(context.canvas, n == 0 ? tr("start") : std::to_string(n), place(n) + Point{0, 16}, route_ink);
        }
    }
}

void draw_switch_links(const OverlayContext& context) {
    const Level& level = context.frame.level;
    // A gate of many tiles gets one line, to its middle.
    std::array<std::vector<Box>, colour_names.size()> gates;
    for (const ThingId id : level.ids(Kind::Gate)) {
        const Thing& gate = level.things[id];
        std::vector<Box>& groups = gates[static_cast<std::size_t>(gate.colour)];
        const auto joined = std::ranges::find_if(groups, [&](Box box) { return overlaps(grown(box, 1), gate.box); });
        if (joined != groups.end()) {
            *joined = hull(*joined, gate.box);
        } else if (groups.size() < most_marks) {
            groups.push_back(gate.box);
        }
    }
    // Switches that are out of view would fill the screen with lines, so they show only where none in view will do.
    const Box visible = context.visible();
    std::array<bool, colour_names.size()> has_switch_in_view{};
    for (const ThingId id : level.ids(Kind::Switch)) {
        const Thing& thing = level.things[id];
        if (overlaps(thing.box, visible)) has_switch_in_view[static_cast<std::size_t>(thing.colour)] = true;
    }
    std::size_t marks = 0;
    for (const ThingId id : level.ids(Kind::Switch)) {
        const Thing& thing = level.things[id];
        const auto colour = static_cast<std::size_t>(thing.colour);
        for (const Box gate : gates[colour]) {
            if (!overlaps(thing.box, visible) && (has_switch_in_view[colour] || !overlaps(gate, visible))) continue;
            if (++marks > most_marks) return;
            const Point from = context.view.place(thing.box.centre()), to = context.view.place(gate.centre());
            if (has_colour_of(context.frame.now.colours_on, thing)) {
                context.canvas.line(from, to, key_colours[colour], 2);
            } else {
                draw_dashes(context.canvas, from, to, key_colours[colour], 1.5F);
            }
        }
    }
}

void draw_absent_solids(const OverlayContext& context, Colour colour) {
    const std::vector<ThingId> absent = absent_in(context.frame, context.visible());
    for (const ThingId id : absent) {
        const Rect rect = context.view.place(context.frame.level.things[id].box);
        if (absent.size() <= most_marks) {
            draw_dashed_frame(context.canvas, rect.grown(-1), colour);
        } else {
            context.canvas.frame(rect, colour.faded(0.4F), 1);
        }
    }
}

void draw_timers(const OverlayContext& context) {
    const Frame& frame = context.frame;
    std::size_t marks = 0;
    for (const ThingState thing : frame.now.thing_states) {
        const Rect rect = frame.place(context.view, thing.id);
        if (thing.timer == 0 || !rect.overlaps(context.canvas.area)) continue;
        if (++marks > most_marks) return;
        const bool waits = waited_for(frame.level, frame.now, thing.id) != nothing;
        if (!waits && frame.level.kind_of(thing.id) == Kind::Gate) continue;
        // Translators: a tag on a solid that cannot come back yet.
        draw_tag(context.canvas, waits ? tr("waits") : std::to_string(thing.timer), {rect.centre().x, rect.y},
                 ink::white);
    }
}

}  // namespace coop
