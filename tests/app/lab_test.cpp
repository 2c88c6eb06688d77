#include <random>

#include "app/play/level_menu.hpp"
#include "app/play/results.hpp"
#include "app/player.hpp"
#include "app/replays/replay_screen.hpp"

namespace coop {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view busy_yard = R"(goal = "none"
lives = 99
legend.k = { type = "key" }
map = '''
################
#@.oo.C..*...F.#
#..k..T..##..T.#
#.*.^..D..o..=.#
#...~~...*..M..#
################
'''
)";
constexpr std::string_view one_life = "goal = 'none'\nlives = 1\nmap = '''\n@....^\n'''\n";
constexpr std::string_view one_coin = "map = '''\n@....o\n'''\n";

class InTheLab : public AppTest {
protected:
    void enter(std::string_view level, const std::filesystem::path& record_to = {}) {
        play(level, record_to);
        if (!app->debug) tap(scan::f(1));
    }
    void press(char letter, bool shift = false) {
        app->handle({.type = Input::KeyDown, .code = scan::letter(letter), .shift = shift});
        release(scan::letter(letter));
    }
    void steps(int key, int count) {
        for (int n = 0; n < count; ++n) {
            tap(key);
            wait(1);
        }
    }
    Canvas frame() const {
        Canvas canvas;
        app->draw(canvas);
        return canvas;
    }
    Rect target(std::string_view name, Rect area = Canvas{}.area) const {
        Canvas canvas{.area = area};
        app->draw(canvas);
        const auto found = std::ranges::find(canvas.targets, name, &Target::name);
        EXPECT_NE(found, canvas.targets.end()) << name;
        return found == canvas.targets.end() ? Rect{} : found->rect;
    }
    void click_on_text(std::string_view part) {
        for (const Command& command : frame().commands) {
            const auto* text = std::get_if<Text>(&command);
            if (text != nullptr && text->text.find(part) != std::string::npos) return click(text->at + Point{4, 0});
        }
        FAIL() << part << " is not on the screen";
    }
    void run_right(int frames) {
        hold(scan::right);
        wait(frames);
        release(scan::right);
    }
    void win() {
        run_right(60);
        ASSERT_EQ(state().status, Status::Won);
        if (!app->top_is<ResultsScreen>()) tap(scan::enter);
        wait(1);
        ASSERT_TRUE(app->top_is<ResultsScreen>());
    }
    const Level& level() const { return playing->timeline().level(); }
    const Scratch& scratch() const { return playing->timeline().scratch; }
    Record record() const { return app->profile.record_of(app->catalogue.id_of(folder / "level.toml")); }
};

TEST_F(InTheLab, NoMixOfKeysThatOnlyObserveChangesTheHash) {
    std::vector<int> keys{scan::f(1),  scan::letter('g'), scan::letter('h'),  scan::letter('i'),  scan::letter('l'),
                          scan::minus, scan::equals,      scan::left_bracket, scan::right_bracket};
    for (int n = 0; n <= 9; ++n) keys.push_back(scan::digit(n));
    const auto hashes = [&](unsigned seed) {
        relaunch();
        enter(busy_yard);
        std::mt19937 moves(7), looks(seed);
        std::vector<std::uint64_t> all;
        for (int n = 0; n < 400; ++n) {
            if (n % 5 == 0)
                moves() % 2 == 0 ? hold(scan::right + int(moves() % 4)) : release(scan::right + int(moves() % 4));
            if (seed != 0) {
                tap(keys[looks() % keys.size()]);

                const Point at{float(looks() % 1280), float(looks() % 720)};
                app->handle({.type = Input::Wheel, .at = at, .wheel = looks() % 2 == 0 ? 1.F : -1.F});
                // A click on the log or the bar would go to another tick.
                if (words().find("click a line") == std::string::npos) click(Point{at.x, at.y + 60});
            }
            wait(1);
            all.push_back(hash(state()));
        }
        EXPECT_EQ(state().tick, 400);
        return all;
    };
    const std::vector<std::uint64_t> plain = hashes(0);
    for (unsigned seed = 1; seed <= 3; ++seed) EXPECT_EQ(hashes(seed), plain) << "seed " << seed;
}

