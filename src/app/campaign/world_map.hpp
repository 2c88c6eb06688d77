#pragma once

#include "app/app.hpp"
#include "app/campaign/farm.hpp"
#include "app/campaign/map_art.hpp"
#include "levels/level_file.hpp"

namespace coop {

/// The campaign, a world at a time. Its first buttons are that world's stops, in order.
class WorldMap : public AppMenu {
public:
    using AppMenu::AppMenu;

    void come_to_top() override;
    void handle(const Input& input) override;
    bool wants_tab() const override { return true; }
    Joining joining() const override { return Joining::InCompany; }
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;
    bool is_animated() const override { return !campaign_.empty() && chicken_ != destination_; }

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;
    void move(Point way, const std::vector<Button>& all) override;

    // A pack's map differs in these.
    virtual Campaign read_worlds() { return app.campaign(); }
    virtual std::optional<Farm> farm_on(const Campaign& worlds) const { return farm_of(worlds); }
    /// The world is about to be shown.
    virtual void fill_in(World& /*world*/) {}
    virtual Loaded load(const Stop& stop) const { return load_level(stop.path); }
    virtual void play(const Stop& stop);
    /// What would open the stop, or if it is open, what opens next.
    virtual std::string note_on(const Stop& stop) const;
    virtual std::optional<Button> extra_button();
    /// Stands under the world's name.
    virtual std::string credit() const { return ""; }

private:
    const World& world() const { return campaign_[world_]; }
    bool is_finale() const { return world().has_boss && world_ > 0 && world_ + 1 == campaign_.size(); }

    void show_world(std::size_t index, std::size_t stop);
    /// Goes to the world before or after this one, if there is one.
    void turn(int way);
    /// Puts a stop on the card, and sends the chicken there if it is open.
    void show_stop(std::size_t index);
    void choose_stop(std::size_t index);
    void watch();

    /// Lays the map out afresh if the canvas has changed its shape.
    void fit_map();
    Element top_bar();
    Element island();
    /// The farm, as a button that leads to its screen.
    Element farmland();

    Campaign campaign_;
    std::optional<Farm> farm_;
    bool farm_fits_ = false;  ///< Over the map. Otherwise it is under the card.
    std::size_t world_ = 0, stop_ = 0;
    MapLayout layout_;
    std::shared_ptr<const Canvas> land_, picture_;
    std::vector<std::string> best_runs_;  ///< The files of those of the stop on the card.
    MapPlace chicken_, destination_;
    std::size_t destination_stop_ = 0;
    Rect fitted_to_;
    std::optional<Point> corner_;  ///< Where the map was last drawn, if it was in sight.
    int edition_ = 0;              ///< The profile's, when the worlds were read.
    bool faces_left_ = false;
    double seconds_walked_ = 0;
};

}  // namespace coop
