#include <gmock/gmock.h>

#include "language/translations.hpp"
#include "render/canvas.hpp"
#include "render/level_words.hpp"

namespace coop {
namespace {

using testing::ElementsAre;

std::vector<std::string> broken_at(std::string_view text, float width) { return Canvas{}.wrap(text, 1, width); }

TEST(LineBreaks, ChineseBreaksBetweenCharactersButKeepsPunctuationAttached) {
    EXPECT_THAT(broken_at("小鸡捡起金币", 4), ElementsAre("小鸡捡起", "金币"));
    EXPECT_THAT(broken_at("小鸡跳起。金币", 4), ElementsAre("小鸡跳", "起。金币"));
    EXPECT_THAT(broken_at("小鸡跳（金币）", 4), ElementsAre("小鸡跳", "（金币）"));
    EXPECT_THAT(broken_at("按 F1 显示碰撞盒", 6), ElementsAre("按 F1 显示", "碰撞盒"));
    EXPECT_THAT(broken_at("请按下Enter键", 4), ElementsAre("请按下", "Enter键"));
}

TEST(LineBreaks, KoreanAndRussianBreakBetweenWords) {
    EXPECT_THAT(broken_at("동전을 모으세요.", 6), ElementsAre("동전을", "모으세요."));
    EXPECT_THAT(broken_at("모으세요.", 4), ElementsAre("모으세", "요."));
    EXPECT_THAT(broken_at("а это — да", 4.2F), ElementsAre("а", "это —", "да"));
}

TEST(LineBreaks, ALineOfOnlyPunctuationStillEnds) { EXPECT_THAT(broken_at("。。。", 2), ElementsAre("。。", "。")); }

TEST(LevelWords, OnlyAShippedLevelIsTranslated) {
    const std::string context = level_context("Pen");
    use_translations(
        {.code = "ru",
         .messages = {{{context, "Pen"}, {"Загон"}}, {{context, "Go on"}, {"Иди"}}, {{"", "Back"}, {"Назад"}}}});
    const Level shipped{.name = "Pen", .hint = "Go on"}, namesake{.name = "Pen", .hint = "Back"};
    EXPECT_EQ(level_words(shipped, "Pen") + level_words(shipped, "Go on") + level_words(shipped, "Back"),
              "ЗагонИдиBack");
    EXPECT_EQ(level_words(namesake, "Pen") + level_words(namesake, "Back"), "PenBack");
    EXPECT_EQ((LevelName{"Pen", "Go on"}.shown()), "Загон");
    use_translations({});
}

}  // namespace
}  // namespace coop
