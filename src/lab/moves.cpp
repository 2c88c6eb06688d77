#include "lab/moves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <limits>

#include "collision/push_out.hpp"
#include "language/translate.hpp"
#include "ui/labels.hpp"

namespace coop {
namespace {

/// The solids that the chicken could run into by moving along `axis` from where it was found.
std::vector<Box> solids_in_line(const Level& level, const State& before, std::span<const Event> events, Box chicken,
                                Axis axis) {
    std::vector<Box> solids;
    for (ThingId id = 0; id < level.things.size(); ++id) {
        if (!has(level.kind_of(id), Solid) || !is_live(before, id)) continue;
        // A lift may have moved since the tick began, and an event says where it then was.
        const auto says_where = [&](const Event& event) { return event.thing == id && event.chicken == chicken; };
        const auto reported = has(level.kind_of(id), Moves) ? std::ranges::find_if(events, says_where) : events.end();
        const Box box = reported != events.end() ? reported->box : box_of(level, before, id);
        if (overlaps(box, chicken + along(axis, box.low(axis) - chicken.low(axis)))) solids.push_back(box);
    }
    return solids;
}

constexpr Colour swept_ink = rgb(0xc9c2ff), depth_ink = rgb(0xff7a5c), wind_ink = rgb(0x8fc7ff);

const Mover& followed_mover(const OverlayContext& context) {
    const std::uint32_t n = inserted_index(context.scratch, context.subject).value_or(context.chicken);
    const Mover* mover = context.scratch.mover_at(n);
    return mover != nullptr ? *mover : context.scratch.movers[context.chicken];
}

/// The mover's box at the start and the end of its path, leaving out a push-out before or a teleport after.
std::pair<Box, Box> ends_of(const Scratch& scratch, const Mover& mover) {
    const std::span<const Segment> path = scratch.path(mover);
    if (path.empty()) return {mover.from, mover.from};
    return {box_at(path.front(), path.front().begin), box_at(path.back(), path.back().end)};
}

/// What wind and the like added to the move.
Vec drift_of(const OverlayContext& context, const Mover& mover) {
    Vec drift;
    for (const Event& event : context.scratch.events) {
        if (event.what == Happened::Pushed && event.player == mover.id) drift = drift + event.vector;
    }
    return drift;
}

/// What a chicken met in this tick that gives it the least grip, or null if nothing was slippery.
const Thing* most_slippery(const OverlayContext& context) {
    if (!context.has_tick()) return nullptr;
    const Level& level = context.frame.level;
    const Mover& mover = followed_mover(context);
    const Thing* found = nullptr;
    Ratio least = whole;
    for (const Event& event : contacts_of(context.frame, context.scratch, mover)) {
        if (event.thing >= level.things.size() || level.kind_of(mover.id) != Kind::Chicken) continue;
        if (const Ratio grip = surface_of(level.things[event.thing]).grip; grip < least) {
            least = grip;
            found = &level.things[event.thing];
        }
    }
    return found;
}

/// The kind that pushes in this tick, or else any in the level that could.
std::optional<Kind> pushing_kind(const OverlayContext& context) {
    const Level& level = context.frame.level;
    const std::vector<Event>& events = context.scratch.events;
    if (const auto push = std::ranges::find(events, Happened::Pushed, &Event::what); push != events.end())
        return level.kind_of(push->thing);
    for (const Kind kind : level.kinds_present) {
        if (surface_of(default_thing(kind, level.tile)).push != Vec{}) return kind;
    }
    return std::nullopt;
}

/// A tick's move is mostly a few pixels, too short to see, so its arrow is drawn longer.
int magnification(const OverlayContext& context, const Mover& mover) {
    const auto [from, to] = ends_of(context.scratch, mover);
    const float longest = context.view.size(
        std::max({length(mover.wanted), length(drift_of(context, mover)), length(to.corner() - from.corner())}));
    for (const int times : {10, 5, 2}) {
        if (longest * static_cast<float>(times) <= 150) return times;
    }
    return 1;
}

Point as_point(Vec v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

void draw_swept(const OverlayContext& context, const Mover& mover, PaintBudget& budget) {
    for (const Segment& segment : context.scratch.path(mover)) {
        if (!budget.affords_fill(context.view.place(swept(segment)))) continue;
        context.canvas.fill(context.view.place(swept(segment)), swept_ink.faded(0.3F));
        context.canvas.frame(context.view.place(swept(segment)), swept_ink, 1);
    }
}

void draw_wanted_arrow(Canvas& canvas, Point from, Point to) {
    const float size = std::hypot(to.x - from.x, to.y - from.y);
    if (size < 1) return;
    canvas.line(from, to, ink::night, 4);
    draw_dashes(canvas, from, to, wanted_ink, 2.5F);
    canvas.fill(around(to, 11, 11), ink::night, 5);
    canvas.fill(around(to, 8, 8), wanted_ink, 4);
}

void draw_wanted_and_actual(const OverlayContext& context, const Mover& mover) {
    const auto [from, to] = ends_of(context.scratch, mover);
    const auto times = static_cast<float>(magnification(context, followed_mover(context)));
    const Point start = context.view.place(from).centre();
    const auto tip = [&](Vec move) {
        return start + Point{context.view.size(move.x), context.view.size(move.y)} * times;
    };
    const Vec drift = drift_of(context, mover), both = mover.wanted + drift;
    if (from + both != to) draw_dashed_frame(context.canvas, context.view.place(from + both), wanted_ink);
    draw_wanted_arrow(context.canvas, start, tip(mover.wanted));
    draw_bold_arrow(context.canvas, start, tip(to.corner() - from.corner()), actual_ink);
    if (drift != Vec{}) draw_bold_arrow(context.canvas, tip(mover.wanted), tip(both), wind_ink);
}

/// Draws a contact normal as an arrow that starts inside the solid and ends on the face that was hit.
void draw_normal(const OverlayContext& context, const Event& event) {
    const Rect chicken = context.view.place(event.chicken);
    const Point out = as_point(event.vector);
    const Point face = chicken.centre() - Point{out.x * chicken.w / 2, out.y * chicken.h / 2};
    const Point aside = Point{out.y * chicken.w, out.x * chicken.h} * 0.35F;
    draw_bold_arrow(context.canvas, face + aside - out * 26, face + aside, normal_ink);
}

bool has_depth(const Event& event) {
    return (event.what == Happened::PushedOut || event.what == Happened::Overlapped) &&
           overlaps(event.chicken, event.box);
}

PushDepths depths_of(const OverlayContext& context, std::span<const Event> contacts, const Event& push) {
    return push_depths(context.frame.level, context.frame.before, contacts, push);
}

void draw_push_out(const OverlayContext& context, std::span<const Event> contacts, const Event& event) {
    const Rect chicken = context.view.place(event.chicken);
    const Rect rect = context.view.place(intersection(event.chicken, event.box));
    draw_dashed_frame(context.canvas, chicken, depth_ink);
    const Rect both = context.view.place(hull(event.chicken, event.chicken + event.vector));
    const PushDepths depths = depths_of(context, contacts, event);
    const auto label = [&](const char* name, Axis axis) {
        const Placeholder which{"axis", name}, depth{"depth", pixels_text(depths.depth[axis])};
        // Translators: {axis} is x or y. The depth is how far a box must move along it to get out.
        if (event.vector[axis] != 0) return tr("{axis} depth {depth}: chosen", {which, depth});
        return depths.other_leaves_level ? tr("{axis} depth {depth}: leaves the level", {which, depth})
                                         : tr("{axis} depth {depth}", {which, depth});
    };
    draw_tag(context.canvas, label("x", Axis::X), {rect.centre().x, both.bottom() + 18}, ink::white, Align::Centre,
             context.tag_style);
    draw_tag(context.canvas, label("y", Axis::Y), {both.right() + 10, rect.centre().y}, ink::white, Align::Left,
             context.tag_style);
    draw_bold_arrow(context.canvas, chicken.centre(), context.view.place(event.chicken + event.vector).centre(),
                    depth_ink);
}

void draw_move_in_full(const OverlayContext& context, const Mover& mover, PaintBudget& budget) {
    draw_wanted_and_actual(context, mover);
    const std::vector<Event> contacts = contacts_of(context.frame, context.scratch, mover);
    for (const Event& event : std::span(contacts).first(std::min(contacts.size(), most_marks))) {
        if (event.what == Happened::Blocked) draw_normal(context, event);
        const Rect shared = context.view.place(intersection(event.chicken, event.box));
        if (has_depth(event) && budget.affords_fill(shared)) context.canvas.fill(shared, depth_ink.faded(0.6F));
    }
    // One push is reported once for each solid that the mover was in.
    std::optional<Box> pushed_from;
    for (const Event& event : contacts) {
        if (event.what != Happened::PushedOut || !has_depth(event) || pushed_from == event.chicken) continue;
        pushed_from = event.chicken;
        draw_push_out(context, contacts, event);
    }
}

std::string normals_text(std::span<const Event> contacts) {
    std::string text;
    for (const Event& event : contacts) {
        const std::string normal = fmt::format(" ({}, {})", event.vector.x, event.vector.y);
        if (event.what == Happened::Blocked && text.find(normal) == std::string::npos) text += normal;
    }
    return text.empty() ? tr("none") : text;
}

std::string depths_text(const OverlayContext& context, std::span<const Event> contacts) {
    auto event = std::ranges::find(contacts, Happened::PushedOut, &Event::what);
    if (event == contacts.end()) event = std::ranges::find_if(contacts, has_depth);
    if (event == contacts.end() || !has_depth(*event)) return tr("none");
    if (event->what != Happened::PushedOut) return pixels_text(penetration(event->chicken, event->box));
    const Placeholder depths{"depths", pixels_text(depths_of(context, contacts, *event).depth)};
    return event->vector.x != 0 ? tr("{depths}, out along x", {depths}) : tr("{depths}, out along y", {depths});
}

}  // namespace

std::vector<Event> contacts_of(const Frame& frame, const Scratch& scratch, const Mover& mover) {
    std::vector<Event> contacts;
    if (frame.level.kind_of(mover.id) == Kind::Chicken) {
        std::ranges::copy_if(scratch.events, std::back_inserter(contacts),
                             [&](const Event& event) { return event.player == mover.id; });
        return contacts;
    }
    const std::span<const Segment> path = scratch.path(mover);
    if (path.empty()) return {};
    const auto others_in = [&](Box area) {
        std::vector<ThingId> ids = live_in(frame, scratch, area);
        std::erase(ids, mover.id);
        return ids;
    };

    // A path that does not begin where the mover was began with a push-out.
    const Vec push = box_at(path.front(), path.front().begin).corner() - mover.from.corner();
    for (const ThingId id : others_in(mover.from)) {
        if (push != Vec{} && has(frame.level.kind_of(id), Solid))
            contacts.push_back({Happened::PushedOut, id, box_of(frame.level, frame.now, id), mover.from, push});
    }

    // A path bends only at a hit, and the normal points the way that the motion changed.
    Vec motion = mover.wanted;
    for (const Segment& segment : path) {
        for (const Axis axis : axes) {
            const Vec normal = along(axis, sign(segment.motion[axis] - motion[axis]));
            if (normal != Vec{})
                contacts.push_back({Happened::Blocked, nothing, {}, box_at(segment, segment.begin), normal});
        }
        motion = segment.motion;
    }

    const Box end = box_at(path.back(), path.back().end);
    for (const ThingId id : others_in(end))
        contacts.push_back({Happened::Overlapped, id, box_of(frame.level, frame.now, id), end});
    return contacts;
}

Vec penetration(Box a, Box b) {
    return {std::min(a.right() - b.left(), b.right() - a.left()), std::min(a.bottom() - b.top(), b.bottom() - a.top())};
}

PushDepths push_depths(const Level& level, const State& before, std::span<const Event> events, const Event& push) {
    const Axis other = push.vector.x != 0 ? Axis::Y : Axis::X;
    const std::vector<Box> solids = solids_in_line(level, before, events, push.chicken, other);
    const auto blocking = [&](Box box) {
        std::optional<Box> all;
        for (const Box solid : solids) {
            if (overlaps(box, solid)) all = hull(all.value_or(solid), solid);
        }
        return all;
    };
    const auto way = [&](int direction) {
        const Fixed distance = *escape(push.chicken, other, direction, std::numeric_limits<Fixed>::max(), blocking);
        const Box freed = push.chicken + along(other, direction * distance);
        return std::pair(!contains(hull(level.bounds, push.chicken), freed), distance);
    };
    const auto [leaves, distance] = std::min(way(-1), way(1));
    return {Vec{std::abs(push.vector.x), std::abs(push.vector.y)} + along(other, distance), leaves};
}

void draw_moves(const OverlayContext& context) {
    constexpr std::size_t most_boxes = 1500;
    if (!context.has_tick()) return;
    const Mover& mover = followed_mover(context);
    PaintBudget budget(context.canvas);
    std::size_t boxes = 0;
    for (const std::uint32_t n : inserted_in(context.scratch, context.visible())) {
        const Mover* seen = context.scratch.mover_at(n);
        if (seen != nullptr && ++boxes <= most_boxes) draw_swept(context, *seen, budget);
    }
    if (context.frame.level.kind_of(mover.id) != Kind::Chicken) return draw_move_in_full(context, mover, budget);
    for (const Player& player : context.frame.now.players)
        draw_move_in_full(context, context.scratch.movers[player.id], budget);
}

void draw_moves_panel(const OverlayContext& context, Panels& panels) {
    const std::optional<Kind> pusher = pushing_kind(context);
    const Thing* slippery = most_slippery(context);
    const bool apart = is_filed_apart(context.scratch, context.subject);
    Panel& panel = panels.open();
    if (!context.has_tick()) return panel.heading(tr("Moves"), tr("no tick yet"));
    Canvas& canvas = panel.canvas;
    const Mover& mover = followed_mover(context);
    const auto [from, to] = ends_of(context.scratch, mover);
    const auto left = [](Rect symbol) { return Point{symbol.x, symbol.centre().y}; };
    constexpr Point across{20, 0};
    const Kind kind = context.frame.level.kind_of(mover.id);
    panel.heading(kind == Kind::Chicken && context.frame.has_several()
                      ? seat_name(context.frame.seating[mover.id])
                      // Translators: {kind} is never inflected, so "Move: {kind}" will do.
                      : tr("The {kind}'s move", {{"kind", kind_label(kind)}}),
                  // Translators: the arrows are drawn this many times too long.
                  tr("arrows ×{times}", {{"times", magnification(context, mover)}}));
    // Translators: the move that was asked for, before collisions.
    Point at = left(panel.legend(tr("wanted"), pixels_text(mover.wanted)));
    draw_wanted_arrow(canvas, at, at + across);
    if (pusher) {
        at = left(panel.legend(kind_label(*pusher), pixels_text(drift_of(context, mover))));
        canvas.arrow(at, at + across, wind_ink);
    }
    if (slippery != nullptr) {
        // Translators: how well the chicken's feet hold, as on ice.
        panel.legend(kind_label(slippery->kind),
                     tr("grip {percent}%", {{"percent", mul_div(surface_of(*slippery).grip, 100, whole)}}));
    }
    // Translators: the move that was made.
    at = left(panel.legend(tr("actual"), pixels_text(to.corner() - from.corner())));
    canvas.arrow(at, at + across, actual_ink);
    const std::size_t segments = context.scratch.path(mover).size();
    // Translators: the area that a box passes over in one tick.
    const Rect symbol = panel.legend(tr("swept box"), trn("{n} segment", "{n} segments", segments));
    canvas.fill(symbol, swept_ink.faded(0.3F));
    canvas.frame(symbol, swept_ink);
    const std::vector<Event> contacts = contacts_of(context.frame, context.scratch, mover);
    // Translators: contact normals.
    at = panel.legend(tr("normals"), normals_text(contacts)).centre();
    canvas.arrow(at + Point{0, 7}, at - Point{0, 6}, normal_ink);
    canvas.fill(panel.legend(tr("depth"), depths_text(context, contacts)), depth_ink.faded(0.8F));
    if (apart) panel.line(tr("filed apart from the grid"), ink::mist);
}

}  // namespace coop
