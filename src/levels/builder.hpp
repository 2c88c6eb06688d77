#pragma once

#include <map>
#include <unordered_map>

#include "game/level.hpp"
#include "levels/lesson/lesson.hpp"
#include "levels/values.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// A thing without a place, as a legend or an emitter gives it.
struct Pattern {
    Thing thing;
    std::optional<double> w, h;  ///< In pixels, where given.
    std::optional<Vec> far_end;  ///< A `to`, which becomes an offset once the place is known.
    bool size_is_wrong = false;
    bool has_velocity = false;  ///< Its `vx` or `vy` was given.
};

/// An entry of the legend, which `type` may name. It is read when it is first needed, since it may name others.
struct LegendEntry {
    Value value;
    Source source;  ///< Of its name.
    enum : std::uint8_t { Unread, Reading, Read } progress = Unread;
    std::optional<Pattern> pattern;
    bool is_named = false;  ///< Some `type` or `thing` has named it.
};

/// A level being read, from any kind of file. Reading goes on after an error, to find the others: a box that could not
/// be read is left empty, and any other value at its default.
struct LevelBuilder {
    Level level;
    Findings findings;
    double tile = to_pixels(level.tile);  ///< Unrounded, so that a map's edges are each rounded once.
    std::unordered_map<std::string, std::int32_t> link_numbers{{level.links.front(), 0}};
    std::unordered_map<std::string, std::int32_t> text_numbers{{"", 0}};
    std::map<std::vector<std::pair<Fixed, Fixed>>, std::int32_t> path_numbers;
    std::map<std::string, LegendEntry> legend;
    std::unordered_map<std::string, std::string> long_names;  ///< The legend's, by their trimmed lower case.
    int legend_depth = 0;  ///< How many entries and emitted things are being read, each within the last.
    std::map<Thing, std::int32_t> prototype_numbers;
    std::map<Emitter, std::int32_t> emitter_numbers;
    std::map<std::vector<Attack>, std::int32_t> attack_numbers;
    std::size_t stops = 0;  ///< On the paths of all the things so far.
    /// The keys of the level and of its `physics` that the file gives, and where.
    std::vector<std::pair<std::string_view, Source>> given_keys;
    Lesson lesson;
};

}  // namespace coop
