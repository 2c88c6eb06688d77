#pragma once

#include <map>
#include <memory>

#include "app/app.hpp"
#include "game/level.hpp"
#include "render/canvas.hpp"
#include "render/level_words.hpp"
#include "ui/menu.hpp"

namespace coop {

/// A close view of the middle of the level's coins, which says more about it than its start does.
std::shared_ptr<const Canvas> thumbnail(const Level& level);

/// Groups of levels, as thumbnails. Only the levels in sight are read.
class LevelSelect : public AppMenu {
public:
    using Chosen = std::function<void(const std::filesystem::path&)>;

    /// The levels outside the campaign, to play from, open at the group that holds `near` if one does.
    explicit LevelSelect(App& app, const std::filesystem::path& near = {});
    LevelSelect(App& app, std::string heading, std::function<std::vector<LevelGroup>()> list, Chosen chosen);

    void handle(const Input& input) override;
    bool wants_tab() const override { return true; }
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;
    void come_to_top() override { refresh(); }

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;

private:
    struct Card {
        std::filesystem::path path;
        std::filesystem::file_time_type changed;
        std::string id;
        LevelName title;
        Standards standards;
        std::uint64_t fingerprint = 0;
        std::shared_ptr<const Canvas> picture;  ///< Null for a level that does not load, or has gone out of sight.
        bool has_errors = false;
        std::size_t pack_levels = 0;  ///< How many it has, if it is a pack.
    };

    Card card_for(const std::filesystem::path& path, std::filesystem::file_time_type changed) const;
    /// Lists the folders again and reads what has changed in sight. Returns whether anything had.
    bool refresh();
    /// Reads the levels that have come into sight, or if `checks_files` is set have changed there, and lets go of the
    /// others' pictures. Returns whether it read any.
    bool read_in_sight(bool checks_files);
    void turn_to(std::size_t group);
    std::vector<std::string> best_runs_of(const Card& card) const;
    Element face_of(const Card& card) const;
    Element nothing_here() const;

    std::string heading_;
    std::function<std::vector<LevelGroup>()> list_;
    Chosen chosen_;
    std::vector<LevelGroup> groups_;
    std::size_t group_ = 0;
    std::map<std::filesystem::path, Card> cards_;
    std::vector<std::size_t> button_of_;  ///< For each level of the open group, when the page was last made.
    double since_refresh_ = 0;
};

}  // namespace coop
