// The farm's picture, which is on the world map too, and the screen on which a hat is chosen.
#pragma once

#include "app/app.hpp"
#include "app/campaign/farm.hpp"

namespace coop {

/// The farm with its caption. It is one long strip where there is the width for that, and otherwise two rows. What
/// is still to come shows as a shadow, which is darkest for the next.
Element farm_view(const Farm& farm);

class FarmScreen : public AppMenu {
public:
    using AppMenu::AppMenu;

    void come_to_top() override;
    bool update(double seconds, bool on_top) override;

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;

private:
    Element hat_card(Hat hat, std::int64_t price);

    Farm farm_;
    int edition_ = 0;  ///< The profile's, when the farm was read.
};

}  // namespace coop
