#include "ui/menu.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace coop {
namespace {

using testing::ElementsAre, testing::IsEmpty;

Layout laid_out(const Element& element, float width, float text_scale = 1) {
    Layout layout;
    element.place(Canvas{.text_scale = text_scale}, {0, 0, width, 0}, layout);
    return layout;
}

Elements some_buttons(std::size_t count) { return Elements(count, Button{"Go"}); }

TEST(Layout, AButtonIsNeverTooSmallToPressAndGrowsRoundItsWords) {
    EXPECT_EQ(laid_out(Button{"Go"}, 200).buttons[0].rect, (Rect{0, 0, 200, least_target}));
    const Button wordy{"A label that is far too long for one line"};
    EXPECT_GT(laid_out(wordy, 200).buttons[0].rect.h, least_target);
    EXPECT_GT(laid_out(wordy, 200, 2).buttons[0].rect.h, 2 * laid_out(wordy, 200).buttons[0].rect.h);
}

TEST(Layout, AColumnLeavesOutWhatIsEmpty) {
    const Layout layout = laid_out(column({Button{"A"}, paragraph(""), column({}), Button{"B"}}, 6), 200);
    EXPECT_EQ(layout.buttons[1].rect.y, least_target + 6);
}

TEST(Layout, ALineSharesWhatFixedWidthsLeave) {
    const Layout layout = laid_out(line({with_width(80, Button{"A"}), Button{"B"}, Button{"C"}}), 300);
    EXPECT_EQ(layout.buttons[1].rect, (Rect{90, 0, 100, least_target}));
    EXPECT_EQ(layout.buttons[2].rect.right(), 300);
}

TEST(Layout, AGridHasFewerColumnsInLessSpaceOrWithLargerText) {
    const auto columns = [](float width, float text_scale) {
        return std::ranges::count(laid_out(grid(some_buttons(8), 100), width, text_scale).buttons, 0.F,
                                  [](const Button& button) { return button.rect.y; });
    };
    EXPECT_EQ(columns(430, 1), 4);
    EXPECT_EQ(columns(429, 1), 3);
    EXPECT_EQ(columns(430, 2), 2);
    EXPECT_EQ(columns(60, 1), 1);
}

TEST(Layout, FewCellsFillAGridButNotAGallery) {
    EXPECT_EQ(laid_out(grid(some_buttons(1), 100), 430).buttons[0].rect.w, 430);
    EXPECT_EQ(laid_out(gallery(some_buttons(1), 100), 430).buttons[0].rect.w, 100);
}

/// Thirty buttons on an upright phone.
class LongMenu : public testing::Test, protected ScreenStack {
protected:
    struct List : Menu {
        using Menu::Menu;
        Page page() override {
            Elements rows;
            for (int n = 0; n < 30; ++n) rows.emplace_back(Button{"Row", {}, [this, n] { chosen.push_back(n); }});
            return {.heading = "Rows", .body = column(rows), .has_back = true};
        }
        void draw_behind(Canvas& /*canvas*/) override {}
        void back() override { chosen.push_back(-1); }
        std::vector<int> chosen;
    };

    LongMenu() { fit_to({.area = {0, 0, 360, 640}}); }
    std::optional<Action> bound_action(const Input& /*input*/) const override { return std::nullopt; }
    void log(const std::string& /*warning*/) override {}

    Rect place_of(std::size_t button) { return menu.buttons()[button].rect; }
    void drag(Point from, Point to) {
        menu.handle({.type = Input::PointerDown, .code = mouse::left, .at = from});
        menu.handle({.type = Input::PointerMove, .at = to});
        menu.handle({.type = Input::PointerUp, .code = mouse::left, .at = to});
    }

    List menu{*this};
};

TEST_F(LongMenu, TheWheelScrollsAsFarAsEitherEnd) {
    const float top = place_of(0).y;
    menu.handle({.type = Input::Wheel, .at = {100, 100}, .wheel = -2});
    EXPECT_EQ(place_of(0).y, top - 120);
    menu.handle({.type = Input::Wheel, .at = {100, 100}, .wheel = -99});
    EXPECT_NEAR(place_of(29).bottom(), 630, 1);
    menu.handle({.type = Input::Wheel, .at = {100, 100}, .wheel = 99});
    EXPECT_EQ(place_of(0).y, top);
}

TEST_F(LongMenu, ADragScrollsAndNeverChoosesThoughItEndsOnTheSameButton) {
    const Point from = place_of(8).centre(), to = from - Point{0, 200};
    drag(from, to);
    EXPECT_EQ(place_of(8).centre(), to);
    EXPECT_THAT(menu.chosen, IsEmpty());
}

TEST_F(LongMenu, ATapThatWobblesStillChooses) {
    drag(place_of(3).centre(), place_of(3).centre() + Point{3, -6});
    EXPECT_THAT(menu.chosen, ElementsAre(3));
}

TEST_F(LongMenu, TheBarCanBeDraggedToTheEnd) {
    drag({355, 20}, {355, 630});
    EXPECT_NEAR(place_of(29).bottom(), 630, 1);
}

TEST_F(LongMenu, TheArrowKeysKeepTheSelectionInSight) {
    for (std::size_t row = 1; row < 30; ++row) {
        menu.handle({Input::KeyDown, scan::down});
        ASSERT_EQ(menu.selected, row);
        EXPECT_LE(place_of(row).bottom(), 640);
    }
    menu.handle({Input::KeyDown, scan::enter});
    EXPECT_THAT(menu.chosen, ElementsAre(29));
}

TEST_F(LongMenu, ThePageKeysScrollMostOfAScreen) {
    const float top = place_of(0).y;
    menu.handle({Input::KeyDown, scan::page_down});
    EXPECT_EQ(place_of(0).y, top - 512);
    menu.handle({Input::KeyDown, scan::page_up});
    EXPECT_EQ(place_of(0).y, top);
}

TEST_F(LongMenu, TheWayBackIsInSightFromTheStart) {
    Canvas canvas{.area = display.area};
    menu.draw(canvas);
    ASSERT_EQ(canvas.targets.back().name, "Back");
    drag(canvas.targets.back().rect.centre(), canvas.targets.back().rect.centre());
    EXPECT_THAT(menu.chosen, ElementsAre(-1));
}

}  // namespace
}  // namespace coop
