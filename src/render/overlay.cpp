#include "render/overlay.hpp"

#include <fmt/core.h>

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
constexpr std::array<Role, 6> roles{{{"chicken, egg", rgb(0xffffff)},
                                     {"solid", rgb(0x8a8cff)},
                                     {"bouncy or one-way", rgb(0x009e73)},
                                     {"hurts", rgb(0xff6a1a)},
                                     {"pickup", rgb(0xf0e442)},
                                     {"trigger", rgb(0xe08fbf)}}};

Colour role_colour(Kind kind) {
    if (kind == Kind::Chicken || kind == Kind::Egg) return roles[0].colour;
    if (kind == Kind::Spring || kind == Kind::Bumper || kind == Kind::Trampoline || has(kind, OneWay))
        return roles[2].colour;
    return roles[has(kind, Solid) ? 1 : has(kind, Hurts) ? 3 : has(kind, Pickup) ? 4 : 5].colour;
}

Fixed cell_index(Fixed coordinate, Fixed cell) { return coordinate / cell - (coordinate % cell < 0 ? 1 : 0); }

/// The block of cells that `box` covers, counted in cells.
Box cells_of(Box box, Fixed cell) {
    return from_edges(cell_index(box.left(), cell), cell_index(box.top(), cell), cell_index(box.right() - 1, cell) + 1,
                      cell_index(box.bottom() - 1, cell) + 1);
}

void draw_grid(Canvas& canvas, const View& view, const Scratch& scratch, std::span<const std::uint32_t> seen) {
    const Fixed cell = scratch.grid.cell();
    const float size = view.size(cell);
    const auto place = [&](Box cells) {
        return view.place(Box{cells.x * cell, cells.y * cell, cells.w * cell, cells.h * cell});
    };
    const Rect chickens = place(cells_of(scratch.boxes[0], cell));
    canvas.fill(chickens, searched.faded(0.3F));
    canvas.frame(chickens, searched, 1);
    if (size < 5) return;

    const Box block = cells_of(view.covering(canvas.area), cell);
    for (Fixed x = block.left(); x < block.right(); ++x)
        canvas.fill({place({x, 0, 1, 1}).x, canvas.area.y, 1, canvas.area.h}, ink::white.faded(0.45F));
    for (Fixed y = block.top(); y < block.bottom(); ++y)
        canvas.fill({canvas.area.x, place({0, y, 1, 1}).y, canvas.area.w, 1}, ink::white.faded(0.45F));
    if (size < 28) return;

    std::vector<int> counts(static_cast<std::size_t>(block.w * block.h));
    const auto count = [&](Fixed x, Fixed y) -> int& {
        return counts[static_cast<std::size_t>((y - block.y) * block.w + x - block.x)];
    };
    for (const std::uint32_t n : seen) {
        const Box cells = intersection(cells_of(scratch.boxes[n], cell), block);
        for (Fixed y = cells.top(); y < cells.bottom(); ++y) {
            for (Fixed x = cells.left(); x < cells.right(); ++x) ++count(x, y);
        }
    }
    for (Fixed y = block.top(); y < block.bottom(); ++y) {
        for (Fixed x = block.left(); x < block.right(); ++x) {
            if (count(x, y) == 0) continue;
            const std::string text = std::to_string(count(x, y));
            const Point at = place({x, y, 1, 1}).corner();
            canvas.fill({at.x + 1, at.y + 1, 8 + 8 * static_cast<float>(text.size()), 17}, ink::night.faded(0.75F));
            canvas.text(text, at + Point{5, 10}, 13, ink::white);
        }
    }
}

void draw_panel(Canvas& canvas, const Frame& frame, const Scratch& scratch, float fps, Rect chicken) {
    Rect box{12, 58, 232, 252};
    if (box.grown(40).overlaps(chicken)) box.x = canvas.area.right() - 12 - box.w;
    canvas.fill(box, ink::night.faded(0.85F), 10);
    float y = box.y - 1;
    const auto figure = [&](std::string name, std::string value) {
        y += 19;
        canvas.text(std::move(name), {box.x + 12, y}, 14, ink::mist);
        canvas.text(std::move(value), {box.right() - 12, y}, 14, ink::white, Align::Right);
    };
    const std::uint64_t live = count_live(frame.level, frame.now);
    figure("frames a second", fps > 0 ? fmt::format("{:.0f}", fps) : "-");
    figure("live things", count_text(live));
    figure("checks", count_text(scratch.checks));
    figure("all pairs", count_text(live * (live - 1) / 2));
    y += 6;
    const auto legend = [&](std::string_view name, Colour colour) {
        y += 19;
        canvas.frame({box.x + 12, y - 7, 14, 14}, colour, 2);
        canvas.text(std::string(name), {box.x + 34, y}, 14, ink::white);
    };
    for (const Role& role : roles) legend(role.name, role.colour);
    legend("met by the chicken", ink::contact);
    legend("cells searched for it", searched.faded(0.4F));
    canvas.fill({box.x + 14, y - 5, 10, 10}, searched.faded(0.4F));
}

}  // namespace

void Overlay::listen(const State& state, std::span<const Event> events) {
    std::erase_if(contacts_, [&](const Contact& contact) {
        return state.tick - contact.tick >= linger_ticks || contact.tick > state.tick;
    });
    for (const Event& event : events) {
        const bool met = event.what == Happened::Blocked || event.what == Happened::Overlapped ||
                         event.what == Happened::PushedOut || event.what == Happened::Opened ||
                         event.what == Happened::Nudged;
        if (!met || event.thing == nothing) continue;
        std::erase_if(contacts_, [&](const Contact& contact) { return contact.id == event.thing; });
        contacts_.push_back({event.thing, event.box, state.tick});
    }
}

void Overlay::draw_contacts(Canvas& canvas, const View& view, const Frame& frame) const {
    const auto outline = [&](Rect box) {
        canvas.frame(box.grown(contact_gap + contact_width), ink::contact, contact_width);
    };
    outline(frame.place(view, chicken_id));
    for (const Contact& contact : contacts_) {
        const bool follows = has(frame.level.kind_of(contact.id), Moves) && is_live(frame.now, contact.id);
        outline(follows ? frame.place(view, contact.id) : view.place(contact.box));
    }
}

void Overlay::draw(Canvas& canvas, const View& view, const Frame& frame, const Scratch& scratch, float fps) const {
    if (scratch.trips.empty()) return;
    const Fixed cell = scratch.grid.cell();
    const Box visible = view.covering(canvas.area.grown(std::min(view.size(cell), canvas.area.w)));
    std::vector<std::uint32_t> seen;
    scratch.grid.query(visible, [&](std::uint32_t n) { seen.push_back(n); });
    std::ranges::sort(seen, std::greater{});

    canvas.fill(canvas.area, ink::night.faded(0.3F));
    for (const std::uint32_t n : seen) {
        const ThingId id = scratch.ids[n];
        if (id >= frame.level.things.size() || !is_live(frame.now, id)) continue;
        canvas.frame(frame.place(view, id), role_colour(frame.level.kind_of(id)),
                     frame.level.kind_of(id) == Kind::Wall ? 1 : 2);
    }
    for (std::size_t egg = 0; egg < frame.now.eggs.size(); ++egg) {
        canvas.frame(frame.place(view, static_cast<ThingId>(frame.level.things.size() + egg)), role_colour(Kind::Egg),
                     2);
    }
    draw_grid(canvas, view, scratch, seen);
    draw_contacts(canvas, view, frame);
    draw_panel(canvas, frame, scratch, fps, frame.place(view, chicken_id));
}

}  // namespace coop
