// One leg of a win: a best-first search for keys that reach a few waypoints in turn and leave the chicken safe.
#pragma once

#include <set>
#include <utility>
#include <vector>
#include "collision/box.hpp"
#include "solver/heuristic.hpp"
#include "solver/simulator.hpp"

namespace coop::solving {

/// The squares that the chicken has been in, for drawing. When there are too many, the squares double in size.
class VisitedPlaces {
public:
    static constexpr std::size_t most = 8192;

    explicit VisitedPlaces(Fixed size) : size_(std::max(size, pixel)) {}

    void add(Vec place) {
        corners_.insert(corner_for(place));
        while (corners_.size() > most) {
            size_ *= 2;
            for (const Vec corner : std::exchange(corners_, {})) corners_.insert(corner_for(corner));
        }
    }

    std::vector<Box> boxes() const {
        std::vector<Box> all;
        all.reserve(corners_.size());
        for (const Vec corner : corners_) all.push_back({corner.x, corner.y, size_, size_});
        return all;
    }

private:
    Vec corner_for(Vec place) const {
        return place - Vec{(place.x % size_ + size_) % size_, (place.y % size_ + size_) % size_};
    }

    Fixed size_;
    std::set<Vec> corners_;
};

/// Where any search has been.
struct Explored {
    VisitedPlaces places;
    std::set<Box> gates;
};

/// What every search of one solve shares.
struct SearchContext {
    const Level& level;
    const Terrain& terrain;
    bool all;  ///< The win must take every coin and chick.
    Budget& budget;
    Simulator simulator;
    Explored& explored;
};

/// What one search is asked to do, and how hard it tries.
struct Leg {
    std::vector<Waypoint> waypoints;
    int fineness = 0;
    std::uint64_t stall_limit = 0;  ///< It gives up after this many steps without getting any nearer.
    bool exact = false;             ///< See `Simulator::begin`.
};

struct LegResult {
    bool found = false;
    bool tried_everything = false;
    std::size_t waypoints_reached = 0;
    std::vector<Keys> keys;  ///< One for each tick. They end with the win, or a little after the last waypoint.
};

LegResult search(SearchContext& context, const NavMesh& mesh, const State& from, const Leg& leg);

/// How far a run has got with its leg.
struct LegProgress {
    std::uint32_t waypoints = 0;  ///< How many it has reached.
    std::int32_t since = 0;       ///< The tick of the last of them.
    bool safe = false;            ///< It has won, or has lived long enough after the last to show that it can survive.
};

/// Brings `progress` up to date after a tick.
void update_progress(const SearchContext& context, const CulledState& culled, const Leg& leg, LegProgress& progress);

}  // namespace coop::solving
