// The coin rush: its seeds, its table of bests, and the file that holds them.
#include "app/menus/title.hpp"
#include "app/player.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/rush/rush_run.hpp"
#include "render/posing.hpp"

namespace coop {
namespace {

using testing::HasSubstr;
using testing::Not;

class Rush : public AppTest {
protected:
    Rush() {
        const std::string arena = "goal = 'endless'\ntime_limit = 1\nphysics = { streak = 60 }\nmap = '@ooo......'\n";
        save("data/levels/endless/a.toml", "name = 'Paddock'\n" + arena);
        save("data/levels/endless/b.toml", "name = 'Orchard'\nseed = 77\n" + arena);
        launch();
    }
    void launch(unsigned day = 9) {
        relaunch(folder / "data");
        app->host.today = [day] { return std::chrono::sys_days{std::chrono::year{2031} / 3 / std::chrono::day{day}}; };
        app->open<TitleScreen>();
        open_mode("Coin rush");
    }
    void begin(std::string_view button) {
        click(button);
        playing = dynamic_cast<PlayScreen*>(app->top());
        ASSERT_NE(playing, nullptr);
    }
    void run_to_the_end() {
        hold(scan::right);
        wait(120);
        release(scan::right);
        ASSERT_TRUE(app->top_is<RushResults>());
    }
    std::int64_t seed() const { return playing->timeline().level().seed; }
    const RushBests& bests() const { return app->profile.rush_bests(); }
};

RushScore rush_of(std::int64_t score) { return {{"a", 1}, score, 0, "2031-03-09", score}; }

TEST_F(Rush, EachRunHasANewSeedAndLeavesProgressAlone) {
    begin("Play a new seed");
    const std::int64_t first = seed();
    run_to_the_end();
    EXPECT_THAT(words(), HasSubstr("A new best for this arena!"));
    EXPECT_EQ(bests().at(0).seed, first);
    EXPECT_EQ(bests().at(0).score, state().score);
    EXPECT_GE(bests().at(0).longest_streak, 3);
    click("Try a new seed");
    EXPECT_NE(seed(), first);
    EXPECT_TRUE(app->profile.progress().empty());
}

TEST_F(Rush, TheDailySeedAndItsBestLastForTheDay) {
    begin("Play today's seed");
    run_to_the_end();
    click("Try today's seed again");
    EXPECT_EQ(seed(), 20310309);
    launch();
    EXPECT_THAT(words(), HasSubstr("Today's best: "));
    launch(10);
    EXPECT_THAT(words(), testing::AllOf(Not(HasSubstr("Today's best: ")), HasSubstr("2031-03-09")));
    tap(scan::right);
    EXPECT_THAT(words(), Not(HasSubstr("2031-03-09")));
    begin("Play today's seed");
    EXPECT_EQ(seed(), 20310310);
    EXPECT_EQ(playing->timeline().level().name, "Orchard");
}

TEST_F(Rush, TheBestRunReplaysWithItsOwnSeed) {
    begin("Play today's seed");
    run_to_the_end();
    const State end = state();
    launch();
    click("Watch your best run");
    wait(120);
    EXPECT_EQ(hash(dynamic_cast<ReplayScreen&>(*app->top()).timeline().now()), hash(end));
}

TEST_F(Rush, AScoreIsStoredAsTheFocusGoesOrAMenuOpensAndTheRunKeepsOneEntry) {
    begin("Play today's seed");
    const auto take_a_coin = [&] {
        hold(scan::right);
        for (const std::int64_t before = state().score; state().score == before;) wait(1);
        release(scan::right);
    };
    const auto expect_stored = [&] {
        const RushBests stored = Profile(folder).rush_bests();
        ASSERT_EQ(stored.size(), 1U);
        EXPECT_EQ(stored[0].score, state().score);
    };
    take_a_coin();
    app->handle({Input::FocusLost});
    wait(31);  // The play keys must rest before one can end the pause.
    expect_stored();
    take_a_coin();
    tap(scan::escape);
    wait(1);
    expect_stored();
    tap(scan::escape);
    run_to_the_end();
    expect_stored();
    EXPECT_THAT(words(), HasSubstr("A new best for this arena!"));
    click("Try today's seed again");
    run_to_the_end();
    EXPECT_EQ(bests().size(), 2U);
}

TEST_F(Rush, AnArenaOpenedAsALevelAlsoKeepsItsScoreAsTheFocusGoes) {
    ASSERT_TRUE(open_level(*app, folder / "data/levels/endless/b.toml"));
    wait(1);
    const auto stored = [&] { return shown(Profile(folder).progress().begin()->second).score; };
    hold(scan::right);
    wait(8);
    app->handle({Input::FocusLost});
    wait(31);  // The play keys must rest before one can end the pause.
    ASSERT_EQ(Profile(folder).progress().size(), 1U);
    EXPECT_EQ(stored(), 1);
    hold(scan::right);
    wait(120);
    EXPECT_GT(stored(), 1);
}

TEST_F(Rush, FreezingAndZoomingCostNoScore) {
    begin("Play a new seed");
    for (const int key : {scan::f(1), scan::letter('p'), scan::minus, scan::f(1)}) tap(key);
    run_to_the_end();
    EXPECT_EQ(bests().at(0).score, state().score);
    EXPECT_FALSE(bests().at(0).assisted);
}

TEST_F(Rush, ARaceAgainstYourOwnRunKeepsItsScore) {
    app->host.random = [] { return 4321U; };
    begin("Play a new seed");
    const std::int64_t raced = seed();
    hold(scan::right);
    wait(8);
    release(scan::right);
    wait(120);
    launch();
    const std::int64_t before = bests().at(0).score;
    click("Watch your best run");
    tap(scan::enter);
    playing = dynamic_cast<PlayScreen*>(app->top());
    ASSERT_NE(playing, nullptr);
    EXPECT_EQ(seed(), raced);
    run_to_the_end();
    ASSERT_GT(state().score, before);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("You won the race"), HasSubstr("A new best for this arena!")));
    EXPECT_EQ(Profile(folder).rush_bests().at(0).score, state().score);
}

