// A level author's screens in every language.
#include "app/editor_hands.hpp"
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

    /// Reads the open drawer, or the settings beside the level, all the way down.
    void read_panel(const std::string& name, const Shape& shape) {
        app->handle({.type = Input::PointerMove});
        app->profile.settings.text_size = shape.text_size;
        Canvas canvas = draw(shape);
        save_picture(canvas, name + "-" + shape.name());
        for (std::string last; std::exchange(last, places_of_text(canvas)) != places_of_text(canvas);) {
            read_page(canvas, name + " at " + shape.name());
            tap(scan::page_down);
            canvas = draw(shape);
        }
    }
    /// Presses it, if a window of that shape has it.
    bool use(const std::string& name, const Shape& shape) {
        app->profile.settings.text_size = shape.text_size;
        draw(shape);
        return use_in_editor(*app, name);
    }
    /// For what is read many times over: the narrowest window with the largest text, and a desktop.
    static std::vector<Shape> two_shapes() { return {{360, 640, 200}, {1280, 720, 100}}; }
};

std::string tab_name(SettingsPage page) { return tr_in("a tab of the editor", page_names[std::size_t(page)]); }
std::string settings_name() { return tr_in("of a level or a thing", "Settings"); }

TEST_P(EditorScreens, EachPanel) {
    for (const Shape& shape : shapes_to_read()) {
        edit_playground("platform");
        read_panel("editor", shape);
        const bool has_drawers = use(tr_in("of the editor", "Menu"), shape);
        if (has_drawers) {
            read_panel("editor-menu", shape);
            EXPECT_TRUE(use(tr("Palette"), shape));
            read_panel("editor-palette", shape);
            EXPECT_TRUE(use(tr_in("of a level, for mistakes", "Checks"), shape));
            read_panel("editor-checks", shape);
            EXPECT_TRUE(use(settings_name(), shape));
        }
        for (const SettingsPage page : {SettingsPage::Thing, SettingsPage::Physics, SettingsPage::Level}) {
            EXPECT_TRUE(use(tab_name(page), shape));
            read_panel(fmt::format("editor-{}", page_names[std::size_t(page)]), shape);
        }
        EXPECT_TRUE(use("lives", shape));
        app->handle({.type = Input::Typed, .text = "0"});
        tap(scan::enter);
        read_panel("editor-typing", shape);
        tap(scan::escape);
        press('a', true);
        read_panel("editor-block", shape);
    }
}

TEST_P(EditorScreens, Problems) {
    open_editor(*app, save("faulty.toml", "map = '@.%o'\nlives = 0\nspeeed = 2\n"));
    wait(1);
    for (const Shape& shape : shapes_to_read()) {
        const bool opened = use(tr_in("of a level, for mistakes", "Checks"), shape);
        read_panel("editor-problems", shape);
        if (opened) tap(scan::escape);
        ASSERT_TRUE(app->top_is<EditorScreen>());
    }
    open_editor(*app, save("broken.toml", "map = '@.o'\nlives = = 3\n"));
    wait(1);
    for (const Shape& shape : shapes_to_read()) read_panel("editor-unreadable", shape);
}

TEST_P(EditorScreens, TheSettingsOfEachKindAndMode) {
    const Shape desktop = two_shapes().back(), phone = two_shapes().front();
    std::set<Kind> kinds;
    std::set<std::string> helps;
    for (const std::string mode : {"platform", "fly", "walk"}) {
        EditorScreen& editor = edit_playground(mode);
        const auto read_settings = [&](const std::string& name) {
            for (const Button& control : editor.controls()) {
                if (control.rect.x < editor.editor().viewport.right() || !helps.insert(control.help).second) continue;
                const std::optional<Rect> rect = find_in_editor(*app, control.label);
                if (rect) app->handle({.type = Input::PointerMove, .at = rect->centre()});
                read_page(draw(desktop), name + "-" + control.label);
            }
            read_panel(name, desktop);
            EXPECT_TRUE(use(settings_name(), phone));
            read_panel(name, phone);
            app->profile.settings.text_size = desktop.text_size;
            draw(desktop);
        };
        for (const SettingsPage page : {SettingsPage::Level, SettingsPage::Physics}) {
            EXPECT_TRUE(use(tab_name(page), desktop));
            read_settings(fmt::format("editor-{}-{}", mode, page_names[std::size_t(page)]));
        }
        press('v');
        for (const Thing& thing : std::vector(editor.editor().shown().level.things)) {
            if (!kinds.insert(thing.kind).second) continue;
            tap(scan::home);
            click(editor.editor().view.place(thing.box).centre());
            EXPECT_FALSE(editor.editor().selection.empty()) << row_of(thing.kind).name;
            read_settings(fmt::format("editor-thing-{}", row_of(thing.kind).name));
            tap(scan::escape);
        }
    }
}

TEST_P(EditorScreens, TipsAndNotices) {
    EditorScreen& editor = edit_playground("platform");
    const Shape desktop = two_shapes().back();
    int number = 0;
    for (const Target& target : draw(desktop).targets) {
        app->handle({.type = Input::PointerMove, .at = target.rect.centre()});
        read_page(draw(desktop), "editor-help-" + target.name);
    }
    press('a', true);
    EXPECT_FALSE(editor.editor().selection.empty());
    for (const char* clipboard : {"", "#%#"}) {
        app->handle({.type = Input::Pasted, .text = clipboard});
        read(fmt::format("editor-paste-{}", ++number), two_shapes());
    }
    tap(scan::del);
    read("editor-changed", two_shapes());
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
