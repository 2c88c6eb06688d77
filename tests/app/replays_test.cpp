#include "app/campaign/world_map.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/title.hpp"
#include "app/packs/packs.hpp"
#include "app/play/level_menu.hpp"
#include "app/play/results.hpp"
#include "app/player.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/replay_screen.hpp"

namespace coop {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view lane = "name = 'Lane'\nmap = '@......o'\n";
constexpr std::string_view meadow = "goal = 'none'\nmap = '''\n@.....\n######\n*..*..\n......\n'''";

class Replays : public AppTest {
protected:
    static Replay run_of(std::string_view text, std::vector<KeyRun> keys) {
        const Level level = parse_level(text, "level.toml").level.value();
        ComparedRun run(Replay{level, start(level), std::move(keys)});
        run.seek(run.last_tick());
        return run.replay();
    }

    void watch(Replay replay) {
        app->open<ReplayScreen>(std::move(replay));
        app->update(0);
    }
    const ComparedRun& watched() const { return dynamic_cast<ReplayScreen&>(*app->top()).timeline(); }

    /// Starts the clock, dawdles for that many ticks, and then runs to the end.
    void finish(int dawdle = 0) {
        app->update(0);
        if (dawdle > 0) tap(scan::up);
        wait(dawdle);
        hold(scan::right);
        for (int frame = 0; frame < 900 && !app->top_is<ResultsScreen>(); ++frame) wait(1);
        release(scan::right);
        ASSERT_TRUE(app->top_is<ResultsScreen>());
    }

