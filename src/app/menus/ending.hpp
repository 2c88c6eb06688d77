#pragma once

#include <map>

#include "app/medals.hpp"
#include "app/menus/app_menu.hpp"

namespace coop {

/// After the last level of the campaign.
class EndingScreen : public AppMenu {
public:
    explicit EndingScreen(App& app);
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    int levels_ = 0, won_ = 0;
    std::int64_t total_ticks_ = 0;
    std::map<Medal, int> medals_;
};

}  // namespace coop
