#pragma once

#include <map>

#include "app/campaign/world_map.hpp"
#include "saves/pack/pack.hpp"

namespace coop {

/// A pack as a world, over several maps if it is long. Every level is open, since nothing promises that each can be
/// won.
class PackMap : public WorldMap {
public:
    /// `pack` has no errors.
    PackMap(App& app, Pack pack);

protected:
    Campaign read_worlds() override;
    void fill_in(World& page) override;
    Loaded load(const Stop& stop) const override;
    void play(const Stop& stop) override;
    std::string note_on(const Stop& stop) const override;
    std::optional<Button> corner_button(Rect rect) override;
    void draw_behind(Canvas& canvas) override;

private:
    Pack pack_;
    /// By their ids, which are the levels' paths in the pack. Only the maps that have been shown are loaded.
    std::map<std::string, Stop> loaded_;
    bool is_finished_ = false;
};

/// Shows the pack, or says why it cannot be played.
void open_pack_map(App& app, const std::filesystem::path& path);

}  // namespace coop
