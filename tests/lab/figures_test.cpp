// The numbers that the lab writes are the ones that the tick used.
#include <gmock/gmock.h>

#include "lab/lab.hpp"
#include "render/drawing.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

/// A level with the lab on, some ticks in.
struct LabRun {
    LabRun(Level level, Layer layer, int ticks = 1) : timeline(std::make_shared<const Level>(std::move(level))) {
        lab.layers.set(layer, true);
        for (int n = 0; n < ticks; ++n) {
            lab.before_tick(timeline);
            timeline.advance(key::none);
            lab.after_tick(timeline);
        }
    }

    std::string words() {
        Canvas canvas;
        const Frame frame{timeline.level(), timeline.before(), timeline.now()};
        lab.view({}, frame, canvas);
        lab.draw(canvas, timeline, frame, 0);
        std::string all;
        for (const Text& text : all_of<Text>(canvas)) all += text.text + '\n';
        return all;
    }
    std::string press(int key) { return lab.handle({Input::KeyDown, key}, timeline).message; }

    ComparedRun timeline;
    Lab lab;
};

Level crowd_of_specks() {
    std::vector<Thing> things{at(Kind::Chicken, 0, 0)};
    for (int n = 0; n < 2500; ++n) things.push_back(at(Kind::Coin, 100 + n % 50 * 10, 100 + n / 50 * 10, 4, 4));
    return level_of(things);
}

TEST(LabFigures, NameTheCellSizeThatTheGridUses) {
    LabRun run(crowd_of_specks(), Layer::Cost);
    ASSERT_EQ(run.timeline.scratch.grid.cell(), px(25));
    EXPECT_THAT(run.words(), HasSubstr("now 25 px, not 100\n"));
    EXPECT_EQ(run.press(scan::right_bracket), "Cell size 37.5 px: the grid finds 150 px too large for these boxes");
    EXPECT_EQ(run.timeline.scratch.grid.cell(), px(37.5));

    const BroadphaseCosts costs = measure_broadphases(run.timeline.scratch, px(150));
    EXPECT_EQ(costs.by_cell.back().cell, px(48));
    EXPECT_EQ(std::ranges::adjacent_find(costs.by_cell, std::greater_equal{}, &PairingCost::cell), costs.by_cell.end());
}

TEST(LabFigures, NameTheCellSizeWhenItIsRaisedTooAndBeforeAnyTick) {
    LabRun run(level_of({at(Kind::Chicken, 0, 0, 300, 300)}), Layer::Cost, 0);
    EXPECT_EQ(run.press(scan::left_bracket), "Cell size 128 px: the grid finds 64 px too small for these boxes");
    EXPECT_EQ(run.press(scan::right_bracket), "Cell size 200 px: the grid finds 100 px too small for these boxes");
    EXPECT_EQ(run.press(scan::right_bracket), "Cell size 150 px");
}

TEST(LabFigures, ADepthIsTheDistanceOutAndNotTheWidthOfTheOverlap) {
    LabRun run(level_of({at(Kind::Chicken, 300, 170, 32, 32), at(Kind::Wall, 310, 196, 4, 100)}), Layer::Moves);
    EXPECT_THAT(run.words(), testing::AllOf(HasSubstr("x depth 14\n"), HasSubstr("y depth 6: chosen"),
                                            HasSubstr("(14, 6), out along y")));
    LabRun wet(level_of({at(Kind::Chicken, 300, 170, 32, 32), at(Kind::Puddle, 310, 196, 4, 100)}), Layer::Moves);
    EXPECT_THAT(wet.words(), HasSubstr("depth\n(14, 6)\n"));
}

TEST(LabFigures, ADepthCountsEverySolidInTheWayAndIsWrittenOnce) {
    std::vector<Thing> things{at(Kind::Chicken, 350, 186)};
    for (int x = 300; x < 460; x += 32) things.push_back(at(Kind::Wall, x, 200, 32, 32));
    const std::string words = LabRun(level_of(things), Layer::Moves).words();
    EXPECT_THAT(words, testing::AllOf(HasSubstr("x depth 74\n"), HasSubstr("y depth 10: chosen")));
    EXPECT_EQ(words.find("x depth"), words.rfind("x depth"));
}

TEST(LabFigures, SayWhyAShorterWayOutWasNotChosen) {
    LabRun run(level_of({at(Kind::Chicken, 0, 120), at(Kind::Wall, 20, 100, 1260, 100)}), Layer::Moves);
    EXPECT_THAT(run.words(), testing::AllOf(HasSubstr("x depth 4: leaves the level"), HasSubstr("y depth 44: chosen")));
}

TEST(LabFigures, TellThePresentVelocityFromTheOneAtTheStart) {
    Thing ball = default_thing(Kind::Ball, px(32));
    ball.box = at(Kind::Ball, 1250, 300).box;
    LabRun run(level_of({at(Kind::Chicken, 0, 0), ball}), Layer::Inspect, 10);
    ASSERT_TRUE(run.lab.inspect_at(run.timeline, {px(1250), px(330)}));
    EXPECT_THAT(run.words(), testing::AllOf(HasSubstr("velocity now\n(-2, 2)"), HasSubstr("At the start: vx=2, vy=2")));
}

}  // namespace
}  // namespace coop
