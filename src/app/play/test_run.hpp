#pragma once

#include "app/play/play_screen.hpp"

namespace coop {

/// A test run from the editor. It has no file, so it sets no records.
class TestRunScreen : public PlayScreen {
public:
    /// `trail` is kept up to date with the chicken's path, and must outlive this screen. `won` is told the time of each
    /// win that a player could match: from the start, with no assist and no help from the lab.
    TestRunScreen(App& app, PlayRequest request, std::vector<Vec>& trail, std::function<void(std::int32_t ticks)> won);

    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;

protected:
    void after_tick() override;

private:
    std::vector<Vec>& trail_;
    std::function<void(std::int32_t ticks)> won_;
};

}  // namespace coop
