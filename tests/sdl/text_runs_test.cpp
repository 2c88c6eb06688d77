#include "sdl/text_runs.hpp"

#include <gmock/gmock.h>

#include "ui/widgets.hpp"

namespace coop {
namespace {

using testing::ElementsAre;

/// Font 0 has ASCII, font 1 every alphabet, font 2 Chinese, and font 3 emoji and digits.
std::optional<std::size_t> pretend_fonts(std::u32string_view characters, bool as_emoji) {
    const auto all_within = [&](char32_t low, char32_t high) {
        return std::ranges::all_of(characters, [&](char32_t c) { return low <= c && c <= high; });
    };
    if (as_emoji) return 3;
    if (all_within(0, 0x7F)) return 0;
    if (all_within(0, 0x2FFF)) return 1;
    return all_within(0x4E00, 0x9FFF) ? std::optional<std::size_t>(2) : std::nullopt;
}

/// Each run as its font, `>` or `<` for its direction, and its text.
std::vector<std::string> described_runs(std::string_view line, const FontFinder& fonts = pretend_fonts) {
    std::vector<std::string> all;
    for (const TextRun& run : text_runs(line, fonts))
        all.push_back(std::to_string(run.font) + (run.right_to_left ? "<" : ">") + run.text);
    return all;
}

std::optional<std::size_t> one_font(std::u32string_view /*characters*/, bool /*as_emoji*/) { return 0; }

TEST(TextRuns, PlainTextIsOneRun) {
    EXPECT_THAT(described_runs("12. Fox trot (hard)"), ElementsAre("0>12. Fox trot (hard)"));
    EXPECT_THAT(described_runs("a\tb"), ElementsAre("0>a b"));
    EXPECT_THAT(described_runs(""), ElementsAre());
}

TEST(TextRuns, DigitsAndLatinKeepTheirOrderInARightToLeftLine) {
    EXPECT_THAT(described_runs("שלב 12", one_font), ElementsAre("0>12", "0<שלב "));
    EXPECT_THAT(described_runs("مرحلة ١٢", one_font), ElementsAre("0>١٢", "0<مرحلة "));
    EXPECT_THAT(described_runs("שלב Fox 2 קשה!", one_font), ElementsAre("0< קשה!", "0>Fox 2", "0<שלב "));
    EXPECT_THAT(described_runs("Saved שלב.toml", one_font), ElementsAre("0>Saved ", "0<שלב", "0>.toml"));
}

TEST(TextRuns, AnIsolatedNameDoesNotTurnTheLineRound) {
    const std::vector<TextRun> runs = text_runs(isolated("שלב") + " is saved", one_font);
    EXPECT_EQ(runs.back().text, " is saved");
}

TEST(TextRuns, EachScriptHasItsFontAndItsName) {
    EXPECT_THAT(described_runs("Go 小鸡 ёж 🐔"), ElementsAre("0>Go ", "2>小鸡", "0> ", "1>ёж", "0> ", "3>🐔"));
    const auto script = [](const char* name) { return testing::Field(&TextRun::script, name); };
    EXPECT_THAT(text_runs("1 ไก่ मुर्गी", one_font), ElementsAre(script("Thai"), script("Deva")));
}

TEST(TextRuns, AWordAndItsMarksKeepToOneFont) {
    EXPECT_THAT(described_runs("a Việt"), ElementsAre("0>a ", "1>Việt"));
    EXPECT_THAT(described_runs("e\u0301!"), ElementsAre("1>e\u0301", "0>!"));
}

TEST(TextRuns, AnEmojiSequenceStaysWhole) {
    for (const std::string emoji : {"1\uFE0F\u20E3", "\u2764\uFE0F", "👩🏽\u200D🌾", "🐻\u200D\u2744\uFE0F", "🇺🇦"})
        EXPECT_THAT(described_runs("a" + emoji + "1"), ElementsAre("0>a", "3>" + emoji, "0>1"));
}

TEST(TextRuns, WhatNoFontHasCostsOnlyItself) {
    EXPECT_THAT(described_runs("小\u3400鸡\xFF"), ElementsAre("2>小", "0>\u3400", "2>鸡", "0>\uFFFD"));
}

}  // namespace
}  // namespace coop
