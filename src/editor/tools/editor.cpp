#include "editor/tools/editor.hpp"

#include <algorithm>
#include <utility>

#include "editor/blocks/blocks.hpp"
#include "editor/blocks/clip.hpp"
#include "editor/tools/tiles.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

constexpr float handle_reach = 9, least_drag = 4;

Box spanning(Vec a, Vec b) { return hull(unit_box(a), unit_box(b)); }

/// Adds a + and a - handle at each side of `level`, near the middle of the side's visible part.
void add_edge_handles(Rect level, Rect viewport, std::vector<Handle>& handles) {
    const Point middle = level.clipped(viewport).centre();
    const Rect out = level.grown(14);
    const std::array<std::pair<Facing, Point>, 4> places{{{Up, {middle.x, out.y}},
                                                          {Right, {out.right(), middle.y}},
                                                          {Down, {middle.x, out.bottom()}},
                                                          {Left, {out.x, middle.y}}}};
    for (const auto& [side, place] : places) {
        const Point apart = axis_of(side) == Axis::Y ? Point{13, 0} : Point{0, 13};
        handles.push_back({Handle::Grow, place - apart, side});
        handles.push_back({Handle::Shrink, place + apart, side});
    }
}

/// Adds a handle on each stop of a route, and ones that add a stop: in the middle of each leg and beyond the last.
void add_route_handles(const View& view, const Thing& thing, std::span<const Vec> stops, std::vector<Handle>& handles) {
    constexpr float shortest_leg = 48, past_the_end = 22;
    const auto place = [&](std::size_t stop) { return view.place(thing.box.centre() + stops[stop]); };
    for (std::size_t n = 1; n < stops.size(); ++n) handles.push_back({.type = Handle::Stop, .at = place(n), .stop = n});

    const Rect body = view.place(thing.box);
    Point onwards{1, 0};
    for (std::size_t n = 1; n < stops.size(); ++n) {
        const Point leg = place(n) - place(n - 1), middle = place(n) - leg * 0.5F;
        const float size = std::hypot(leg.x, leg.y);
        if (size > 0) onwards = leg * (1 / size);
        // The thing itself must stay free to be dragged.
        if (size >= shortest_leg && !body.grown(handle_reach).holds(middle))
            handles.push_back({.type = Handle::NewStop, .at = middle, .stop = n});
    }
    const Point beyond{onwards.x * (body.w / 2 + past_the_end), onwards.y * (body.h / 2 + past_the_end)};
    handles.push_back({.type = Handle::NewStop, .at = place(stops.size() - 1) + beyond, .stop = stops.size()});
}

/// There are only a few zoom steps, because sprites are rasterised again for each size.
constexpr std::array zooms{1 / 32.F, 1 / 16.F, 0.125F, 0.25F, 0.375F, 0.5F, 0.625F, 0.75F, 1.F, 1.5F, 2.F, 3.F, 4.F};

constexpr float room_for_handles = 26;

}  // namespace

Editor::Editor(std::string bytes, std::string file_name) : document(std::move(bytes), std::move(file_name)) {
    choose_first_view();
}

void Editor::choose_first_view() {
    show_all();
    if (view.zoom < 0.5F && shown().parses()) {
        view.zoom = 0.75F;
        look_at(shown().level.chicken().box);
    }
    first_view_ = view;
}

void Editor::refit(Rect new_viewport) {
    const Rect old = std::exchange(viewport, new_viewport);
    const bool is_unmoved =
        view.zoom == first_view_.zoom && view.origin.x == first_view_.origin.x && view.origin.y == first_view_.origin.y;
    is_unmoved ? choose_first_view() : pan(old.centre() - viewport.centre());
}

void Editor::press(Point at, bool other, bool adding, bool only_free) {
    if (drag_.type != Drag::None || !shown().parses()) return;
    pointer_ = at;
    const std::vector<Handle> all = handles();
    const Handle* handle = handle_under_pointer(all);
    if (handle != nullptr && !other) {
        take_handle(*handle);
    } else if (handle != nullptr && handle->type == Handle::Stop) {
        edit_route(document, selection, {RouteEdit::Remove, handle->stop});
    } else {
        use_tool(other, adding, only_free);
    }
    if (drag_.type == Drag::None) document.end_step();
}

