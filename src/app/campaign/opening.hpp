#pragma once

#include "app/app.hpp"

namespace coop {

/// Before a new game: five seconds without words, in which the fox takes the chicks. Any press skips it.
class OpeningScreen final : public AppScreen {
public:
    using AppScreen::AppScreen;

    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;
    bool is_animated() const override { return true; }
    bool wants_pointer() const override { return true; }
    TouchNeeds touch_needs() const override { return {.has_own_way_back = true}; }

private:
    float seconds_ = 0;
};

}  // namespace coop
