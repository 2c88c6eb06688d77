#pragma once

#include "app/app.hpp"

namespace coop {

/// Where the editor keeps unsaved work, or an empty path.
std::filesystem::path recovery_folder(const App& app);

/// If an editor ended with work unsaved, asks whether to open the newest.
void offer_left_work(App& app);

}  // namespace coop