void Editor::take_handle(const Handle& handle) {
    if (handle.type != Handle::Grow && handle.type != Handle::Shrink) {
        const Drag::Type type = handle.type == Handle::Corner ? Drag::Reshape : Drag::Route;
        drag_ = {.type = type, .from = under_pointer(), .handle = handle};
        return;
    }
    resize_level(handle.side, handle.type == Handle::Grow);
}

void Editor::resize_level(Facing side, bool grow) {
    selection = {};
    resize_map(document, side, grow);
    document.end_step();
    // That edge stays where it is on the screen, so that the handle can be clicked again.
    const double change = (grow ? 1 : -1) * document.snapshot().tile;
    if (sign_of(side) > 0) (axis_of(side) == Axis::X ? view.origin.x : view.origin.y) += change;
    if (sign_of(side) < 0) trail.clear();
}

void Editor::use_tool(bool other, bool adding, bool only_free) {
    const Vec at = under_pointer();
    const char32_t symbol = other || tool == Tool::Erase ? empty_tile : brush;
    if (tool == Tool::Select && !other) return begin_selecting(adding, only_free);
    if (tool == Tool::Pan && !other) return begin_pan(pointer_);
    if (tool == Tool::Pick && !other) return pick();
    if (symbol != empty_tile && shown().brush(symbol) == nullptr)
        throw Refusal(tr("Choose something from the palette."));
    selection = {};
    if (tool == Tool::Fill) {
        paint(document, cells_like(document.map(), shown().cell_under(at), shown().extent()), symbol);
    } else if (tool == Tool::Rectangle) {
        drag_ = {Drag::Rectangle, at, symbol};
    } else if (tool == Tool::Place && !other) {
        const Brush chosen = *shown().brush(brush);
        Clipping clip{.things = {{chosen.fields, chosen.thing}}};
        if (chosen.thing.kind == Kind::Teleporter) free_links(clip, document.snapshot().level);
        selection = place(document, clip.things, placing_offset(chosen));
    } else {
        drag_ = {Drag::Stroke, at, symbol};
        continue_stroke(at);
    }
}

void Editor::continue_stroke(Vec from) {
    const Vec to = under_pointer();
    const auto free_thing_in = [&](const Snapshot& snapshot) {
        const Thing* thing = snapshot.thing_under(to);
        return thing != nullptr ? snapshot.entry_of(*thing) : std::nullopt;
    };
    // `shown()` may be out of date, so it is only a quick first test before waiting for the present snapshot.
    if (drag_.symbol == empty_tile && free_thing_in(shown())) {
        if (const auto entry = free_thing_in(document.snapshot())) return remove(document, {{*entry}});
    }
    const std::vector<Cell> cells = cells_along(shown().cell_under(from), shown().cell_under(to));
    const Brush* chosen = shown().brush(drag_.symbol);
    if (chosen == nullptr || chosen->thing.kind != Kind::Teleporter) return paint(document, cells, drag_.symbol);
    for (const Cell cell : cells) paint_teleporter(document, cell, drag_.symbol);
}

void Editor::pick() {
    const Snapshot& now = document.snapshot();
    const Thing* thing = now.thing_under(under_pointer());
    char32_t symbol = now.map.at(now.cell_under(under_pointer()));
    if (thing != nullptr && now.entry_of(*thing)) {
        const auto like = std::ranges::find(now.brushes, thing->kind, [](const Brush& b) { return b.thing.kind; });
        if (like != now.brushes.end()) symbol = like->symbol;
    }
    if (now.brush(symbol) == nullptr) return;
    brush = symbol;
    tool = Tool::Paint;
}

void Editor::begin_pan(Point at) {
    if (drag_.type != Drag::None) return;
    pointer_ = at;
    drag_ = {Drag::Pan};
}

