// A quick way through the long lists that scripts write. It reads only the plainest TOML: ASCII, bare keys, short
// decimal numbers, true and false, strings with no escapes, and lists and inline tables of these. toml++ reads all
// else, and so finds every error. A test holds the two equal.
#pragma once

#include <functional>

#include "levels/toml/outline.hpp"
#include "levels/values.hpp"

namespace coop {

/// Whole entries that are all plain.
struct PlainEntries {
    std::size_t count = 0, bytes = 0;
    std::size_t nodes = 0;  ///< As the outline counts them.
    Source end;
};

/// Gives `take` each entry from the start of `batch`, until one is not plain or there have been `most_nodes` nodes.
PlainEntries read_plain_things(const Batch& batch, const std::function<void(const Value&)>& take,
                               std::size_t most_nodes = SIZE_MAX);

}  // namespace coop
