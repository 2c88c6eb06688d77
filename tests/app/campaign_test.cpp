// The world map, and all that is round the levels, on a small campaign.
#include "app/campaign/world_map.hpp"
#include "app/campaign/world_run.hpp"
#include "app/menus/title.hpp"
#include "app/play/results.hpp"
#include "app/player.hpp"

namespace coop {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Holding right wins each level. The farm's path has three chicks.
class SmallCampaign : public AppTest {
protected:
    SmallCampaign() {
        level("1-farm/01-a", "name = 'Gate'\npar = 1\nmap = '@.c..o'");
        level("1-farm/02-b", "name = 'Lane'\nmap = '@.c.C..C..o'");
        level("1-farm/03-c", "name = 'Den'\nmap = '@co'");
        for (const std::string n : {"1", "2", "3"}) level("1-farm/x" + n, "map = '@co'\nseed = 1" + n);
        level("2-home/01-d", "name = 'Roost'\nmap = '@.o'");
        launch();
    }
    void level(const std::string& id, std::string_view text) const { save("data/levels/" + id + ".toml", text); }
    void launch() {
        relaunch(folder / "data");
        app->open<TitleScreen>();
        wait(1);
    }
    void enter(std::string_view name) {
        click(name);
        playing = dynamic_cast<PlayScreen*>(app->top());
        ASSERT_NE(playing, nullptr) << words();
    }
    void walk(int key, int frames) {
        hold(key);
        wait(frames);
        release(key);
    }
    /// Holds right until the level's screen has given way.
    void finish() {
        const Screen* screen_of_level = app->top();
        hold(scan::right);
        for (int n = 0; n < 600 && app->top() == screen_of_level; ++n) wait(1);
        release(scan::right);
    }
    std::vector<std::string> open_levels() const {
        std::vector<std::string> names;
        for (const World& world : app->campaign()) {
            for (const Stop& stop : world.stops) {
                if (stop.open) names.push_back(stop.name);
            }
        }
        return names;
    }
    Stop first_stop() const { return app->campaign().front().stops.front(); }

