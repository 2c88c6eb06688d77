#include "lab/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "lab/costs.hpp"
#include "lab/inspector.hpp"
#include "lab/part_tags.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

constexpr int linger_ticks = ticks_per_second / 4;
constexpr float contact_gap = 3, contact_width = 2;
constexpr Colour searched = rgb(0xffffff);

struct Role {
    std::string_view name;
    Colour colour;
};

// They differ in lightness as well as hue, for colour-blind eyes, and none is near the cyan of a contact.
constexpr Role player_role{translatable_in("the colour of a hitbox", "chicken, egg"), rgb(0xffffff)},
    solid_role{translatable_in("the colour of a hitbox", "solid"), rgb(0x8a8cff)};
constexpr Role bouncy_role{translatable_in("the colour of a hitbox", "bouncy or one-way"), rgb(0x009e73)},
    hurts_role{translatable_in("the colour of a hitbox", "hurts"), rgb(0xff6a1a)};
constexpr Role pickup_role{translatable_in("the colour of a hitbox", "pickup"), rgb(0xf0e442)},
    trigger_role{translatable_in("the colour of a hitbox", "trigger"), rgb(0xe08fbf)};
constexpr std::array roles{player_role, solid_role, bouncy_role, hurts_role, pickup_role, trigger_role};

Role role_of(Kind kind) {
    if (kind == Kind::Chicken || kind == Kind::Egg) return player_role;
    if (has(kind, Bouncy | OneWay)) return bouncy_role;
    if (has(kind, Solid)) return solid_role;
    if (has(kind, Hurts)) return hurts_role;
    return has(kind, Pickup) ? pickup_role : trigger_role;
}

void draw_grid(const OverlayContext& context, bool with_counts) {
    Canvas& canvas = context.canvas;
    const Fixed cell = context.scratch.grid.cell();
    const float size = context.view.size(cell);
    for (const Player& player : context.frame.now.players) {
        const Rect cells = place_cells(context, cells_under(context.scratch.boxes[player.id], cell));
        canvas.fill(cells, searched.faded(0.3F));
        canvas.frame(cells, searched, 1);
    }
    draw_cell_lines(context, cell, ink::white.faded(size < 28 ? 0.2F : 0.45F));
    const float print = canvas.size_of(TextStyle::SmallPrint);
    if (size < 2.15F * print || !with_counts) return;

    for (const auto [rect, boxes] : occupied_cells(context)) {
        const std::string text = std::to_string(boxes);
        const Rect plate{rect.x + 1, rect.y + 1, 8 + 0.62F * print * static_cast<float>(text.size()), print + 4};
        if (!canvas.area.holds(plate.corner()) || !canvas.area.holds({plate.right(), plate.bottom()})) continue;
        canvas.fill(plate, ink::night.faded(0.75F));
        canvas.text(text, {plate.x + 4, plate.centre().y}, print, ink::white);
    }
}

}  // namespace

