// How many ticks it is from anywhere to a goal, roughly: Dijkstra's search backwards over the navigation mesh, carried
// only as far as it is asked about.
//
// A label records one way from a cell to the goal. Under gravity the way depends on how fast the chicken is rising, so
// a cell keeps several labels, each a longer way that needs less speed than the one before. A way starts from a launch
// pad only if the pad can give that speed.
//
// A way may also have needs. Going backwards, a gate adds the need for its colour to be on or off, and a switch takes
// that away again; a flap adds the need for a flap, and a landing takes that away. So the field itself leads the
// chicken to whichever switches it must work first. Labels with the same needs make up a layer.
#pragma once

#include <deque>
#include <queue>

#include "game/state.hpp"
#include "solver/nav_mesh.hpp"
#include "solver/paged_array.hpp"

namespace coop::solving {

using Ticks = double;
constexpr Ticks never = 1e12;

/// Places for the chicken's corner that count as arriving, and what arriving there still costs.
struct Destination {
    Box places;
    Ticks cost = 0;
};

struct Estimate {
    Ticks ticks = never;
    Vec towards;  ///< A place a little further along the way.
    ThingId next_switch = nothing;
};

/// Whether the chicken has to jump to get anywhere.
inline bool is_bound_by_gravity(const Level& level) { return level.mode == Mode::Platform && level.gravity() > 0; }

/// A loose field knows only walls and mud. A strict one also knows gravity, gates and wind.
enum class Rules : std::uint8_t { Loose, Strict };

class DistanceField {
public:
    DistanceField(const Level& level, const NavMesh& mesh, std::span<const Destination> goals, Rules rules,
                  Budget& budget);

    /// Finds every way that takes up to `ticks`.
    void spread_to(Ticks ticks);
    /// How far it has spread: `never` once there is no more to find.
    Ticks frontier() const { return queue_.empty() ? never : queue_.top().first; }

    /// The best way found so far for a chicken in `cell` at `corner`, falling at `fall` (negative when rising).
    Estimate from(CellId cell, Vec corner, Fixed fall, const Means& means) const;
    /// The best way found so far for a chicken that will be somewhere in `places`, at a speed unknown. By then the
    /// colours may no longer be `colours_on`, so a way that needs others only counts as longer.
    Ticks from(Box places, std::uint32_t colours_on) const;

    /// The ticks that a straight line takes.
    Ticks ticks_between(Vec a, Vec b) const;

private:
    /// A height that the chicken must not yet have fallen below, and how far it runs before it gets there.
    struct Hurdle {
        Fixed y = 0;
        float run = 0;
    };
    /// The two hurdles between a place in the air and the next footing: the landing, and the way's highest point.
    struct Flight {
        Hurdle landing, highest;
    };
    /// The last gate on a way that needs a timed colour.
    struct Deadline {
        std::int32_t colour = -1;  ///< None if negative.
        float ticks = 0;           ///< From that gate to the goal.
    };
    struct Label {
        Ticks ticks = 0;
        CellId cell = 0;
        std::uint32_t onward = nothing, next_in_cell = nothing;
        Vec at;
        Box footing;  ///< The pad or goal that it is on. Empty in the air.
        Flight flight;
        float most_fall = 0;  ///< The fastest that the chicken may be falling, at the bottom of the cell.
        Needs needs;
        Deadline deadline;
        ThingId next_switch = nothing;
    };
    /// What is known of one cell in one layer.
    struct Slot {
        std::uint32_t used_pads = 0;
        bool flapped = false;
        float most_fall = -1e9F;  ///< Of its settled labels.
        float queued_fall = -1e9F, queued_ticks = 0;
    };

    struct Layer {
        Needs needs;
        PagedArray<Slot> slots;  ///< By cell.
    };

    Slot* slot_for(const Label& label);
    bool is_outdone(const Label& label) const;
    bool is_in_time(const Label& label, std::int32_t ticks_left) const;
    double slowness_in(const Cell& cell, Vec way) const;
    static Label leading_to(const Label& label, std::uint32_t index, CellId cell, Vec at, Ticks ticks);

    static Flight flight_from(const Label& label, Vec place);
    float most_fall(Hurdle hurdle, Fixed y) const;
    float most_fall(Flight flight, Fixed y) const;
    float worth_keeping(float fall) const;

    Vec furthest_in_sight(const Label& first, Vec corner) const;

    void offer(Label label);
    void settle(std::uint32_t index);
    void take_off(const Label& label, std::uint32_t index, Slot& slot);
    void flap(const Label& label, std::uint32_t index, Slot& slot);
    void work_switches(const Label& label);

    const Level& level_;
    const NavMesh& mesh_;
    Budget& budget_;
    bool strict_, gravity_;
    double across_, upwards_;  ///< Ticks for each unit of length.
    double haste_;             ///< The share of an estimate that a chicken in a hurry may get by with.
    float hardest_launch_, slowest_fall_;
    std::deque<Label> labels_;
    PagedArray<std::uint32_t> first_labels_;  ///< By cell: the head of a list of its settled labels.
    std::deque<Layer> layers_;
    using Entry = std::pair<Ticks, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

/// The speed that the keys can keep up.
Fixed cruising_speed(const Level& level);

/// Whether thrust is too weak to fly by, so that the chicken gets about by throwing eggs.
bool flies_by_recoil(const Level& level);

/// The chicken's vertical speed, or that of a jump if it could jump now.
Fixed best_fall(const Level& level, const State& state);

/// The places from which the chicken touches `id`, wherever that is now.
Box places_touching(const Level& level, const State& state, ThingId id);

}  // namespace coop::solving
