// The text of large levels of walls, coins and balls, in each form that a file may give them.
#pragma once

#include <string>

namespace coop::bench {

std::string map_text(int things);
/// As `things = [...]`.
std::string list_text(int things);
/// The same things as `[[things]]` tables.
std::string tables_text(int things);

/// Levels of about that many things, for the solver: coins among trees to walk round, and a long run of hurdles.
std::string orchard_text(int things);
std::string hurdles_text(int things);

}  // namespace coop::bench
