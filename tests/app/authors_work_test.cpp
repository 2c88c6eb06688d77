// An author's work across windows, links, fields that are half typed, and storage that fails.
#include "app/editor_hands.hpp"
#include "app/menus/title.hpp"
#include "app/play/results.hpp"
#include "app/player.hpp"
#include "app/sharing/links.hpp"
#include "app/sharing/shown.hpp"
#include "editor/library/my_levels.hpp"
#include "editor/screen/screen.hpp"
#include "language/translate.hpp"
#include "ui/dialogs.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

const std::string gift = "name = 'Gift'\nmode = 'walk'\nmap = '@..o'\n";

class AuthorsWork : public AppTest {
protected:
    AuthorsWork() { start(); }
    ~AuthorsWork() override { use_browser_words(false); }

    /// The game that was running is killed.
    void start() {
        relaunch();
        app->open<TitleScreen>();
        app->handle({Input::PointerMove});
    }
    EditorScreen& editor() const { return dynamic_cast<EditorScreen&>(*app->subject().value().screen); }
    void edit(const std::string& text) {
        open_editor(*app, save("levels/gift.toml", text));
        wait(1);
    }
    void ctrl(char letter) {
        app->handle({.type = Input::KeyDown, .code = scan::letter(letter), .letter = letter, .ctrl = true});
    }
    void follow_link(const std::string& text) {
        app->handle({.type = Input::Pasted, .text = format_link({LinkKind::Level, "gift", text}).value_or("")});
    }
    void type_without_enter(const std::string& field, const std::string& typed) {
        ASSERT_TRUE(use_in_editor(*app, field)) << field;
        app->handle({.type = Input::Typed, .text = typed});
    }
    static std::vector<std::string> texts_in(const fs::path& place) {
        std::vector<std::string> texts;
        for (const fs::path& file : list_folder(place)) {
            if (file.extension() == ".toml") texts.push_back(read_file(file).bytes);
        }
        return texts;
    }
    std::vector<std::string> my_levels() const { return texts_in(folder / "levels"); }
    std::vector<std::string> recoverable() const { return texts_in(folder / "recovery"); }
};

TEST_F(AuthorsWork, TwoWindowsEachSaveTheirOwnNewLevel) {
    const auto begin_level = [this](const std::string& text) {
        click("Make levels");
        click("New level");
        type_level_text(*app, text);
    };
    begin_level(gift + "# first\n");
    std::unique_ptr<App> other = std::move(app);
    start();
    begin_level(gift + "# second\n");
    ctrl('s');
    std::swap(app, other);
    wait(20);
    ctrl('s');
    EXPECT_THAT(app->messages(), ElementsAre("Saved my-level-2.toml"));
    EXPECT_EQ(contents("levels/my-level.toml"), gift + "# second\n");
    EXPECT_EQ(contents("levels/my-level-2.toml"), gift + "# first\n");
    type_level_text(*app, gift);
    ctrl('s');
    EXPECT_THAT(my_levels(), UnorderedElementsAre(gift, gift + "# second\n"));
}

TEST_F(AuthorsWork, ALinkOrFileWithTheTextOfMyLevelOpensMyLevel) {
    save("levels/twin.toml", gift);
    const fs::path mine = save("levels/gift.toml", gift), renamed = save("levels/other.toml", gift + "#");
    follow_link(gift);
    EXPECT_EQ(app->subject().value().path, mine);
    open_bytes(*app, "download.toml", gift + "#");
    wait(1);
    EXPECT_EQ(app->subject().value().path, renamed);
    follow_link(gift + " ");
    EXPECT_TRUE(app->is_held(app->subject().value().path));
}

TEST_F(AuthorsWork, ALinkToUnsavedWorkOpensThatWork) {
    edit(gift);
    type_level_text(*app, gift + "# more\n");
    start();
    follow_link(gift + "# more\n");
    click("Keep the changes");
    ctrl('s');
    EXPECT_THAT(my_levels(), ElementsAre(gift + "# more\n"));
}

TEST_F(AuthorsWork, AHalfTypedFieldIsInLinksDownloadsTheTextAndRecovery) {
    edit(gift);
    const std::string edition = edition_shown(*app);
    type_without_enter("lives", "7");
    EXPECT_NE(edition_shown(*app), edition);
    ctrl('k');
    const std::string linked = parse_link(app->copied.value_or("")).file.bytes;
    EXPECT_THAT(linked, HasSubstr("lives = 7"));
    std::string download;
    app->host.export_file = [&](const std::string& name, std::string_view bytes) {
        download = bytes;
        return Written{name};
    };
    export_shown(*app);
    EXPECT_EQ(download, linked);
    EXPECT_EQ(level_text(*app).value_or(LevelText{}).text, linked);
    wait(40);
    EXPECT_THAT(recoverable(), ElementsAre(linked));

    tap(scan::escape);
    wait(40);
    EXPECT_EQ(editor().work(), gift);
    EXPECT_THAT(recoverable(), IsEmpty());
}

TEST_F(AuthorsWork, LosingTheFocusOrClosingKeepsWorkAtOnceAndTypingGoesOn) {
    edit(gift);
    type_without_enter("lives", "7");
    app->handle({Input::FocusLost});
    EXPECT_THAT(recoverable(), ElementsAre(HasSubstr("lives = 7\n")));
    app->handle({.type = Input::Typed, .text = "5"});
    EXPECT_FALSE(app->may_quit());
    EXPECT_THAT(recoverable(), ElementsAre(HasSubstr("lives = 75\n")));
}

