// A world's main path, played straight through against one clock.
#pragma once

#include "app/play/play_screen.hpp"

namespace coop {

struct WorldRun {
    World world;
    std::size_t stop = 0;
    std::int32_t ticks = 0;  ///< Lost games and restarts count too.
    bool assisted = false;
    bool counts = true;  ///< Neither the lab nor a reload has changed a level's run.
};

/// One level of a world run. A win leads straight to the next.
class WorldRunScreen : public PlayScreen {
public:
    WorldRunScreen(App& app, PlayRequest request, WorldRun run)
        : PlayScreen(app, std::move(request)), run_(std::move(run)) {}

    void draw(Canvas& canvas) override;
    bool may_skip() const override { return false; }

protected:
    void after_tick() override;
    void show_results() override;

private:
    WorldRun run_;
    std::optional<Record> record_before_run_;  ///< Set once the run has ended and been saved.
};

/// The best time through the world's levels as they now are.
Record world_record(const Progress& progress, const World& world);

/// Shows the world's best time and offers to start a run, or says what must be done first.
void offer_world_run(App& app, const World& world);

}  // namespace coop
