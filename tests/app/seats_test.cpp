// Several people at one machine: joining, leaving, whose device is whose, and what a win together counts for.
#include "app/campaign/world_map.hpp"
#include "app/campaign/world_run.hpp"
#include "app/menus/players.hpp"
#include "app/player.hpp"
#include "app/replays/race.hpp"
#include "saves/store/transfer.hpp"

namespace coop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Seated : public AppTest {
protected:
    static constexpr int a = scan::letter('a'), d = scan::letter('d'), v = scan::letter('v');
    static constexpr const char *field = "goal = 'none'\nmap = '........@........'",
                                *farm = "par = 9\ngoal = 'exit'\nmap = '..@ooc..E'",
                                *pair = "players = 2\nlegend.P = { type = 'switch', hold = true }\nmap = 'P.@...G.E'";

    void press(int device, int button) { app->handle({.type = Input::PadDown, .code = button, .device = device}); }
    void push(int device, int button) {
        press(device, button);
        app->handle({.type = Input::PadUp, .code = button, .device = device});
    }
    void plug_in(int device, const char* name) {
        app->handle({.type = Input::PadFound, .text = name, .device = device});
    }
    void pull_out(int device) { app->handle({.type = Input::PadLost, .device = device}); }

    /// From play, by way of the pause menu, and back.
    void among_players(const std::function<void()>& act) {
        tap(scan::escape);
        click("Players");
        act();
        click("Done");
        click("Carry on");
    }
    void join_on_keys() {
        among_players([&] { click("Add a player on the keyboard"); });
    }
    void join_pads(std::initializer_list<int> devices) {
        among_players([&] {
            for (const int device : devices) push(device, pad::a);
        });
    }
    /// Long enough that a change of players no longer restarts the run.
    void get_under_way() {
        tap(scan::letter('w'));
        wait(5 * ticks_per_second);
    }
    void win_by(int key) {
        hold(key);
        wait(150);
        release(key);
        ASSERT_EQ(state().status, Status::Won);
    }

    /// What each player has in the next tick.
    std::vector<Keys> held() {
        wait(1);
        std::vector<Keys> all;
        for (const Player& player : state().players) all.push_back(player.held);
        return all;
    }
    std::uint64_t own() const { return fingerprint(playing->level()); }
};

TEST_F(Seated, OneAloneHasEveryDeviceAndPickingUpAGamepadAddsNobody) {
    play(field);
    hold(a);
    hold(scan::up);
    push(1, pad::x);
    press(1, pad::right);
    EXPECT_THAT(held(), ElementsAre(key::left | key::up | key::right));
    for (const int button : {pad::a, pad::a, pad::a, pad::x}) push(1, button);
    EXPECT_EQ(held().size(), 1U);
}

TEST_F(Seated, AFriendsGamepadIsOfferedASeatAndThenHasOnlyItsOwnChicken) {
    play(field);
    tap(d);
    push(1, pad::a);
    EXPECT_THAT(words(), HasSubstr("Press X"));
    push(1, pad::x);
    hold(scan::left);
    press(1, pad::right);
    EXPECT_THAT(held(), ElementsAre(key::left, key::right));
    EXPECT_TRUE(playing->counts()) << "it had barely begun, so it starts again";
    for (const int device : {2, 3, 4}) push(device, pad::a);
    press(4, pad::left);
    EXPECT_THAT(held(), ElementsAre(key::left, key::right, key::none, key::none));
}

TEST_F(Seated, TwoShareTheKeyboardAndTouchIsTheFirsts) {
    play("hint = 'Press {action}.'\n" + std::string(field));
    join_on_keys();
    wait(1);
    EXPECT_THAT(words(), HasSubstr("Player 2: Arrows and key 56"));
    EXPECT_THAT(words(), HasSubstr("Press key 25 or key 56."));
    for (const int key : {a, v, scan::right, scan::space}) hold(key);
    EXPECT_THAT(held(), ElementsAre(key::left | key::action, key::right));
    hold(scan::slash);
    press(0, touch_button(Action::Down));
    EXPECT_THAT(held(), ElementsAre(key::left | key::action | key::down, key::right | key::action));
}

