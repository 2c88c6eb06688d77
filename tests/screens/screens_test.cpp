// The player's screens in every language. To add one, bring it up as a player would and call `read("its name")`.
#include <cxxabi.h>

#include <cstring>
#include <map>
#include <regex>

#include "app/campaign/ending.hpp"
#include "app/campaign/farm_screen.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/players.hpp"
#include "app/menus/title.hpp"
#include "app/packs/packs.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/rush/rush_run.hpp"
#include "render/level_words.hpp"
#include "saves/key_script.hpp"
#include "screens/reader.hpp"
#include "ui/dialogs.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> shipped_levels(const std::string& folder = "") {
    std::set<fs::path> files(fs::recursive_directory_iterator(SOURCE_DIR "/levels/" + folder), {});
    std::erase_if(files, [](const fs::path& file) { return !is_named_as_level(file); });
    return files;
}

std::string picture_name(const fs::path& level) { return (level.parent_path().filename() / level.stem()).string(); }

/// Every class in the source that is a Screen, and is not only a base for others.
std::set<std::string> kinds_of_screen() {
    const std::regex derived(R"((?:class|struct) (\w+)(?: final)? : (?:public )?(?:Within<)?(\w+))"),
        alias(R"(using (\w+) = Within<(\w+))");
    std::map<std::string, std::string> base_of;
    std::set<std::string> kinds;
    for (const fs::path file : fs::recursive_directory_iterator(SOURCE_DIR "/src")) {
        if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
        std::ifstream source(file);
        for (std::string text; std::getline(source, text);) {
            if (text.find("Screen") == std::string::npos && text.find("Menu") == std::string::npos &&
                text.find(" : public ") == std::string::npos)
                continue;
            std::smatch found;
            if (std::regex_search(text, found, derived)) kinds.insert(found[1]);
            if (!found.empty() || std::regex_search(text, found, alias)) base_of[found[1]] = found[2];
        }
    }
    std::erase_if(kinds, [&](std::string name) {
        if (std::ranges::any_of(base_of, [&](const auto& each) { return each.second == name; })) return true;
        while (base_of.contains(name)) name = base_of[name];
        return name != "Screen";
    });
    return kinds;
}

class Screens : public Reader {
protected:
    using Presses = std::vector<std::size_t>;

    void start(Loaded loaded, const fs::path& file = {}) {
        relaunch();
        app->open<PlayScreen>(
            PlayRequest{file, std::move(loaded), {}, Mistake::None, std::make_unique<LevelFileMode>(false)});
        wait(2);
    }

    /// Long enough to win a level of a few tiles and see its results.
    void walk_right() {
        hold(scan::right);
        wait(100);
        release(scan::right);
    }

    /// The name of the top screen's class.
    std::string kind_on_top() const {
        const Screen& top = *app->top();
        const std::unique_ptr<char, decltype(&std::free)> name(
            abi::__cxa_demangle(typeid(top).name(), nullptr, nullptr, nullptr), &std::free);
        return std::strrchr(name.get(), ':') + 1;
    }

    /// Reads the top screen, unless one like it has been read. Returns whether it did.
    bool read_if_new() {
        app->update(0);
        const std::string kind = kind_on_top();
        // Questions and lists of levels are each one class, and are told apart by their first button.
        const bool is_general = kind == "Question" || kind == "LevelSelect";
        std::set<std::string>& variants = met[kind];
        if (!variants.insert(is_general ? top_menu()->buttons()[0].label : "").second) return false;
        read(is_general ? fmt::format("{}-{}", kind, variants.size()) : kind);
        return true;
    }

    /// Presses those buttons in turn from the title screen. If what comes up is new, it reads that, and goes on to
    /// press each of its buttons.
    void explore(const Presses& presses) {
        relaunch();
        app->open<TitleScreen>();
        app->update(0);
        for (const std::size_t button : presses) {
            top_menu()->selected = button;
            tap(scan::enter);
            app->update(0);
        }
        if (app->top() == nullptr || !read_if_new() || top_menu() == nullptr) return;
        const std::vector<Button> buttons = top_menu()->buttons();
        // The other stops of a map, and the other levels of a list, lead where the first does.
        const std::size_t most = app->top_is<WorldMap>()      ? 1
                                 : app->top_is<LevelSelect>() ? top_menu()->selected + 1
                                                              : buttons.size();
        for (std::size_t n = 0; n < std::min(most, buttons.size()); ++n) {
            Presses next = presses;
            next.push_back(n);
            if (!buttons[n].adjust && !buttons[n].is_open) explore(next);
        }
    }

    std::map<std::string, std::set<std::string>> met;  ///< By the name of the class.
};

