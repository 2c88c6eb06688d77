// Two players everywhere beyond play itself: replays, links, the lab and the editor.
#include "app/editor_hands.hpp"
#include "app/player.hpp"
#include "app/replays/race.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/sharing/links.hpp"
#include "editor/library/my_levels.hpp"
#include "editor/screen/screen.hpp"
#include "game/players.hpp"

namespace coop {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view yard_to_part_in = "map = '''\n#o.o..@..o.#o\n............#\n'''\n";

class TwoShown : public AppTest {
protected:
    /// They walk apart, and each takes a coin.
    static Timeline run_apart() {
        Timeline run(std::make_shared<const Level>(with_players(*parse_level(yard_to_part_in, "a.toml").level, 2)));
        for (int tick = 0; tick < 30; ++tick) run.advance(key::left | keys_for(1, key::right));
        return run;
    }
    void watch(const Replay& replay) {
        app->open<ReplayScreen>(replay);
        wait(1);
    }
    const State& watched() const { return dynamic_cast<ReplayScreen&>(*app->top()).timeline().now(); }
    std::vector<Sprite> chickens_drawn() const {
        Canvas canvas;
        app->draw(canvas);
        std::vector<Sprite> found;
        for (const Command& command : canvas.commands) {
            const auto* sprite = std::get_if<Sprite>(&command);
            if (sprite != nullptr && sprite->art.name.starts_with("chicken")) found.push_back(*sprite);
        }
        return found;
    }
};

TEST_F(TwoShown, ALinkToARunThatBeganMidwayOpensWithBoth) {
    const Timeline before = run_apart();
    Timeline run(before.shared_level(), before.now());
    for (int tick = 0; tick < 9; ++tick) run.advance(keys_for(1, key::down));
    watch(run.replay());
    copy_link(*app);
    const std::string link = app->copied.value();
    relaunch();
    ASSERT_TRUE(open_link(*app, link));
    wait(20);
    EXPECT_EQ(hash(watched()), hash(run.now()));
    EXPECT_EQ(chickens_drawn().size(), 2U);
}

TEST_F(TwoShown, TheLogSaysWhoDidWhatAndRewindingTakesBothBack) {
    Timeline run = run_apart();
    watch(run.replay());
    for (const int key : {scan::end, scan::f(1), scan::digit(2), scan::digit(3)}) tap(key);
    wait(1);
    EXPECT_THAT(words(), AllOf(HasSubstr("Player 1: took coin"), HasSubstr("Player 2: took coin")));
    for (int n = 0; n < 20; ++n) tap(scan::comma);
    run.seek(10);
    EXPECT_EQ(watched(), run.now());
}

TEST_F(TwoShown, TheInspectorTakesTheChickenThatIsClickedOrEachOfAHeapInTurn) {
    watch(run_apart().replay());
    for (const int key : {scan::space, scan::end, scan::f(1), scan::digit(1)}) tap(key);
    click(chickens_drawn().at(1).to.centre());
    EXPECT_THAT(words(), AllOf(HasSubstr("A: chicken 2"), HasSubstr("keys held: right"), HasSubstr("Player 2")));
    tap(scan::home);
    for (const char* expected : {"A: chicken 1", "A: chicken 2", "A: chicken 1"}) {
        click(chickens_drawn().at(0).to.centre());
        EXPECT_THAT(words(), HasSubstr(expected));
    }
}

TEST_F(TwoShown, AReplayOfTwoIsListedAsOneAndTwoRaceItsTwoGhosts) {
    const Replay replay = run_apart().replay();
    save_to_replays(*app, replay);
    app->open<ReplayList>();
    wait(1);
    EXPECT_THAT(words(), HasSubstr("2 players"));
    open_race(*app, replay);
    wait(1);
    EXPECT_EQ(chickens_drawn().size(), 4U);
}

TEST_F(TwoShown, TheEditorOffersThePlayersKeyAndThenTestsWithTwo) {
    open_editor(*app, save("level.toml", yard_to_part_in));
    wait(1);
    ASSERT_TRUE(use_in_editor(*app, "Level"));
    ASSERT_TRUE(use_in_editor(*app, "players"));
    app->handle({.type = Input::Typed, .text = "2"});
    tap(scan::enter);
    wait(1);
    EXPECT_THAT(words(), HasSubstr("Needs 2 players"));
    const Editor& editor = dynamic_cast<EditorScreen&>(*app->top()).editor();
    app->handle({.type = Input::PointerMove, .at = editor.view.place(WorldPoint{80, 48})});
    for (const bool from_pointer : {false, true}) {
        app->handle({.type = Input::KeyDown, .code = scan::f(5), .shift = from_pointer});
        playing = dynamic_cast<PlayScreen*>(app->top());
        ASSERT_NE(playing, nullptr);
        ASSERT_EQ(state().players.size(), 2U);
        for (const Player& player : state().players)
            EXPECT_NEAR(to_pixels(state().bodies[player.id].corner.x), from_pointer ? 68 : 196, 1);
        tap(scan::f(5));
    }
}

}  // namespace
}  // namespace coop
