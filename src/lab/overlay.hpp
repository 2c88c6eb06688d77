// The plain overlay, and what it shows of what is going to happen: routes, links, absent solids and timers.
#pragma once

#include "lab/overlay_context.hpp"
#include "lab/panels.hpp"

namespace coop {

constexpr Colour route_ink = rgb(0xd7dce8);

/// Each route with its stops, numbered for the inspected thing.
void draw_routes(const OverlayContext& context);

/// A line from each switch to its gates, solid while their colour is on.
void draw_switch_links(const OverlayContext& context);

/// Open gates and gone crumbles, dashed because they stop nothing.
void draw_absent_solids(const OverlayContext& context, Colour colour);

/// The ticks left on each thing's timer.
void draw_timers(const OverlayContext& context);

/// The debug overlay: hitboxes, contacts and the grid. It reads what the last tick left in the Scratch, so it shows
/// what `step` really did.
class Overlay {
public:
    /// Call after each tick while the overlay is on.
    void listen(const State& state, std::span<const Event> events);
    void clear() { contacts_.clear(); }

    /// `with_counts` writes in each cell how many boxes it holds.
    void draw(const OverlayContext& context, bool with_counts = true) const;

private:
    struct Contact {
        ThingId id, chicken;
        Box box;
        std::int32_t tick;
    };

    void draw_contacts(Canvas& canvas, const View& view, const Frame& frame) const;

    std::vector<Contact> contacts_;
};

/// The overlay's figures. `fps` is 0 where there are no frames to count. `brief` leaves out the legend.
void write_stats(const OverlayContext& context, Panel& panel, float fps, bool brief);

}  // namespace coop
