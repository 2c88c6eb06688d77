// toml++ says what it expected. This says what the author did, and how to mend it.
#pragma once

#include <string>

#include "game/kinds.hpp"

namespace coop {

struct SyntaxError {
    Source source;
    std::string message;
};

/// A better place and words for `error`, which toml++ found in `text`. Its own are kept where they cannot be bettered.
SyntaxError explain_syntax_error(std::string_view text, const SyntaxError& error);

}  // namespace coop
