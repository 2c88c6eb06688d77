// A cheaper way to run `step`, for the search. Lifts and saws take no notice of the chicken, nor do the balls and foxes
// that no gate, crumble or bale can affect. So their paths are worked out once, as a timetable, and only those near the
// chicken are moved. That is nearly always exact; whatever is found this way is replayed in full before it is believed.
#pragma once

#include <deque>
#include <utility>

#include "game/step.hpp"
#include "solver/budget.hpp"
#include "solver/terrain.hpp"

namespace coop::solving {

/// A state in which the things far from the chicken are marked as gone, so that `step` skips them for a few ticks.
struct CulledState {
    State state;
    std::vector<std::uint64_t> hidden;  ///< The bits of `state.gone` that culling set: those things still exist.
    std::int32_t good_until = 0;        ///< The tick at which it must be culled again.
    ThingId nearest_hazard = nothing;   ///< The nearest enemy, shot or saw that may matter soon.
    ThingId nearest_clock = nothing;    ///< The same of the things that blink or emit.

    bool has_taken(ThingId id) const { return is_spent(state, id) && !bit_of(hidden, id); }
};

/// Whether a run may go on after a lost life.
enum class Hurt : std::uint8_t { Fails, IsAllowed };

class Simulator {
public:
    /// A state's core, and the rest as differences from the first state, which keeps a search small in any level.
    struct Snapshot : StateCore {
        Player player;
        std::uint32_t first_change = 0, end_change = 0;
        std::uint32_t first_thing_state = 0, end_thing_state = 0;
        std::uint32_t slots = 0;  ///< For emitted things.
    };

    /// With `all`, a win that leaves a coin or a chick behind is a failure.
    Simulator(const Level& level, const Terrain& terrain, bool all, Budget& budget, Hurt hurt = Hurt::Fails);

    /// Starts from `state`, and forgets all snapshots. If `exact`, everything is moved on every tick.
    CulledState begin(const State& state, bool exact);

    /// Plays one tick. Returns false at a hurt that fails, if the game ends badly, or the timetable is full.
    bool play(CulledState& culled, Keys keys);
    /// The same for a whole state, with no short cuts.
    bool play(State& state, Keys keys);
    /// Plays one tick with the chicken held still and out of harm's way, to see what the rest will do.
    void play_without_chicken(State& state);
    bool happened(Happened what) const;

    Snapshot save(const CulledState& culled);
    /// Returns false if the timetable cannot hold that tick.
    bool load(const Snapshot& snapshot, CulledState& culled);
    std::size_t bytes_saved() const {
        return changes_.size() * sizeof(Change) + thing_states_.size() * sizeof(ThingState) +
               emitted_.size() * sizeof(emitted_[0]) + bursts_.size() * sizeof(Burst);
    }

private:
    struct Change {
        enum class What : std::uint8_t { Moved, Flipped, Came, Slept, Crumbled, Egg, Emitted, Burst, Footprint };
        What what;
        std::uint32_t number;  ///< A thing, an egg's ticks left, or an index into `emitted_` or `bursts_`.
        Body body;
    };

    bool is_timetabled(ThingId id) const;
    bool timetable_fits(const State& state) const;
    void restart_timetable(const State& state);
    bool extend_timetable(std::int32_t tick);
    std::size_t row_at(std::int32_t tick) const;
    bool may_matter(const State& state, ThingId id) const;
    bool cull(CulledState& culled);

    const Level& level_;
    Budget& budget_;
    bool all_;
    Hurt hurt_;
    Fixed spare_speed_;              ///< The most that the chicken may gain between culls.
    std::vector<bool> predictable_;  ///< By ThingId, for movers: its path is the same whatever the chicken does.
    std::vector<ThingId> clocks_;    ///< The things that blink, or emit on a clock.
    Scratch scratch_;
    State first_;
    bool exact_ = false;
    std::deque<Change> changes_;
    std::deque<ThingState> thing_states_;
    std::deque<std::pair<std::uint32_t, Emitted>> emitted_;  ///< Each with its slot.
    std::deque<Burst> bursts_;

    ThingId row_size_ = 1;        ///< Every id that can be timetabled is below this.
    std::deque<Body> timetable_;  ///< A row for each tick, with a body for each of those ids.
    std::int32_t first_row_tick_ = 0;
    State last_row_;
};

}  // namespace coop::solving