    void race(const Replay& replay, int dawdle) {
        watch(replay);
        tap(scan::enter);
        finish(dawdle);
    }
};

TEST_F(Replays, TheResultsWatchAndSaveTheRunUnderAFreeName) {
    play(lane);
    finish();
    click("Watch run");
    tap(scan::end);
    EXPECT_EQ(watched().now(), state());
    tap(scan::escape);
    click("Save run");
    click("Save run");
    EXPECT_EQ(saved_replays(app->profile).size(), 1U);
    const std::string first = contents("replays/Lane.replay");
    click("Play again");
    finish(20);
    click("Save run");
    EXPECT_EQ(contents("replays/Lane.replay"), first);
    EXPECT_EQ(verify_replay(load_replay(folder / "replays/Lane-2.replay").replay.value()).last, state());
}

TEST_F(Replays, AnyLevelsNameMakesAFileInTheFolder) {
    Replay replay = run_of(lane, {{key::right, 5}});
    std::string long_name = "x";
    for (int n = 0; n < 200; ++n) long_name += "я";
    for (const std::string& name : {std::string("../up: a/b?"), std::string("..."), long_name}) {
        replay.level.name = name;
        save_to_replays(*app, replay);
    }
    std::vector<std::string> stems;
    for (const auto& file : saved_replays(app->profile)) stems.push_back(file.stem().string());
    EXPECT_THAT(stems, testing::UnorderedElementsAre("up a b", "run", long_name.substr(0, 111)));
}

TEST_F(Replays, AFailedSaveSaysSo) {
    save("replays", "a file in the folder's place");
    save_to_replays(*app, run_of(lane, {{key::right, 5}}));
    EXPECT_THAT(app->messages(), testing::ElementsAre(HasSubstr("was not saved")));
}

TEST_F(Replays, WatchingFromThePauseMenuLeavesTheRunAsItWas) {
    play(lane);
    hold(scan::right);
    wait(10);
    tap(scan::escape);
    const State paused = state();
    click("Watch run");
    tap(scan::f(1));
    wait(30);
    tap(scan::home);
    tap(scan::escape);
    EXPECT_TRUE(app->top_is<PauseScreen>());
    EXPECT_EQ(state(), paused);
    EXPECT_FALSE(app->debug);
    click("Carry on");
    finish();
    EXPECT_THAT(words(), HasSubstr("Your first win here!"));
}

TEST_F(Replays, ARaceOnALevelThatThePlayerLacksSetsNoRecord) {
    app->profile.settings.ghost = false;
    const Replay friends = run_of(lane, {{key::none, 99}, {key::up, 30}, {key::right, 600}});
    race(friends, 0);
    EXPECT_THAT(words(), HasSubstr("You won the race by 0.50 s!"));
    race(friends, 90);
    EXPECT_THAT(words(), HasSubstr("The ghost won the race by 1.00 s."));
    EXPECT_TRUE(app->profile.progress().empty());
}

TEST_F(Replays, ARaceSetsARecordOnlyOnALevelThatPlaysTheSame) {
    save("levels/mine.toml", lane);
    race(run_of("name = 'Lane'\nmap = '@..o'", {{key::right, 600}}), 0);
    EXPECT_TRUE(app->profile.progress().empty());
    race(run_of(lane, {{key::right, 600}}), 0);
    EXPECT_THAT(words(), HasSubstr("The race is a tie!"));
    EXPECT_GT(app->profile.record_of("my levels/mine.toml").unaided.ticks, 0);
}

TEST_F(Replays, ALevelOfAKeptPackTakesARacesRecordAndShowsItOnItsMap) {
    const std::filesystem::path pack = save("levels/gift/lane.toml", lane).parent_path();
    race(run_of(lane, {{key::right, 600}}), 0);
    open_pack_map(*app, pack);
    tap(scan::letter('v'));
    EXPECT_EQ(watched().level().name, "Lane");
}

TEST_F(Replays, AnEndlessLevelKeepsTheRunOfItsBestScore) {
    const std::filesystem::path level =
        save("levels/a.toml", "goal = 'endless'\nlives = 1\nmap = '''\n@o.^\n....\n'''");
    app->open<LevelSelect>(level);
    tap(scan::enter);
    finish();
    click("Leave level");
    tap(scan::letter('v'));
    tap(scan::end);
    EXPECT_GT(watched().now().score, 0);
    EXPECT_EQ(watched().now().score, app->profile.record_of("my levels/a.toml").unaided.score);
}

TEST_F(Replays, AReleasedReplayCanBeRaced) {
    EXPECT_TRUE(can_race(load_replay(SOURCE_DIR "/tests/formats/1/walk.replay").replay.value()));
    EXPECT_FALSE(can_race(load_replay(SOURCE_DIR "/tests/formats/1/reloaded.replay").replay.value()));
}

TEST_F(Replays, ARaceIsNoWayIntoAShutLevel) {
    save("data/levels/1-farm/01.toml", "map = '@.o'");
    save("data/levels/1-farm/02.toml", lane);
    relaunch(folder / "data");
    race(run_of(lane, {{key::right, 600}}), 0);
    EXPECT_TRUE(app->profile.progress().empty());
}

TEST_F(Replays, AHeadStartCannotBeRaced) {
    Replay replay = run_of(lane, {{key::right, 600}});
    EXPECT_TRUE(can_race(parse_replay(format_replay(replay)).replay.value()));
    replay.first.bodies[first_chicken].corner.x += pixel;
    EXPECT_FALSE(can_race(replay));
}

TEST_F(Replays, AMistakenRunIsWatchedWithTheOverlayButNotRaced) {
    Replay replay = run_of(meadow, {{key::down, 120}});
    replay.mistake = static_cast<Mistake>(1);
    watch(replay);
    tap(scan::f(1));
    tap(scan::end);
    tap(scan::enter);
    EXPECT_TRUE(app->debug);
    EXPECT_THAT(words(), Not(HasSubstr("Race\n")));
    EXPECT_EQ(watched().right_run()->now().tick, 120);
}

TEST(RaceVerdict, GoesByPointsOnAnEndlessLevelAndOtherwiseByWhoFinished) {
    EXPECT_EQ(race_verdict(Goal::Endless, {.score = 7}, {.score = 4}), "You won the race by 3 points!");
    EXPECT_EQ(race_verdict(Goal::Endless, {.score = 3}, {.score = 4}), "The ghost won the race by 1 point.");
    const Goal goal = parse_level(lane, "x").level.value().goal;
    EXPECT_THAT(race_verdict(goal, {false, 5}, {true, 90}), HasSubstr("you did not finish"));
    EXPECT_THAT(race_verdict(goal, {true, 90}, {false, 5}), HasSubstr("ghost did not finish"));
}

TEST_F(Replays, TheListDeletesOnlyAfterAQuestion) {
    save_to_replays(*app, run_of(lane, {{key::right, 5}}));
    save("replays/torn.replay", "{");
    app->open<TitleScreen>();
    open_mode("Replays");
    EXPECT_THAT(words(), HasSubstr("This file cannot be read"));
    for (const char* label : {"Lane", "Delete", "Keep it"}) click(label);
    EXPECT_EQ(saved_replays(app->profile).size(), 2U);
    for (const char* label : {"torn", "Delete", "Delete it"}) click(label);
    EXPECT_THAT(words(), Not(HasSubstr("torn")));
    for (const char* label : {"Lane", "Watch"}) click(label);
    EXPECT_EQ(watched().last_tick(), 5);
}

TEST_F(Replays, TheListExportsThroughTheHost) {
    save_to_replays(*app, run_of(lane, {{key::right, 5}}));
    app->open<TitleScreen>();
    for (const char* label : {"Replays", "Lane", "Export"}) open_mode(label);
    EXPECT_THAT(app->messages(), testing::Contains(HasSubstr("was not exported")));
    app->host.export_file = [&](const std::string& name, std::string_view bytes) { return Written{save(name, bytes)}; };
    for (const char* label : {"Lane", "Export"}) click(label);
    EXPECT_EQ(contents("Lane.replay"), contents("replays/Lane.replay"));
}

TEST_F(Replays, AListOfLevelsShowsABestRun) {
    const std::filesystem::path level = save("levels/mine.toml", lane);
    app->open<LevelSelect>(level);
    app->update(0);
    EXPECT_THAT(words(), Not(HasSubstr("watch best run")));
    tap(scan::enter);
    finish();
    click("Leave level");
    tap_button(pad::x);
    EXPECT_EQ(watched().last_tick(), app->profile.record_of("my levels/mine.toml").unaided.ticks);
}

TEST_F(Replays, TheMapShowsTheBestRunOfALevelThatHasBeenRebuilt) {
    const std::filesystem::path old = save("data/levels/1-farm/01-old.toml", lane);
    relaunch(folder / "data");
    open_level(*app, old);
    finish();
    std::filesystem::remove(old);
    save("data/levels/1-farm/01-new.toml", "# formerly: 1-farm/01-old.toml\nname = 'New'\nmap = '@..o'");
    relaunch(folder / "data");
    app->open<WorldMap>();
    tap(scan::letter('v'));
    EXPECT_EQ(watched().level().name, "Lane");
    tap(scan::escape);
    tap(scan::enter);
    finish();
    click("Leave level");
    tap(scan::letter('v'));
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("on this version"), HasSubstr("on an earlier version")));
}