    /// How far right of the chicken its ghost is drawn.
    std::optional<float> ghost_lead() const {
        Canvas canvas;
        app->draw(canvas);
        std::vector<float> places;
        for (const Command& command : canvas.commands) {
            const auto* sprite = std::get_if<Sprite>(&command);
            if (sprite != nullptr && sprite->art.name.starts_with("chicken")) places.push_back(sprite->to.centre().x);
        }
        return places.size() == 2 ? std::optional(places[1] - places[0]) : std::nullopt;
    }
};

TEST_F(SmallCampaign, WinsOpenThePathAndChicksOpenHardLevelsByThirds) {
    EXPECT_THAT(open_levels(), ElementsAre("Gate"));
    start_new_game();
    finish();
    EXPECT_THAT(words(), HasSubstr("Your chicks have opened"));
    EXPECT_THAT(open_levels(), ElementsAre("Gate", "Lane", "x1"));
    click("Next level");
    finish();
    EXPECT_THAT(open_levels(), ElementsAre("Gate", "Lane", "Den", "x1", "x2"));
    click("Next level");
    finish();
    EXPECT_THAT(open_levels(), ElementsAre("Gate", "Lane", "Den", "x1", "x2", "x3", "Roost"));
    click("Next world");
    ASSERT_TRUE(app->top_is<WorldMap>());
    tap(scan::enter);
    finish();
    click("Go home");
    EXPECT_THAT(words(), AllOf(HasSubstr("Levels won: 4 of 7"), HasSubstr("Chicks brought home: 3 of 6")));
}

TEST_F(SmallCampaign, TheMapAgreesWithTheResultsOfARewoundWin) {
    open_mode("World map");
    enter("Gate");
    walk(scan::right, 5);
    for (const int key : {scan::f(1), scan::comma, scan::f(1)}) tap(key);
    finish();
    EXPECT_THAT(words(), AllOf(HasSubstr("No time"), HasSubstr("rewound"), HasSubstr("Next level")));
    EXPECT_THAT(open_levels(), ElementsAre("Gate", "Lane"));
    tap(scan::escape);
    wait(1);
    EXPECT_THAT(words(), HasSubstr("Finished, with no time"));
}

TEST_F(SmallCampaign, AShutStopSaysWhatOpensItAndTheAssistOpensAll) {
    open_mode("World map");
    EXPECT_THAT(words(), HasSubstr("Win here to open Lane."));
    click("Den");
    EXPECT_TRUE(app->top_is<WorldMap>());
    EXPECT_THAT(words(), HasSubstr("Finish Lane to open this level."));
    click("x2");
    EXPECT_THAT(words(), HasSubstr("0 of 2 so far"));
    for (const char* label : {"Back", "Back", "Options"}) click(label);
    click("Open every level (assist)");
    EXPECT_EQ(open_levels().size(), 7U);
}

TEST_F(SmallCampaign, KeysAndPadFollowThePathAndTheChickenWalksIt) {
    const auto chosen = [&] {
        auto& map = dynamic_cast<Menu&>(*app->top());
        return map.buttons()[map.selected].label;
    };
    app->profile.settings.open_all = true;
    open_mode("World map");
    EXPECT_FALSE(app->is_animated());
    tap(scan::right);
    EXPECT_EQ(chosen(), "Lane");
    EXPECT_TRUE(app->is_animated());
    tap_button(pad::up);
    EXPECT_EQ(chosen(), "x2");
    wait(200);
    EXPECT_FALSE(app->is_animated());
    for (const int key : {scan::down, scan::right, scan::right}) tap(key);
    EXPECT_EQ(chosen(), "Roost");
    tap_button(pad::left_shoulder);
    EXPECT_EQ(chosen(), "Den");
    tap(scan::down);
    EXPECT_EQ(chosen(), "Run the whole world");
    tap(scan::down);
    EXPECT_EQ(chosen(), "Players");
    tap(scan::down);
    EXPECT_EQ(chosen(), "Back");
}

TEST(MapLayout, StopsKeepApartAndOnTheMapInAnyShape) {
    for (const Point size : {Point{340, 250}, {370, 454}, {647, 185}, {824, 200}, {988, 448}, {1244, 400}}) {
        for (std::size_t main = 1; main <= 20; ++main) {
            SCOPED_TRACE(testing::Message() << main << " stops in a width of " << size.x);
            const MapLayout layout = lay_out_map(main, 3, size.x, size.y);
            const auto square_of = [&](MapPlace stop) { return around(layout.point_at(stop), stop_size, stop_size); };
            for (const MapPlace& stop : layout.stops) {
                const Rect rect = square_of(stop);
                EXPECT_EQ(std::ranges::count_if(layout.stops,
                                                [&](MapPlace other) { return square_of(other).overlaps(rect); }),
                          1);
                EXPECT_TRUE(rect.x >= 0 && rect.y >= -0.5F && rect.right() <= size.x && rect.bottom() <= layout.height);
            }
        }
    }
}

TEST(MapLayout, NoTreeStandsOnTheRoadInAnyShape) {
    std::size_t trees = 0;
    for (const Point size : {Point{340, 250}, {370, 560}, {824, 200}, {1244, 260}}) {
        const MapLayout layout = lay_out_map(12, 3, size.x, size.y);
        trees += layout.clearings.size();
        for (const Point clearing : layout.clearings) {
            const Rect with_verge = around(clearing, tree_size, tree_size).grown(15);
            EXPECT_TRUE(std::ranges::none_of(layout.path, [&](Point road) { return with_verge.holds(road); }));
        }
    }
    EXPECT_GT(trees, 10U);
}

TEST_F(SmallCampaign, AFingersFirstTapShowsALevelAndItsSecondPlaysIt) {
    app->profile.settings.open_all = true;
    open_mode("World map");
    app->set_touch(true);
    const Point lane = dynamic_cast<Menu&>(*app->top()).buttons()[1].rect.centre();
    click(lane);
    ASSERT_TRUE(app->top_is<WorldMap>());
    EXPECT_THAT(words(), HasSubstr("Lane\n"));
    click(lane);
    EXPECT_TRUE(app->top_is<PlayScreen>());
}

TEST_F(SmallCampaign, SkippingAsksFirstAndEnterAloneDoesNotSkip) {
    start_new_game();
    tap(scan::escape);
    click("Skip this level");
    EXPECT_FALSE(first_stop().is_skipped());
    tap(scan::enter);
    EXPECT_FALSE(first_stop().is_skipped());
    for (const char* label : {"Skip this level", "Skip it"}) click(label);
    EXPECT_TRUE(first_stop().is_skipped());
}

TEST_F(SmallCampaign, ALevelCanBeSkippedAfterALostGameOrInPauseButNotTheLast) {
    level("1-farm/01-a", "name = 'Gate'\nlives = 1\nmap = '@^o'");
    launch();
    start_new_game();
    finish();
    for (const char* label : {"Skip this level", "Skip it"}) click(label);
    for (int n = 0; n < 2; ++n) {
        tap(scan::escape);
        for (const char* label : {"Skip this level", "Skip it"}) click(label);
    }
    tap(scan::enter);
    tap(scan::escape);
    EXPECT_THAT(words(), AllOf(HasSubstr("Roost"), Not(HasSubstr("Skip"))));
    launch();
    EXPECT_FALSE(first_stop().finished);
    open_mode("World map");
    click("Previous world");
    EXPECT_THAT(words(), HasSubstr("Skipped"));
}

TEST_F(SmallCampaign, EachGoalIsEarnedInAnyWinningRun) {
    level("1-farm/01-a", "goal = 'exit'\nmap = '^oc@..E'");
    launch();
    start_new_game();
    walk(scan::left, 30);
    wait(60);
    finish();
    EXPECT_TRUE(first_stop().record.complete);
    EXPECT_FALSE(first_stop().record.flawless);
    click("Play again");
    finish();
    launch();
    EXPECT_TRUE(first_stop().record.complete && first_stop().record.flawless);
    EXPECT_EQ(first_stop().record.chicks, 1U);
}

TEST_F(SmallCampaign, ALevelFromTheMenusWaitsForAKeyUnlessTheOverlayIsOn) {
    start_new_game();
    wait(30);
    EXPECT_EQ(state().tick, 0);
    EXPECT_THAT(words(), HasSubstr("Move to begin"));
    tap(scan::right);
    wait(5);
    EXPECT_EQ(state().tick, 5);
    tap(scan::letter('r'));
    wait(5);
    EXPECT_EQ(state().tick, 0);
    tap(scan::f(1));
    wait(5);
    EXPECT_EQ(state().tick, 5);
}

TEST_F(SmallCampaign, ALevelFromTheCommandLineRunsAtOnceButIsTimedFromTheFirstKey) {
    play("map = '@....o'");
    wait(100);
    EXPECT_EQ(state().tick, 100);
    EXPECT_THAT(words(), HasSubstr("0:00.0\n"));
    finish();
    EXPECT_EQ(app->profile.record_of(app->catalogue.id_of(playing->path())).unaided.ticks, 35);
    click("Play again");
    walk(scan::right, 20);
    EXPECT_NEAR(ghost_lead().value(), 0, 1);
}

TEST_F(SmallCampaign, AShutCoopSaysWhatIsMissing) {
    play("map = 'oo@...E'");
    EXPECT_THAT(words(), Not(HasSubstr("more coin")));
    walk(scan::right, 40);
    EXPECT_THAT(words(), HasSubstr("Find 2 more coins"));
    play("goal = 'beat'\nmap = 'F#@...E'");
    walk(scan::right, 40);
    EXPECT_THAT(words(), HasSubstr("Beat 1 more enemy"));
}

TEST_F(SmallCampaign, EachCheckpointIsComparedWithTheBestRun) {
    app->profile.settings.open_all = true;
    open_mode("World map");
    click("Lane");
    finish();
    click("Play again");
    walk(scan::right, 1);
    wait(30);
    walk(scan::right, 36);
    EXPECT_THAT(words(), HasSubstr("+0.50"));
    wait(30);
    finish();
    EXPECT_THAT(words(), AllOf(HasSubstr("+0.50"), HasSubstr("+1.00")));
}

TEST_F(SmallCampaign, CheckpointsThatFillOneDoorwayMakeOneSplit) {
    play("map = '@.CCC...C.o'");
    finish();
    EXPECT_EQ(playing->log().splits().size(), 2U);
}

TEST_F(SmallCampaign, GoldIsRacedUntilThereIsABestOrWhenChosen) {
    app->profile.note(first_stop().id, {.level = first_stop().fingerprint, .finished = true});
    save("data/assets/ghosts/1-farm/01-a.keys", "right*35\n");
    const auto lead_after_a_tap = [&] {
        tap(scan::right);
        wait(20);
        return ghost_lead();
    };
    const auto choose_next_ghost = [&] {
        tap(scan::escape);
        for (const char* label : {"Options", "Ghost to race", "Back", "Restart"}) click(label);
    };
    click("Continue");
    tap(scan::escape);
    for (const char* label : {"Leave level", "Gate"}) click(label);
    EXPECT_GT(lead_after_a_tap().value(), 50);
    finish();
    click("Play again");
    EXPECT_NEAR(lead_after_a_tap().value(), 0, 1);
    choose_next_ghost();
    EXPECT_GT(lead_after_a_tap().value(), 50);
    choose_next_ghost();
    EXPECT_FALSE(lead_after_a_tap());
}

TEST_F(SmallCampaign, AWorldIsRunAgainstOneClockThatARestartDoesNotTurnBack) {
    open_mode("World map");
    click("Run the whole world");
    EXPECT_TRUE(app->top_is<WorldMap>());
    app->profile.settings.open_all = true;
    click("Back");
    for (const char* label : {"World map", "Run the whole world", "Start the run"}) open_mode(label);
    walk(scan::right, 10);
    tap(scan::letter('r'));
    for (int n = 0; n < 3; ++n) {
        playing = dynamic_cast<PlayScreen*>(app->top());
        ASSERT_NE(playing, nullptr) << words();
        for (int tick = 0; tick < 200 && state().status == Status::Playing; ++tick) walk(scan::right, 1);
        wait(60);
    }
    EXPECT_THAT(words(), HasSubstr("A new best!"));
    launch();
    const World farm = app->campaign().front();
    std::int32_t sum = 0;
    for (const Stop& stop : farm.stops) sum += stop.record.unaided.ticks;
    EXPECT_EQ(world_record(app->profile.progress(), farm).unaided.ticks, sum + 10);
}

TEST_F(SmallCampaign, AResetAsksFirstAndSetsTheOldFilesAside) {
    start_new_game();
    finish();
    const std::string before = contents("progress.json");
    launch();
    Profile other_copy(folder);
    for (const char* label : {"Options", "Your progress", "Reset progress", "Keep my progress"}) click(label);
    EXPECT_EQ(contents("progress.json"), before);
    for (const char* label : {"Your progress", "Reset progress", "Start afresh"}) click(label);
    EXPECT_EQ(contents("progress.json.reset-1"), before);
    EXPECT_FALSE(std::filesystem::is_empty(folder / "best.reset-1"));
    other_copy.note("other", {1, {100, 0}});
    launch();
    EXPECT_THAT(open_levels(), ElementsAre("Gate"));
}

TEST_F(SmallCampaign, AResetLeavesAFileFromANewerReleaseAlone) {
    save("progress.json", "{\"version\": 2}");
    EXPECT_FALSE(app->profile.reset_progress());
    EXPECT_EQ(contents("progress.json"), "{\"version\": 2}");
}

/// With the first release's sample files, whose one win is on the level `old_id`.
class ReleasedProgress : public SmallCampaign {
protected:
    ReleasedProgress() {
        save("progress.json", read_file(samples / "progress.json").bytes);
        released = Profile(folder).progress();
        old_id = released.begin()->first;
        save("best/01-morning-stroll-de5e936e.replay", read_file(samples / "walk.replay").bytes);
    }
    void expect_nothing_lost() const {
        const Profile now(folder);
        for (const auto& [id, record] : released) EXPECT_EQ(now.record_of(id), record);
        const Replay replay =
            now.best_run(run_file(fingerprint(load_replay(samples / "walk.replay").replay.value().level))).value();
        EXPECT_EQ(replay.hashes, load_replay(samples / "walk.replay").replay.value().hashes);
        EXPECT_FALSE(verify_replay(replay).divergence);
    }

