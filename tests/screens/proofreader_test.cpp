#include "screens/proofreader.hpp"

#include <gmock/gmock.h>

namespace coop {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Proofreader, NamesTextThatLeavesItsPanelOrTheScreen) {
    Canvas canvas;
    canvas.fill({100, 100, 80, 30}, rgb(0));
    canvas.text("Short", {105, 115}, 16, {});
    EXPECT_THAT(proofread(canvas), IsEmpty());
    canvas.fill({100, 200, 80, 30}, rgb(0));
    canvas.text("Rather too long", {105, 215}, 16, {});
    canvas.text("At the edge", {1250, 400}, 16, {});
    EXPECT_THAT(proofread(canvas), ElementsAre("'At the edge' is cut off", "'Rather too long' is outside its panel"));
}

TEST(Proofreader, HoldsABarsFigureToTheWholeBar) {
    Canvas canvas;
    canvas.fill({100, 100, 80, 30}, rgb(0));
    canvas.fill({100, 100, 42, 30}, rgb(0xff));
    canvas.text("160", {140, 115}, 16, {}, Align::Centre);
    EXPECT_THAT(proofread(canvas), IsEmpty());
    canvas.fill({100, 200, 80, 30}, rgb(0));
    canvas.fill({100, 200, 42, 30}, rgb(0xff));
    canvas.text("Rather too long", {140, 215}, 16, {}, Align::Centre);
    EXPECT_THAT(proofread(canvas), ElementsAre("'Rather too long' is outside its panel"));
}

TEST(Proofreader, NamesTextOverOtherTextUnlessAPanelIsBetween) {
    Canvas canvas;
    canvas.text("Under", {100, 100}, 16, {});
    canvas.fill({90, 80, 200, 40}, rgb(0));
    canvas.text("Label", {100, 100}, 16, {});
    canvas.text("Value", {130, 100}, 16, {});
    EXPECT_THAT(proofread(canvas), ElementsAre("'Value' overlaps 'Label'"));
}

TEST(Proofreader, TellsACutFromAnEllipsisThatIsMeant) {
    Canvas canvas;
    canvas.text(canvas.shortened("Options", 20, 68), {100, 100}, 20, {});
    canvas.text("Open…", {100, 200}, 20, {});
    EXPECT_THAT(proofread(canvas, {"Open…"}), ElementsAre("'Opti…' is shortened"));
}

}  // namespace
}  // namespace coop
