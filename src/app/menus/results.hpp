// The menus that come up over a level: pause, and the results of a win or a loss.
#pragma once

#include "app/menus/menu.hpp"

namespace coop {

class PlayScreen;

Art medal_art(Medal medal);

class PauseScreen : public Menu {
public:
    PauseScreen(App& app, PlayScreen& play) : Menu(app), play_(play) {}
    std::string_view name() const override { return "pause"; }
    bool is_see_through() const override { return true; }
    void handle(const Input& input) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    PlayScreen& play_;
};

class ResultsScreen : public Menu {
public:
    /// `before` is the record that stood before this run, or nothing if the run could not set one.
    ResultsScreen(App& app, PlayScreen& play, std::optional<Record> before, bool assisted);
    std::string_view name() const override { return "results"; }
    bool is_see_through() const override { return true; }
    void handle(const Input& input) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;
    void back() override;

private:
    void go_on();
    std::string comparison() const;
    std::string next_medal() const;

    PlayScreen& play_;
    std::optional<Record> before_;
    bool assisted_;
    std::optional<std::filesystem::path> next_;
    bool ends_campaign_ = false;
};

}  // namespace coop
