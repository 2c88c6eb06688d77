#include "editor/screen/viewport.hpp"

#include <utility>

#include "editor/blocks/blocks.hpp"
#include "render/allowance.hpp"
#include "render/palette.hpp"
#include "render/part_looks.hpp"

namespace coop {
namespace {

constexpr Colour route_colour = rgb(0x2fd66a), trail_colour = rgb(0xff5fb0), skill_colour = rgb(0x3fb8ff),
                 amber = rgb(0xd9820f);
constexpr std::size_t most_links = 200, most_dots = 3'000;
constexpr float least_grid_gap = 10;

void draw_dot(Canvas& canvas, Point at, float size, Colour colour) {
    canvas.sprite({{"disc"}, around(at, size + 2, size + 2), ink::outline.faded(0.6F)});
    canvas.sprite({{"disc"}, around(at, size, size), colour});
}

void draw_outline(Canvas& canvas, Rect rect, Colour colour) {
    canvas.frame(rect.grown(3), ink::outline, 4);
    canvas.frame(rect.grown(2), colour, 2);
}

void draw_grid(Canvas& canvas, const View& view, const Snapshot& snapshot) {
    if (view.size(snapshot.level.tile) < least_grid_gap) return;
    const Rect area = view.place(snapshot.level.bounds).clipped(canvas.area);
    if (area.w <= 0 || area.h <= 0) return;
    const Cell first = snapshot.cell_under(view.pick(area.corner()));
    const Cell last = snapshot.cell_under(view.pick({area.right() - 1, area.bottom() - 1}));
    const Colour colour = ink::outline.faded(0.12F);
    for (int column = first.column + 1; column <= last.column; ++column)
        canvas.fill({view.place(snapshot.box_of({0, column})).x, area.y, 1, area.h}, colour);
    for (int row = first.row + 1; row <= last.row; ++row)
        canvas.fill({area.x, view.place(snapshot.box_of({row, 0})).y, area.w, 1}, colour);
}

void draw_path(Canvas& canvas, const View& view, std::span<const Vec> path, Vec offset, Colour colour) {
    constexpr float gap = 11;
    std::optional<Point> last;
    std::size_t dots = 0;
    for (const Vec place : path) {
        const Point at = view.place(place + offset);
        if (!canvas.area.holds(at) || (last && std::hypot(at.x - last->x, at.y - last->y) < gap)) continue;
        if (++dots > most_dots) return;
        draw_dot(canvas, at, 4, colour);
        last = at;
    }
}

void draw_paths(Canvas& canvas, const View& view, const Editor& editor, const Solution* solution) {
    const Box chicken = editor.shown().level.chicken().box;
    if (solution != nullptr && solution->verdict == Verdict::Won)
        draw_path(canvas, view, solution->route, {chicken.w / 2, chicken.h / 2}, route_colour);
    draw_path(canvas, view, editor.trail, {}, trail_colour);
    for (const Path& arc : editor.skill_arcs()) {
        draw_path(canvas, view, arc, {}, skill_colour);
        canvas.frame(view.place(chicken + (arc.back() - chicken.centre())), skill_colour, 1.5F);
    }
    for (const Path& arc : editor.arcs()) draw_path(canvas, view, arc, {}, ink::white);
}

void draw_links(Canvas& canvas, const View& view, const Level& level) {
    std::size_t links = 0;
    const auto join = [&](const Thing& a, const Thing& b, Colour colour) {
        if (!view.place(hull(a.box, b.box)).overlaps(canvas.area) || ++links > most_links) return;
        canvas.line(view.place(a.box.centre()), view.place(b.box.centre()), ink::outline.faded(0.35F), 4);
        canvas.line(view.place(a.box.centre()), view.place(b.box.centre()), colour, 2);
    };
    for (const ThingId id : level.ids(Kind::Teleporter)) {
        const ThingId partner = level.partner_of(id);
        if (partner != nothing && partner > id)
            join(level.things[id], level.things[partner], key_colours[link_look(level.things[id].link)]);
    }
    // One line to each door or gate, however many tiles it has, from the first key or switch of its colour.
    for (const auto& [opener_kind, barrier_kind] : openers_and_barriers) {
        std::array<const Thing*, colour_names.size()> openers{}, last_barriers{};
        for (const ThingId id : level.ids(opener_kind) | std::views::reverse)
            openers[static_cast<std::size_t>(level.things[id].colour)] = &level.things[id];
        for (const ThingId id : level.ids(barrier_kind)) {
            const Thing& barrier = level.things[id];
            const auto colour = static_cast<std::size_t>(barrier.colour);
            const Thing* last = std::exchange(last_barriers[colour], &barrier);
            const bool adjoins_last = last != nullptr && overlaps(grown(last->box, 1), barrier.box);
            if (openers[colour] != nullptr && !adjoins_last) join(*openers[colour], barrier, key_colours[colour]);
        }
    }
}

void draw_mark(Canvas& canvas, Rect rect, Colour colour, const std::string& sign) {
    if (!rect.grown(16).overlaps(canvas.area)) return;
    canvas.frame(rect.grown(3), colour, 2.5F);
    const Point corner{rect.right() + 3, rect.y - 3};
    if (canvas.area.grown(-badge_size(canvas) / 2).holds(corner)) draw_badge(canvas, corner, colour, sign);
}

void draw_missed(Canvas& canvas, const View& view, const Level& level, const Solution& solution) {
    for (const Missed missed : solution.missed) {
        draw_mark(canvas, view.place(level.things[missed.id].box), missed.proved ? ink::barn : amber,
                  missed.proved ? "×" : "?");
    }
}

/// Coins spin out of step with each other, and one that stood still edge on would be hard to see.
int face_on_tick(const Thing& thing) { return thing.kind == Kind::Coin ? 6 * (thing.box.x / px(48) % 12 + 12) : 0; }

void draw_ghost(Canvas& canvas, const View& view, Mode mode, const Thing& thing) {
    const auto first = static_cast<std::ptrdiff_t>(canvas.commands.size());
    draw_thing(canvas, thing, view.place(thing.box), {mode, face_on_tick(thing)});
    for (Command& command : canvas.commands | std::views::drop(first)) {
        if (auto* sprite = std::get_if<Sprite>(&command)) sprite->tint = sprite->tint.faded(0.7F);
    }
}

void draw_route(Canvas& canvas, const View& view, const Thing& thing, std::span<const Vec> stops) {
    for (std::size_t n = 0; n < stops.size(); ++n) {
        const std::size_t next = (n + 1) % stops.size();
        const Rect from = view.place(thing.box + stops[n]), to = view.place(thing.box + stops[next]);
        if (n > 0) canvas.frame(from, ink::gold, 2);
        if (next == n || (next == 0 && thing.loop == 0)) continue;
        canvas.line(from.centre(), to.centre(), ink::outline.faded(0.6F), 4);
        canvas.line(from.centre(), to.centre(), ink::gold, 2);
    }
}

void light_linked_things(Canvas& canvas, const View& view, const Editor& editor) {
    Allowance allowance(canvas);
    for (const Thing* thing : things_linked_to(editor.shown(), editor.selection)) {
        const Rect rect = view.place(thing->box);
        if (!rect.overlaps(canvas.area) || !allowance.draws_in_full(rect, ink::white)) continue;
        const Colour colour = key_colours[static_cast<std::size_t>(thing->colour)];
        canvas.fill(rect.grown(8), colour.faded(0.45F), 8);
        draw_outline(canvas, rect, ink::white);
    }
}

void draw_block(Canvas& canvas, const View& view, const Snapshot& snapshot, const Block& block, Vec by) {
    Allowance allowance(canvas);
    for (const Cell cell : by != Vec{} ? std::span<const Cell>(block.cells) : std::span<const Cell>{}) {
        const Box tile = snapshot.box_of(cell) + by;
        const Brush* brush = view.place(tile).overlaps(canvas.area) ? snapshot.brush(snapshot.map.at(cell)) : nullptr;
        if (brush == nullptr) continue;
        if (allowance.is_spent()) break;
        Thing thing = brush->thing;
        thing.box = thing.box + tile.corner();
        draw_ghost(canvas, view, snapshot.level.mode, thing);
    }
    const Rect rect = view.place(box_of(snapshot, block) + by).clipped(canvas.area.grown(8));
    if (rect.w <= 0 || rect.h <= 0) return;
    canvas.fill(rect, ink::gold.faded(0.2F));
    draw_outline(canvas, rect, ink::gold);
}

/// The rest of a thing's row, the fan that it emits, and each of its attacks on the chicken's start.
void draw_parts(Canvas& canvas, const View& view, const Snapshot& snapshot, const Thing& thing, Vec moved_by) {
    const Level& level = snapshot.level;
    const std::vector<const Thing*> row = snapshot.row_from(thing.source);
    for (const Thing* other : std::span(row).first(row.size() > 1 ? std::min(row.size(), most_links) : 0))
        canvas.frame(view.place(other->box + moved_by).grown(2), ink::gold, 1);
    const Vec mark = level.start.centre();
    if (const Emitter& emitter = level.emitter(thing.emit); thing.emit != 0) {
        draw_fan(canvas, view, level, emitter, thing.box, emitter.every > 0 && has(thing.kind, Solid),
                 mark - thing.box.centre(), skill_colour);
    }
    const std::vector<Attack>& attacks = level.attacks_of(thing);
    if (attacks.empty()) return;
    const std::vector<Obstacle> solids = solids_in(level, nullptr, grown(view.covering(canvas.area), px(400)));
    for (const Attack& attack : std::span(attacks).first(std::min<std::size_t>(attacks.size(), 6)))
        draw_attack(canvas, view, level, thing, attack, thing.box, mark, solids, trail_colour.faded(0.8F));
}

void draw_selection(Canvas& canvas, const View& view, const Editor& editor) {
    const Vec by = editor.moved_by();
    if (editor.selection.block) draw_block(canvas, view, editor.shown(), *editor.selection.block, by);
    Allowance allowance(canvas);
    for (const Thing* old : things_of(editor.shown(), editor.selection)) {
        Thing thing = editor.reshaped(*old);
        thing.box = thing.box + by;
        if (!allowance.draws_in_full(view.place(thing.box), ink::gold)) continue;
        if (has(thing.kind, Routed)) draw_route(canvas, view, thing, editor.rerouted(*old));
        if (editor.selection.entries.size() <= 10) draw_parts(canvas, view, editor.shown(), thing, by);
        if (!view.place(thing.box).overlaps(canvas.area)) continue;
        if (thing.box != old->box) draw_ghost(canvas, view, editor.shown().level.mode, thing);
        draw_outline(canvas, view.place(thing.box), ink::gold);
    }
}

void draw_handles(Canvas& canvas, const Editor& editor) {
    const std::vector<Handle> all = editor.handles();
    const Handle* pointed = editor.handle_under_pointer(all);
    for (const Handle& handle : all) {
        const Colour face = &handle == pointed ? ink::gold : ink::cream;
        const float size = handle.type == Handle::Corner ? 10
                           : handle.type == Handle::Stop ? badge_size(canvas) + 4
                                                         : 22;
        canvas.fill(around(handle.at, size, size), ink::outline, size * 0.35F);
        canvas.fill(around(handle.at, size - 4, size - 4), face, size * 0.35F - 2);
        if (handle.type == Handle::Stop && canvas.area.grown(-size / 2).holds(handle.at))
            canvas.text(std::to_string(handle.stop), handle.at, canvas.size_of(TextStyle::SmallPrint), ink::outline,
                        Align::Centre);
        const bool adds = handle.type == Handle::Grow || handle.type == Handle::NewStop;
        if (adds || handle.type == Handle::Shrink) canvas.fill(around(handle.at, 10, 2), ink::outline);
        if (adds) canvas.fill(around(handle.at, 2, 10), ink::outline);
    }
}

/// Draws a preview of what pressing or releasing the mouse button would do.
void draw_cursor(Canvas& canvas, const View& view, const Editor& editor) {
    const Snapshot& snapshot = editor.shown();
    const Drag& drag = editor.drag();
    const Vec at = editor.under_pointer();
    const Box tile = snapshot.box_of(snapshot.cell_under(at));
    if (drag.type == Drag::Rectangle || drag.type == Drag::Marquee) {
        const Box box = drag.type == Drag::Rectangle ? hull(tile, snapshot.box_of(snapshot.cell_under(drag.from)))
                                                     : hull(unit_box(at), unit_box(drag.from));
        const bool erases = drag.type == Drag::Rectangle && drag.symbol == empty_tile;
        canvas.fill(view.place(box), (erases ? ink::barn : ink::gold).faded(0.35F));
        return draw_outline(canvas, view.place(box), ink::white);
    }
    if (!canvas.area.holds(editor.pointer()) || editor.tool == Tool::Select || editor.tool == Tool::Pan ||
        drag.type == Drag::Pan)
        return;
    const bool placing = editor.tool == Tool::Place;
    if (!placing && !overlaps(tile, snapshot.level.bounds)) return;
    const Brush* brush = snapshot.brush(editor.brush);
    if (brush != nullptr && drag.type == Drag::None && editor.tool != Tool::Erase && editor.tool != Tool::Pick) {
        Thing thing = brush->thing;
        thing.box = thing.box + (placing ? editor.placing_offset(*brush) : tile.corner());
        draw_ghost(canvas, view, snapshot.level.mode, thing);
    }
    if (!placing) draw_outline(canvas, view.place(tile).grown(-2), editor.tool == Tool::Erase ? ink::barn : ink::white);
}

}  // namespace

Colour colour_of(Severity severity) { return severity == Severity::Error ? ink::barn : amber; }

float badge_size(const Canvas& canvas) { return line_spacing * canvas.size_of(TextStyle::SmallPrint); }

void draw_badge(Canvas& canvas, Point centre, Colour colour, const std::string& sign) {
    const float size = badge_size(canvas);
    canvas.fill(around(centre, size, size), colour, size / 2);
    canvas.text(sign, centre, canvas.size_of(TextStyle::SmallPrint), ink::white, Align::Centre);
}

std::optional<Box> place_of(const Snapshot& snapshot, const Diagnostic& diagnostic) {
    if (!snapshot.parses()) return std::nullopt;
    if (const Thing* thing = snapshot.thing_from(diagnostic.source)) return thing->box;
    if (const auto cell = snapshot.cell_from(diagnostic.source)) return snapshot.box_of(*cell);
    // Otherwise the diagnostic may point at one key inside an entry of `things`.
    const std::span<const Node> entries = snapshot.entries();
    const auto next = std::ranges::upper_bound(entries, diagnostic.source, {}, &Node::source);
    if (next == entries.begin()) return std::nullopt;
    const Node& entry = *(next - 1);
    const Thing* thing = snapshot.thing_from(entry.source);
    const bool within = !entry.children.empty() && diagnostic.source <= entry.children.back().source;
    return thing != nullptr && within ? std::optional(thing->box) : std::nullopt;
}

void draw_viewport(Canvas& canvas, const Editor& editor, const Solution* solution) {
    const Snapshot& snapshot = editor.shown();
    const Level& level = snapshot.level;
    const View view = editor.view.snapped(canvas.density);
    const Rect whole_area = std::exchange(canvas.area, editor.viewport);
    canvas.clip(canvas.area);
    snapshot.scenery->draw(canvas, view, {level, snapshot.state, snapshot.state}, 0, [&](ThingId id, Pose& pose) {
        pose.tick = face_on_tick(level.things[id]);
        if (level.things[id].source.line == 0) pose.tint.a = 0;
    });
    draw_grid(canvas, view, snapshot);
    draw_links(canvas, view, level);
    if (solution != nullptr) draw_missed(canvas, view, level, *solution);
    if (editor.shows_paths) draw_paths(canvas, view, editor, solution);
    for (const Diagnostic& diagnostic : snapshot.diagnostics) {
        if (const auto box = place_of(snapshot, diagnostic))
            draw_mark(canvas, view.place(*box), colour_of(diagnostic.severity), "!");
    }
    light_linked_things(canvas, view, editor);
    draw_selection(canvas, view, editor);
    draw_cursor(canvas, view, editor);
    draw_handles(canvas, editor);
    canvas.area = whole_area;
    canvas.clip(whole_area);
}

}  // namespace coop
