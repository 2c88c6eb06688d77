#include "editor/library/my_levels.hpp"
#include "editor/screen/screen.hpp"

#include <fmt/format.h>

#include <set>
#include <thread>

#include "app/editor_hands.hpp"
#include "app/menus/title.hpp"
#include "app/player.hpp"
#include "saves/link.hpp"
#include "ui/dialogs.hpp"

namespace coop {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string pen = "# A pen\nmap = '''\n########\n#@...o.#\n#......#\n########\n'''\n";

class Author : public AppTest {
protected:
    void open(const std::string& name = "level.toml") {
        open_editor(*app, folder / name);
        app->handle({Input::PointerMove});  // Unlike a frame, this brings up no question over it.
        editing = dynamic_cast<EditorScreen*>(app->top());
        wait(1);
    }
    void edit(const std::string& text) {
        save("level.toml", text);
        open();
    }
    const Editor& editor() const { return editing->editor(); }
    const std::string& text() const { return editor().document.bytes(); }

    Point at(double x, double y) const { return editor().view.place(WorldPoint{x, y}); }
    Point tile(int column, int row) const { return at(column * 32 + 16, row * 32 + 16); }
    void drag(Point from, Point to, int button = mouse::left) {
        app->handle({.type = Input::PointerDown, .code = button, .at = from});
        for (const Point point : {(from + to) * 0.5F, to}) {
            app->handle({.type = Input::PointerMove, .at = point});
            wait(1);
        }
        app->handle({.type = Input::PointerUp, .code = button, .at = to});
        wait(1);
    }
    void scribble() { drag(tile(2, 2), tile(4, 2)); }
    void use(const std::string& name) {
        wait(1);
        ASSERT_TRUE(use_in_editor(*app, name)) << name;
    }
    void type_into(const std::string& name, const std::string& typed) {
        use(name);
        app->handle({.type = Input::Typed, .text = typed});
        tap(scan::enter);
    }
    /// The key is nowhere near where a US keyboard has that letter.
    void ctrl(char letter) {
        app->handle({.type = Input::KeyDown, .code = scan::slash, .letter = letter, .ctrl = true});
        if (letter == 'v') app->handle({.type = Input::Pasted, .text = app->copied.value_or("")});
    }
    const Solution& solved() {
        for (wait(1); editing->solution() == nullptr; wait(1)) std::this_thread::yield();
        return *editing->solution();
    }

    EditorScreen* editing = nullptr;
};

TEST_F(Author, ThePaletteScrollsToEveryBrushHoweverMany) {
    std::string legend;
    for (int n = 0; n < 40; ++n) legend += fmt::format("legend.\"\\u{:04X}\" = 'coin'\n", 0x4E00 + n);
    edit(legend + pen);
    std::set<std::string> seen;
    const Rect level = editor().viewport;
    for (int notch = 0; notch < 40; ++notch) {
        for (const Target& target : targets_in_sight(*app)) {
            if (target.rect.x < level.x && target.rect.y >= level.y) seen.insert(target.name);
        }
        app->handle({.type = Input::Wheel, .at = {level.x / 2, level.centre().y}, .wheel = -1});
    }
    EXPECT_EQ(std::ssize(seen), 40 + std::ranges::count_if(kinds, [](const KindRow& row) { return row.symbol != 0; }));
}

/// An author with one finger, and no keys.
class PhoneAuthor : public Author {
protected:
    void pick_up(float w, float h) {
        Canvas canvas{.area = canvas_area(w, h)};
        run_frame(*app, {.by_touch = true}, canvas);
        edit(pen);
    }
    std::optional<Rect> in_sight(const std::string& name) {
        const std::vector<Target> targets = targets_in_sight(*app);
        const auto found = std::ranges::find(targets, name, &Target::name);
        return found != targets.end() ? std::optional(found->rect) : std::nullopt;
    }
    /// Drags the open panel up, from its last button, until that one is in sight.
    void touch(const std::string& name) {
        for (int swipes = 0; swipes < 20 && !in_sight(name); ++swipes) {
            const Point from = targets_in_sight(*app).back().rect.centre();
            drag(from, from - Point{0, 100});
        }
        const std::optional<Rect> rect = in_sight(name);
        ASSERT_TRUE(rect) << name;
        EXPECT_GT(std::min(rect->w, rect->h), least_target - 0.5F) << name;
        drag(rect->centre(), rect->centre());
    }
    void touch_tile(int column, int row) {
        ASSERT_TRUE(editor().viewport.holds(tile(column, row)));
        drag(tile(column, row), tile(column, row));
    }

