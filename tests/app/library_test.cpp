#include <thread>

#include "app/editor_hands.hpp"
#include "app/menus/title.hpp"
#include "app/player.hpp"
#include "editor/library/my_levels.hpp"
#include "editor/packs/pack_maker.hpp"
#include "editor/screen/screen.hpp"
#include "game/players.hpp"
#include "run/timeline.hpp"
#include "saves/pack/pack.hpp"
#include "saves/replay/replay.hpp"
#include "ui/dialogs.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string level_named(const std::string& name) { return "# Mine\nname = \"" + name + "\"\nmap = '@....o'\n"; }

/// Never answers, like a solver with a hard level.
struct StuckBackground : Background {
    std::future<SolvedText> solve(LevelToSolve /*level*/, std::stop_token stop) override {
        stops.push_back(std::move(stop));
        return promises.emplace_back().get_future();
    }
    std::future<std::shared_ptr<const Snapshot>> read(std::string /*text*/, std::string /*name*/) override {
        return {};
    }

    std::vector<std::stop_token> stops;
    std::vector<std::promise<SolvedText>> promises;
};

class Librarian : public AppTest {
protected:
    void answer(const std::string& typed) {
        wait(1);
        ASSERT_TRUE(app->top_is<NamePrompt>()) << words();
        app->handle({.type = Input::Typed, .text = typed});
        tap(scan::enter);
    }
    void edit(const std::string& name) {
        open_editor(*app, folder / name);
        app->handle({Input::PointerMove});
        editing = dynamic_cast<EditorScreen*>(app->top());
        wait(1);
    }
    const std::string& text() const { return editing->editor().document.bytes(); }
    bool use(const std::string& name) {
        wait(1);
        return use_in_editor(*app, name);
    }
    /// Paints a wall, and waits for it to be kept.
    std::string paint_wall(int column) {
        click(editing->editor().view.place(WorldPoint{column * 32 + 16.0, 16}));
        wait(40);
        return text();
    }
    void win_test_run(bool from_pointer = false) {
        app->handle({.type = Input::KeyDown, .code = scan::f(5), .shift = from_pointer});
        release(scan::f(5));
        hold(scan::right);
        const auto& run = dynamic_cast<PlayScreen&>(*app->top());
        for (int n = 0; n < 600 && run.timeline().now().status != Status::Won; ++n) wait(1);
        ASSERT_EQ(run.timeline().now().status, Status::Won);
        won_in = run.log().time(run.timeline().now());
        release(scan::right);
        tap(scan::f(5));
    }
    void act_on(const std::string& level, const std::string& action) {
        open_my_levels(*app);
        click(level);
        click(action);
    }
    void make_pack(std::initializer_list<const char*> levels) {
        app->host.export_file = [this](const std::string& name, std::string_view bytes) {
            return write_under_free_name(folder / "out" / name, bytes);
        };
        choose_pack_to_make(*app);
        for (const char* level : levels) click(level);
        making = dynamic_cast<PackMaker*>(app->top());
    }
    void export_pack() {
        click("Export");
        for (; making->is_proving(); wait(1)) std::this_thread::yield();
    }
    std::vector<std::string> drafted() const { return pack_drafts_in(app->pack_drafts_folder()).at(0).levels; }

    EditorScreen* editing = nullptr;
    PackMaker* making = nullptr;
    std::int32_t won_in = 0;
};

TEST_F(Librarian, SaveAsRefusesATakenNameAndThenEditsTheNewFile) {
    save("levels/a.toml", level_named("A"));
    save("levels/Taken.toml", "theirs");
    edit("levels/a.toml");
    paint_wall(2);
    use("Save as");
    answer("Taken.toml");
    EXPECT_THAT(words(), HasSubstr("is already there"));
    tap(scan::escape);
    use("Save as");
    answer("TAKEN");
    EXPECT_THAT(words(), HasSubstr("is already there"));
    tap(scan::escape);
    use("Save as");
    answer("Пруд / 池");
    EXPECT_EQ(contents("levels/Пруд 池.toml"), "# Mine\nname = \"Пруд / 池\"\nmap = '@.#..o'\n");
    EXPECT_TRUE(fs::is_empty(folder / "recovery"));
    paint_wall(3);
    use("Save");
    EXPECT_THAT(contents("levels/Пруд 池.toml"), HasSubstr("@.##.o"));
    EXPECT_EQ(contents("levels/a.toml"), level_named("A"));
    EXPECT_EQ(contents("levels/Taken.toml"), "theirs");
}

