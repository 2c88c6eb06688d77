#pragma once

#include "app/clock.hpp"
#include "app/run_view.hpp"

namespace coop {

/// Watching a replay, with pause, speed and seek.
class ReplayScreen : public AppScreen {
public:
    ReplayScreen(App& app, Replay replay);

    void handle(const Input& input) override;
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;
    bool is_animated() const override { return !paused_ && (!at_end() || view_.is_settling()); }

    const Timeline& timeline() const { return view_.timeline(); }

private:
    bool at_end() const;
    void press(const Input& input);
    void point(const Input& input);
    void toggle_pause();

    bool assisted_;
    RunView view_;
    Clock clock_;
    bool paused_ = false, dragging_ = false;
    int doublings_ = 0;  ///< The speed is 2 to this power.
};

}  // namespace coop
