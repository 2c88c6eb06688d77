// The slips that word processors, web pages and other countries' keyboards put into TOML.
#pragma once

#include <span>

#include "levels/toml/outline.hpp"

namespace coop {

/// Names each such slip and returns `text` as it was meant, so that the rest of the file can be read in the same run.
/// Every character is replaced by exactly one, so lines and columns stay as they were.
/// Those of the text's `batches` that are plain are passed over.
std::string mend_typing(std::string_view text, Findings& findings, std::span<const Batch> batches = {});

}  // namespace coop
