// Every edit is a few splices of the level's text. They are carried over to the file's own bytes, so whatever they do
// not touch stays exactly as it was, in any encoding and with any mix of line ends.
#pragma once

#include <stdexcept>
#include <vector>

#include "text/encoding.hpp"

namespace coop {

/// Replaces the decoded text from `begin` up to `end`.
struct Splice {
    std::size_t begin = 0, end = 0;
    std::string text;
};

/// They must not overlap. Those that begin at one place go in their order here.
using Splices = std::vector<Splice>;

/// Thrown by an edit that cannot be made. It says why, in words for the author.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Encoded {
    std::string bytes;
    Decoded decoded;
};

/// A character that the file's encoding lacks is written as a TOML escape.
Encoded spliced(const Encoded& file, Splices splices);

}  // namespace coop
