// Every screen in every language. To add one, bring it up as a player would and call `read("its name")`.
#include <typeindex>

#include "app/course_screen.hpp"
#include "app/library/my_levels.hpp"
#include "app/library/pack_drafts_menu.hpp"
#include "app/library/pack_maker.hpp"
#include "app/menus/ending.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/title.hpp"
#include "app/open_editor.hpp"
#include "app/replay_screen.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/saved_replays.hpp"
#include "editor/screen/screen.hpp"
#include "render/level_words.hpp"
#include "screens/reader.hpp"
#include "ui/question.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> shipped_levels(const std::string& folder = "") {
    std::set<fs::path> files(fs::recursive_directory_iterator(SOURCE_DIR "/levels/" + folder), {});
    std::erase_if(files, [](const fs::path& file) { return !is_named_as_level(file); });
    return files;
}

std::string picture_name(const fs::path& level) { return (level.parent_path().filename() / level.stem()).string(); }

class Screens : public Reader {
protected:
    using Presses = std::vector<std::size_t>;

    void start(Loaded loaded, const fs::path& file = {}) {
        relaunch();
        app->open<PlayScreen>(PlayRequest{file, std::move(loaded)});
        wait(2);
    }

    Menu* top_menu() const { return dynamic_cast<Menu*>(app->top()); }

    /// Presses those buttons in turn from the title screen, and reads what comes up. If that is a kind of menu that has
    /// not been met, it goes on to press each of its buttons.
    void explore(const Presses& presses) {
        relaunch();
        app->open<TitleScreen>();
        app->update(0);
        for (const std::size_t button : presses) {
            top_menu()->selected = button;
            tap(scan::enter);
            app->update(0);
        }
        if (app->top() == nullptr) return;
        read(fmt::format("menu{}{}", presses.empty() ? "" : "-", fmt::join(presses, "-")));
        Menu* menu = top_menu();
        if (menu == nullptr) return;
        const std::vector<Button> buttons = menu->buttons();
        // Questions and lists of levels are each one class, and are told apart by their first button.
        if (!met.emplace(typeid(*menu), dynamic_cast<Question*>(menu) != nullptr ? buttons[0].label : "").second)
            return;
        for (std::size_t n = 0; n < buttons.size(); ++n) {
            Presses next = presses;
            next.push_back(n);
            if (!buttons[n].adjust) explore(next);
        }
    }

    std::set<std::pair<std::type_index, std::string>> met;
};

TEST_P(Screens, TheFontsCoverEveryTranslation) {
    EXPECT_FALSE(has_glyphs("\U00013000"));
    for (const auto& [key, forms] : current_translations()->messages) {
        for (const std::string& form : forms) EXPECT_TRUE(has_glyphs(form)) << form;
    }
}

TEST_P(Screens, Menus) {
    explore({});
    EXPECT_GE(met.size(), 5U);
    relaunch();
    app->open<TitleScreen>();
    app->handle({Input::PadFound});
    tap_button(pad::down);
    read("title-with-a-gamepad");
    app->open<EndingScreen>();
    read("ending");
}

TEST_P(Screens, EachLevelsHintAndPauseMenu) {
    for (const fs::path& file : shipped_levels()) {
        start(load_level(file), file);
        read(picture_name(file));
        tap(scan::escape);
        read(picture_name(file) + "-paused");
    }
}

TEST_P(Screens, EachSign) {
    for (const fs::path& file : shipped_levels()) {
        const Loaded loaded = load_level(file);
        for (const ThingId id : loaded.level->ids(Kind::Sign)) {
            const Thing& sign = loaded.level->things[id];
            if (sign.text == 0) continue;
            Loaded beside = loaded;
            Box& chicken = beside.level->things[chicken_id].box;
            chicken = centred_on(chicken, sign.box);
            prepare(*beside.level);
            start(std::move(beside));
            read(fmt::format("{}-sign-{}", picture_name(file), sign.text));
            const std::string said =
                level_words(*loaded.level, loaded.level->texts[static_cast<std::size_t>(sign.text)]);
            EXPECT_THAT(words(), testing::HasSubstr(Canvas{}.wrap(said, 1, 4).front())) << file;
        }
    }
}

TEST_P(Screens, TheHudAndTheResults) {
    const std::pair<const char*, const char*> levels[] = {
        {"won", "par = 0.1\nmap = '@o'"},
        {"won-with-a-medal", "par = 60\nmap = '@o'"},
        {"lost", "lives = 1\nmap = '@^.o'"},
        {"out-of-time", "time_limit = 0.5\nmap = '@.........o'"},
        {"endless", "goal = 'endless'\nlives = 1\nmap = '''\n@^...o\n......\n'''"}};
    for (const auto& [name, text] : levels) {
        for (const char* attempt : {"first", "again"}) {
            relaunch();
            play(text);
            read(fmt::format("hud-{}-{}", name, attempt));
            hold(scan::right);
            for (int frame = 0; frame < 600 && top_menu() == nullptr; ++frame) wait(1);
            ASSERT_NE(top_menu(), nullptr) << name;
            read(fmt::format("results-{}-{}", name, attempt));
        }
    }
}

