// Playing a pack: its levels, its map, and keeping it among the player's levels.
#pragma once

#include <map>

#include "app/app.hpp"
#include "app/campaign/world_map.hpp"
#include "app/play/mode.hpp"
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

/// It keeps records by `pack_record_id`, and leads on to the pack's next level.
std::unique_ptr<PlayMode> pack_mode(PackLevel level);

/// Starts the level, or says why it cannot be played.
void open_pack_level(App& app, const PackLevel& level);

/// A pack as a world, over several maps if it is long. Every level is open, since nothing promises that each can be
/// won.
class PackMap : public WorldMap {
public:
    /// `pack` has no errors.
    PackMap(App& app, Pack pack);

protected:
    Campaign read_worlds() override;
    std::optional<Farm> farm_on(const Campaign& /*worlds*/) const override { return std::nullopt; }
    void fill_in(World& page) override;
    Loaded load(const Stop& stop) const override;
    void play(const Stop& stop) override;
    std::string note_on(const Stop& stop) const override;
    std::optional<Button> extra_button() override;
    std::string credit() const override;

private:
    Pack pack_;
    /// By their ids, which are the levels' paths in the pack. Only the maps that have been shown are loaded.
    std::map<std::string, Stop> loaded_;
    bool is_finished_ = false;
};

/// Shows the pack, or says why it cannot be played.
void open_pack_map(App& app, const std::filesystem::path& path);

/// The zips directly in `folder`, and the folders there that hold a level, by name.
std::vector<std::filesystem::path> packs_in(const std::filesystem::path& folder);

bool can_keep(const App& app, const Pack& pack);
/// Only a kept zip can be removed. A folder there is the player's own work.
bool can_remove(const App& app, const Pack& pack);

/// Writes it as a zip under My levels. If another has its name, asks whether to replace that one.
void keep_pack(App& app, const Pack& pack);

/// Asks first. Once the pack is gone, the top screen, which is its map, is closed.
void offer_to_remove(App& app, const Pack& pack);

}  // namespace coop
