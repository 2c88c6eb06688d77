#pragma once

#include "app/play/level_menu.hpp"

namespace coop {

/// After a win or a loss: the time or score, the medal, goals and splits, and where to go next.
class ResultsScreen : public LevelMenu {
public:
    /// `before` is the record that stood before this run, or nothing if the run could not set one.
    ResultsScreen(App& app, PlayScreen& play, std::optional<Record> before, bool assisted);

    void handle(const Input& input) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;
    void back() override;

private:
    void go_on();
    std::int32_t time() const;
    void draw_goals(Canvas& canvas) const;
    void draw_splits(Canvas& canvas) const;
    std::string comparison() const;
    std::string next_medal() const;

    std::optional<Record> before_;
    bool assisted_;
    std::optional<std::filesystem::path> next_;  ///< Outside the campaign.
    std::string way_on_;                         ///< The label of the button that leads on, if there is one.
    std::string opened_;  ///< Says that this run's chicks have opened a hard level, if they have.
    bool may_skip_ = false;
};

}  // namespace coop