TEST_F(Rush, BestsFromBeforeAnArenaChangedAreKeptAndShownApart) {
    begin("Play a new seed");
    run_to_the_end();
    const RushScore old = bests().at(0);
    launch();
    EXPECT_THAT(words(), Not(HasSubstr("before this arena changed")));
    save("data/levels/endless/a.toml", "goal = 'endless'\nphysics = { train = 2 }\nmap = '@ooo.E'");
    launch();
    EXPECT_THAT(words(), HasSubstr("before this arena changed\n" + std::to_string(old.score) + "   2031-03-09"));
    EXPECT_THAT(words(), Not(HasSubstr("Watch your best run")));
    EXPECT_EQ(bests(), RushBests{old});
}

TEST_F(Rush, ARunIsPacedAgainstTheBestOneAtTheSameTick) {
    begin("Play today's seed");
    hold(scan::right);
    wait(30);
    const std::int64_t then = state().score;
    run_to_the_end();
    ASSERT_GT(then, 0);
    click("Try today's seed again");
    hold(scan::left);
    wait(30);
    EXPECT_THAT(words(), HasSubstr("\n-" + std::to_string(then) + "\n"));
}

TEST_F(Rush, TheHudShowsTheTrainAndWhatBankingWouldPay) {
    play("goal = 'endless'\nphysics = { train = 2 }\nlegend.o = { type = 'coin', trail = 1 }\nmap = '@ooo#E#....o'");
    hold(scan::right);
    wait(60);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("3 × 2"), HasSubstr("+6\n")));
}

TEST_F(Rush, AnAssistedRunIsMarked) {
    app->profile.settings.endless_lives = true;
    begin("Play a new seed");
    run_to_the_end();
    EXPECT_THAT(words(), HasSubstr("\nassisted\n"));
}

TEST_F(Rush, AnArenaOpenedAsALevelKeepsItsSeedAndItsRecordIsShown) {
    ASSERT_TRUE(open_level(*app, folder / "data/levels/endless/b.toml"));
    wait(1);
    EXPECT_EQ(dynamic_cast<PlayScreen&>(*app->top()).timeline().level().seed, 77);
    hold(scan::right);
    wait(120);
    launch();
    click("Orchard");
    EXPECT_THAT(words(), HasSubstr("Your best on the level's own seed: "));
    EXPECT_TRUE(bests().empty());
}

