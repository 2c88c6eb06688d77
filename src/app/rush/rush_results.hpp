#pragma once

#include "app/menus/level_menu.hpp"
#include "app/rush/rush_run.hpp"

namespace coop {

/// After a run of the coin rush: its score, and its place in the table.
class RushResults : public LevelMenu {
public:
    RushResults(App& app, PlayScreen& play, const RushRun& run) : LevelMenu(app, play), run_(run) {}

    void handle(const Input& input) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;
    void back() override;

private:
    std::string verdict() const;

    const RushRun& run_;
};

}  // namespace coop