TEST_P(Screens, TheFontsCoverEveryTranslation) {
    EXPECT_FALSE(has_glyphs("\U00013000"));
    for (const auto& [key, forms] : current_translations()->messages) {
        for (const std::string& form : forms) EXPECT_TRUE(has_glyphs(form)) << form;
    }
}

TEST_P(Screens, EveryKindOfScreen) {
    explore({});
    const auto visit = [&](const std::function<void()>& bring_up) {
        bring_up();
        read_if_new();
    };
    const auto finish = [&] {
        hold(scan::right);
        for (int frame = 0; frame < 600 && top_menu() == nullptr; ++frame) wait(1);
        release(scan::right);
    };
    relaunch();
    visit([&] { app->open<EndingScreen>(); });
    visit([&] { app->open<FarmScreen>(); });
    visit([&] { app->open<PlayersScreen>(); });
    visit([&] {
        app->push(std::make_unique<NamePrompt>(*app, tr("Options"), "", "Hen", [](const std::string&) { return ""; }));
    });
    save("bugs/ant.toml", "map = '@.o'");
    visit([&] { open_pack_map(*app, folder / "bugs"); });
    play("par = 9\nmap = '@.C..o'");
    const Replay endless{playing->timeline().level(), state(), {{key::none, max_script_ticks - 1}, {key::left, 1}}};
    visit([&] { tap(scan::escape); });
    tap(scan::escape);
    visit(finish);
    visit([&] { click(tr("Watch run")); });
    visit([&] { open_race(*app, endless); });
    relaunch();
    app->debug = true;
    play("map = '@.o'");
    visit([&] { tap(scan::letter('t')); });
    relaunch();
    app->open<TitleScreen>();
    for (const char* label : {"Make levels", "Make a pack"}) click(tr(label));
    read_if_new();
    save("data/levels/endless/a.toml", "goal = 'endless'\ntime_limit = 1\nmap = '@ooo....'");
    relaunch(folder / "data");
    app->open<TitleScreen>();
    open_mode(tr("Coin rush"));
    click(tr("Play a new seed"));
    visit(finish);
    app->seats.join_by_keys();
    tap(scan::enter);
    visit(finish);

    const std::set<std::string> kinds = kinds_of_screen();
    EXPECT_THAT(kinds,
                testing::IsSupersetOf({"TitleScreen", "PackMap", "EditorScreen", "Question", "RacePreparation"}));
    for (const std::string& kind : kinds)
        EXPECT_TRUE(met.contains(kind)) << kind << " was never read: bring it up here";
}

TEST_P(Screens, EachWorldsMap) {
    for (const bool is_open : {false, true}) {
        relaunch();
        app->profile.settings.open_all = is_open;
        app->open<WorldMap>();
        app->update(0);
        for (std::size_t world = 1; world <= app->campaign().size(); ++world, tap(scan::tab)) {
            if (is_open) tap(scan::up);
            read(fmt::format("map-{}{}", world, is_open ? "-open" : ""));
        }
    }
}

TEST_P(Screens, TheFarmHalfGrownAndWhole) {
    app->profile.settings.hat = hat_id(Hat::Cap);
    const World first = app->campaign().front();
    for (const std::size_t bought : {all_purchases().size() / 2, all_purchases().size()}) {
        const std::int64_t haul = all_purchases()[bought - 1].price / std::ssize(first.stops) + 1;
        for (const Stop& stop : first.stops)
            app->profile.note(stop.id, {.level = stop.fingerprint,
                                        .unaided = {stop.jackpot ? 0 : 900, stop.jackpot ? haul : 0},
                                        .chicks = 3,
                                        .haul = haul});
        app->map_focus = first.stops[bought == all_purchases().size() ? 0 : 1].id;
        app->open<WorldMap>();
        read(fmt::format("map-with-{}-bought", bought));
        click(tr("Hats"));
        read(fmt::format("farm-with-{}-bought", bought));
    }
}

TEST_P(Screens, MenusByGamepadAndByTouch) {
    app->open<TitleScreen>();
    tap_button(pad::down);
    read("title-with-a-gamepad");
    app->set_touch(true);
    click(tr("Options"));
    read("options-by-touch");
}