TEST_F(InTheLab, SteppingBackAndOnWithTheSameKeysRestoresTheHash) {
    enter(busy_yard);
    hold(scan::right);
    wait(100);
    const std::uint64_t before = hash(state());
    steps(scan::comma, 70);
    EXPECT_EQ(state().tick, 30);
    steps(scan::period, 70);
    EXPECT_EQ(hash(state()), before);
}

TEST_F(InTheLab, PFreezesWithNoMenuAndEscapeStillOpensIt) {
    enter(busy_yard);
    wait(5);
    press('p');
    wait(20);
    EXPECT_EQ(state().tick, 5);
    EXPECT_TRUE(app->top_is<PlayScreen>());
    EXPECT_FALSE(app->is_animated());
    press('p');
    wait(5);
    EXPECT_EQ(state().tick, 10);
    tap(scan::escape);
    EXPECT_TRUE(app->top_is<PauseScreen>());
}

TEST_F(InTheLab, StepKeysRepeatWhileHeldEvenAfterAnotherKeyGoesDown) {
    enter(busy_yard);
    const Vec from = chicken();
    hold(scan::period);
    wait(10);
    EXPECT_EQ(state().tick, 1);
    hold(scan::right);
    wait(50);
    release(scan::period);
    const int reached = state().tick;
    EXPECT_GT(reached, 15);
    EXPECT_EQ(chicken().x - from.x, (reached - 1) * px(4));
    wait(30);
    EXPECT_EQ(state().tick, reached);
    hold(scan::comma);
    wait(120);
    EXPECT_EQ(state().tick, 0);
}

TEST_F(InTheLab, AStepTakesTheKeysThenHeldAndNoEarlierTap) {
    enter(busy_yard);
    hold(scan::right);
    tap(scan::period);
    release(scan::right);
    tap(scan::down);
    hold(scan::right);
    tap(scan::period);
    release(scan::right);
    wait(1);
    EXPECT_EQ(state().tick, 2);
    EXPECT_EQ(state().players[0].held, key::right);
}

TEST_F(InTheLab, SlowMotionHalvesThePaceAndEndsWithTheOverlay) {
    enter(busy_yard);
    press('m');
    wait(40);
    EXPECT_EQ(state().tick, 20);
    tap(scan::f(1));
    wait(40);
    EXPECT_EQ(state().tick, 60);
}

TEST_F(InTheLab, TheBarScrubsOverMoreThanAMinuteAndPlayResumesThere) {
    enter(busy_yard, folder / "run.replay");
    wait(4000);
    press('p');
    const Rect rail = target("Timeline").grown(-12);
    click(Point{rail.x + rail.w / 20, rail.centre().y});
    EXPECT_EQ(state().tick, 200);
    press('p');
    run_right(30);
    const std::uint64_t last = hash(state());
    EXPECT_EQ(playing->timeline().last_tick(), 230);
    app->quit();
    EXPECT_EQ(hash(verify_replay(load_replay(folder / "run.replay").replay.value()).last), last);
}

TEST_F(InTheLab, OnAPhoneTapsFreezeStepRewindAndChooseLayers) {
    enter(busy_yard);
    run_right(20);
    const auto touch = [&](std::string_view name) { click(target(name, {0, 0, 390, 600}).centre()); };
    touch("Freeze");
    wait(10);
    EXPECT_EQ(state().tick, 20);
    touch("Step on");
    wait(60);
    EXPECT_EQ(state().tick, 21);
    touch("Step back");
    EXPECT_EQ(state().tick, 20);
    touch("Layers");
    touch("heat");
    EXPECT_THAT(app->profile.settings.layers, testing::Contains("heat"));
    touch("Timeline");
    EXPECT_NEAR(state().tick, 10.5, 0.5);
    const std::int32_t from = state().tick;
    touch("Slow motion");
    touch("Run on");
    wait(20);
    EXPECT_NEAR(state().tick, from + 10, 1);
}

