// From TOML text to typed values. This is the only use of toml++.
#pragma once

#include "levels/toml/outline.hpp"
#include "levels/values.hpp"

namespace coop {

/// The document's root table, or an empty one after a fatal error. `text` must have been through `outline`.
Value parse_toml(std::string_view text, Findings& findings);

/// A table whose one key holds the batch's things, each with its place in the whole file.
Value parse_toml(const Batch& batch, Findings& findings);

}  // namespace coop
