// A height that no play can take the chicken above, in platform mode. Proofs rest on it, so it may be too generous but
// must never be too low.
//
// Every rise starts with a launch: a place, and the most upward speed that the chicken can leave it with. The limit is
// the top of the highest rise from any launch that a flood has reached. A new way to gain height goes in one of three
// places. One that starts from a thing, such as a push, is a launch in `add_launches_from`. One that lengthens every
// rise, such as flaps, belongs in `rise`. One that can be used anywhere but only so often, as a stomp can, adds to
// `spare_`. A new kind with more than a Surface turns the limit off until it is added to `kinds_allowed_for`.
#pragma once

#include "game/reach.hpp"
#include "solver/landings.hpp"

namespace coop::solving {

class HeightLimit {
public:
    /// Begins with only what the chicken can do from its start.
    HeightLimit(const Level& level, const Landings& landings);

    /// A band across the level that the chicken cannot enter by the launches so far. Nothing if it may get to the top.
    std::optional<Box> too_high() const;

    /// Adds the launches that `reach` gets to. Returns whether that changed anything.
    bool raise(const Reach& reach);

private:
    /// All that is known so far. Each field only ever gets more generous.
    struct Extremes {
        std::int64_t highest = 0;  ///< The least y of the chicken's top, leaving out `spare_`.
        Fixed fastest_rise = 0, fastest_fall = 0;
        friend bool operator==(Extremes, Extremes) = default;
    };

    std::int64_t coast(Fixed speed) const;
    std::int64_t rise(Fixed speed) const;
    void launch(Fixed top, Fixed speed);
    void give_up();
    void put_down_on(ThingId id, Fixed speed);
    void respawn_at(ThingId id);
    void respawn_within(Box covered, ThingId own_lift);
    bool never_rises(Box fox) const;
    bool keeps_its_height(Box fox) const;
    void add_launches_from(ThingId id, const Reach& reach, const Grid& rooms);
    void add_launches_from_solid(const Thing& solid, const Grid& rooms);
    Box places_on_top_of(Box box) const;

    const Level& level_;
    const Landings& landings_;
    Vec size_;
    Box area_;
    Fixed stomp_;
    Extremes extremes_;
    std::int64_t spare_ = 0;  ///< Height that can be gained once, from anywhere.
};

}  // namespace coop::solving
