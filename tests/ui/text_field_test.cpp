#include "ui/text_field.hpp"

#include <gtest/gtest.h>

namespace coop {
namespace {

void press_in(TextField& field, int key) {
    std::optional<std::string> copied;
    field.handle({.type = Input::KeyDown, .code = key}, copied);
}

TEST(TextField, TheFirstKeyReplacesTheOldTextUnlessItIsDeselected) {
    TextField replaced("96"), erased("96"), kept("96");
    replaced.type("6");
    replaced.type("4");
    press_in(erased, scan::backspace);
    press_in(kept, scan::end);
    kept.type("0");
    EXPECT_EQ(replaced.text(), "64");
    EXPECT_EQ(erased.text(), "");
    EXPECT_EQ(kept.text(), "960");
}

TEST(TextField, ErasesAWholeCharacter) {
    TextField field("");
    field.type("\u0451\U0001F414");
    press_in(field, scan::backspace);
    EXPECT_EQ(field.text(), "\u0451");
    press_in(field, scan::backspace);
    press_in(field, scan::backspace);
    EXPECT_EQ(field.text(), "");
}

class Typist : public testing::Test {
protected:
    bool press(int key, bool shift = false, bool ctrl = false) {
        return field.handle({.type = Input::KeyDown, .code = key, .ctrl = ctrl, .shift = shift}, copied);
    }
    void ctrl(char letter) { field.handle({.type = Input::KeyDown, .letter = letter, .ctrl = true}, copied); }
    void point(Input::Type type, float x, int clicks = 1) {
        field.handle({.type = type, .code = mouse::left, .at = {x, 10}, .clicks = clicks}, copied);
    }
    /// Each byte is 10 wide, and the text starts at 7.
    std::string drawn(float width = 400) {
        Canvas canvas{.measure = [](std::string_view text, float) { return 10 * static_cast<float>(text.size()); }};
        field.draw(canvas, {0, 0, width, 20}, 12);
        for (const Command& command : canvas.commands) {
            if (const auto* text = std::get_if<Text>(&command)) return text->text;
        }
        return "";
    }

    TextField field{"over the fence"};
    std::optional<std::string> copied;
};

TEST_F(Typist, MovesSelectsAndErasesByWords) {
    press(scan::home);
    press(scan::right, false, true);
    press(scan::right, true, true);
    EXPECT_EQ(field.selected(), " the");
    press(scan::right);
    EXPECT_FALSE(field.is_edited());
    press(scan::backspace, false, true);
    field.type("a");
    press(scan::del);
    EXPECT_EQ(field.text(), "over afence");
    EXPECT_FALSE(press(scan::enter));
}

TEST_F(Typist, CutsAndPastesOneLine) {
    press(scan::end);
    ctrl('c');
    EXPECT_FALSE(copied);
    press(scan::left, true, true);
    ctrl('x');
    EXPECT_EQ(copied, "fence");
    field.handle({.type = Input::Pasted, .text = "high\r\nwall\r\n"}, copied);
    EXPECT_EQ(field.text(), "over the high wall");
}

TEST_F(Typist, StepsOverAccentsFlagsAndJoinedEmoji) {
    const std::vector<std::string> characters{"e\u0301", "\U0001F1EF\U0001F1F5", "\U0001F1E7\U0001F1F7",
                                              "\U0001F469\U0001F3FD\u200D\U0001F33E", "\u9E21"};
    for (const std::string& character : characters) field.type(character);
    press(scan::home);
    for (const std::string& character : characters) {
        press(scan::right, true);
        EXPECT_EQ(field.selected(), character);
        press(scan::right);
        press(scan::left, true);
        EXPECT_EQ(field.selected(), character);
        press(scan::right);
    }
}

TEST_F(Typist, SelectsByDraggingAndByDoubleClick) {
    drawn();
    point(Input::PointerDown, 29);
    point(Input::PointerMove, 75);
    point(Input::PointerUp, 75);
    point(Input::PointerMove, 120);
    EXPECT_EQ(field.selected(), "er th");
    point(Input::PointerDown, 110, 2);
    EXPECT_EQ(field.selected(), "fence");
}

TEST_F(Typist, ScrollsToKeepTheCaretInSight) {
    EXPECT_EQ(drawn(64), "fence");
    press(scan::home);
    EXPECT_EQ(drawn(64), "over ");
}

TEST_F(Typist, ShowsACompositionInPlaceAndLeavesItTheKeys) {
    press(scan::home);
    field.handle({.type = Input::Composing, .code = 1, .text = "\u306B\u308F"}, copied);
    EXPECT_EQ(drawn(), "\u306B\u308Fover the fence");
    EXPECT_EQ(field.caret().x, 37);
    EXPECT_TRUE(press(scan::enter));
    EXPECT_EQ(field.text(), "over the fence");
    field.handle({.type = Input::Typed, .text = "\u5EAD"}, copied);
    EXPECT_EQ(drawn(), "\u5EADover the fence");
}

TEST(TextField, TypesAndShowsALineBreakOnlyWhereItTakesThem) {
    std::optional<std::string> copied;
    const Input shift_enter{.type = Input::KeyDown, .code = scan::enter, .shift = true};
    EXPECT_FALSE(TextField("").handle(shift_enter, copied));
    TextField field("", true);
    field.type("a\r\nb");
    EXPECT_TRUE(field.handle(shift_enter, copied));
    EXPECT_FALSE(field.handle({.type = Input::KeyDown, .code = scan::enter}, copied));
    EXPECT_EQ(field.text(), "a\nb\n");
    Canvas canvas;
    field.draw(canvas, {0, 0, 200, 30}, 12);
    EXPECT_EQ(std::get<Text>(canvas.commands.front()).text, "a↵b↵");
}

}  // namespace
}  // namespace coop
