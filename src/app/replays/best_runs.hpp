// Watching a level's best runs, from the world map and the lists of levels.
#pragma once

#include <string>
#include <vector>

#include "app/app.hpp"

namespace coop {

/// The files of a level's best runs: that of the level as it now is, and then those of every version of `ids`.
std::vector<std::string> best_run_files(const Profile& profile, std::uint64_t level,
                                        const std::vector<std::string>& ids);

/// Opens the viewer, first asking which run if there are several. `level` is the fingerprint of the level as it now is.
void watch_best_run(App& app, const std::vector<std::string>& files, std::uint64_t level);

/// The tag in the corner of a level's picture that offers its best run.
void draw_watch_tag(Canvas& canvas, Rect picture, bool pad_in_use);

/// Whether `input` is a click on that tag or, if the level is `selected`, the key that it names.
bool asks_to_watch(const App& app, const Input& input, Rect picture, bool selected);

}  // namespace coop