void draw_routes(const OverlayContext& context) {
    const Level& level = context.frame.level;
    std::size_t marks = 0;
    for (ThingId id = 0; id < level.movers_end; ++id) {
        if (period_of(level, id) == 1 || !is_live(context.frame.now, id)) continue;
        if (marks >= most_marks && id != context.subject) continue;
        const Thing& thing = level.thing(id);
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
    if (level.count(Kind::Switch) == 0) return;
    // A gate of many tiles gets one line, to its middle.
    std::array<std::vector<Box>, colour_names.size()> gates;
    for (const ThingId id : level.ids(Kind::Gate)) {
        const Thing& gate = level.thing(id);
        std::vector<Box>& groups = gates[static_cast<std::size_t>(gate.colour)];
        if (groups.size() == most_marks) continue;
        const auto joined = std::ranges::find_if(groups, [&](Box box) { return overlaps(grown(box, 1), gate.box); });
        if (joined != groups.end()) {
            *joined = hull(*joined, gate.box);
        } else {
            groups.push_back(gate.box);
        }
    }
    // Switches that are out of view would fill the screen with lines, so they show only where none in view will do.
    const Box visible = context.visible();
    std::array<bool, colour_names.size()> has_switch_in_view{};
    for (const ThingId id : level.ids(Kind::Switch)) {
        const Thing& thing = level.thing(id);
        if (overlaps(thing.box, visible)) has_switch_in_view[static_cast<std::size_t>(thing.colour)] = true;
    }
    std::size_t marks = 0;
    for (const ThingId id : level.ids(Kind::Switch)) {
        const Thing& thing = level.thing(id);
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
    const bool dashed = absent.size() <= most_marks;
    PaintBudget budget(context.canvas);
    for (const ThingId id : absent) {
        const Rect rect = context.frame.place(context.view, id);
        if (!budget.affords_frame(rect, dashed ? 30 : 1)) continue;
        if (dashed) {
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
        if (is_conditional(frame.level.thing(thing.id)) && is_away(frame.now, thing.id))
            continue;  // See part_tags.hpp.
        // Translators: a tag on a solid that cannot come back yet.
        draw_tag(context.canvas, waits ? tr("waits") : std::to_string(thing.timer), {rect.centre().x, rect.y},
                 ink::white);
    }
}

void Overlay::listen(const State& state, std::span<const Event> events) {
    std::erase_if(contacts_, [&](const Contact& contact) {
        return state.tick - contact.tick >= linger_ticks || contact.tick > state.tick;
    });
    std::size_t heard = 0;
    for (const Event& event : events) {
        const bool met = event.what == Happened::Blocked || event.what == Happened::Overlapped ||
                         event.what == Happened::PushedOut || event.what == Happened::Opened ||
                         event.what == Happened::Nudged;
        if (!met || event.thing == nothing) continue;
        if (++heard > most_marks) break;
        std::erase_if(contacts_, [&](const Contact& contact) {
            return contact.id == event.thing && contact.chicken == event.player;
        });
        contacts_.push_back({event.thing, event.player, event.box, state.tick});
        if (contacts_.size() > most_marks) contacts_.erase(contacts_.begin());
    }
}

void Overlay::draw_contacts(Canvas& canvas, const View& view, const Frame& frame) const {
    const auto outline = [&](Rect box) {
        canvas.frame(box.grown(contact_gap + contact_width), ink::contact, contact_width);
    };
    for (const Player& player : frame.now.players) {
        if (std::ranges::count(contacts_, player.id, &Contact::chicken) > 0) outline(frame.place(view, player.id));
    }
    for (const Contact& contact : contacts_) {
        const bool follows = frame.level.has(contact.id, Moves) && is_live(frame.now, contact.id);
        outline(follows ? frame.place(view, contact.id) : view.place(contact.box));
    }
}

void Overlay::draw(const OverlayContext& context, bool with_counts) const {
    const Frame& frame = context.frame;
    draw_routes(context);
    draw_switch_links(context);
    draw_absent_solids(context, solid_role.colour);
    PaintBudget budget(context.canvas);
    std::vector<ThingId> seen;
    for (const ThingId id : live_in(frame, context.scratch, grown(context.visible(), px(32)))) {
        if (budget.affords_frame(frame.place(context.view, id))) seen.push_back(id);
    }
    std::ranges::reverse(seen);  // Movers go on top.
    for (const ThingId id : seen) {
        const Kind kind = frame.level.kind_of(id);
        const Rect rect = frame.place(context.view, id);
        const bool harmless = kind == Kind::Ball && frame.level.thing(id).harmless != 0;
        context.canvas.frame(rect, (harmless ? bouncy_role : role_of(kind)).colour,
                             kind == Kind::Wall || harmless ? 1 : 2);
    }
    if (context.has_grid()) draw_grid(context, with_counts);
    draw_contacts(context.canvas, context.view, frame);
    draw_timers(context);
    draw_part_tags(context);
}

void write_stats(const OverlayContext& context, Panel& panel, float fps, bool brief) {
    const auto has_any = [&](unsigned trait) {
        return std::ranges::any_of(context.frame.level.kinds_present, [&](Kind kind) { return has(kind, trait); });
    };
    const std::uint64_t live = count_live(context.frame.level, context.frame.now);
    // Both figures are of the boxes that the tick began with, though it may have taken some of them.
    const std::uint64_t boxes = context.has_tick() ? context.scratch.in_grid : live,
                        every_pair = boxes * (boxes - 1) / 2;
    const bool repeats = context.has_tick() && context.scratch.checks > every_pair;
    const bool by_grid = context.scratch.broadphase != Broadphase::AllPairs;
    panel.labelled(tr("frames a second"), fps > 0 ? fmt::format("{:.0f}", fps) : "-");
    // Translators: those that take part in collisions.
    panel.labelled(tr("live things"), count_text(live));
    // Translators: tests of two boxes for overlap, in this tick.
    panel.labelled(by_grid ? tr("checks") : tr("checks, no grid"), checks_text(context));
    panel.labelled(tr("all pairs"), count_text(every_pair));
    if (repeats) panel.line(repeated_checks_text(), ink::mist);
    if (!brief) {
        panel.take(0.3F);
        for (const Role& role : roles)
            panel.canvas.frame(panel.legend(tr_in("the colour of a hitbox", role.name)), role.colour, 2);
        if (has_any(Reappears))
            draw_dashed_frame(panel.canvas, panel.legend(tr("solid, but not live")), solid_role.colour);
        if (has_any(Routed))
            panel.canvas.frame(around(panel.legend(tr("stop on a route")).centre(), 7, 7), route_ink, 1);
        panel.canvas.frame(panel.legend(tr("met by the chicken")), ink::contact, 2);
        // Translators: "it" is the chicken.
        panel.canvas.fill(panel.legend(tr("cells searched for it")), searched.faded(0.4F));
        panel.take(0.3F);
    }
}

}  // namespace coop