void Editor::point(Point at) {
    const Point before = std::exchange(pointer_, at);
    if (drag_.type == Drag::Pan) pan(before - at);
    if (drag_.type == Drag::Stroke && at != before && viewport.holds(at))
        continue_stroke(std::exchange(drag_.from, under_pointer()));
}

void Editor::release() {
    finish(drag_);
    drag_ = {};
    document.end_step();
}

void Editor::finish(const Drag& drag) {
    if (drag.type == Drag::Rectangle) {
        const Cell from = shown().cell_under(drag.from), to = shown().cell_under(under_pointer());
        paint(document, cells_between(from, to, shown().extent()), drag.symbol);
    }
    if (drag.type == Drag::Marquee) select_within(spanning(drag.from, under_pointer()), drag.only_free);
    if (drag.type == Drag::Move && moved_by() != Vec{}) move_selected(moved_by());
    if (drag.type != Drag::Reshape && drag.type != Drag::Route) return;
    for (const Thing* old : things_of(document.snapshot(), selection)) {
        if (const std::optional<RouteEdit> edit = route_edit(*old)) return edit_route(document, selection, *edit);
        if (const Box box = reshaped(*old).box; box != old->box) return resize(document, selection.entries[0], box);
    }
}

void Editor::cancel() {
    drag_ = {};
    document.cancel_step();
}

void Editor::undo() {
    drag_ = {};
    selection = {};
    document.undo();
}

void Editor::redo() {
    drag_ = {};
    selection = {};
    document.redo();
}

void Editor::replace(std::string bytes) {
    const bool was_blank = !shown().parses();
    drag_ = {};
    selection = {};
    document.end_step();
    document.replace(std::move(bytes));
    document.end_step();
    document.snapshot();
    if (was_blank) show_all();
}

void Editor::change_snap() { snaps_per_tile_ = snaps_per_tile_ == 4 ? 0 : std::max(1, 2 * snaps_per_tile_); }

Fixed Editor::snap() const { return snaps_per_tile_ == 0 ? pixel : std::max(1, shown().level.tile / snaps_per_tile_); }

Vec Editor::snapped(Vec v) const {
    const auto nearest = [step = snap()](Fixed at) { return static_cast<Fixed>(std::lround(1.0 * at / step)) * step; };
    return {nearest(v.x), nearest(v.y)};
}

Vec Editor::moved_by() const {
    const Vec by = under_pointer() - drag_.from;
    if (drag_.type != Drag::Move || view.size(length(by)) < least_drag) return {};
    if (selection.block) return shown().box_of(shift_within(shown(), *selection.block, by)).corner();
    if (!selection.tile) return snapped(by);
    const Box tile = shown().box_of(*selection.tile);
    return shown().box_of(shown().cell_under(tile.centre() + by)).corner() - tile.corner();
}

Thing Editor::reshaped(Thing thing) const {
    const Vec at = under_pointer();
    if (drag_.type != Drag::Reshape || view.size(length(at - drag_.from)) < least_drag) return thing;
    const Box box = thing.box;
    // An edge that has hardly been dragged stays, even if it is off the snapping grid.
    const auto dragged = [&](Axis axis, bool low) {
        const Fixed edge = low ? box.low(axis) : box.high(axis), by = (at - drag_.from)[axis];
        if (view.size(std::abs(by)) < least_drag) return std::pair(box.low(axis), box.high(axis));
        const Fixed to = snapped(along(axis, edge + by))[axis];
        return low ? std::pair(std::min(to, box.high(axis) - pixel), box.high(axis))
                   : std::pair(box.low(axis), std::max(to, box.low(axis) + pixel));
    };
    const auto [left, right] = dragged(Axis::X, drag_.handle.left);
    const auto [top, bottom] = dragged(Axis::Y, drag_.handle.top);
    thing.box = from_edges(left, top, right, bottom);
    return thing;
}