    void make_and_share_a_level() {
        touch("Palette");
        touch("puddle");
        touch_tile(2, 2);
        touch_tile(3, 2);
        touch("Erase");
        touch_tile(2, 2);
        EXPECT_THAT(text(), HasSubstr("\n#..~...#\n"));
        touch("Undo");
        EXPECT_THAT(text(), HasSubstr("\n#.~~...#\n"));
        const std::string work = text();

        const Point corner = at(0, 0), middle = editor().viewport.centre();
        touch("Pan");
        drag(middle, middle + Point{40, 20});
        EXPECT_NEAR(at(0, 0).x, corner.x + 40, 0.01);
        const float zoom = editor().view.zoom;
        touch("Zoom in");
        EXPECT_GT(editor().view.zoom, zoom);
        touch("Zoom out");
        EXPECT_EQ(editor().view.zoom, zoom);

        touch("Play");
        ASSERT_TRUE(app->top_is<PlayScreen>());
        tap(scan::escape);  // What the page's button in the corner sends.
        ASSERT_TRUE(app->top_is<EditorScreen>());

        touch("Menu");
        touch("Save");
        EXPECT_EQ(contents("level.toml"), work);
        touch("Menu");
        touch("Copy link");
        EXPECT_EQ(parse_link(app->copied.value_or("")).file.bytes, work);
    }
};

TEST_F(PhoneAuthor, MakesAndSharesALevelSideways) {
    pick_up(844, 390);
    make_and_share_a_level();
}

TEST_F(PhoneAuthor, MakesAndSharesALevelUpright) {
    pick_up(360, 640);
    make_and_share_a_level();
}

TEST_F(PhoneAuthor, ChangesSettingsAndGivesUpAWrongValue) {
    pick_up(844, 390);
    touch("Settings");
    touch("lives");
    app->handle({.type = Input::Typed, .text = "0"});
    touch("OK");
    EXPECT_THAT(words(), HasSubstr("must be at least 1"));
    touch("Cancel");
    EXPECT_EQ(text(), pen);
    touch("lives");
    app->handle({.type = Input::Typed, .text = "5"});
    touch("OK");
    touch("Left edge +");
    EXPECT_THAT(text(), testing::AllOf(HasSubstr("\nlives = 5\n"), HasSubstr("\n.#@...o.#\n")));
    touch("Checks");
    EXPECT_FALSE(in_sight("Physics"));
}

TEST_F(Author, AStrokeIsOneStepOfUndo) {
    edit(pen);
    scribble();
    EXPECT_THAT(text(), HasSubstr("\n#.###..#\n"));
    ctrl('z');
    EXPECT_EQ(text(), pen);
    ctrl('y');
    ctrl('s');
    EXPECT_THAT(contents("level.toml"), HasSubstr("\n#.###..#\n"));
}

TEST_F(Author, FillsPicksErasesAndDrawsRectangles) {
    edit(pen);
    use("puddle");
    use("Rectangle");
    drag(tile(3, 1), tile(4, 2));
    use("Pick");
    drag(tile(5, 1), tile(5, 1));
    use("Fill");
    drag(tile(6, 2), tile(6, 2));
    use("Erase");
    drag(tile(4, 1), tile(4, 1));
    EXPECT_THAT(text(), HasSubstr("\n#@.~.oo#\n#..~~oo#\n"));
}

TEST_F(Author, PlacesMovesResizesCopiesAndDeletesFreeThings) {
    edit(pen);
    use("wall");
    use("Place");
    drag(tile(2, 2), tile(2, 2));
    use("Select");
    drag(tile(2, 2), at(80 + 17, 80));
    drag(at(112, 96) + Point{5, 5}, at(144, 96) + Point{5, 5});
    EXPECT_THAT(text(), HasSubstr("things = [\n  { type = \"wall\", x = 80, y = 64, w = 64 },\n]"));
    ctrl('c');
    tap(scan::del);
    app->handle({.type = Input::PointerMove, .at = at(128, 48)});
    ctrl('v');
    EXPECT_THAT(text(), HasSubstr("things = [\n  { type = \"wall\", x = 96, y = 32, w = 64 },\n]"));
}

TEST_F(Author, DragsALiftsFarEnd) {
    edit(pen + "things = [{ type = 'lift', x = 64, y = 64, to = [128, 64] }]\n");
    use("Select");
    drag(at(80, 72), at(80, 72));
    drag(at(144, 72), at(176, 40));
    EXPECT_THAT(text(), HasSubstr("x = 64, y = 64, to = [160, 32] }"));
}

TEST_F(Author, GrowsTheMapByItsHandles) {
    edit(pen);
    const std::vector<Handle> handles = editor().handles();
    click(std::ranges::find(handles, Left, &Handle::side)->at);
    EXPECT_THAT(text(), HasSubstr("\n.#@...o.#\n"));
}

TEST_F(Author, AWrongValueIsExplainedAndNotWritten) {
    edit(pen);
    type_into("lives", "0");
    EXPECT_THAT(words(), HasSubstr("'lives' must be at least 1"));
    EXPECT_EQ(text(), pen);
    tap(scan::escape);
    type_into("lives", "5");
    EXPECT_THAT(text(), HasSubstr("\nlives = 5\n"));
}

TEST_F(Author, UndoingPastASaveIsUnsaved) {
    edit(pen);
    scribble();
    ctrl('s');
    ctrl('z');
    EXPECT_THAT(words(), HasSubstr("not saved"));
    app->handle({Input::Close});
    ASSERT_TRUE(app->top_is<Question>());
    click("Keep editing");
    ctrl('y');
    app->handle({Input::Close});
    EXPECT_TRUE(app->is_done());
}

TEST_F(Author, AFailedSaveIsShownAndKeepsTheWork) {
    save("gone/level.toml", pen);
    open("gone/level.toml");
    scribble();
    std::filesystem::remove_all(folder / "gone");
    tap(scan::escape);
    click("Save");
    ASSERT_TRUE(app->top_is<EditorScreen>());
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("SAVE FAILED"), Not(HasSubstr("Saved"))));
    EXPECT_FALSE(editing->is_saved());
}