TEST_F(Seated, SharedKeysAreReboundSavedMergedAndReset) {
    constexpr int m = scan::letter('m');
    app->profile.settings.music = 10;
    app->profile.save_settings();
    EXPECT_THAT(contents("settings.json"), testing::Not(HasSubstr("shared_keys")));
    Profile other_window(folder);
    play(field);
    join_on_keys();
    among_players([&] {
        click("Keys for two");
        click("key 56");
        tap(m);
        tap(scan::escape);
    });
    hold(m);
    EXPECT_THAT(held(), ElementsAre(key::none, key::action));

    other_window.settings.shared_keys[0].keys[0] = scan::letter('q');
    other_window.save_settings();
    Profile both(folder);
    EXPECT_EQ(binding_of(both.settings.shared_keys, Action::Act).keys[1], m);
    EXPECT_EQ(binding_of(both.settings.shared_keys, Action::Left).keys[0], scan::letter('q'));
    EXPECT_EQ(both.settings.bindings, default_bindings);
    both.settings.shared_keys = default_shared_keys;
    both.save_settings();
    EXPECT_EQ(Profile(folder).settings.shared_keys, default_shared_keys);
}

TEST_F(Seated, UnpluggingRemovesNobodyAndEachGetsTheirOwnGamepadBack) {
    play(field);
    plug_in(1, "red");
    plug_in(2, "blue");
    join_pads({1, 2});
    get_under_way();
    pull_out(1);
    pull_out(2);
    EXPECT_TRUE(playing->is_auto_paused());
    plug_in(1, "blue");
    plug_in(5, "red");
    press(1, pad::left);
    press(5, pad::right);
    EXPECT_THAT(held(), ElementsAre(key::none, key::right, key::left));

    pull_out(5);
    push(6, pad::a);
    wait(60);
    press(6, pad::up);
    EXPECT_THAT(held(), ElementsAre(key::none, key::up, key::left)) << "another takes the place of a flat one";
    EXPECT_TRUE(playing->counts());
}

TEST_F(Seated, ThoseWhoStayKeepTheirChickensAndTheirSeats) {
    play(field);
    join_pads({1, 2});
    press(2, pad::right);
    get_under_way();
    const Vec third = state().bodies[2].corner;
    ASSERT_NE(third, chicken());
    among_players([&] {
        click("Player 2 leaves");
        push(3, pad::a);
    });
    ASSERT_EQ(state().players.size(), 3U);
    EXPECT_EQ(state().bodies[1].corner, third);
    EXPECT_EQ(state().bodies[2].corner, chicken());
    EXPECT_EQ(playing->seat_of(1), 2U);
    EXPECT_EQ(playing->seat_of(2), 1U);

    for (const int button : {pad::start, pad::x, pad::b}) push(3, button);
    among_players([&] { click("Player 1 leaves"); });
    EXPECT_EQ(chicken(), third);
    hold(a);
    EXPECT_THAT(held(), ElementsAre(key::left | key::right));
    EXPECT_EQ(hash(verify_replay(playing->replay()).last), hash(state()));
}

TEST_F(Seated, OnlyTheHurtPlayersGamepadRumbles) {
    play("map = '@^.o'");
    join_pads({1, 2});
    press(1, pad::right);
    push(2, pad::up);
    wait(30);
    EXPECT_THAT(app->take_rumbles(), ElementsAre(testing::Field(&Rumble::device, 1)));
}

TEST_F(Seated, EachStickPointsItsOwnChicken) {
    play(
        "mode = 'fly'\nbounds = { x = 0, y = 0, w = 900, h = 900 }\ngoal = 'none'\n"
        "things = [{ type = 'chicken', x = 400, y = 400, angle = 0 }]");
    join_pads({1, 2});
    app->handle({.type = Input::Lean, .device = 1, .lean = {0, -1}});
    app->handle({.type = Input::Lean, .device = 2, .lean = {0, 1}});
    EXPECT_THAT(held(), ElementsAre(key::none, key::left, key::right));
}

TEST_F(Seated, ALevelForTwoLendsHalfOfTheKeyboardUntilItCloses) {
    play(pair);
    EXPECT_THAT(words(), HasSubstr("Player 2: Arrows"));
    hold(a);
    win_by(scan::right);
    EXPECT_GT(app->profile.record_on(own()).unaided.ticks, 0) << "two is what its own record is for";
    click("Leave level");
    EXPECT_EQ(app->seats.count(), 1U);
}

