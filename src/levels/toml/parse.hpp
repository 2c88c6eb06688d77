// Reading TOML, in three passes: outline.cpp, typing_habits.cpp and parse.cpp.
#pragma once

#include "levels/values.hpp"
#include "text/diagnostic.hpp"

namespace coop {

// ---- A look over the text before toml++ parses it. toml++ spends some 200 bytes on every value and recurses on every
// level of nesting, so the limits are checked here, and a long list of things is cut up to be parsed a batch at a time.

constexpr std::size_t max_depth = 32;

/// Some of the things: whole entries of the list, or whole `[[things]]` tables.
struct Batch {
    std::string_view text;
    Source source;
    bool in_list = false;
};

struct Outline {
    std::vector<Batch> batches;  ///< None, unless there are thousands of things.
    std::string rest;            ///< The text without the batches, with all else in its old line and column.
    std::size_t things = 0;      ///< Roughly how many entries `things` has.
};

Outline outline(std::string_view text, Findings& findings);

// ---- The slips that word processors, web pages and other countries' keyboards put into TOML.

/// Names each such slip and returns `text` as it was meant, so that the rest of the file can be read in the same run.
/// Every character is replaced by exactly one, so lines and columns stay as they were.
std::string mend_typing(std::string_view text, Findings& findings);

// ---- From text to typed values. This is the only use of toml++.

/// The document's root table, or an empty one after a fatal error. `text` must have been through `outline`.
Value parse_toml(std::string_view text, Findings& findings);

/// A table whose one key holds the batch's things, each with its place in the whole file.
Value parse_toml(const Batch& batch, Findings& findings);

}  // namespace coop
