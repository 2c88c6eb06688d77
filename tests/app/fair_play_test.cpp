// Interruptions, endings, the names of keys, and replays that are old or very long.
#include "app/play/results.hpp"
#include "app/player.hpp"
#include "app/replays/replay_screen.hpp"
#include "saves/store/merge.hpp"

namespace coop {
namespace {

using testing::Contains;
using testing::HasSubstr;

class FairPlay : public AppTest {
protected:
    static Replay unplayed(std::string_view text, std::vector<KeyRun> keys) {
        const Level level = parse_level(text, "level.toml").level.value();
        return {level, start(level), std::move(keys)};
    }
    void mash(const Input& press, int times) {
        for (int n = 0; n < times; ++n) {
            app->handle(press);
            app->handle({press.is_key() ? Input::KeyUp : Input::PadUp, press.code});
            wait(12);
        }
    }
    /// Where the chicken is drawn.
    float chicken_x() {
        Canvas canvas;
        app->draw(canvas);
        for (const Command& command : canvas.commands) {
            const auto* sprite = std::get_if<Sprite>(&command);
            if (sprite != nullptr && sprite->art.name.starts_with("chicken")) return sprite->to.centre().x;
        }
        return -1;
    }
};

TEST_F(FairPlay, MashingChoosesNothingInTheResultsUntilTheKeysHaveRested) {
    for (const Input& press : {Input{Input::KeyDown, scan::space}, Input{Input::PadDown, pad::a},
                               Input{Input::PadDown, touch_button(Action::Act)}}) {
        relaunch();
        play("time_limit = 1\nmap = '@..o'");
        mash(press, 20);
        ASSERT_TRUE(app->top_is<ResultsScreen>());
        EXPECT_EQ(state().tick, 60);
        EXPECT_THAT(words(), HasSubstr("Time's up!"));
        wait(30);
        mash(press, 1);
        EXPECT_TRUE(app->top_is<PlayScreen>());
    }
}

TEST_F(FairPlay, APauseOutlastsMashingButNotEnter) {
    play("map = '@..o'");
    for (const Input& cause : {Input{Input::KeyDown, scan::escape}, Input{Input::PadLost}}) {
        mash({Input::KeyDown, scan::space}, 1);
        app->handle(cause);
        const std::int32_t paused_at = state().tick;
        mash({Input::KeyDown, scan::space}, 5);
        EXPECT_EQ(state().tick, paused_at);
        mash({Input::KeyDown, scan::enter}, 1);
        EXPECT_GT(state().tick, paused_at);
    }
}

TEST_F(FairPlay, TheViewStaysOnAHitForAQuarterOfASecondButNoLongerThanTheChickenIsHeld) {
    for (const auto& [held, shown] : {std::pair{18, 15}, {4, 4}, {0, 0}}) {
        relaunch();
        play("physics.return_hold = " + std::to_string(held) + "\nmap = '@.......^o'");
        app->profile.settings.shake = false;
        const float home = chicken_x();
        hold(scan::right);
        for (int n = 0; n < 300 && state().lives == 3; ++n) wait(1);
        release(scan::right);
        const std::int32_t hit_at = state().tick;
        if (held == 0) wait(1);
        while (state().tick < hit_at + 40 && chicken_x() > home + 100) wait(1);
        EXPECT_NEAR(state().tick - hit_at, shown, 1) << held;
    }
}

TEST_F(FairPlay, ALevelFromAFileWaitsForTheFirstKey) {
    const std::filesystem::path path = save("a.toml", "map = '@..o'");
    app->open<PlayScreen>(PlayRequest{path, load_level(path)});
    wait(10);
    playing = dynamic_cast<PlayScreen*>(app->top());
    EXPECT_EQ(state().tick, 0);
    mash({Input::KeyDown, scan::left}, 1);
    EXPECT_GT(state().tick, 0);
}

TEST_F(FairPlay, AHeapEndsTheRunInWordsAndSetsNoRecord) {
    std::string level = "goal = 'endless'\nbounds = { w = 64, h = 64 }\nmap = '''\n@o\n\n";
    for (int row = 0; row < 30; ++row) level += std::string(100, '*') + '\n';
    play(level + "'''");
    wait(60);
    ASSERT_TRUE(state().overloaded);
    EXPECT_THAT(words(), HasSubstr("Too crowded!"));
    EXPECT_THAT(app->messages(), Contains(HasSubstr(heap_message.substr(1))));
    EXPECT_FALSE(playing->counts());
}

TEST_F(FairPlay, AHintNamesWhatIsBound) {
    play("name = '{up}'\nhint = '{action}; {move}; {egg} {'\nmap = '@..o'");
    EXPECT_THAT(words(), HasSubstr("{up}\nkey 44; the arrows or WASD; {egg} {"));
    rebind(app->profile.settings.bindings, Action::Act, BindingSlot::Key, 9);
    rebind(app->profile.settings.bindings, Action::Up, BindingSlot::Key, 10);
    EXPECT_THAT(words(), HasSubstr("key 9; key 10 / key 80 / key 81 / key 79;"));
    rebind(app->profile.settings.bindings, Action::Act, BindingSlot::Button, pad::x);
    tap_button(pad::x);
    EXPECT_THAT(words(), HasSubstr("X; the left stick;"));
}

TEST_F(FairPlay, AnOldReplayKeepsItsRulesAndItsRacerHasTodays) {
    const std::vector<std::filesystem::path> files = list_folder(SOURCE_DIR "/tests/formats/3/released/replays");
    ASSERT_EQ(files.size(), 6);
    for (const std::filesystem::path& file : files) {
        SCOPED_TRACE(file);
        relaunch();
        const Replay replay = parse_replay(format_replay(load_replay(file).replay.value())).replay.value();
        const std::uint64_t last = replay.hashes.back().hash;
        EXPECT_FALSE(verify_replay(replay).divergence);

        app->profile.offer_best_run(run_file(fingerprint(replay.level)), replay);
        Level today = replay.level;
        today.revision = todays_revision;
        prepare(today);
        RunRecorder recorder(*app, {});
        recorder.file_under("a");
        recorder.begin_run(true);
        Ghost ghost = recorder.load_ghost(Timeline(std::make_shared<const Level>(today))).value();
        ghost.run.seek(ghost.run.last_tick());
        EXPECT_EQ(hash(ghost.run.now()), last);

        app->open<ReplayScreen>(replay);
        for (const int key : {scan::end, scan::home, scan::end, scan::comma, scan::period}) {
            tap(key);
            wait(3, 0);
        }
        EXPECT_EQ(hash(dynamic_cast<ReplayScreen&>(*app->top()).timeline().now()), last);
        tap(scan::enter);
        wait(1);
        const auto& race = dynamic_cast<PlayScreen&>(*app->top());
        EXPECT_EQ(race.replay().level.revision, todays_revision);
        EXPECT_EQ(race.mode().rival.value().replay.level.revision, 1);
    }
}

TEST_F(FairPlay, AVersion4ReplayWithAFirstStatePlaysAsRecorded) {
    const Replay replay = load_replay(SOURCE_DIR "/tests/formats/4/midway.replay").replay.value();
    EXPECT_EQ(replay.level.revision, 2);
    EXPECT_EQ(replay.first.tick, 200);
    const Verified run = verify_replay(replay);
    EXPECT_FALSE(run.divergence);
    EXPECT_EQ(run.last.tick, 400);
}

TEST_F(FairPlay, TheLongestReplayIsSoughtAndRacedInSlices) {
    app->open<ReplayScreen>(unplayed("map = '@..o'", {{key::none, max_script_ticks - 1}, {key::left, 1}}));
    tap(scan::end);
    wait(1);
    EXPECT_THAT(words(), HasSubstr("Seeking"));
    tap(scan::enter);
    wait(1);
    EXPECT_THAT(words(), HasSubstr("Getting the ghost ready: 0%"));
    click("Back");
    EXPECT_TRUE(app->top_is<ReplayScreen>());
}

TEST_F(FairPlay, ALongRaceStartsOnceItsGhostIsReady) {
    open_race(*app, unplayed("map = '@..o'", {{key::none, 40'000}, {key::right, 200}}));
    wait(1);
    EXPECT_FALSE(app->top_is<PlayScreen>());
    wait(5);
    ASSERT_TRUE(app->top_is<PlayScreen>());
    EXPECT_TRUE(dynamic_cast<PlayScreen&>(*app->top()).mode().rival.value().finish.won);
}

TEST_F(FairPlay, ARunTooLongToJudgeIsKeptBesideTheOther) {
    constexpr std::string_view arena = "goal = 'endless'\nmap = '@..o'";
    Replay brief = unplayed(arena, {{key::left, 1}}), endless = unplayed(arena, {{key::left, max_script_ticks}});
    brief.hashes = endless.hashes = {{0, hash(brief.first)}};
    brief.score = 5;
    const std::string name = run_file(fingerprint(brief.level));
    EXPECT_EQ(merged_file(name, "", format_replay(brief), format_replay(endless)), std::nullopt);
    endless.score = 6;
    EXPECT_EQ(merged_file(name, "", format_replay(brief), format_replay(endless)), format_replay(endless));
}

TEST_F(FairPlay, AReplayOfMillionsOfValuesIsRefused) {
    std::string text = R"({"coincoop_replay": 4, "hashes": [)";
    for (int n = 0; n < 4'000'000; ++n) text += "[],";
    EXPECT_THAT(parse_replay(text + "[]]}").error, HasSubstr("250 MB"));
}

}  // namespace
}  // namespace coop
