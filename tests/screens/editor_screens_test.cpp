// A level author's screens in every language.
#include "app/menus/title.hpp"
#include "editor/library/my_levels.hpp"
#include "editor/packs/pack_maker.hpp"
#include "editor/screen/screen.hpp"
#include "screens/reader.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

class EditorScreens : public Reader {
protected:
    EditorScreen& edit_playground(const std::string& mode) {
        relaunch();
        open_editor(*app, save(mode + ".toml", read_file(SOURCE_DIR "/levels/playgrounds/" + mode + ".toml").bytes));
        wait(1);
        return dynamic_cast<EditorScreen&>(*app->top());
    }
    void press(char letter, bool ctrl = false) {
        app->handle({.type = Input::KeyDown, .code = scan::letter(letter), .letter = letter, .ctrl = ctrl});
        release(scan::letter(letter));
    }

    /// Points at each setting of the open tab for its help, scrolling to those that are out of sight.
    void read_settings(EditorScreen& editor, const std::string& name) {
        for (std::size_t before = SIZE_MAX; std::exchange(before, helps_.size()) != helps_.size();) {
            for (const Control& control : editor.controls()) {
                if (!settings_card.holds(control.rect.centre()) || !helps_.insert(control.help).second) continue;
                app->handle({.type = Input::PointerMove, .at = control.rect.centre()});
                read(fmt::format("{}-{}", name, control.name));
            }
            for (int n = 0; n < 3; ++n) app->handle({.type = Input::Wheel, .at = settings_card.centre(), .wheel = -1});
        }
    }

private:
    std::set<std::string> helps_;
};

TEST_P(EditorScreens, EachTabOfTheSettings) {
    const auto tab = [](SettingsPage page) {
        return settings_card.corner() + Point{40 + times(std::size_t(page), 74), 20};
    };
    std::set<Kind> kinds;
    for (const std::string mode : {"platform", "fly", "walk"}) {
        EditorScreen& editor = edit_playground(mode);
        for (const SettingsPage page : {SettingsPage::Level, SettingsPage::Physics, SettingsPage::Thing}) {
            click(tab(page));
            const std::string name = fmt::format("editor-{}-{}", mode, page_names[std::size_t(page)]);
            read(name);
            read_settings(editor, name);
        }
        press('v');
        tap(scan::home);
        for (const Thing& thing : std::vector(editor.editor().shown().level.things)) {
            if (!kinds.insert(thing.kind).second) continue;
            click(editor.editor().view.place(thing.box).centre());
            EXPECT_FALSE(editor.editor().selection.empty()) << row_of(thing.kind).name;
            const std::string name = fmt::format("editor-thing-{}", row_of(thing.kind).name);
            read(name);
            read_settings(editor, name);
        }
    }
}

TEST_P(EditorScreens, TheEditor) {
    EditorScreen& editor = edit_playground("platform");
    for (const char tool : std::string("berfitv")) {
        press(tool);
        read(fmt::format("editor-tool-{}", tool));
    }
    int number = 0;
    for (const Control& control : editor.controls()) {
        app->handle({.type = Input::PointerMove, .at = control.rect.centre()});
        read(fmt::format("editor-help-{}", ++number));
    }
    press('a', true);
    read("editor-selection");
    for (const Control& control : editor.controls()) {
        if (control.rect.x < viewport.right()) continue;
        app->handle({.type = Input::PointerMove, .at = control.rect.centre()});
        read(fmt::format("editor-help-{}", ++number));
    }
    for (const char* clipboard : {"", "#%#"}) {
        app->handle({.type = Input::Pasted, .text = clipboard});
        read(fmt::format("editor-paste-{}", ++number));
    }
    tap(scan::del);
    read("editor-changed");
    app->handle({Input::Close});
    read("editor-unsaved");
    EXPECT_NE(top_menu(), nullptr);
}

TEST_P(EditorScreens, ANewLevelStartsInTheAuthorsLanguage) {
    open_editor(*app, folder / "new.toml");
    wait(1);
    read("editor-new");
    const Snapshot& shown = dynamic_cast<EditorScreen&>(*app->top()).editor().shown();
    EXPECT_TRUE(shown.playable);
    EXPECT_EQ(shown.level.name == "My Level", GetParam() == english_code);
}

TEST_P(EditorScreens, MyLevelsAndPacks) {
    save("levels/pond.toml", "name = 'Pond'\nmap = '@.o'");
    save("levels/walled.toml", "name = 'Walled'\nmap = '@#o'");
    app->host.export_file = [](const std::string& name, std::string_view) {
        return Written{"/home/Downloads/" + name};
    };
    open_my_levels(*app);
    for (const char* action : {"Rename", "Duplicate", "Delete"}) {
        click("Pond");
        read("my-levels-level");
        click(tr(action));
        read(fmt::format("my-levels-{}", action));
        tap(scan::escape);
    }
    choose_pack_to_make(*app);
    click("pond.toml");
    click("walled.toml");
    auto& maker = dynamic_cast<PackMaker&>(*app->top());
    click(tr("Export"));
    read("pack-proving");
    while (maker.is_proving()) wait(1);
    read("pack-doubt");
    EXPECT_EQ(words().find("spikes") != std::string::npos, GetParam() == english_code) << words();
    click(tr("Export it anyway"));
    read("pack-exported");
    tap(scan::escape);
    read("pack-proved");
    choose_pack_to_make(*app);
    read("pack-list");
}

TEST_P(EditorScreens, SaveAsParAndRecovery) {
    const fs::path level = save("level.toml", "map = '@.o'");
    EXPECT_EQ(Recovery(folder / "recovery").keep("map = '@..o'", level, "map = '@o'"), "");
    app->open<TitleScreen>();
    read("recovery-offered");
    click(tr("Open the editor"));
    read("recovery-of-a-changed-file");
    click(tr("Save them under another name"));
    read("editor-save-as");
    tap(scan::escape);
    tap(scan::f(5));
    hold(scan::right);
    wait(120);
    read("editor-test-run-won");
    EXPECT_THAT(words(), testing::HasSubstr(tr("Back to the editor")));
    tap(scan::f(5));
    read("editor-par");
    EXPECT_THAT(words(), testing::HasSubstr(tr("Set par")));
}

INSTANTIATE_TEST_SUITE_P(In, EditorScreens, testing::ValuesIn(languages_in(LANGUAGES)),
                         [](const auto& language) { return language.param; });

}  // namespace
}  // namespace coop