TEST_F(InTheLab, ALostGameCanBeSteppedBackFromEvenFromItsResults) {
    play(one_life);
    run_right(120);
    ASSERT_TRUE(app->top_is<ResultsScreen>());
    tap(scan::f(1));
    wait(120);
    ASSERT_TRUE(app->top_is<PlayScreen>());
    steps(scan::comma, 1);
    EXPECT_EQ(state().status, Status::Playing);
    hold(scan::right);
    steps(scan::period, 1);
    EXPECT_EQ(state().status, Status::Lost);
    tap(scan::enter);
    wait(1);
    EXPECT_TRUE(app->top_is<ResultsScreen>());
}

TEST_F(InTheLab, LookingNeverCostsAWin) {
    enter("par = 9\n" + std::string(one_coin));
    run_right(5);
    for (const int key : {scan::letter('p'), scan::minus, scan::letter('l'), scan::letter('g'), scan::right_bracket})
        tap(key);
    click({640, 360});
    steps(scan::comma, 2);
    click({target("Timeline").right() - 2, target("Timeline").centre().y});
    ASSERT_EQ(state().tick, playing->timeline().last_tick());
    press('p');
    win();
    EXPECT_THAT(words(), HasSubstr("A gold medal!"));
    EXPECT_GT(record().unaided.ticks, 0);
}

TEST_F(InTheLab, SteppingAndSlowMotionAreAssists) {
    enter(one_coin);
    for (const int key : {scan::period, scan::letter('m')}) {
        run_right(5);
        steps(key, 1);
        wait(4);
        tap(scan::f(1));
        win();
        EXPECT_TRUE(is_assisted(playing->replay()));
        EXPECT_GT(record().assisted.ticks, 0);
        EXPECT_EQ(record().unaided, Best{});
        press('r');
        tap(scan::f(1));
    }
}

TEST_F(InTheLab, AnAlteredWinFinishesTheLevelWithNoTimeAndSaysWhy) {
    const std::string text = "par = 9\n" + std::string(one_coin);
    const std::vector<std::pair<std::string, std::function<void()>>> changes{
        {"was rewound", [&] { steps(scan::comma, 1); }},
        {"changed the scene", [&] { press('b'); }},
        {"was changed during", [&] { playing->take_version(parse_level("lives = 5\n" + text, "level.toml")); }}};
    for (const auto& [reason, change] : changes) {
        std::filesystem::remove(folder / "progress.json");
        relaunch();
        enter(text);
        ASSERT_FALSE(is_won(record()));
        run_right(5);
        change();
        tap(scan::f(1));
        win();
        EXPECT_THAT(words(),
                    testing::AllOf(HasSubstr(reason), HasSubstr("is finished"), testing::Not(HasSubstr("gold"))));
        relaunch();
        EXPECT_TRUE(is_won(record())) << reason;
        EXPECT_EQ(shown(record()), Best{});
    }
}

TEST_F(InTheLab, AWinByAMistakeSetsNoRecordAtAll) {
    enter("par = 9\n" + std::string(one_coin));
    playing->set_mistake(Mistake::PushOut);
    playing->restart();
    win();
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("textbook mistake"), testing::Not(HasSubstr("gold"))));
    EXPECT_TRUE(app->profile.progress().empty());
}

TEST_F(InTheLab, AnEmitterDoesNotFillTheLog) {
    play(
        "goal = 'none'\nmap = '''\n@....^...Y\n'''\n"
        "legend.Y = { type = 'wall', emit = { thing = 'coin', every = 5, life = 5 } }\n");
    run_right(40);
    wait(200);
    tap(scan::f(1));
    tap(scan::digit(3));
    EXPECT_THAT(words(), HasSubstr("cost a life"));
}

TEST_F(InTheLab, TheLogCoversWhatCameBeforeItAndAClickGoesThere) {
    play("goal = 'none'\nmap = '''\n@....^\n'''\n");
    run_right(40);
    wait(200);
    tap(scan::f(1));
    tap(scan::digit(3));
    EXPECT_THAT(words(), HasSubstr("tick 35: spikes at line 3, column 6 cost a life"));
    click_on_text("cost a life");
    wait(5);
    EXPECT_EQ(state().tick, 35);
    steps(scan::comma, 3);
    EXPECT_THAT(words(), HasSubstr("cost a life"));
    steps(scan::period, 5);
    EXPECT_THAT(words(), Not(HasSubstr("cost a life")));
}

