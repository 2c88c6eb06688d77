// The lines of textbook.cpp that make each mistake, and those that mend it.
#pragma once

#include <string_view>
#include <vector>

#include "levels/lesson/mistake.hpp"

namespace coop {

struct SourceLine {
    int number = 0;
    std::string_view text;  ///< Indented only as far as it is within its branch.
};

struct Listing {
    std::vector<SourceLine> at_fault, mended;
};

/// The body of each branch whose `if` names the mistake, and that of the `else` which ends its chain.
Listing listing_of(Mistake mistake);

/// The whole of textbook.cpp, as it was compiled.
std::string_view textbook_source();

}  // namespace coop
