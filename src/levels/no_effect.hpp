// Warnings for what a level says but can never be felt in play. Each must be certain: one false alarm teaches people to
// pass over them all.
#pragma once

#include "levels/builder.hpp"

namespace coop {

/// Says nothing of a level with errors beyond those of a draft, since a misread value would mislead every rule.
void warn_of_no_effect(LevelBuilder& builder);

}  // namespace coop
