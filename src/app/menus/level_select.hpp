#pragma once

#include <memory>

#include "app/app.hpp"
#include "game/level.hpp"
#include "render/canvas.hpp"
#include "render/level_words.hpp"
#include "ui/menu.hpp"

namespace coop {

/// A close view of the middle of the level's coins, which says more about it than its start does.
std::shared_ptr<const Canvas> thumbnail(const Level& level);

/// Groups of levels, a page of thumbnails at a time.
class LevelSelect : public AppMenu {
public:
    using Chosen = std::function<void(const std::filesystem::path&)>;

    /// The levels outside the campaign, to play from, open at the group that holds `near` if one does.
    explicit LevelSelect(App& app, const std::filesystem::path& near = {});
    LevelSelect(App& app, std::string heading, std::function<std::vector<LevelGroup>()> list, Chosen chosen);

    void handle(const Input& input) override;
    bool wants_tab() const override { return true; }
    bool update(double seconds, bool on_top) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    struct Card {
        std::filesystem::path path;
        std::filesystem::file_time_type changed;
        std::string id;
        LevelName title;
        std::int32_t par = 0;
        std::uint64_t fingerprint = 0;
        std::shared_ptr<const Canvas> picture;  ///< Null for a level that does not load.
        std::size_t pack_levels = 0;            ///< How many it has, if it is a pack.
    };

    Card card_for(const std::filesystem::path& path, std::filesystem::file_time_type changed) const;
    /// Lists the folders again and loads what is new on this page. Returns whether anything was.
    bool refresh();
    void turn_to(std::size_t group, std::size_t page);
    void draw_card(Canvas& canvas, const Card& card, Rect rect, bool selected) const;

    std::string heading_;
    std::function<std::vector<LevelGroup>()> list_;
    Chosen chosen_;
    std::vector<LevelGroup> groups_;
    std::size_t group_ = 0;
    Pager pager_{8};
    std::vector<Card> cards_;
    double since_refresh_ = 0;
};

}  // namespace coop