TEST_F(AuthorsWork, TypingTextOverLeftWorkKeepsBoth) {
    edit(gift);
    type_level_text(*app, gift + "# left\n");
    start();
    open_level(*app, folder / "levels/gift.toml");
    wait(1);
    type_level_text(*app, gift + "# typed\n");
    EXPECT_EQ(level_text(*app).value_or(LevelText{}).text, gift + "# typed\n");
    EXPECT_THAT(recoverable(), UnorderedElementsAre(gift + "# left\n", gift + "# typed\n"));
    save_level_text(*app);
    EXPECT_EQ(left_work(app->recovery_folder()).size(), 1U);
}

TEST_F(AuthorsWork, SavingALinkedLevelKeepsItEvenUnchanged) {
    follow_link(gift);
    tap(scan::f(2));
    EXPECT_FALSE(editor().is_saved());
    ctrl('s');
    ctrl('s');
    EXPECT_TRUE(editor().is_saved());
    EXPECT_EQ(editor().path(), folder / "levels/gift.toml");
    EXPECT_THAT(my_levels(), ElementsAre(gift));
}

TEST_F(AuthorsWork, ASaveThatIsNotStoredStaysUnsavedAndRecoverable) {
    Storing storing = Storing::Pending;
    app->storing = [&] { return storing; };
    edit(gift);
    type_level_text(*app, gift + "# more\n");
    ctrl('s');
    wait(1);
    EXPECT_THAT(words(), AllOf(HasSubstr("not saved"), Not(HasSubstr("Saved"))));
    storing = Storing::Failed;
    wait(1);
    EXPECT_THAT(words(), AllOf(HasSubstr("SAVE FAILED"), Not(HasSubstr("Saved"))));
    EXPECT_THAT(recoverable(), ElementsAre(gift + "# more\n"));
    tap(scan::escape);
    click("Keep editing");
    storing = Storing::Done;
    wait(1);
    EXPECT_TRUE(editor().is_saved());
    EXPECT_THAT(recoverable(), IsEmpty());
    app.reset();
}

TEST_F(AuthorsWork, ThePauseMenuAndTheResultsKeepALinkedLevelOnce) {
    follow_link(gift);
    tap(scan::escape);
    for (int times = 0; times < 2; ++times) click("Keep in My levels");
    EXPECT_THAT(my_levels(), ElementsAre(gift));

    follow_link(gift + "# other\n");
    hold(scan::right);
    wait(120);
    ASSERT_TRUE(app->top_is<ResultsScreen>());
    click("Keep in My levels");
    EXPECT_THAT(app->messages(), Contains(HasSubstr("gift-2.toml")));
    EXPECT_THAT(my_levels(), UnorderedElementsAre(gift, gift + "# other\n"));
}

TEST_F(AuthorsWork, OnceALinkedLevelIsKeptThatIsWhatIsPlayedAndEdited) {
    const auto give_lives = [this](const std::string& lives) {
        tap(scan::f(2));
        type_without_enter("lives", lives);
        ctrl('s');
        tap(scan::escape);
        wait(10);
        EXPECT_THAT(my_levels(), ElementsAre(HasSubstr("lives = " + lives)));
        EXPECT_EQ(std::to_string(dynamic_cast<PlayScreen&>(*app->top()).timeline().level().lives), lives);
    };
    follow_link(gift);
    give_lives("5");
    give_lives("6");

    fs::remove(folder / "levels/gift.toml");
    follow_link(gift);
    tap(scan::escape);
    click("Keep in My levels");
    click("Carry on");
    give_lives("7");
}

TEST_F(AuthorsWork, OnlyALevelFromElsewhereOffersToBeKept) {
    const auto offers = [this](const fs::path& level) {
        open_level(*app, level);
        tap(scan::escape);
        return words().find("Keep in My levels") != std::string::npos;
    };
    EXPECT_TRUE(offers(save("downloads/gift.toml", gift)));
    EXPECT_FALSE(offers(save("levels/gift.toml", gift)));
    EXPECT_FALSE(offers(app->catalogue.groups().at(0).levels.at(0)));
}

TEST_F(AuthorsWork, LeavingALinkedLevelAsksOnlyIfItWasEdited) {
    follow_link(gift);
    tap(scan::f(2));
    tap(scan::escape);
    ASSERT_TRUE(app->top_is<PlayScreen>());
    type_level_text(*app, gift + "# mine\n");
    tap(scan::escape);
    tap(scan::escape);
    ASSERT_TRUE(app->top_is<Question>());
    click("Keep in My levels");
    EXPECT_THAT(my_levels(), ElementsAre(gift + "# mine\n"));
}

TEST_F(AuthorsWork, CopyLinkSaysWhatItCopied) {
    follow_link(gift);
    ctrl('k');
    EXPECT_THAT(app->messages(), ElementsAre(HasSubstr("this level")));
    std::string said;
    app->host.copy_link = [&](const std::string&, const std::string& done) { said = done; };
    for (const auto& [sample, wanted] : {std::pair("replay.link", "this run"), std::pair("scene.link", "this scene")}) {
        open_link(*app, read_file(fs::path(SOURCE_DIR) / "tests/formats/3" / sample).bytes);
        ctrl('k');
        EXPECT_THAT(said, HasSubstr(wanted));
    }
}

TEST_F(AuthorsWork, ABrowserIsSentToAButtonAndNeverToAFolder) {
    use_browser_words(true);
    edit("map = ");
    open_editor(*app, save("map.tmx", "<map/>"));
    EXPECT_THAT(words(), AllOf(HasSubstr("Press Level text"), HasSubstr("Tiled map"), Not(HasSubstr("text editor")),
                               Not(HasSubstr("coincoop"))));
    for (const Button& control : editor().controls()) EXPECT_THAT(control.help, Not(HasSubstr(folder.string())));
}

}  // namespace
}  // namespace coop
