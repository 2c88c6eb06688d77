#pragma once

#include "saves/pack/pack.hpp"

namespace coop {

/// A level, by its place in a pack.
struct PackLevel {
    Pack pack;
    std::size_t index = 0;

    const std::string& name() const { return pack.levels[index]; }
    bool is_last() const { return index + 1 == pack.levels.size(); }
    Loaded load() const { return load_from_pack(pack, name()); }
};

/// The key in the player's progress for a pack's level with that fingerprint. It says nothing of the pack, so records
/// outlive its name, its place and its order, and a new version loses only those of the levels that changed.
std::string pack_record_id(std::uint64_t fingerprint);

class App;

/// Starts the level, or says why it cannot be played.
void open_pack_level(App& app, const PackLevel& level);

}  // namespace coop
