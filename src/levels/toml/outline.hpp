// A look over the text before toml++ parses it. toml++ spends some 200 bytes on every value and recurses on every
// level of nesting, so the limits are checked here, and a long list of things is cut up to be parsed a batch at a time.
#pragma once

#include "text/findings.hpp"

namespace coop {

constexpr std::size_t max_depth = 32;

/// Some of the things: whole entries of the list, or whole `[[things]]` tables.
struct Batch {
    std::string_view text;
    Source source;
    bool in_list = false;
    bool plain = false;  ///< It needs no mending, and `read_plain_things` reads all of it.
    Source end;
};

struct Outline {
    std::vector<Batch> batches;  ///< None, unless there are thousands of things.
    std::string rest;            ///< The text without the batches, with all else in its old line and column.
    std::size_t things = 0;      ///< Roughly how many entries `things` has.
};

Outline outline(std::string_view text, Findings& findings);

}  // namespace coop
