// The coin rush for several: rounds, the tally, and joining or leaving in the middle.
#include "app/player.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/rush/rush_run.hpp"
#include "game/parts/rivals.hpp"

namespace coop {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Matches : public AppTest {
protected:
    // The first player has WASD, and the second the arrows.
    static constexpr int first_right = scan::letter('d'), first_up = scan::letter('w');

    Matches() {
        save("data/levels/endless/a.toml",
             "goal = 'endless'\ntime_limit = 6\nmedals = [1, 2, 3]\nphysics = { train = 5 }\nmap = '@oooE'");
        relaunch(folder / "data");
        app->open<TitleScreen>();
        open_mode("Coin rush");
    }
    void begin(std::string_view button) {
        click(button);
        playing = dynamic_cast<PlayScreen*>(app->top());
        ASSERT_NE(playing, nullptr);
    }
    void begin_match() {
        for (const char* label : {"Players", "Add a player on the keyboard", "Done"}) click(label);
        begin("Start a match");
    }
    void run_with(int key, int seconds = 7) {
        hold(key);
        wait(seconds * ticks_per_second);
        release(key);
    }
    /// From play, by way of the pause menu, and back.
    void change_players(std::string_view button) {
        tap(scan::escape);
        for (const std::string_view label : std::array<std::string_view, 4>{"Players", button, "Done", "Carry on"})
            click(label);
        wait(1);
    }
    bool is_a_round() const { return has_rivals(playing->timeline().level(), state()); }
};

TEST_F(Matches, EachRoundNamesItsWinnerAndAddsToTheTallyAndARematchIsOneKey) {
    begin_match();
    EXPECT_TRUE(is_a_round());
    EXPECT_THAT(words(), HasSubstr("Dash into a rival"));
    const std::int64_t seed = playing->level().seed;
    run_with(scan::right);
    EXPECT_THAT(words(), AllOf(HasSubstr("Player 2 wins!"), HasSubstr("1 win\n"), HasSubstr("0 wins")));

    tap(scan::enter);
    EXPECT_EQ(state().tick, 0);
    EXPECT_NE(playing->level().seed, seed);
    run_with(first_up);
    EXPECT_THAT(words(), AllOf(HasSubstr("A draw!"), HasSubstr("1 win\n"), HasSubstr("0 wins")));

    tap(scan::enter);
    run_with(scan::right);
    EXPECT_THAT(words(), HasSubstr("2 wins"));
    EXPECT_TRUE(app->profile.rush_bests().empty());
    EXPECT_TRUE(app->profile.progress().empty());
}

TEST_F(Matches, ARoundIsKeptWholeInAReplay) {
    begin_match();
    run_with(first_right);
    const Replay stored = parse_replay(format_replay(playing->replay())).replay.value();
    EXPECT_EQ(stored.level.tuning, playing->level().tuning);
    app->open<ReplayScreen>(stored);
    wait(7 * ticks_per_second);
    const State& end = dynamic_cast<ReplayScreen&>(*app->top()).timeline().now();
    EXPECT_EQ(end.players, state().players);
    EXPECT_EQ(sole_leader(end), 0U);
}

TEST_F(Matches, WhoeverLeavesForfeitsAndTheWinGoesToTheSeatOfOneWhoStayed) {
    app->seats.provide_for(3, false);
    begin("Start a match");
    run_with(scan::right, 5);
    app->seats.leave(0);
    wait(2 * ticks_per_second);
    ASSERT_EQ(state().players.size(), 2U);
    EXPECT_THAT(words(), AllOf(HasSubstr("Player 2 wins!"), HasSubstr("1 win\n")));
}

TEST_F(Matches, OneWhoIsLeftAloneWinsNothingAndGoesBackToThePlainRush) {
    begin_match();
    run_with(first_right, 5);
    change_players("Player 2 leaves");
    wait(2 * ticks_per_second);
    EXPECT_THAT(words(), AllOf(HasSubstr("does not count"), HasSubstr("0 wins")));
    EXPECT_TRUE(app->profile.rush_bests().empty());
    click("Try again");
    EXPECT_EQ(playing->level().tuning.rivalry, 0);
    EXPECT_EQ(playing->level().tuning.dash, 0);
    run_with(scan::right);
    EXPECT_EQ(app->profile.rush_bests().size(), 1U);
}

TEST_F(Matches, JoiningARunKeepsItsScoreSoFarAndMakesTheNextARound) {
    begin("Play a new seed");
    run_with(scan::right, 5);
    const std::int64_t alone = state().score;
    change_players("Add a player on the keyboard");
    EXPECT_FALSE(is_a_round());
    run_with(scan::left, 2);
    EXPECT_THAT(words(), HasSubstr("does not count"));
    EXPECT_EQ(app->profile.rush_bests().at(0).score, alone);
    tap(scan::enter);
    EXPECT_TRUE(is_a_round());
}

TEST_F(Matches, ARoundThatIsRestartedGoesToNobody) {
    begin_match();
    run_with(scan::right, 2);
    playing->restart();
    run_with(first_up);
    EXPECT_THAT(words(), testing::Not(HasSubstr("1 win\n")));
}

}  // namespace
}  // namespace coop
