#pragma once

#include "lab/overlay_context.hpp"
#include "lab/panel_layout.hpp"

namespace coop {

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
        ThingId id;
        Box box;
        std::int32_t tick;
    };

    void draw_contacts(Canvas& canvas, const View& view, const Frame& frame) const;

    std::vector<Contact> contacts_;
};

/// The overlay's panel. `fps` is 0 where there are no frames to count. `brief` leaves out the legend.
void draw_stats_panel(const OverlayContext& context, PanelLayout& layout, float fps, bool brief);

}  // namespace coop