TEST_P(Screens, AReplayAndALevelWithErrors) {
    play("map = '@....o'");
    Replay replay{playing->timeline().level(), state(), {{{}, 120}}};
    save("level.toml", "map = '@....o'\ngoal = 'coin'\nlivs = 3");
    for (int frame = 0; frame < 600 && playing->problems().empty(); ++frame) wait(1);
    read("errors");
    relaunch();
    app->open<ReplayScreen>(std::move(replay));
    wait(10);
    read("replay");
    tap(scan::space);
    read("replay-paused");
}

TEST_P(Screens, SavedReplaysAndARace) {
    const Level level = load_level(save("levels/lane.toml", "map = '@....o'")).level.value();
    save("replays/torn.replay", "{");
    app->open<ReplayList>();
    app->update(0);
    tap(scan::enter);
    read("replays-damaged");
    relaunch();
    Timeline run(Replay{level, coop::start(level), {{key::up, 20}, {key::right, 300}}});
    run.seek(run.last_tick());
    Replay slowed = run.replay();
    slowed.speed = 50;
    save_to_replays(*app, slowed);
    fs::remove(folder / "replays/torn.replay");
    app->open<ReplayList>();
    wait(600);
    read("replays");
    tap(scan::enter);
    read("replays-chosen");
    top_menu()->selected = top_menu()->buttons().size() - 2;
    tap(scan::enter);
    read("replays-delete");
    for (const int key : {scan::escape, scan::enter, scan::enter}) tap(key);
    read("replay-assisted");
    tap(scan::enter);
    hold(scan::right);
    for (int frame = 0; frame < 600 && top_menu() == nullptr; ++frame) wait(1);
    ASSERT_NE(top_menu(), nullptr);
    read("results-of-a-race");
    app->open<LevelSelect>(folder / "levels/lane.toml");
    app->update(0);
    read("levels-with-a-best-run");
}

TEST_P(Screens, EachLayerOfTheLab) {
    for (const std::string_view layer : layer_names) {
        relaunch();
        app->profile.settings.layers = {std::string(layer)};
        app->debug = true;
        play("mode = 'platform'\nmap = '''\n..........\n.@o..#..o.\n##########\n'''");
        hold(scan::right);
        wait(60);
        read(fmt::format("lab-{}", layer));
        tap(scan::letter('p'));
        read(fmt::format("lab-{}-frozen", layer));
    }
}

TEST_P(Screens, EachStepOfTheCourse) {
    const fs::path first = *shipped_levels("lab/course").begin();
    ASSERT_TRUE(open_course(*app, first, load_level(first)));
    app->update(0);
    const Course& course = dynamic_cast<CourseScreen&>(*app->top()).course();
    for (;; tap(scan::page_down)) {
        wait(2);
        // Marking the step as done shows its explanation too.
        const_cast<CourseScene&>(course.scene()).done[course.step_number()] = true;
        read(fmt::format("{}-step-{}", picture_name(course.scene().path), course.step_number() + 1));
        if (course.is_at_end()) break;
    }
}

TEST_P(Screens, TheEditor) {
    fs::copy_file(SOURCE_DIR "/levels/playgrounds/platform.toml", folder / "level.toml");
    open_editor(*app, folder / "level.toml");
    wait(1);
    auto& editor = dynamic_cast<EditorScreen&>(*app->top());
    const auto press = [&](char letter, bool ctrl = false) {
        app->handle({.type = Input::KeyDown, .code = scan::letter(letter), .letter = letter, .ctrl = ctrl});
        release(scan::letter(letter));
    };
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

TEST_P(Screens, MyLevelsAndPacks) {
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
    click(tr("Export it anyway"));
    read("pack-exported");
    tap(scan::escape);
    read("pack-proved");
    choose_pack_to_make(*app);
    read("pack-list");
}

TEST_P(Screens, SaveAsParAndRecovery) {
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
    wait(40);
    tap(scan::f(5));
    read("editor-par");
    EXPECT_THAT(words(), testing::HasSubstr(tr("Set par")));
}

INSTANTIATE_TEST_SUITE_P(In, Screens, testing::ValuesIn(languages_in(languages_folder)),
                         [](const auto& language) { return language.param; });

}  // namespace
}  // namespace coop