TEST_P(Screens, EachLevelsHintAndPauseMenu) {
    // The levels take the shapes in turn, but all meet the first, which has the least room.
    const std::vector<Shape> all = shapes_to_read();
    std::size_t turn = 0;
    for (const fs::path& file : shipped_levels()) {
        const std::vector shapes{Shape{360, 640, 200}, all[turn++ % all.size()]};
        start(load_level(file), file);
        read(picture_name(file), shapes);
        tap(scan::escape);
        read(picture_name(file) + "-paused", shapes);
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

TEST_P(Screens, SavedReplaysAndARace) {
    const Level level = load_level(save("levels/lane.toml", "map = '@....o'")).level.value();
    save("replays/torn.replay", "{");
    app->open<ReplayList>();
    app->update(0);
    tap(scan::enter);
    read("replays-damaged");
    relaunch();
    ComparedRun run(Replay{level, coop::start(level), {{key::up, 20}, {key::right, 300}}});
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

TEST_P(Screens, TheCoinRush) {
    save("data/levels/endless/a.toml",
         "goal = 'endless'\ntime_limit = 1\nmedals = [2, 2000, 40000]\nphysics = { streak = 60, train = 2 }\nmap = "
         "'@ooE.oo.'");
    app->profile.note_rush({{"endless/a.toml", 1}, 1234, 5, "2031-03-09"});
    relaunch(folder / "data");
    app->open<TitleScreen>();
    open_mode(tr("Coin rush"));
    for (const bool daily : {false, true}) {
        click(daily ? tr("Play today's seed") : tr("Play a new seed"));
        for (const int frames : {30, 10, 2}) {
            hold(scan::right);
            wait(frames);
            read("rush-hud");
            release(scan::right);
            wait(150);
            ASSERT_TRUE(app->top_is<RushResults>());
            read(fmt::format("rush-results-{}-{}", daily ? "daily" : "fresh", frames));
            if (frames > 2) tap(scan::enter);
        }
        click(tr("Choose an arena"));
        read("rush-table");
    }
}

TEST_P(Screens, AMatch) {
    save("data/levels/endless/a.toml",
         "goal = 'endless'\ntime_limit = 2\nphysics = { streak = 60, train = 2 }\nmap = '@ooE.oo.'\n"
         "legend.o = { type = 'coin', value = 1000 }");
    relaunch(folder / "data");
    app->seats.provide_for(max_players, false);
    app->open<TitleScreen>();
    open_mode(tr("Coin rush"));
    read("match-menu");
    click(tr("Start a match"));
    read("match-start");
    hold(scan::right);
    wait(100);  // The number that rises from the coop passes under the HUD, and has gone by now.
    read("match-hud");
    wait(110);
    release(scan::right);
    ASSERT_TRUE(app->top_is<MatchResults>());
    read("match-results");
}

TEST_P(Screens, ARunOfAWorld) {
    for (const char* name : {"01-a", "02-b"}) save(fmt::format("data/levels/1-farm/{}.toml", name), "map = '@.o'");
    relaunch(folder / "data");
    app->profile.settings.open_all = true;
    app->open<TitleScreen>();
    open_mode(tr("World map"));
    click(tr("Run the whole world"));
    read("world-run-offered");
    click(tr("Start the run"));
    for (int level = 0; level < 2; ++level) {
        read("world-run");
        walk_right();
    }
    read("world-run-results");
    EXPECT_THAT(words(), testing::HasSubstr(tr("Run it again")));
}

TEST_P(Screens, APackIsPlayedKeptAndRemoved) {
    const auto drop = [&](const std::filesystem::path& path) {
        relaunch();
        app->open<TitleScreen>();
        app->handle({.type = Input::Dropped, .text = path.string()});
    };
    save("bugs/ant.toml", "name = 'Ant'\nmap = '@.o'");
    save("bugs/bee.toml", "name = 'Bee'\npar = 5\nmap = '@..o'");
    save("bugs/pack.toml", "name = 'Bugs'\nauthor = 'The Farm'");
    drop(folder / "bugs");
    read("pack-map");
    click("Ant");
    for (const std::string& next : {tr("Next level"), tr("Back to the map")}) {
        walk_right();
        read(next == tr("Next level") ? "pack-results" : "pack-last-results");
        EXPECT_EQ(words().find(tr("Leave level")) != std::string::npos, next == tr("Next level"));
        click(next);
    }
    click(tr("Keep in My levels"));
    read("pack-kept");
    save("bugs/ant.toml", "map = '@%o'");
    drop(folder / "bugs");
    read("pack-with-errors");
    save("bugs/ant.toml", "map = '@...o'");
    drop(folder / "bugs");
    click(tr("Keep in My levels"));
    read("pack-replace");
    drop(folder / "levels/Bugs.zip");
    click(tr("Remove this pack"));
    read("pack-remove");
    relaunch();
    app->open<LevelSelect>();
    click(tr_in("a world or group of levels", "My levels"));
    read("levels-with-a-pack");
}

INSTANTIATE_TEST_SUITE_P(In, Screens, testing::ValuesIn(languages_in(LANGUAGES)),
                         [](const auto& language) { return language.param; });

}  // namespace
}  // namespace coop