TEST_F(Seated, AGamepadTakesTheHalfThatNobodyIsUsingAndStaysAfterwards) {
    play(pair);
    hold(scan::right);
    push(1, pad::a);
    press(1, pad::left);
    EXPECT_THAT(held(), ElementsAre(key::left, key::right));
    wait(150);
    click("Leave level");
    EXPECT_EQ(app->seats.count(), 2U);
}

TEST_F(Seated, ARestartAndAReloadKeepEveryone) {
    play(field);
    join_on_keys();
    hold(scan::right);
    wait(20);
    release(scan::right);
    const Vec second = state().bodies[1].corner;
    playing->take_version(parse_level("goal = 'none'\nmap = 'o.......@........'", "level.toml"));
    ASSERT_EQ(state().players.size(), 2U);
    EXPECT_EQ(state().bodies[1].corner, second);
    tap(scan::letter('r'));
    EXPECT_EQ(held().size(), 2U);
    EXPECT_TRUE(playing->counts());
}

TEST_F(Seated, AWinTogetherCountsButItsTimeAndItsRunAreKeptApart) {
    play(farm);
    join_on_keys();
    win_by(scan::right);
    EXPECT_THAT(words(), HasSubstr("Bests with 2 players are kept apart."));
    const std::uint64_t level = own(), party = party_fingerprint(level, 2);
    const auto expect_kept = [&](const Profile& profile) {
        const Record record = profile.record_on(level);
        EXPECT_TRUE(is_won(record));
        EXPECT_EQ(record.chicks, 1U);
        EXPECT_EQ(record.haul, 2);
        EXPECT_EQ(record.unaided, Best{});
        EXPECT_FALSE(profile.best_run(run_file(level)));
        EXPECT_GT(profile.record_on(party).unaided.ticks, 0);
        EXPECT_EQ(profile.best_run(run_file(party)).value().first.players.size(), 2U);
    };
    expect_kept(app->profile);
    Profile elsewhere(folder / "elsewhere");
    import_files(elsewhere.store(), list_export(save("export.zip", exported(app->profile.store()).bytes)));
    elsewhere.reread();
    expect_kept(elsewhere);

    tap(scan::letter('r'));
    EXPECT_EQ(playing->to_beat().unaided, app->profile.record_on(party).unaided);
    among_players([&] { click("Player 2 leaves"); });
    EXPECT_EQ(playing->to_beat().unaided, Best{});
}

TEST_F(Seated, ARunThatSomeoneJoinsCountsItsChicksAndCoinsButSetsNoTime) {
    play(farm);
    get_under_way();
    join_on_keys();
    EXPECT_GT(state().tick, 100);
    win_by(scan::right);
    EXPECT_THAT(words(), HasSubstr("A player joined or left"));
    const Record record = app->profile.record_on(own());
    EXPECT_TRUE(record.finished);
    EXPECT_EQ(record.chicks, 1U);
    EXPECT_EQ(record.haul, 2);
    EXPECT_EQ(record.unaided, Best{});
    EXPECT_EQ(app->profile.progress().size(), 1U);
}

TEST_F(Seated, ARaceAgainstTwoSeatsTwo) {
    play(farm);
    join_on_keys();
    win_by(scan::right);
    const Replay run = playing->replay();
    relaunch();
    open_race(*app, run);
    wait(1);
    EXPECT_EQ(dynamic_cast<PlayScreen&>(*app->top()).timeline().now().players.size(), 2U);
}

TEST_F(Seated, PlayersJoinOnTheMapAndAWorldRunKeepsThemAndTheirTimeApart) {
    for (const char* name : {"data/levels/1-yard/1-a.toml", "data/levels/1-yard/2-b.toml"})
        save(name, std::string("lives = ") + name[19] + "\n" + farm);
    relaunch(folder / "data");
    app->profile.settings.open_all = true;
    app->open<WorldMap>();
    click("Players");
    push(1, pad::a);
    click("Done");
    click("Run the whole world");
    click("Start the run");
    press(1, pad::right);
    wait(400);
    EXPECT_THAT(words(), HasSubstr("The whole world in"));
    const World world = app->campaign().front();
    EXPECT_GT(world_record(app->profile.progress(), world, 2).unaided.ticks, 0);
    EXPECT_EQ(world_record(app->profile.progress(), world).unaided.ticks, 0);
    EXPECT_TRUE(world.stops[1].finished);
}

}  // namespace
}  // namespace coop
