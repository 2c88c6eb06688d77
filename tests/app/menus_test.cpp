#include <fmt/format.h>

#include "app/menus/title.hpp"
#include "app/play/level_menu.hpp"
#include "app/play/results.hpp"
#include "app/player.hpp"

namespace coop {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// At the title of a campaign of two short levels.
class Menus : public AppTest {
protected:
    Menus() {
        save("data/levels/1-farm/a.toml", "name = 'First'\npar = 1\nmap = '@....o'\n");
        save("data/levels/1-farm/b.toml", "name = 'Second'\nmap = '@..o'\n");
        save("data/levels/endless/coin-rush.toml", "goal = 'endless'\nmap = '@o......'\n");
        launch();
    }
    void launch() {
        relaunch(folder / "data");
        app->open<TitleScreen>();
        wait(1);
    }
    void win(int dawdle = 0) {
        if (dawdle > 0) {
            tap(scan::right);  // Starts the clock.
            wait(1 + dawdle);
        }
        hold(scan::right);
        wait(240);
        release(scan::right);
        ASSERT_TRUE(app->top_is<ResultsScreen>());
    }
    Record first_record() const { return app->profile.record_of("1-farm/a.toml"); }
};

TEST_F(Menus, LeadByKeyboardFromTheTitleThroughAWinToSavedProgress) {
    tap(scan::enter);
    win();
    EXPECT_THAT(words(), HasSubstr("gold"));
    launch();
    EXPECT_EQ(first_record().unaided.ticks, 35);
    tap(scan::enter);
    wait(1);
    EXPECT_THAT(words(), HasSubstr("Second"));
}

TEST_F(Menus, LeadByMouseToTheEnding) {
    open_mode("World map");
    click("First");
    win();
    click("Next level");
    win();
    click("Go home");
    EXPECT_THAT(words(), HasSubstr("Levels won: 2 of 2"));
    click("Back to the farm");
    tap(scan::left);
    EXPECT_THAT(words(), HasSubstr("0:00.58"));
}

TEST_F(Menus, LeadByGamepad) {
    app->profile.settings.open_all = true;
    for (const int button : {pad::down, pad::a, pad::a}) tap_button(button);
    tap_button(pad::stick_right);
    tap_button(pad::a);
    wait(1);
    EXPECT_THAT(words(), HasSubstr("Second"));
    tap_button(pad::start);
    EXPECT_TRUE(app->top_is<PauseScreen>());
    tap_button(pad::b);
    app->handle({Input::PadDown, pad::stick_right});
    wait(120);
    EXPECT_TRUE(app->top_is<ResultsScreen>());
}

TEST_F(Menus, OnlyABetterTimeReplacesTheRecordAndItsRun) {
    start_new_game();
    win(20);
    click("Play again");
    win(5);
    click("Play again");
    win(30);
    EXPECT_EQ(first_record().unaided.ticks, 40);
    EXPECT_EQ(verify_replay(app->profile.best_run(run_file(first_record().level)).value()).last.tick, 40);
}

TEST_F(Menus, TheBestRunIsRacedAsAGhostThatCanBeTurnedOff) {
    const auto chickens = [&] {
        Canvas canvas;
        app->draw(canvas);
        return std::ranges::count_if(canvas.commands, [](const Command& command) {
            return std::holds_alternative<Sprite>(command) && std::get<Sprite>(command).art.name.starts_with("chicken");
        });
    };
    tap(scan::enter);
    win();
    click("Play again");
    wait(10);
    EXPECT_EQ(chickens(), 2);
    app->profile.settings.ghost = false;
    EXPECT_EQ(chickens(), 1);
}

TEST_F(Menus, ALostGhostIsReplacedByTheBestWinSince) {
    const auto ghost_ticks = [&] {
        return verify_replay(app->profile.best_run(run_file(first_record().level)).value()).last.tick;
    };
    const auto win_again = [&](int dawdle) {
        click("Play again");
        win(dawdle);
    };
    tap(scan::enter);
    win();
    std::filesystem::remove_all(folder / "best");
    win_again(20);
    EXPECT_EQ(ghost_ticks(), 55);
    win_again(10);
    win_again(15);
    EXPECT_EQ(ghost_ticks(), 45);
    app->profile.settings.endless_lives = true;
    win_again(5);
    EXPECT_EQ(ghost_ticks(), 45) << "an assisted run took the place of an unaided one";
    app->profile.settings.endless_lives = false;
    save(run_file(first_record().level), "{");
    win_again(30);
    EXPECT_EQ(ghost_ticks(), 65);
    EXPECT_EQ(first_record().unaided.ticks, 35);
}

TEST_F(Menus, LevelsWhosePathsAreNotUtf8KeepRecordsOfTheirOwn) {
    Profile(folder).note("/caf\xe9.toml", {1, {100, 0}, {}});
    Profile(folder).note("/caf\xe8.toml", {2, {200, 0}, {}});
    EXPECT_EQ(Profile(folder).record_of("/caf\xe9.toml").unaided.ticks, 100);
    EXPECT_EQ(Profile(folder).record_of("/caf\xe8.toml").unaided.ticks, 200);
}

TEST_F(Menus, ARecordStoredWithoutItsPathsBytesIsStillFound) {
    Profile(folder).note("/caf\uFFFD.toml", {1, {100, 0}, {}});
    Profile(folder).note("/caf\xe9.toml", {1, {150, 0}, {}});
    EXPECT_EQ(Profile(folder).record_on(1).unaided.ticks, 100);
}

TEST_F(Menus, AnActionThatTheSettingsFileLeavesOutKeepsItsDefault) {
    save("settings.json", R"({"version": 1, "bindings": {"left": {"keys": [5, 0], "button": 2}}})");
    Bindings expected = default_bindings;
    binding_of(expected, Action::Left) = {{5, 0}, 2};
    EXPECT_EQ(Profile(folder).settings.bindings, expected);
}

TEST_F(Menus, LevelsAndWorldsAreInTheOrderOfTheirNumbers) {
    const auto last = save("data/levels/10-moon/1.toml", "map = '@o'");
    const auto tenth = save("data/levels/4-pond/10-reeds.toml", "map = '@o'");
    const auto fourth = save("data/levels/4-pond/4-ducks.toml", "map = '@o'");
    const Campaign campaign = app->campaign();
    EXPECT_EQ(stop_after(campaign, app->catalogue.id_of(fourth))->path, tenth);
    EXPECT_EQ(stop_after(campaign, app->catalogue.id_of(tenth))->path, last);
}

TEST_F(Menus, AnAssistedTimeIsKeptApartAndMarked) {
    click("Options");
    click("Endless lives (assist)");
    click("Back");
    open_mode("World map");
    click("First");
    win();
    click("Leave level");
    EXPECT_EQ(first_record().unaided, Best{});
    EXPECT_THAT(words(), HasSubstr("assisted: 0:00.58"));
}

TEST_F(Menus, ClosingTheWindowKeepsACoinRushScore) {
    open_mode("Coin rush");
    click("Play a new seed");
    hold(scan::right);
    wait(30);
    app->handle({Input::Close});
    EXPECT_TRUE(app->is_done());
    launch();
    EXPECT_GE(app->profile.rush_bests().at(0).score, 1);
}

TEST_F(Menus, ALevelDroppedIntoAFolderAppears) {
    open_mode("More levels");
    save("data/levels/endless/c.toml", "name = 'Third'\nmap = '@o'\n");
    wait(40);
    EXPECT_THAT(words(), HasSubstr("Third"));
    save("levels/mine.toml", "name = 'Home made'\nmap = '@o'\n");
    click("My levels");
    EXPECT_THAT(words(), HasSubstr("Home made"));
}

TEST_F(Menus, TheLevelsForTwoAreAGroupAndEachLeadsToTheNext) {
    const auto first = save("data/levels/together/1-a.toml", "name = 'Hand in hand'\nplayers = 2\nmap = '@o'\n");
    save("data/levels/together/1-a.replay", "");
    const auto second = save("data/levels/together/2-b.toml", "players = 2\nmap = '@.o'\n");
    open_mode("More levels");
    click("For two");
    EXPECT_THAT(words(), HasSubstr("Hand in hand"));
    EXPECT_EQ(app->catalogue.after(first), second);
}

TEST_F(Menus, ALongListReadsOnlyTheLevelsInSightAndScrollsToTheRest) {
    for (int n = 1; n <= 60; ++n)
        save(fmt::format("levels/{}.toml", n), fmt::format("name = 'Field {}'\nmap = '@o'", n));
    const auto levels_read = [&] {
        return std::ranges::count_if(dynamic_cast<Menu&>(*app->top()).buttons(),
                                     [](const Button& button) { return button.label.starts_with("Field"); });
    };
    open_mode("More levels");
    click("My levels");
    EXPECT_THAT(words(), HasSubstr("Field 1\n"));
    EXPECT_EQ(levels_read(), 12);
    app->handle({.type = Input::Wheel, .at = {600, 400}, .wheel = -999});
    EXPECT_THAT(words(), HasSubstr("Field 60\n"));
    EXPECT_LE(levels_read(), 28);
}

TEST_F(Menus, TheTitleHasFiveButtonsAndAsksBeforeItQuits) {
    EXPECT_EQ(dynamic_cast<Menu&>(*app->top()).buttons().size(), 5U);
    tap(scan::escape);
    EXPECT_FALSE(app->is_done());
    click("Quit game");
    EXPECT_TRUE(app->is_done());
}

TEST_F(Menus, TouchHasOptionsOfItsOwnAndNoFooterOfKeys) {
    EXPECT_THAT(words(), HasSubstr("Enter: choose"));
    click("Options");
    EXPECT_THAT(words(), testing::Not(HasSubstr("touch")));
    app->set_touch(true);
    click("Mirror touch controls");
    EXPECT_TRUE(app->profile.settings.touch_mirrored);
    click("Back");
    EXPECT_THAT(words(), testing::Not(HasSubstr("Enter")));
}

TEST_F(Menus, NoBindingLocksThePlayerOut) {
    click("Options");
    click("Keys and buttons");
    tap(scan::enter);
    tap(scan::enter);  // Enter is now Left.
    tap(scan::down);
    tap(scan::enter);
    tap(scan::up);  // And the up arrow is Right.
    EXPECT_EQ(app->profile.settings.bindings[0].keys[0], scan::enter);
    EXPECT_EQ(app->profile.settings.bindings[2].keys[0], scan::right);
    tap(scan::escape);
    tap(scan::escape);
    launch();
    EXPECT_EQ(app->profile.settings.bindings[1].keys[0], scan::up);

    for (const int key :
         {scan::up, scan::enter, scan::up, scan::up, scan::up, scan::enter, scan::up, scan::up, scan::enter})
        tap(key);
    EXPECT_EQ(app->profile.settings.bindings, default_bindings);
}

TEST_F(Menus, EveryOptionIsSaved) {
    const auto options = [&] { return dynamic_cast<Menu&>(*app->top()).buttons(); };
    click("Options");
    for (std::size_t n = 0; n < options().size(); ++n) {
        const Button before = options()[n];
        if (!before.adjust) continue;
        before.adjust(before.label == "Text size" ? 1 : -1);  // That one starts at its least.
        const std::string value = options()[n].value;
        EXPECT_NE(value, before.value) << before.label;
        tap(scan::escape);
        launch();
        click("Options");
        EXPECT_EQ(options()[n].value, value) << before.label;
    }
}

TEST_F(Menus, EveryOptionAndBindingHasRoomOfItsOwnAboveTheFooter) {
    for (const char* menu : {"Options", "Keys and buttons"}) {
        click(menu);
        const std::vector<Button> all = dynamic_cast<Menu&>(*app->top()).buttons();
        for (const Button& button : all) {
            EXPECT_LT(button.rect.bottom(), app->display.area.h - 60) << button.label;
            EXPECT_EQ(std::ranges::count_if(all, [&](const Button& other) { return other.rect.overlaps(button.rect); }),
                      1)
                << button.label;
        }
    }
}

TEST_F(Menus, ADamagedFileIsSetAsideAndThePlayerTold) {
    save("progress.json", "{\"version\": 1, \"lev");
    launch();
    EXPECT_THAT(app->messages(), Contains(HasSubstr("progress.json.damaged-1")));
    tap(scan::enter);
    win();
    EXPECT_EQ(contents("progress.json.damaged-1"), "{\"version\": 1, \"lev");
    EXPECT_THAT(contents("progress.json"), HasSubstr("1-farm/a.toml"));
}

TEST_F(Menus, FilesFromANewerReleaseAreLeftUntouched) {
    for (const char* name : {"progress.json", "settings.json"}) save(name, "{\"version\": 2}");
    launch();
    EXPECT_THAT(app->messages(), Contains(HasSubstr("newer release")));
    tap(scan::f(11));
    tap(scan::enter);
    win();
    EXPECT_EQ(first_record().unaided.ticks, 35);
    app->quit();
    for (const char* name : {"progress.json", "settings.json"}) EXPECT_EQ(contents(name), "{\"version\": 2}");
}

TEST_F(Menus, AFolderThatCannotBeWrittenCostsOnlyTheSaving) {
    for (const std::filesystem::path& nowhere : {save("a file", "") / "player", std::filesystem::path()}) {
        app = std::make_unique<App>(folder / "data", nowhere);
        app->open<TitleScreen>();
        tap(scan::enter);
        win();
        EXPECT_EQ(first_record().unaided.ticks, 35);
        EXPECT_THAT(app->messages(), Contains(HasSubstr("be saved")));
    }
}

TEST_F(Menus, TwoCopiesOfTheGameKeepEachOthersRecords) {
    Profile one(folder), other(folder);
    one.note("a", {1, {100, 0}, {}});
    other.note("b", {2, {200, 0}, {}});
    other.note("a", {1, {150, 0}, {}});
    EXPECT_EQ(Profile(folder).progress(), (Progress{{"a", {1, {100, 0}, {}}}, {"b", {2, {200, 0}, {}}}}));
}

}  // namespace
}  // namespace coop
