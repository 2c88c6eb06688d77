#pragma once

#include "app/play/level_menu.hpp"
#include "app/play/mode.hpp"

namespace coop {

/// After a win or a loss: the time or score, the medal, goals and splits, and where to go next. A win's coins and
/// chicks are counted up, until any press cuts that short.
class ResultsScreen : public EndMenu {
public:
    ResultsScreen(App& app, PlayScreen& play);

    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    bool is_animated() const override { return counted_ != taken_; }
    bool wants_pointer() const override { return true; }

protected:
    Page page() override;

private:
    struct Tally {
        std::int64_t score = 0;
        std::int32_t chicks = 0;
        friend bool operator==(Tally, Tally) = default;
    };

    /// How far the count has got after that long.
    Tally counted_by(double seconds) const;
    std::int32_t time() const;
    Best result() const;
    const Best& best_before() const;
    /// What this run has earned, by as much of it as has been counted.
    Medal medal() const;
    Element main_figure() const;
    Element tally() const;
    /// Each player's score and deaths, if there are several.
    Element shares() const;
    Element news() const;
    Element summary() const;
    Element goals() const;
    Element splits() const;
    std::string comparison() const;
    std::string medal_advice() const;

    std::optional<Record> before_;
    bool assisted_;
    bool is_apart_;  ///< More played than the level needs, so they have bests of their own, and no medal.
    WayOn way_on_;
    bool may_skip_ = false;
    Standards standards_;
    Tally taken_, counted_;
    double seconds_counting_ = 0;
};

}  // namespace coop
