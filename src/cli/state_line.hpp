#pragma once

#include "game/state.hpp"

namespace coop {

/// `state` as one line of JSON, with its line end. `checks` is the last tick's count of box tests.
/// `with_things` adds every live thing but the chicken, in the file's order and with eggs last.
std::string state_line(const Level& level, const State& state, std::uint64_t checks, bool with_things);

}  // namespace coop