TEST_F(Author, AReadOnlyLevelIsSavedAsANewCopy) {
    save("levels/level.toml", "mine");
    std::filesystem::permissions(save("level.toml", pen), std::filesystem::perms::owner_read);
    open();
    scribble();
    ctrl('s');
    EXPECT_EQ(contents("level.toml"), pen);
    EXPECT_EQ(contents("levels/level.toml"), "mine");
    EXPECT_EQ(contents("levels/level-2.toml"), text());
}

TEST_F(Author, WorkComesBackAfterAKillOrASignalButNotAfterDiscarding) {
    edit(pen);
    scribble();
    wait(40);
    const std::string work = text();
    relaunch();
    open();
    click("Keep the changes");
    EXPECT_EQ(text(), work);
    drag(tile(6, 2), tile(6, 2));
    const std::string more = text();
    app->quit();
    relaunch();
    open();
    tap(scan::escape);
    EXPECT_EQ(text(), more);
    tap(scan::escape);
    click("Discard the changes");
    open();
    EXPECT_TRUE(app->top_is<EditorScreen>());
    EXPECT_EQ(text(), pen);
}

TEST_F(Author, AnOutsideChangeIsTakenOrIfBothChangedAskedAbout) {
    edit(pen);
    save("level.toml", pen + "lives = 4\n");
    wait(10);
    EXPECT_EQ(editor().shown().level.lives, 4);
    scribble();
    const std::string mine = text();
    save("level.toml", pen + "lives = 5\n");
    ctrl('s');
    click("Load the file");
    EXPECT_EQ(text(), pen + "lives = 5\n");
    ctrl('z');
    EXPECT_EQ(text(), mine);
}

TEST_F(Author, AFileThatIsNotTomlWaitsToBeMended) {
    edit("map = '''\n@o");
    EXPECT_THAT(words(), HasSubstr("cannot be read yet"));
    drag(editor().viewport.centre(), editor().viewport.centre());
    for (const char letter : {'a', 'v', 'x'}) ctrl(letter);
    tap(scan::f(5));
    EXPECT_TRUE(editing->is_saved());
    save("level.toml", pen);
    wait(10);
    EXPECT_THAT(words(), HasSubstr("No problems"));
}

TEST_F(Author, ATestRunFromAWallStartsBesideItAndLeavesATrailButNoRecord) {
    edit(pen);
    const Point corner = at(0, 0);
    app->handle({.type = Input::PointerMove, .at = tile(3, 0)});
    app->handle({.type = Input::KeyDown, .code = scan::f(5), .shift = true});
    playing = dynamic_cast<PlayScreen*>(app->top());
    ASSERT_NE(playing, nullptr);
    EXPECT_NEAR(to_pixels(chicken().x), 100, 0.1);
    EXPECT_EQ(chicken().y, px(32));
    hold(scan::right);
    wait(20);
    EXPECT_EQ(state().status, Status::Won);
    tap(scan::f(5));
    EXPECT_TRUE(app->top_is<EditorScreen>());
    EXPECT_EQ(at(0, 0), corner);
    EXPECT_GT(editor().trail.back().x, px(150));
    EXPECT_TRUE(app->profile.progress().empty());
}

TEST_F(Author, TheSolverFollowsEditsAndThenTheScreenRests) {
    edit(pen);
    EXPECT_EQ(solved().verdict, Verdict::Won);
    drag(tile(3, 1), tile(3, 2));
    EXPECT_EQ(solved().missed.size(), 1U);
    EXPECT_THAT(words(), HasSubstr("Cannot be won"));
    for (int frame = 0; frame < 60; ++frame) EXPECT_FALSE(app->update(1.0 / 60));
}

TEST_F(Author, F2EditsTheLevelBeingPlayed) {
    play(pen);
    tap(scan::f(2));
    editing = dynamic_cast<EditorScreen*>(app->top());
    ASSERT_NE(editing, nullptr);
    scribble();
    tap(scan::escape);
    click("Save");
    wait(10);
    EXPECT_EQ(playing->timeline().level().count(Kind::Wall), 23U);
}

TEST_F(Author, TheTitleStartsANewLevelThatIsSound) {
    app->open<TitleScreen>();
    click("Make levels");
    click("New level");
    ctrl('s');
    EXPECT_TRUE(load_level(folder / "levels/my-level.toml").ok());
}

}  // namespace
}  // namespace coop