std::optional<RouteEdit> Editor::route_edit(const Thing& thing) const {
    if (drag_.type != Drag::Route) return std::nullopt;
    const Vec at = under_pointer();
    const bool is_new = drag_.handle.type == Handle::NewStop;
    if (!is_new && view.size(length(at - drag_.from)) < least_drag) return std::nullopt;
    return RouteEdit{is_new ? RouteEdit::Insert : RouteEdit::Move, drag_.handle.stop, snapped(at - thing.box.centre())};
}

std::vector<Vec> Editor::rerouted(const Thing& thing) const {
    const std::vector<Vec> stops = stops_of(shown().level, thing);
    const std::optional<RouteEdit> edit = route_edit(thing);
    return edit ? edited(stops, *edit) : stops;
}

Vec Editor::placing_offset(const Brush& chosen) const {
    const Fixed half = shown().level.tile / 2;
    return snapped(under_pointer() - (snaps_per_tile_ == 0 ? chosen.thing.box.centre() : Vec{half, half}));
}

std::vector<Handle> Editor::handles() const {
    std::vector<Handle> all;
    if (!shown().parses()) return all;
    const std::vector<const Thing*> things = things_of(shown(), selection);
    if (things.size() == 1 && !selection.block && tool == Tool::Select && moved_by() == Vec{}) {
        const Thing thing = reshaped(*things[0]);
        if (has(thing.kind, Routed)) add_route_handles(view, thing, rerouted(thing), all);
        const Rect r = view.place(thing.box).grown(5);
        for (int corner = 0; corner < 4 && selection.entries.size() == 1; ++corner) {
            const bool left = corner % 2 == 0, top = corner < 2;
            all.push_back({Handle::Corner, {left ? r.x : r.right(), top ? r.y : r.bottom()}, Up, left, top});
        }
    }
    if (!by_touch) add_edge_handles(view.place(shown().level.bounds), viewport, all);
    return all;
}

const Handle* Editor::handle_under_pointer(const std::vector<Handle>& all) const {
    const auto found = std::ranges::find_if(all, [&](const Handle& handle) {
        if (by_touch) {
            // A corner's reach lies outside the thing, which must stay free to be dragged.
            const float out = handle.type == Handle::Corner ? least_target / 2 - handle_reach : 0;
            const Point centre = handle.at + Point{handle.left ? -out : out, handle.top ? -out : out};
            return around(centre, least_target, least_target).holds(pointer_);
        }
        const float size = 2 * handle_reach + (handle.type == Handle::Corner ? -4.F : 4.F);
        return around(handle.at, size, size).holds(pointer_);
    });
    return found != all.end() ? &*found : nullptr;
}

bool Editor::update() {
    const bool changed = document.catch_up();
    std::optional<Vec> from;
    if (shown().parses() && viewport.holds(pointer_) && drag_.type == Drag::None) {
        const Thing* thing = shown().thing_under(under_pointer());
        from = thing != nullptr && thing->kind == Kind::Spring
                   ? thing->box.centre()
                   : shown().box_of(shown().cell_under(under_pointer())).centre();
    }
    if (std::exchange(arcs_from_, from) == from && !changed) return false;
    arcs_ = from ? arcs_at(shown().level, *from) : std::vector<Path>{};
    skill_arcs_ = from ? skill_arcs_at(shown().level, *from) : std::vector<Path>{};
    return true;
}

void Editor::pan(Point by) {
    const auto within_limits = [](double at) { return std::clamp(at, -1.1e6, 1.1e6); };
    view.origin = {within_limits(view.origin.x + by.x / view.zoom), within_limits(view.origin.y + by.y / view.zoom)};
}

void Editor::zoom(int steps, Point pivot) {
    const auto step = std::ranges::lower_bound(zooms, view.zoom) - zooms.begin() + steps;
    view = view.zoomed(zooms[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(step, 0, zooms.size() - 1))], pivot);
}

void Editor::show_all() {
    const Box bounds = shown().level.bounds;
    const auto too_close = std::ranges::upper_bound(zooms, whole_view(bounds, viewport.grown(-room_for_handles)).zoom);
    view = centred_view(in_pixels(bounds.centre()), too_close == zooms.begin() ? zooms[0] : *(too_close - 1), viewport);
}

