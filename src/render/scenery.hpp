#pragma once

#include "game/events.hpp"
#include "game/state.hpp"
#include "render/fittings.hpp"
#include "render/liveries.hpp"
#include "render/looks.hpp"
#include "render/routes.hpp"
#include "render/walls.hpp"

namespace coop {

class Allowance;

/// Two ticks in a row, and how far the frame is from the first to the second.
struct Frame {
    const Level& level;
    const State& before;
    const State& now;
    float between = 1;
    Seating seating = seated_in_order;

    /// Chickens wear their seats' colours and marks only when there is another to tell them from.
    bool has_several() const { return now.players.size() > 1; }
    Colour colour_of(ThingId chicken) const { return has_several() ? seat_colours[seating[chicken]] : Colour{}; }

    /// Where a thing or an egg is drawn. One that jumped (a teleport, a wrap, a respawn) is not smeared on the way.
    Rect place(const View& view, ThingId id) const;
    /// The same for every chicken, by player.
    std::vector<Rect> place_chickens(const View& view) const;
};

/// Whether the event put its player's chicken somewhere else, with no path between.
constexpr bool is_a_leap(const Event& event) {
    return event.what == Happened::Teleported || event.what == Happened::Wrapped || event.what == Happened::Hurt ||
           event.what == Happened::PutBack || event.what == Happened::Carried;
}

/// Draws the world. What cannot move is indexed once, so a frame costs what is in view, however large the level.
class Scenery {
public:
    explicit Scenery(const Level& level);

    /// `adjust` may change how each thing is posed; one whose tint it makes clear is not drawn. Lightning needs
    /// `flashes`.
    void draw(Canvas& canvas, const View& view, const Frame& frame, int tick,
              const std::function<void(ThingId, Pose&)>& adjust = {}, bool flashes = false) const;

    /// The things other than lasting walls that show in `area`, in the order of drawing.
    std::vector<ThingId> things_in(Box area, const Level& level, const State& state) const;

    /// The nearest sign with words that is close enough to read, or `nothing`.
    ThingId sign_near(const Level& level, const State& state, Box chicken) const;

private:
    /// Whether another thing of the same kind lies just beyond one side of this one.
    bool joins(const Level& level, ThingId id, Vec side, Allowance& allowance) const;
    /// What holds a switch up, given what is round it.
    Mount mount_of(const Level& level, const State& state, ThingId id, Allowance& allowance) const;
    /// The box round a checkpoint and any that are stacked on it or in a row with it. They are drawn as one.
    Box checkpoint_line(const Level& level, ThingId id, Allowance& allowance) const;

    Walls walls_;
    Tracks tracks_;
    std::vector<ThingId> still_;  ///< What is in `grid_`.
    Grid grid_;
};

/// A level as it starts, seen through `view`: for thumbnails and pictures.
void draw_start(Canvas& canvas, const View& view, const Level& level);

}  // namespace coop