TEST_F(InTheLab, AClickInspectsAThingAndSpellsOutTheOverlapTest) {
    enter(R"(goal = "none"
things = [
  { type = "chicken", x = 576, y = 300 },
  { type = "bumper", x = 600, y = 300, w = 40, h = 40, bounce = 1.5 },
])");
    wait(1);
    frame();
    click(Point{620, 320});
    for (const char* part : {"A: bumper", "line 4, column 3", "bounce=1.5", "column 6, row 3", "chicken \u00d71",
                             "600 < 600  false", "576 < 640  true", "no overlap"})
        EXPECT_THAT(words(), HasSubstr(part));
}

TEST_F(InTheLab, AllPairsAndTheCellSizeShowAtOnceAndSurviveARestart) {
    enter(busy_yard);
    steps(scan::period, 1);
    tap(scan::left_bracket);
    EXPECT_EQ(scratch().grid.cell(), px(64));
    press('g');
    EXPECT_EQ(scratch().checks, scratch().boxes.size() * (scratch().boxes.size() - 1) / 2);
    press('r');
    wait(1);
    EXPECT_EQ(scratch().broadphase, Broadphase::AllPairs);
    EXPECT_EQ(scratch().cell, px(64));
    tap(scan::f(1));
    wait(1);
    EXPECT_EQ(scratch().broadphase, Broadphase::Grid);
}

TEST_F(InTheLab, AllPairsRefusesACrowdThatIsTooLarge) {
    enter("goal = 'none'\nthings = [{ type = 'chicken', x = 0, y = 0 }]");
    press('g');
    for (int n = 0; n < 3; ++n) press('b', true);
    press('g');
    wait(1);
    EXPECT_EQ(scratch().broadphase, Broadphase::Grid);
    EXPECT_THAT(app->messages().back(), HasSubstr("3,001 things would take 4,501,500 checks"));
}

TEST_F(InTheLab, BallsComeAndGoWithoutDisturbingTheRunAndItsRecordingVerifies) {
    enter(busy_yard, folder / "run.replay");
    run_right(45);
    ASSERT_NE(state().players[0].checkpoint, nothing);
    const State before = state();
    const Level plain = level();
    press('b');
    press('c');
    ASSERT_EQ(level().count(Kind::Ball), plain.count(Kind::Ball) + 200);
    EXPECT_EQ(level().things[state().players[0].checkpoint], plain.things[before.players[0].checkpoint]);
    for (const ThingId ball : level().ids(Kind::Ball)) {
        for (const ThingId wall : level().ids(Kind::Wall))
            ASSERT_FALSE(overlaps(box_of(level(), state(), ball), level().things[wall].box));
    }
    press('x', true);
    EXPECT_EQ(state(), before);

    press('b');
    wait(130);
    const std::uint64_t last = hash(state());
    app->quit();
    const Verified verified = verify_replay(load_replay(folder / "run.replay").replay.value());
    EXPECT_FALSE(verified.divergence);
    EXPECT_EQ(hash(verified.last), last);
}

TEST_F(InTheLab, AddedBallsDoNotHurtAndARestartClearsThem) {
    enter(one_life);
    press('b');
    wait(200);
    EXPECT_EQ(state().lives, 1);
    press('r');
    EXPECT_EQ(level().count(Kind::Ball), 0U);
}

TEST_F(InTheLab, LayersAreRememberedAndABoundKeyStaysTheGames) {
    rebind(app->profile.settings.bindings, Action::Right, BindingSlot::SecondKey, scan::letter('b'));
    enter(busy_yard);
    press('b');
    EXPECT_EQ(level().count(Kind::Ball), 3U);
    tap(scan::digit(8));
    relaunch();
    EXPECT_THAT(app->profile.settings.layers, testing::ElementsAre("time"));
    play(busy_yard);
    wait(1);
    EXPECT_THAT(words(), Not(HasSubstr("16.7 ms")));
    tap(scan::f(1));
    EXPECT_THAT(words(), HasSubstr("16.7 ms"));
}

