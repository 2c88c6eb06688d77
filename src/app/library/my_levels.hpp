#pragma once

#include "app/app.hpp"

namespace coop {

/// Lists the player's own levels, each to edit, rename, duplicate or delete.
void open_my_levels(App& app);

}  // namespace coop
