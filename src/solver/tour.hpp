// A short way through a set of stops, where going may take longer than coming back.
#pragma once

#include "solver/distance_field.hpp"

namespace coop::solving {

/// `distances[from][to]`, which may be `never`. Stop 0 is the start.
using Distances = std::vector<std::vector<Ticks>>;

/// Shortens each distance that is shorter by way of other stops.
void allow_going_via(Distances& distances, Budget& budget);

/// Puts `stops` in a good order. `onward[n]` is the cost of ending at stop n.
std::vector<std::size_t> shortest_tour(const Distances& distances, const std::vector<Ticks>& onward,
                                       std::vector<std::size_t> stops, Budget& budget);

}  // namespace coop::solving
