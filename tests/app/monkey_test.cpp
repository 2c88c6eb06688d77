// A monkey at the controls of the whole game. COINCOOP_THOROUGH=25 gives it a million inputs, and
// --gtest_random_seed other ones.
#include <malloc.h>

#include <random>
#include <set>
#include <typeindex>

#include "app/campaign/ending.hpp"
#include "app/campaign/world_map.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/options.hpp"
#include "app/menus/title.hpp"
#include "app/play/level_menu.hpp"
#include "app/play/results.hpp"
#include "app/player.hpp"
#include "app/replays/replay_screen.hpp"
#include "editor/library/my_levels.hpp"
#include "editor/screen/screen.hpp"
#include "ui/dialogs.hpp"

namespace coop {
namespace {

const std::array<std::pair<std::string, std::string>, 6> monkey_levels{{
    {"1-yard/a.toml", "map = '''\n#######\n#@oC^E#\n#*kD~B#\n#######\n'''"},
    {"1-yard/b.toml", "mode = 'platform'\npar = 1\nmap = '''\n@.\no.\n'''"},  // It wins itself, and the campaign.
    {"endless/coin-rush.toml", "mode = 'fly'\ngoal = 'endless'\nedges = 'wrap'\nmap = '''\n@o.M.H\n.T#+.T\n'''"},
    {"lab/1-scene.toml", "goal = 'none'\nmap = '''\n@...*.\n..#...\n'''"},
    {"playgrounds/hills.toml",
     "mode = 'platform'\nedges = 'pit'\nlives = 1\nmap = '''\n..--.==.o\n@..F....E\n#S##U..##\n'''\n"
     "things = [\n  { type = 'coin', x = 70.5, y = 9, value = 5 },\n]\n"},
    {"playgrounds/draft.toml", "map = '@oT'"},
}};

class Monkey : public AppTest {
protected:
    Monkey() {
        for (const auto& [name, text] : monkey_levels) save("data/levels/" + name, text);
        relaunch(folder / "data");
    }

    /// Starts in one of the ways that the command line can.
    void launch() {
        app->debug = one_in(3);
        level_ = "data/levels/" + any(monkey_levels).first;
        const LoadedReplay recording = load_replay(folder / "run.replay");
        Loaded loaded = load_level(folder / level_);
        const int way = below(8);
        if (way == 0 && recording.replay) {
            app->open<ReplayScreen>(*recording.replay);
        } else if (way < 3 && loaded.level) {
            app->open<PlayScreen>(PlayRequest{folder / level_, std::move(loaded), folder / "run.replay"});
        } else if (way < 5) {
            open_editor(*app, folder / level_);
        } else {
            app->open<TitleScreen>();
            // The ending is too many right choices away to be reached by luck alone.
            if (way == 5) open_level(*app, folder / "data/levels/1-yard/b.toml");
        }
        app->update(0);
        EXPECT_EQ(recording.replay.has_value(), exists(folder / "run.replay")) << recording.error;
    }

    void act() {
        if (app->is_done()) return launch();
        const int roll = below(100);
        if (roll < 45) press_or_release();
        if (roll >= 45 && roll < 80) use_mouse();
        if (roll >= 80 && roll < 87) use_pad();
        if (roll >= 87 && roll < 92) app->handle({.type = Input::Typed, .text = any(typed)});
        if (roll >= 92 && roll < 95) disturb();
        if (roll >= 95) wait(one_in(4) ? 50 : 2);
        if (one_in(2)) app->update(one_in(100) ? 10 : 1.0 / 60);
        app->sounds.clear();
        if (one_in(20)) draw();
        visited_lab |= app->top_is<PlayScreen>() && app->debug;
        if (const Screen* top = app->top()) visited.insert(typeid(*top));
    }

    template <class... Screens>
    void expect_visited() const {
        for (const std::type_index type : {std::type_index(typeid(Screens))...})
            EXPECT_TRUE(visited.contains(type)) << type.name();
    }

    std::set<std::type_index> visited;
    bool visited_lab = false;

private:
    static constexpr std::array typed{"0",   "1",    "7",   "-3", "0.004", "1000000", "1e99", "nan", "true",
                                      "red", "left", "'''", "\"", "\\",    "é",       "鶏",   " ",   "[1, 2]"};

    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    bool one_in(int times) { return below(times) == 0; }
    template <class List>
    const typename List::value_type& any(const List& list) {
        return list[random_() % list.size()];
    }