TEST_F(Replays, ALongSeekIsSpreadOverFramesAndLeavesKeyframesAllTheWay) {
    constexpr int ticks = 30'000;
    watch(run_of(meadow, {{key::right, ticks}}));
    tap(scan::space);
    tap(scan::end);
    EXPECT_LT(watched().now().tick, ticks);
    wait(20);
    EXPECT_EQ(watched().now().tick, ticks);
    EXPECT_LE(watched().keyframes(), 240U);
    for (int n = 0; n < 9; ++n) tap(scan::page_up);
    EXPECT_EQ(watched().now().tick, ticks / 10);
    EXPECT_GE(watched().keyframes(), std::size_t{ticks / 256});  // Those further on are still there.
    EXPECT_EQ(watched().now(), verify_replay(run_of(meadow, {{key::right, ticks / 10}})).last);
}

TEST_F(Replays, ATriggerWindsForAsLongAsItIsHeld) {
    watch(run_of(meadow, {{key::right, 600}}));
    tap_button(pad::a);
    app->handle({Input::PadDown, pad::right_trigger});
    wait(30);
    app->handle({Input::PadUp, pad::right_trigger});
    wait(30);
    EXPECT_EQ(watched().now().tick, 120);
    tap_button(pad::left_shoulder);
    EXPECT_EQ(watched().now().tick, 119);
}

}  // namespace
}  // namespace coop
