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

TEST(LabFigures, AllPairsIsOfTheBoxesThatWereChecked) {
    LabRun run(level_of({at(Kind::Chicken, 10, 10), at(Kind::Coin, 12, 12), at(Kind::Coin, 500, 12)}), Layer::Trail);
    EXPECT_THAT(run.words(), HasSubstr("live things\n2\nchecks\n1\nall pairs\n3\n"));
}

TEST(LabFigures, SayWhyThereAreMoreChecksThanPairs) {
    LabRun run(level_of({at(Kind::Chicken, 90, 90), at(Kind::Puddle, 90, 90)}), Layer::Trail);
    EXPECT_THAT(run.words(), testing::ContainsRegex("checks\n4\nall pairs\n1\nEach shared cell repeats a[ \n]check"));
}

/// With every layer on: how many marks a frame has, and how many screens they would paint.
std::pair<std::size_t, float> paint_of(LabRun& run) {
    for (const Layer layer : numbered_layers) run.lab.layers.set(layer, true);
    Canvas canvas;
    const Frame frame{run.timeline.level(), run.timeline.before(), run.timeline.now()};
    run.lab.view({}, frame, canvas);
    run.lab.draw(canvas, run.timeline, frame, 0);
    float pixels = 0;
    for (const Fill& fill : all_of<Fill>(canvas)) pixels += fill.rect.clipped(screen).w * fill.rect.clipped(screen).h;
    return {canvas.commands.size(), pixels / (screen.w * screen.h)};
}

TEST(LabFigures, ThousandsOfHugeThingsOnEachOtherTakeABoundedFrame) {
    for (const Kind kind : {Kind::Puddle, Kind::Gate, Kind::Saw}) {
        std::vector<Thing> things(kind == Kind::Saw ? 300 : 20'000, at(kind, 20, 20, 600, 340));
        things.push_back(at(Kind::Chicken, 100, 100));
        LabRun run(level_of(things), Layer::Cost);
        const auto [marks, screens] = paint_of(run);
        EXPECT_LT(marks, 25'000U);
        EXPECT_LT(screens, 25);
    }
}

TEST(LabFigures, AnOverloadedRunSaysSoInPlaceOfItsFigures) {
    std::vector<Thing> things(2100, at(Kind::Ball, 300, 300));
    things.push_back(at(Kind::Chicken, 100, 100));
    LabRun run(level_of(things), Layer::Cost);
    ASSERT_TRUE(run.timeline.now().overloaded);
    EXPECT_THAT(run.words(), testing::AllOf(HasSubstr("checks\ntoo many\n"), HasSubstr("Finding pairs\ntoo many\n")));
    run.lab.layers.set(Layer::Log, true);
    EXPECT_THAT(run.words(), HasSubstr("too many things overlapped"));
    ASSERT_TRUE(run.lab.inspect_at(run.timeline, {px(305), px(305)}));
    EXPECT_LT(paint_of(run).first, 25'000U);
}

}  // namespace
}  // namespace coop
