// The first minute of a new game, and what a level is played for: its clock, score, ghost and medals.
#include "app/campaign/opening.hpp"
#include "app/campaign/world_run.hpp"
#include "app/play/results.hpp"
#include "app/player.hpp"
#include "app/replays/replay_list.hpp"

namespace coop {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A jackpot, in which each eight ticks to the right take ten points, and two levels that holding right wins.
class Contest : public AppTest {
protected:
    Contest() {
        save("data/levels/1-farm/1.toml",
             "name = 'Shower'\ngoal = 'jackpot'\ntime_limit = 2\nmedals = [10, 20, 30]\nlives = 'endless'\n"
             "legend.o = { type = 'coin', value = 10 }\nmap = '@ooooooo'");
        save("data/assets/ghosts/1-farm/1.keys", "right*32 none*88");
        save("data/levels/1-farm/2.toml",
             "name = 'Lane'\npar = 2\ngoal = 'exit'\nlives = 'endless'\nmap = '^@oooccoE'");
        save("data/assets/ghosts/1-farm/2.keys", "right*10 none*20 right*40");
        save("data/levels/1-farm/3.toml", "name = 'Den'\nmap = '@o'");
        relaunch(folder / "data");
        app->open<TitleScreen>();
        wait(1);
    }

    Stop stop(std::size_t n) const { return app->campaign().front().stops[n]; }
    Medal medal(std::size_t n) const { return medal_for(stop(n).record, stop(n).standards); }
    void open(std::size_t n) {
        ASSERT_TRUE(open_level(*app, stop(n).path));
        wait(1);
        playing = dynamic_cast<PlayScreen*>(app->top());
    }
    void walk(int key, int frames) {
        hold(key);
        wait(frames);
        release(key);
    }
    void wait_for_results() {
        for (int n = 0; n < 600 && !app->top_is<ResultsScreen>(); ++n) wait(1);
        ASSERT_TRUE(app->top_is<ResultsScreen>());
    }
    /// Plays the jackpot up to the end of its count.
    void take_coins(int coins) {
        open(0);
        walk(scan::right, 8 * coins);
        wait_for_results();
        wait(120);
        ASSERT_EQ(state().score, 10 * coins);
    }
    void win_lane(int rest) {
        open(1);
        walk(scan::right, 10);
        wait(rest);
        walk(scan::right, 50);
        wait_for_results();
    }
    /// How many of the sprites whose names begin so are drawn.
    std::ptrdiff_t drawn(std::string_view name) const {
        Canvas canvas;
        app->draw(canvas);
        return std::ranges::count_if(canvas.commands, [&](const Command& command) {
            const auto* sprite = std::get_if<Sprite>(&command);
            return sprite != nullptr && sprite->art.name.starts_with(name);
        });
    }
};

TEST_F(Contest, ANewGameOpensOnFiveWordlessSecondsAndThenWaitsInTheFirstLevel) {
    click("Play");
    for (int frame = 0; frame < 295; ++frame) {
        ASSERT_TRUE(app->top_is<OpeningScreen>()) << frame;
        if (frame % 20 == 0) EXPECT_EQ(words(), "");
        wait(1);
    }
    wait(60);
    playing = dynamic_cast<PlayScreen*>(app->top());
    ASSERT_NE(playing, nullptr);
    EXPECT_EQ(playing->level().name, "Shower");
    EXPECT_EQ(state().tick, 0);
}

TEST_F(Contest, AnyPressButADoubleClickSkipsTheOpeningAndContinueHasNone) {
    click("Play");
    click(Point{600, 400});
    EXPECT_TRUE(app->top_is<OpeningScreen>());
    hold(scan::right);
    playing = dynamic_cast<PlayScreen*>(app->top());
    ASSERT_NE(playing, nullptr);
    wait_for_results();
    EXPECT_EQ(state().score, 70) << "the key that skipped is still held";

    relaunch(folder / "data");
    app->open<TitleScreen>();
    click("Continue");
    EXPECT_TRUE(app->top_is<PlayScreen>());
}

TEST_F(Contest, TheClockGhostAndMedalsWaitForTheFirstWinButACountdownDoesNot) {
    for (const bool has_won : {false, true}) {
        open(1);
        walk(scan::right, 5);
        EXPECT_EQ(drawn("clock"), has_won ? 1 : 0);
        EXPECT_EQ(drawn("chicken"), has_won ? 2 : 1);
        EXPECT_EQ(stop(1).standards.has_medals(), has_won);
        open(0);
        walk(scan::right, 5);
        EXPECT_THAT(words(), HasSubstr("0:02 left"));
        EXPECT_EQ(drawn("medal"), has_won ? 1 : 0);
        EXPECT_EQ(drawn("chicken"), has_won ? 2 : 1);
        win_lane(0);
        take_coins(1);
    }
}

TEST_F(Contest, AJackpotKeepsItsHighestScoreAndThatRun) {
    const auto stored_score = [&] { return app->profile.best_run(run_file(stop(0).fingerprint)).value().score; };
    take_coins(2);
    EXPECT_THAT(words(), AllOf(HasSubstr("Jackpot!"), HasSubstr("first win"), HasSubstr("Score 30 for gold")));
    take_coins(1);
    EXPECT_THAT(words(), HasSubstr("Your best is 20"));
    EXPECT_EQ(stored_score(), 20);
    EXPECT_EQ(medal(0), Medal::Silver);
    take_coins(3);
    EXPECT_THAT(words(), HasSubstr("A new best!"));
    EXPECT_EQ(stored_score(), 30);
    relaunch(folder / "data");
    EXPECT_EQ(stop(0).record.unaided, Best{.score = 30});
    EXPECT_EQ(stop(0).record.haul, 30);
    EXPECT_TRUE(stop(0).record.complete);
}

TEST_F(Contest, AJackpotWithNoScoreIsWonAndOneThatIsLeftIsNot) {
    open(0);
    walk(scan::right, 30);
    tap(scan::letter('r'));
    EXPECT_EQ(stop(0).record, Record{});
    tap(scan::enter);
    wait_for_results();
    EXPECT_TRUE(stop(0).finished);
    EXPECT_THAT(words(), HasSubstr("Score 10 for bronze"));
}

TEST_F(Contest, TheHudNamesTheScoreOfEachMedalInTurn) {
    take_coins(1);
    open(0);
    for (const char* aim : {"at 10\n", "at 20\n", "at 30\n"}) {
        EXPECT_THAT(words(), HasSubstr(aim));
        walk(scan::right, 8);
    }
    wait(40);
    EXPECT_THAT(words(), HasSubstr("at 41\n"));
    EXPECT_EQ(drawn("medal-ghost"), 1);
    walk(scan::right, 16);
    EXPECT_EQ(drawn("medal"), 0);
}

TEST_F(Contest, TheMedalAboveGoldIsForBeatingTheGoldGhostAndNotForATie) {
    take_coins(4);
    EXPECT_EQ(medal(0), Medal::Gold);
    EXPECT_THAT(words(), HasSubstr("ghost's 40"));
    take_coins(5);
    EXPECT_THAT(words(), HasSubstr("You beat the gold ghost!"));

    win_lane(20);
    ASSERT_EQ(stop(1).record.unaided.ticks, playing->gold_result().value().ticks);
    EXPECT_EQ(medal(1), Medal::Gold);
    win_lane(19);
    EXPECT_EQ(drawn("medal-ghost"), 2) << "beside the time, and among the goals";
    win_lane(200);
    relaunch(folder / "data");
    EXPECT_EQ(medal(0), Medal::Ghost);
    EXPECT_EQ(medal(1), Medal::Ghost);
}

TEST(Medals, FollowFromParOrFromScores) {
    Level level;
    level.par = 100;
    const auto by_time = [&](std::int32_t ticks) { return medal_for(Best{ticks}, standards_of(level)); };
    using enum Medal;
    EXPECT_THAT((std::array{by_time(0), by_time(100), by_time(101), by_time(150), by_time(250), by_time(251)}),
                testing::ElementsAre(None, Gold, Silver, Silver, Bronze, None));
    EXPECT_EQ(medal_for(Record{.unaided = {101}, .beat_ghost = true}, standards_of(level)), Silver);
    level.goal = Goal::Jackpot;
    EXPECT_EQ(medal_for(Best{.score = 9}, standards_of(level)), None);
}

TEST_F(Contest, AJackpotIsListedAndRacedByItsScore) {
    take_coins(3);
    const Replay run = playing->replay();
    save_to_replays(*app, run);
    app->open<ReplayList>();
    wait(1);
    EXPECT_THAT(words(), HasSubstr("30 points"));
    open_race(*app, run);
    wait(1);
    walk(scan::right, 40);
    wait_for_results();
    EXPECT_THAT(words(), HasSubstr("You won the race by 20 points!"));
}

TEST_F(Contest, AWorldRunLeavesOutTheJackpotsAndHasItsClockFromTheStart) {
    app->profile.settings.open_all = true;
    offer_world_run(*app, app->campaign().front());
    click("Start the run");
    EXPECT_THAT(words(), AllOf(HasSubstr("Lane"), HasSubstr("Level 1 of 2")));
    EXPECT_EQ(drawn("clock"), 1);
    walk(scan::right, 200);
    EXPECT_GT(world_record(app->profile.progress(), app->campaign().front()).unaided.ticks, 0);
}

TEST_F(Contest, TheResultsCountUpCoinsAndThenChicksAloud) {
    win_lane(0);
    EXPECT_THAT(words(), HasSubstr("0 / 4"));
    app->sounds.clear();
    wait(120);
    EXPECT_FALSE(app->is_animated());
    EXPECT_THAT(app->sounds, testing::ElementsAre(Sound{Cue::Coin, 2}, Sound{Cue::Coin, 5}, Sound{Cue::Coin, 7},
                                                  Sound{Cue::Coin, 10}, Sound{Cue::Chick}, Sound{Cue::Chick}));
    EXPECT_THAT(words(), Not(HasSubstr("0 / 4")));
}

TEST_F(Contest, APressEndsTheCountAndNextLevelGoesStraightOn) {
    win_lane(0);
    tap(scan::tab);
    EXPECT_THAT(words(), Not(HasSubstr("0 / 4")));
    win_lane(0);
    tap(scan::enter);
    EXPECT_EQ(dynamic_cast<PlayScreen&>(*app->top()).level().name, "Den");
}

TEST_F(Contest, TheResultsTellOfWhatAWinBuysAndOpensOnce) {
    save("data/levels/1-farm/3.toml", "legend.o = { type = 'coin', value = 100000 }\nmap = '@o'");
    save("data/levels/2-hills/1.toml", "map = '@.o'");
    save("data/levels/3-home/1.toml", "map = '@..o'");
    take_coins(1);
    win_lane(0);
    EXPECT_THAT(words(), Not(HasSubstr("More worlds")));
    for (const bool is_first : {true, false}) {
        open(2);
        walk(scan::right, 10);
        wait_for_results();
        const std::string news = playing->mode().way_on(*playing).news;
        EXPECT_EQ(words().find("More worlds are open") != std::string::npos, is_first);
        EXPECT_EQ(std::ranges::count(news, '\n') > 0, is_first) << news;
        EXPECT_EQ(news.empty(), !is_first);
    }
}

TEST_F(Contest, ASignIsReadFromThreeTilesAwayButNotFromFive) {
    const std::string sign = "goal = 'none'\nlegend.'?' = { type = 'sign', text = 'Hello' }\n";
    play(sign + "map = '@..?'");
    EXPECT_THAT(words(), HasSubstr("Hello"));
    play(sign + "map = '@....?'");
    EXPECT_THAT(words(), Not(HasSubstr("Hello")));
}

TEST_F(Contest, AHeapOfCoinsMakesNoFloodOfSparkles) {
    play(
        "goal = 'none'\nthings = [{ type = 'chicken', x = 99, y = 99 }, "
        "{ type = 'coin', x = 99, y = 99, repeat = 300, step = [0.01, 0] }]");
    wait(2);
    ASSERT_EQ(state().score, 300);
    EXPECT_THAT(drawn("sparkle"), AllOf(testing::Gt(0), testing::Le(65)));
}

TEST_F(Contest, DeathsAreCountedAndAfterManyASkipIsOffered) {
    app->profile.settings.open_all = app->profile.settings.endless_lives = true;
    open(1);
    hold(scan::left);
    for (int n = 0; n < 2000 && app->messages().empty(); ++n) wait(1);
    release(scan::left);
    EXPECT_THAT(words(), AllOf(HasSubstr("8 deaths"), HasSubstr("Stuck?")));
    walk(scan::right, 100);
    wait_for_results();
    EXPECT_EQ(drawn("heart"), 1) << "only that of the goal";
    EXPECT_FALSE(stop(1).record.flawless);
    EXPECT_GT(stop(1).record.unaided.ticks, 0) << "the option is no assist where lives are endless anyway";
}

}  // namespace
}  // namespace coop