TEST_F(Librarian, ARenamedLevelKeepsItsRecordItsProofAndItsPlaceInAPack) {
    save("levels/a.replay", "a proof");
    save("levels/a.toml", level_named("A"));
    save("levels/b.toml", level_named("B"));
    app->profile.note("my levels/a.toml",
                      {fingerprint(load_level(folder / "levels/a.toml").level.value()), {.ticks = 60}});
    make_pack({"a.toml", "b.toml"});
    act_on("A", "Rename");
    answer("b");
    EXPECT_EQ(contents("levels/b.toml"), level_named("B"));
    tap(scan::escape);
    act_on("A", "Rename");
    answer("연못");
    EXPECT_EQ(contents("levels/연못.toml"), level_named("연못"));
    EXPECT_EQ(contents("levels/연못.replay"), "a proof");
    EXPECT_FALSE(fs::exists(folder / "levels/a.toml"));
    EXPECT_EQ(app->profile.record_on(fingerprint(load_level(folder / "levels/연못.toml").level.value())).unaided.ticks,
              60);
    EXPECT_THAT(drafted(), ElementsAre("연못.toml", "b.toml"));
}

TEST_F(Librarian, DuplicatesAndDeletesOnlyAfterAYes) {
    save("levels/a.toml", level_named("A"));
    act_on("A", "Duplicate");
    tap(scan::enter);
    EXPECT_EQ(contents("levels/A copy.toml"), level_named("A copy"));
    make_pack({"a.toml", "A copy.toml"});
    act_on("A", "Delete");
    tap(scan::enter);
    EXPECT_EQ(contents("levels/a.toml"), level_named("A"));
    act_on("A", "Delete");
    click("Delete the level");
    EXPECT_FALSE(fs::exists(folder / "levels/a.toml"));
    EXPECT_THAT(drafted(), ElementsAre("A copy.toml"));
}

TEST_F(Librarian, AnExportedPackHasItsNameAuthorAndOrder) {
    for (const std::string name : {"a", "A", "pack"}) save("levels/" + name + ".toml", level_named(name));
    make_pack({"a.toml", "pack.toml", "A.toml"});
    click("Name: My pack");
    answer("Куры?");
    click("Name the author");
    answer("닭");
    click("Move down");
    export_pack();
    EXPECT_THAT(words(), HasSubstr("Куры.zip"));
    const Pack pack = open_pack(folder / "out/Куры.zip");
    ASSERT_TRUE(pack.ok());
    EXPECT_EQ(pack.name, "Куры?");
    EXPECT_EQ(pack.author, "닭");
    std::vector<std::string> names;
    for (const std::string& level : pack.levels) names.push_back(load_from_pack(pack, level).level.value().name);
    EXPECT_THAT(names, ElementsAre("pack", "a", "A"));

    click("Back");
    save("levels/a.toml", level_named("changed"));
    export_pack();
    EXPECT_EQ(read_from_pack(open_pack(folder / "out/Куры-2.zip"), "a.toml").bytes, level_named("changed"));
}

TEST_F(Librarian, AnErrorStopsAnExportAndAnImpossibleLevelAsks) {
    save("levels/a.toml", "map = '@.o'\nlivs = 3");
    make_pack({"a.toml"});
    export_pack();
    EXPECT_THAT(app->messages(), ElementsAre(HasSubstr("Line 2")));
    save("levels/a.toml", "map = '@#o'");
    export_pack();
    EXPECT_FALSE(fs::exists(folder / "out"));
    click("Export it anyway");
    EXPECT_TRUE(fs::exists(folder / "out/My pack.zip"));
}

TEST_F(Librarian, ALevelForTwoIsProvedByTheReplayBesideIt) {
    const std::string level = "players = 2\nmap = '@..o'";
    save("levels/a.toml", level);
    make_pack({"a.toml"});
    export_pack();
    EXPECT_FALSE(fs::exists(folder / "out"));
    tap(scan::escape);

    Timeline run(std::make_shared<const Level>(with_players(parse_level(level, "a.toml").level.value(), 2)));
    while (run.now().status == Status::Playing) run.advance(key::right);
    save("levels/a.replay", format_replay(run.replay()));
    export_pack();
    EXPECT_TRUE(fs::exists(folder / "out/My pack.zip"));
}

