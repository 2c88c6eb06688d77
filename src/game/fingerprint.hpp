#pragma once

#include "game/level.hpp"

namespace coop {

/// A sum of all in a level that affects play. Records and ghosts are stored under it, so a level that version 1 could
/// read keeps its sum for ever: a row added to either table since counts only where it differs from its default.
std::uint64_t fingerprint(const Level& level, std::span<const TuningRow> physics_rows = tuning_table,
                          std::span<const KindRow> kind_rows = kinds);

/// A sum of each of a level's things, prototypes and emitters, to know it by in another version of the level. Looks and
/// words are left out.
struct PartSums {
    std::vector<std::uint64_t> things, prototypes, emitters;
    friend bool operator==(const PartSums&, const PartSums&) = default;
};
PartSums part_sums(const Level& level);

/// Whether version 1 had it. Replays too leave out a later value that is at its default.
bool is_version_1(const TuningRow& row);
bool is_version_1(Kind kind, const Property& property);

}  // namespace coop