    const std::filesystem::path samples = SOURCE_DIR "/tests/formats/1";
    Progress released;
    std::string old_id;
};

TEST_F(ReleasedProgress, StaysWhenTheLevelRebuiltAtItsPathIsWon) {
    save("data/levels/" + old_id, "name = 'Rebuilt'\npar = 60\nmap = '@....o'");
    launch();
    const auto rebuilt = [&] { return *find_stop(app->campaign(), old_id); };
    EXPECT_TRUE(rebuilt().finished);
    EXPECT_EQ(rebuilt().record, Record{});
    EXPECT_THAT(open_levels(), ElementsAre("Gate", "Rebuilt", "Roost"));
    for (const char* label : {"World map", "Next world", "Rebuilt"}) open_mode(label);
    finish();
    EXPECT_THAT(words(), HasSubstr("Your first win here!"));
    click("Play again");
    EXPECT_TRUE(ghost_lead());
    launch();
    EXPECT_EQ(rebuilt().record.unaided.ticks, 35);
    expect_nothing_lost();
}

TEST_F(ReleasedProgress, FinishesItsSuccessorAndOpensWhatFollows) {
    level("1-farm/02-b", "# An idea.\r\n# formerly: " + old_id + "\r\nname = 'Lane'\npar = 60\nmap = '@.co'");
    launch();
    EXPECT_THAT(open_levels(), ElementsAre("Gate", "Lane", "Den"));
    open_mode("World map");
    tap(scan::right);
    EXPECT_THAT(words(), AllOf(HasSubstr("earlier version"), Not(HasSubstr("Best time"))));
    tap(scan::enter);
    finish();
    expect_nothing_lost();
}

TEST_F(SmallCampaign, TwoCopiesOfTheGameKeepEachOthersGoalsAndTheQuickerRunsSplits) {
    Profile one(folder), other(folder);
    one.note("a", {.level = 1, .unaided = {100, 0, {{7, 40}}}, .flawless = true, .chicks = 1});
    other.note("a", {.level = 1, .unaided = {150, 0, {{7, 30}}}, .complete = true, .chicks = 2, .skipped = true});
    EXPECT_EQ(Profile(folder).record_of("a"), (Record{1, {100, 0, {{7, 40}}}, {}, true, true, 3, true}));
}

}  // namespace
}  // namespace coop
