#pragma once

#include "app/app.hpp"

namespace coop {

/// Opens a level, a map, a replay or a pack, whichever the path leads to, over what is showing. Otherwise says why not.
void open_file(App& app, const std::filesystem::path& path);

}  // namespace coop
