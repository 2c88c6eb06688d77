#pragma once

#include "app/menus/menu.hpp"

namespace coop {

class TitleScreen : public Menu {
public:
    using Menu::Menu;
    std::string_view name() const override { return "title"; }
    bool update(double seconds, bool on_top) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;
    void back() override { selected = buttons().size() - 1; }

private:
    /// Opens the first level of the campaign that has not been won.
    void play();
};

/// After the last level of the campaign.
class EndingScreen : public Menu {
public:
    explicit EndingScreen(App& app);
    std::string_view name() const override { return "ending"; }
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    int levels_ = 0, won_ = 0;
    std::int64_t total_ticks_ = 0;
    std::array<int, 4> medals_{};
};

}  // namespace coop