TEST_F(InTheLab, PanelsKeepOffTheChickenAndEachOtherAndOnlyContactsAreCyan) {
    app->profile.settings.layers = {"all"};
    enter("goal = 'none'\nthings = [{ type = 'chicken', x = 0, y = 100 }]");
    hold(scan::right);
    for (int n = 0; n < 40; ++n) {
        if (n == 22) hold(scan::down);
        wait(9);
        std::vector<Rect> taken{View{}.place(box_of(level(), state(), first_chicken))};
        int cyan = 0;
        for (const Command& command : frame().commands) {
            const auto* fill = std::get_if<Fill>(&command);
            cyan += fill != nullptr && fill->colour == ink::contact && fill->rect.w < 60;
            if (fill == nullptr || fill->colour != ink::night.faded(0.93F)) continue;
            for (const Rect other : taken) ASSERT_FALSE(fill->rect.overlaps(other)) << "at tick " << state().tick;
            taken.push_back(fill->rect);
        }
        EXPECT_EQ(taken.size(), 10U) << "at tick " << state().tick;
        EXPECT_LE(cyan, 4);
    }
}

TEST_F(InTheLab, EveryLayerShowsEmittedThingsWhileBallsComeAndTimeGoesBack) {
    app->profile.settings.layers = {"all"};
    enter(R"(goal = "none"
lives = "endless"
legend.1 = { type = "wall", emit = { thing = "coin", every = 3, aim = true, life = 90 } }
legend.2 = { type = "wall", emit = { thing = { type = "ball", breaks = true }, every = 7, aim = true } }
legend.3 = { type = "wall", emit = { thing = { type = "fox", attacks = [{ do = "leap" }] }, every = 20, life = 70 } }
map = """
.......1
@......2
.......3
""")");
    hold(scan::right);
    for (int n = 0; n < 60; ++n) {
        wait(3);
        if (n == 30) press('b');
        ASSERT_GT(frame().commands.size(), 0U);
    }
    EXPECT_GT(state().score, 5);
    const State later = state();
    steps(scan::comma, 30);
    ASSERT_EQ(state().tick, later.tick - 30);
    steps(scan::period, 30);
    EXPECT_EQ(hash(state()), hash(later));
}

TEST_F(InTheLab, EachSceneOpensWithItsLayersAndPutsTheOverlayAwayAgain) {
    const std::vector<std::filesystem::path> scenes = levels_in(app->catalogue.shipped / "lab");
    ASSERT_EQ(scenes.size(), 6U);
    for (const std::filesystem::path& scene : scenes) {
        EXPECT_THAT(load_level(scene).diagnostics, testing::IsEmpty()) << scene;
        ASSERT_TRUE(open_level(*app, scene));
        wait(2);
        EXPECT_TRUE(app->debug) << scene;
        EXPECT_THAT(words(), testing::AnyOf(HasSubstr("A: chicken"), HasSubstr("wanted"), HasSubstr("Finding pairs"),
                                            HasSubstr("Frozen")));
        app->close();
        wait(1);
        EXPECT_FALSE(app->debug);
        EXPECT_THAT(app->profile.settings.layers, testing::IsEmpty());
    }
}

TEST_F(InTheLab, ThePushOutSceneStopsAtThePush) {
    open_level(*app, app->catalogue.shipped / "lab/2-push-out.toml");
    run_right(60);
    EXPECT_THAT(words(),
                testing::AllOf(HasSubstr("Frozen"), HasSubstr("x depth 10: chosen"), HasSubstr("y depth 60\n")));
}

TEST_F(InTheLab, AReplaysLogGoesToItsTick) {
    play(one_life);
    run_right(40);
    app->open<ReplayScreen>(playing->timeline().replay());
    tap(scan::end);
    tap(scan::f(1));
    tap(scan::digit(3));
    frame();
    tap(scan::home);
    click_on_text("cost a life");
    EXPECT_EQ(dynamic_cast<ReplayScreen&>(*app->top()).timeline().now().tick, 35);
}

}  // namespace
}  // namespace coop
