#include "render/inventory.hpp"

#include <gtest/gtest.h>

namespace coop {
namespace {

TEST(Inventory, ListsWhatIsInSightInWindowPixels) {
    Canvas canvas{.area = {0, 0, 400, 300}};
    canvas.measure = [](std::string_view text, float) { return 10 * static_cast<float>(text.size()); };
    canvas.targets = {{"Next\nlevel", {10, 20, 100, 44}}, {"Below", {10, 300, 100, 44}}};
    canvas.text("Left", {100, 50}, 20, {});
    canvas.text("Mid", {100, 50}, 20, {}, Align::Centre);
    canvas.text("Right", {100, 50}, 20, {}, Align::Right);
    canvas.clip({0, 0, 400, 110});
    canvas.sprite({.art = {"coin", 2}, .to = {5, 100, 30, 30}});
    canvas.text("Scrolled away", {100, 200}, 20, {});
    EXPECT_EQ(inventory(canvas, 2),
              "window 0 0 800 600 window\n"
              "target 20 40 200 88 Next level\n"
              "text 200 80 80 40 Left\n"
              "text 170 80 60 40 Mid\n"
              "text 100 80 100 40 Right\n"
              "sprite 10 200 60 20 coin\n");
}

}  // namespace
}  // namespace coop
