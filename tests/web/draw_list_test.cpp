#include "web/draw_list.hpp"

#include <gmock/gmock.h>

namespace coop {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

constexpr double number_of(DrawOp op) { return static_cast<double>(op); }

DrawList encoded(const Canvas& canvas) {
    DrawList list;
    list.encode(canvas);
    return list;
}

TEST(DrawList, GivesPixelsAtTheDisplaysDensity) {
    Canvas canvas{.density = 1.5F};
    canvas.fill({10, 20, 30, 40}, rgb(0x123456), 100);
    EXPECT_THAT(encoded(canvas).numbers, ElementsAre(number_of(DrawOp::Fill), 15, 30, 45, 60, 0x123456ff, 22));
}

TEST(DrawList, NamesAPictureOnceForEachColourButNotForEachFade) {
    Canvas canvas;
    for (const Colour tint : {Colour{}, Colour{}.faded(0.5F), rgb(0x0000ff)})
        canvas.sprite({.art = {"coin", 2}, .to = {0, 0, 24, 12}, .tint = tint});
    EXPECT_EQ(encoded(canvas).strings, "coin-2 24 12 0 0 16777215\0"s + "coin-2 24 12 0 0 255\0"s);
}

TEST(DrawList, JoinsTilesWithNoSeamAtAnyDensity) {
    constexpr std::size_t stride = 12, source_width = 4, left = 6, width = 8;
    for (int percent = 50; percent < 300; percent += 7) {
        Canvas canvas{.density = static_cast<float>(percent) / 100};
        canvas.tile({"wall"}, {3.3F, 0, 320, 32}, {3.3F, 0, 32, 32});
        const std::vector<double> numbers = encoded(canvas).numbers;
        ASSERT_GE(numbers.size(), 10 * stride);
        for (std::size_t at = stride; at < numbers.size(); at += stride) {
            EXPECT_EQ(numbers[at - stride + left] + numbers[at - stride + width], numbers[at + left]) << percent;
            EXPECT_EQ(numbers[at + source_width], numbers[at + width]) << "stretched at " << percent;
        }
    }
}

TEST(DrawList, AZeroByteInATextDoesNotShiftTheOthers) {
    Canvas canvas;
    canvas.text("a\0b"s, {}, 16, {});
    canvas.text("c", {}, 16, {});
    EXPECT_EQ(encoded(canvas).strings, "ab\0c\0"s);
}

TEST(DrawList, SendsAnInsetOnlyWhenThePageLacksIt) {
    const auto inner = std::make_shared<Canvas>();
    inner->fill(screen, {});
    const Canvas canvas{.commands = {Inset{inner, {5, 6, 128, 72}}}};
    DrawList list;
    const auto first_op = [&](const Canvas& shown) {
        list.encode(shown);
        return list.numbers.empty() ? -1 : list.numbers.front();
    };
    EXPECT_EQ(first_op(canvas), number_of(DrawOp::BeginInset));
    EXPECT_EQ(first_op(canvas), number_of(DrawOp::Inset));
    EXPECT_EQ(first_op({}), -1);
    EXPECT_EQ(first_op(canvas), number_of(DrawOp::BeginInset));
    list.forget_insets();
    EXPECT_EQ(first_op(canvas), number_of(DrawOp::BeginInset));
}

}  // namespace
}  // namespace coop
