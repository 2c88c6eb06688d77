// Which of a pack's files are its levels, and in what order.
#pragma once

#include "saves/pack/pack.hpp"

namespace coop {

/// Fills in the rest of a pack that has its `path` and `contents`.
void find_running_order(Pack& pack, std::size_t most_levels);

std::string too_many_levels(std::size_t most_levels);

}  // namespace coop
