// A new player's way from the title to the ending, through the real screens and the shipped campaign.
#include <sstream>

#include "app/campaign/ending.hpp"
#include "app/campaign/opening.hpp"
#include "app/campaign/world_map.hpp"
#include "app/menus/title.hpp"
#include "app/play/results.hpp"
#include "app/player.hpp"
#include "campaign/tool/stored_runs.hpp"
#include "saves/key_script.hpp"

namespace coop {
namespace {

class Journey : public AppTest {
protected:
    /// Presses the keys of the level's stored run, and waits for the results.
    void win(const Stop& stop) {
        playing = dynamic_cast<PlayScreen*>(app->top());
        ASSERT_NE(playing, nullptr) << stop.id << " did not open:\n" << words();
        ASSERT_EQ(playing->path(), stop.path);
        const KeyScript script = parse_key_script(read_file(proof_of(stop.path)).bytes, stop.id);
        ASSERT_FALSE(script.runs.empty()) << stop.id << " has no stored run";
        tap(scan::enter);  // The run may begin by standing still.
        for (const KeyRun stretch : script.runs) {
            hold_only(stretch.keys);
            // The freeze at a boss's last hit takes frames, but no ticks.
            const std::int32_t end = state().tick + stretch.ticks;
            for (int frames = 0; state().tick < end && frames < stretch.ticks + 60; ++frames) wait(1);
        }
        hold_only(key::none);
        ASSERT_EQ(state().status, Status::Won) << stop.id;
        wait(60);
        ASSERT_TRUE(app->top_is<ResultsScreen>()) << stop.id;
    }

    void win_main_path(const World& world) {
        for (std::size_t n = 0; n < world.main_stops; ++n) {
            if (n > 0) click("Next level");
            ASSERT_NO_FATAL_FAILURE(win(world.stops[n]));
        }
    }

    /// From the map of the world after.
    void win_hard_levels(const World& world) {
        click("Previous world");
        for (const Stop& stop : std::span(world.stops).subspan(world.main_stops)) {
            click(stop.name);
            ASSERT_NO_FATAL_FAILURE(win(stop));
            click("Leave level");
        }
        click("Next world");
    }

private:
    void hold_only(Keys keys) {
        for (const Action action : all_actions) {
            const Keys bit = action_row(action).key;
            const int code = first_key(binding_of(default_bindings, action));
            if ((keys & ~held_ & bit) != 0) hold(code);
            if ((held_ & ~keys & bit) != 0) release(code);
        }
        held_ = keys;
    }

    Keys held_ = key::none;
};

TEST_F(Journey, ANewPlayerGetsFromTheTitleToTheEnding) {
    const Campaign campaign = app->campaign();
    ASSERT_FALSE(campaign.empty());
    app->open<TitleScreen>();
    click("Play");
    ASSERT_TRUE(app->top_is<OpeningScreen>());
    wait(6 * ticks_per_second);
    for (const World& world : campaign) {
        ASSERT_NO_FATAL_FAILURE(win_main_path(world));
        if (&world == &campaign.back()) break;
        click("Next world");
        ASSERT_TRUE(app->top_is<WorldMap>());
        ASSERT_NO_FATAL_FAILURE(win_hard_levels(world));
        tap(scan::enter);
    }
    click("Go home");
    ASSERT_TRUE(app->top_is<EndingScreen>());

    relaunch();
    for (const World& world : app->campaign()) {
        for (const Stop& stop : world.stops) {
            EXPECT_TRUE(stop.open) << stop.id;
            if (stop.hard && world.title == campaign.back().title) continue;  // The ending came first.
            EXPECT_TRUE(stop.record.flawless && stop.record.complete) << stop.id;
        }
    }
}

TEST_F(Journey, EachLevelOfTheFirstReleaseHasOneSuccessorThatItsRecordFinishes) {
    CampaignReader reader;
    std::istringstream released(read_file(SOURCE_DIR "/tests/formats/1/campaign.txt").bytes);
    int count = 0;
    for (std::string id; released >> id; ++count) {
        const Campaign campaign = reader.read(app->catalogue, {{id, {1, {1500, 0}}}}, false);
        std::vector<std::string> finished;
        for (const World& world : campaign) {
            for (const Stop& stop : world.stops) {
                if (stop.finished) finished.push_back(stop.id);
            }
        }
        ASSERT_EQ(finished.size(), 1U) << "exactly one level needs the line: # formerly: " << id;
        const Stop* next = stop_after(campaign, finished.front());
        EXPECT_TRUE(next == nullptr || next->open) << id;
    }
    EXPECT_EQ(count, 24);
}

}  // namespace
}  // namespace coop