// Centres the view on `box`, then slides it back to show as little as possible outside the level.
void Editor::look_at(Box box) {
    const Box window = View{{}, view.zoom}.covering(viewport.grown(-room_for_handles));
    const Box all = hull(shown().level.bounds, box);
    const Box seen = kept_within(centred_on(window, box), hull(all, centred_on(window, all)));
    view = centred_view(in_pixels(seen.centre()), view.zoom, viewport);
}

void Editor::begin_selecting(bool adding, bool only_free) {
    const Snapshot& now = document.snapshot();
    const Vec at = under_pointer();
    const Thing* thing = now.thing_under(at);
    if (thing == nullptr) thing = now.thing_in(now.cell_under(at));
    const Selection clicked = thing != nullptr ? selection_of(now, *thing) : Selection{};
    std::vector<std::size_t>& entries = selection.entries;
    const bool is_free = !clicked.entries.empty();
    const bool is_selected = is_free && std::ranges::binary_search(entries, clicked.entries[0]);
    drag_ = {.type = Drag::Move, .from = at, .only_free = only_free};
    if (only_free || (adding && !is_free)) {
        drag_.type = Drag::Marquee;
        selection = {adding ? entries : std::vector<std::size_t>{}};
    } else if (adding) {
        selection.tile.reset();
        if (is_selected) std::erase(entries, clicked.entries[0]);
        if (!is_selected) entries.insert(std::ranges::lower_bound(entries, clicked.entries[0]), clicked.entries[0]);
    } else if (!is_selected && !(selection.block && overlaps(box_of(now, *selection.block), unit_box(at)))) {
        selection = clicked;
        if (thing == nullptr) drag_.type = Drag::Marquee;
    }
}

void Editor::select_within(Box area, bool only_free) {
    const Snapshot& now = document.snapshot();
    const std::vector<std::size_t> before = std::exchange(selection, {}).entries;
    if (!only_free)
        selection.block =
            block_between(now, now.cell_under(area.corner()), now.cell_under({area.right() - 1, area.bottom() - 1}));
    for (std::size_t entry = 0; entry < now.entries().size(); ++entry) {
        const Thing* thing = now.thing_of(entry);
        if (std::ranges::binary_search(before, entry) || (thing != nullptr && overlaps(thing->box, area)))
            selection.entries.push_back(entry);
    }
}

void Editor::select_all() {
    if (!document.snapshot().parses()) return;
    tool = Tool::Select;
    select_within(grown({}, 2 * max_coordinate), false);
}

std::optional<std::string> Editor::copy() {
    if (selection.empty()) return std::nullopt;
    return text_of(clip_of(document.snapshot(), selection));
}

void Editor::paste(std::string_view text) {
    if (!document.snapshot().parses()) return;
    Clipping clip = read_clip(text, document.snapshot());
    const Vec target = view.pick(viewport.holds(pointer_) ? pointer_ : viewport.centre());
    if (clip.tiles.empty()) {
        Box all = clip.things[0].thing.box;
        for (const Copy& copy : clip.things) all = hull(all, copy.thing.box);
        free_links(clip, document.snapshot().level);
        selection = place(document, clip.things, snapped(target - all.centre()));
    } else {
        selection = paste_block(document, std::move(clip), target);
    }
    tool = Tool::Select;
    document.end_step();
}

void Editor::flip_selected(Axis axis) {
    if (selection.empty()) return;
    flip(document, selection, axis);
    document.end_step();
}

void Editor::remove_selected() {
    const Selection old = std::exchange(selection, {});
    remove(document, old);
    if (old.block) remove_block(document, *old.block);
    document.end_step();
}

void Editor::move_selected(Vec by) {
    if (!selection.block) return move(document, selection, by);
    move_block(document, selection, shift_within(document.snapshot(), *selection.block, by));
}

void Editor::nudge(Facing way) {
    const bool by_tiles = selection.tile || selection.block;
    move_selected(along(axis_of(way), sign_of(way) * (by_tiles ? shown().level.tile : snap())));
    document.end_step();
}

}  // namespace coop