TEST_F(Librarian, ProvingShowsProgressAndStopsWithoutWaiting) {
    const auto stuck = std::make_shared<StuckBackground>();
    app->background = stuck;
    save("levels/a.toml", level_named("A"));
    save("levels/b.toml", level_named("B"));
    make_pack({"a.toml", "b.toml"});
    click("Export");
    wait(3);
    stuck->promises.at(0).set_value(solve_text({level_named("A")}, {}));
    wait(3);
    EXPECT_THAT(words(), HasSubstr("Proving level 2 of 2"));
    tap(scan::escape);
    wait(3);
    EXPECT_TRUE(stuck->stops.at(1).stop_requested());
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("Can be won"), HasSubstr("Not proved yet")));
    EXPECT_FALSE(fs::exists(folder / "out"));
}

TEST_F(Librarian, ParComesOnlyFromAFairWinOfThePresentLevel) {
    save("a.toml", level_named("A"));
    edit("a.toml");
    app->handle({.type = Input::PointerMove, .at = editing->editor().view.place(WorldPoint{80, 16})});
    win_test_run(true);
    EXPECT_FALSE(use("Set par"));
    app->profile.settings.endless_lives = true;
    win_test_run();
    EXPECT_FALSE(use("Set par"));
    app->profile.settings.endless_lives = false;
    win_test_run();
    ASSERT_TRUE(use("Set par"));
    EXPECT_THAT(parse_level(text(), "a.toml").level->par, testing::AllOf(testing::Ge(won_in), testing::Lt(won_in + 6)));
    use("Undo");
    win_test_run();
    paint_wall(2);
    EXPECT_FALSE(use("Set par"));
}

TEST_F(Librarian, TwoEditorsOfOneLevelKeepTheirOwnUnsavedWork) {
    save("a.toml", level_named("A"));
    edit("a.toml");
    const std::string first_work = paint_wall(1);
    std::unique_ptr<App> first = std::move(app);
    relaunch();
    app->open<TitleScreen>();
    wait(2);
    EXPECT_TRUE(app->top_is<TitleScreen>());
    edit("a.toml");
    ASSERT_EQ(text(), level_named("A"));
    const std::string second_work = paint_wall(2);
    use("Save");
    first.reset();

    relaunch();
    app->open<TitleScreen>();
    click("Open the editor");
    wait(1);
    EXPECT_THAT(words(), HasSubstr("changed since"));
    click("Save them under another name");
    answer("A");
    EXPECT_EQ(contents("levels/A.toml"), first_work);
    EXPECT_EQ(contents("a.toml"), second_work);
    EXPECT_TRUE(fs::is_empty(folder / "recovery"));
}

TEST_F(Librarian, ALevelThatWasNeverSavedComesBackUntilItIsDiscarded) {
    edit("new.toml");
    const std::string work = paint_wall(3);
    for (const char* choice : {"Keep the changes", "Discard the changes"}) {
        relaunch();
        app->open<TitleScreen>();
        click("Open the editor");
        editing = dynamic_cast<EditorScreen*>(app->top());
        wait(1);
        EXPECT_EQ(text(), work);
        click(choice);
    }
    EXPECT_TRUE(fs::is_empty(folder / "recovery"));
}

TEST_F(Librarian, WorkWhoseFolderHasGoneIsSavedUnderMyLevels) {
    save("stick/a.toml", level_named("A"));
    edit("stick/a.toml");
    const std::string work = paint_wall(3);
    relaunch();
    fs::remove_all(folder / "stick");
    app->open<TitleScreen>();
    click("Open the editor");
    EXPECT_EQ(contents("levels/a.toml"), work);
    EXPECT_TRUE(fs::is_empty(folder / "recovery"));
}

TEST_F(Librarian, WorkWithNoOriginIsOfferedWhenItsLevelIsOpened) {
    save("a.toml", level_named("A"));
    edit("a.toml");
    const std::string work = paint_wall(3);
    relaunch();
    ASSERT_TRUE(fs::remove(left_work(folder / "recovery").at(0).file.replace_extension(".origin")));
    edit("a.toml");
    EXPECT_EQ(text(), work);
    EXPECT_THAT(words(), Not(HasSubstr("changed since")));
}

}  // namespace
}  // namespace coop