    Input with_modifiers(Input input) {
        input.ctrl = one_in(6);
        input.shift = one_in(6);
        input.alt = one_in(30);
        return input;
    }

    void press_or_release() {
        constexpr std::array usual{scan::left, scan::right, scan::up, scan::down, scan::space, scan::enter};
        const int key = one_in(3) ? any(usual) : one_in(50) ? below(512) : 4 + below(79);
        Input input = with_modifiers({Input::KeyDown, key});
        if (key >= scan::letter('a') && key <= scan::letter('z')) input.letter = static_cast<char>('a' + key - 4);
        input.repeat = one_in(10);
        app->handle(input);
        if (!one_in(4)) release(one_in(8) ? any(usual) : key);
    }

    /// Half the time on a button, since small ones would seldom be hit by chance.
    Point aim() {
        auto* menu = dynamic_cast<Menu*>(app->top());
        auto* editor = dynamic_cast<EditorScreen*>(app->top());
        if (menu != nullptr && one_in(2)) return any(menu->buttons()).rect.centre();
        if (editor != nullptr && one_in(2)) return any(editor->controls()).rect.centre();
        return {static_cast<float>(below(1400) - 60), static_cast<float>(below(800) - 40)};
    }

    void use_mouse() {
        const int button = one_in(4) ? 1 + below(5) : mouse::left;
        const Input::Type type = any(std::array{Input::PointerDown, Input::PointerDown, Input::PointerMove,
                                                Input::PointerMove, Input::PointerUp, Input::Wheel});
        Input input = with_modifiers({.type = type, .code = button, .at = aim()});
        if (type == Input::Wheel) input.wheel = any(std::array{-40.F, -1.F, -0.2F, 0.F, 1.F, 3.F, 40.F});
        app->handle(input);
        input.type = Input::PointerUp;
        if (type == Input::PointerDown && !one_in(3)) app->handle(input);
    }

    void use_pad() {
        const int button = one_in(4) ? pad::stick_left + below(6) : below(21);
        app->handle({Input::PadDown, button});
        if (!one_in(4)) app->handle({Input::PadUp, button});
    }

    /// What happens round the game: the window, the devices and other programs.
    void disturb() {
        const int roll = below(12);
        if (roll < 4) app->handle({any(std::array{Input::FocusLost, Input::PadLost, Input::PadFound, Input::Close})});
        if (roll == 4) density_ = any(std::array{0.05F, 0.5F, 1.F, 1.37F, 3.F});
        if (roll == 5) std::filesystem::remove(folder / level_);
        if (roll < 6 || roll > 8) return;
        const std::string& text = any(monkey_levels).second;
        save(level_, one_in(3) ? text.substr(0, random_() % text.size()) : text);
    }

    void draw() {
        Canvas canvas{.density = density_};
        app->draw(canvas);
        ASSERT_LT(canvas.commands.size(), 200'000);
    }

    std::mt19937 random_{static_cast<unsigned>(GTEST_FLAG_GET(random_seed))};
    std::string level_;
    float density_ = 1;
};

std::size_t heap_bytes() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

TEST_F(Monkey, VisitsEveryScreenWithNoCrashHangOrGrowth) {
    const char* thorough = std::getenv("COINCOOP_THOROUGH");
    const int rounds = 100 * (thorough != nullptr ? std::atoi(thorough) : 1);
    std::size_t settled_heap = 0;
    for (int round = 1; round <= rounds; ++round) {
        alarm(300);  // Only a hang lasts so long.
        for (int n = 0; n < 400; ++n) act();
        app->quit();
        for (const auto& [name, text] : monkey_levels) {
            if (contents("data/levels/" + name) != text) save("data/levels/" + name, text);
        }
        if (round == 20) settled_heap = heap_bytes();
    }
    alarm(0);
    EXPECT_LE(heap_bytes(), settled_heap + 200'000);
    expect_visited<TitleScreen, WorldMap, LevelSelect, OptionsScreen, BindingsScreen, PlayScreen, PauseScreen,
                   ResultsScreen, EndingScreen, Question, ReplayScreen, EditorScreen>();
    EXPECT_TRUE(visited_lab);
}

}  // namespace
}  // namespace coop
