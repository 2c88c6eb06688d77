#pragma once

#include <array>

#include "app/app.hpp"

namespace coop {

/// After the last level of the campaign.
class EndingScreen : public AppMenu {
public:
    explicit EndingScreen(App& app);

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;

private:
    int levels_ = 0, won_ = 0, chicks_ = 0, chicks_home_ = 0;
    std::int64_t total_ticks_ = 0;
    std::array<int, 3> goals_met_{};
};

}  // namespace coop
