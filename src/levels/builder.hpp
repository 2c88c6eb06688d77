#pragma once

#include <map>
#include <unordered_map>

#include "game/level.hpp"
#include "levels/lesson/lesson.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// A level being read, from any kind of file. Reading goes on after an error, to find the others: a box that could not
/// be read is left empty, and any other value at its default.
struct LevelBuilder {
    Level level;
    Findings findings;
    double tile = to_pixels(level.tile);  ///< Unrounded, so that a map's edges are each rounded once.
    std::unordered_map<std::string, std::int32_t> link_numbers{{level.links.front(), 0}};
    std::unordered_map<std::string, std::int32_t> text_numbers{{"", 0}};
    std::map<std::vector<std::pair<Fixed, Fixed>>, std::int32_t> path_numbers;
    std::size_t stops = 0;  ///< On the paths of all the things so far.
    /// The keys of the level and of its `physics` that the file gives, and where.
    std::vector<std::pair<std::string_view, Source>> given_keys;
    Lesson lesson;
};

}  // namespace coop
