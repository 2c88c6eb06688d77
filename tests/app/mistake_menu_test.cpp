#include "app/menus/title.hpp"
#include "app/player.hpp"

namespace coop {
namespace {

class MakingAMistake : public AppTest {
protected:
    /// The one coin lies behind a long wall.
    void start_with(std::string_view name) {
        play(R"(things = [{ type = "chicken", x = 600, y = 100 }, { type = "wall", x = 0, y = 140, w = 900, h = 8 },
                          { type = "coin", x = 600, y = 200 }])");
        tap(scan::f(1));
        tap(scan::letter('t'));
        click(name);
        wait(1);
    }
};

TEST_F(MakingAMistake, TheListRestartsTheLevelWithItAndAWinSetsNoRecord) {
    start_with("nine-cells");
    EXPECT_THAT(words(), testing::HasSubstr("So far the two runs are the same."));
    EXPECT_THAT(words(), testing::HasSubstr("unit_box(box.corner())"));
    hold(scan::down);
    wait(60);
    EXPECT_EQ(state().status, Status::Won);
    EXPECT_THAT(words(), testing::HasSubstr("They part at tick"));
    EXPECT_TRUE(app->profile.progress().empty());
}

TEST_F(MakingAMistake, ItIsNamedWithTheOverlayOffAndLastsUntilNoMistakeIsChosen) {
    start_with("rollback");
    tap(scan::f(1));
    tap(scan::letter('r'));
    EXPECT_THAT(words(), testing::HasSubstr("This run makes the mistake rollback."));
    tap(scan::f(1));
    tap(scan::letter('t'));
    click("No mistake");
    EXPECT_EQ(playing->timeline().mistake(), Mistake::None);
}

TEST_F(MakingAMistake, ANewCellSizeGoesIntoTheReplay) {
    start_with("nine-cells");
    tap(scan::left_bracket);
    wait(5);
    const Replay replay = playing->timeline().replay();
    EXPECT_LT(replay.level.cell, px(100));
    EXPECT_EQ(replay.mistake, Mistake::NineCells);
}

TEST_F(MakingAMistake, ItsSceneWaitsUntilTheHintHasBeenRead) {
    app->open<TitleScreen>();
    click("Learn collisions");
    click("Mistakes");
    click("Undo the Move");
    wait(120);
    EXPECT_THAT(words(), testing::AllOf(testing::HasSubstr("tick 0 of 0"), testing::HasSubstr("Enter: start")));
    tap(scan::enter);
    wait(120);
    EXPECT_THAT(words(), testing::HasSubstr("They part at tick"));
}

}  // namespace
}  // namespace coop
