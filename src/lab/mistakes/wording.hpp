// What the lab says about mistakes, in the player's language.
#pragma once

#include <string>

#include "lab/mistakes/compared_run.hpp"

namespace coop {

/// The method, in a sentence.
std::string method_text(Mistake mistake);

/// Whether, when and how a mistaken run has parted from the right one.
std::string parting_text(const ComparedRun& run);

}  // namespace coop