TEST_F(Rush, TwoCopiesOfTheGameLoseNothingAndAResetSetsAllAside) {
    Profile other(folder);
    app->profile.note_rush(rush_of(5));
    other.note_rush(rush_of(7));
    EXPECT_EQ(Profile(folder).rush_bests(), (RushBests{rush_of(7), rush_of(5)}));
    const std::string before = contents("rush.json");
    ASSERT_TRUE(app->profile.reset_progress());
    EXPECT_EQ(contents("rush.json.reset-1"), before);
    other.note_rush(rush_of(2));
    EXPECT_EQ(Profile(folder).rush_bests(), RushBests{rush_of(2)});
}

TEST_F(Rush, ADamagedFileIsSetAsideAndANewerOneIsLeft) {
    save("rush.json", "{\"version\": 1, \"runs\": [");
    app->profile.note_rush(rush_of(5));
    EXPECT_EQ(contents("rush.json.damaged-1"), "{\"version\": 1, \"runs\": [");
    EXPECT_EQ(Profile(folder).rush_bests().size(), 1);
    save("rush.json", "{\"version\": 2}");
    app->profile.note_rush(rush_of(6));
    EXPECT_EQ(contents("rush.json"), "{\"version\": 2}");
}

TEST(RushTable, KeepsTheTenBestAndTheDaysBestWhateverAssistedRunsScore) {
    RushBests bests;
    RushScore daily = rush_of(1);
    daily.daily = true;
    add_run(bests, daily);
    for (int score = 10; score < 25; ++score) {
        RushScore assisted = rush_of(100 + score);
        assisted.assisted = true;
        add_run(bests, rush_of(score));
        add_run(bests, assisted);
    }
    EXPECT_EQ(bests.size(), 21);
    EXPECT_EQ(table_of(bests, daily.arena).size(), 10);
    EXPECT_EQ(best_of(bests, daily.arena), rush_of(24));
    EXPECT_EQ(best_of(bests, daily.arena, daily.date), daily);
    EXPECT_TRUE(table_of(bests, {"a", 2}).empty());
}

TEST(RushTable, TheStoredSampleOpensWhole) {
    const std::string sample = read_file(SOURCE_DIR "/tests/formats/2/rush.json").bytes;
    RushBests bests;
    ASSERT_EQ(parse_saved(sample, bests), Reading::Good);
    EXPECT_EQ(bests.at(0).longest_streak, 57);
    EXPECT_EQ(format_saved(bests), sample);
}

TEST_F(Rush, TheHudFollowsAStreakAndItsHawk) {
    play(
        "goal = 'endless'\nphysics = { streak = 100 }\nlegend.H = { type = 'hawk', lurks = true, range = 0 }\n"
        "legend.G = { type = 'gate', score = 50 }\nmap = '@o#G.H'");
    EXPECT_THAT(words(), HasSubstr("The hawk is hunting!"));
    hold(scan::right);
    wait(8);
    release(scan::right);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("+1\n"), HasSubstr("×1"), HasSubstr("Gates move at 50")));
    for (int n = 0; n < 2000 && state().players[0].streak_ticks > 30; ++n) wait(1);
    EXPECT_THAT(words(), HasSubstr("The hawk is waking!"));
    EXPECT_EQ(std::ranges::count(app->sounds, Cue::Screech, &Sound::cue), 1);
}

TEST_F(Rush, AnOpenGateShowsOnlyWhenItIsAboutToShut) {
    for (const int score : {5, 6}) {
        const Level level = load_level(save("gate.toml",
                                            "goal = 'endless'\nmap = '@o.G'\nlegend.G = { type = 'gate', "
                                            "open = true, score = " +
                                                std::to_string(score) + " }"))
                                .level.value();
        const State first = start(level);
        EXPECT_EQ(Poser(level, first, 0).pose_of(level.first(Kind::Gate)).tint.a > 0, score == 5);
    }
}

TEST(CoinPitch, ClimbsWithTheStreakAndStaysOnTheScale) {
    Level level;
    level.tuning.streak = 60;
    const auto pitch_of = [&](int coin) {
        Player player;
        player.streak = coin;
        player.streak_ticks = 60;
        std::vector<Sound> sounds{{Cue::Coin}};
        pitch_coins_by_streak(level, player, sounds);
        return sounds[0].step;
    };
    EXPECT_EQ((std::array{pitch_of(1), pitch_of(5), pitch_of(6), pitch_of(1000)}),
              (std::array{0, 4, 1, highest_coin_step}));
}

}  // namespace
}  // namespace coop
