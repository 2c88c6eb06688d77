#include "game/fingerprint.hpp"
#include "levels/lesson/lesson_keys.hpp"
#include "levels/loading.hpp"

namespace coop {
namespace {

using testing::ElementsAre;

/// A level whose one step has `keys`, from line 4.
std::string with_step(const std::string& keys) { return "map = '@.o'\n[[lesson]]\nask = 'Go.'\n" + keys + "\n"; }

std::vector<Condition> conditions_in(const std::string& until) {
    const Loaded loaded = parse_level(with_step("until = '" + until + "'"), "a.toml");
    EXPECT_EQ(report(loaded.diagnostics, false), "");
    return loaded.lesson.at(0).until;
}

TEST(LessonKeys, EveryKeyIsRead) {
    const std::string text = with_step(
        "until = 'score > 0'\nWHY = 'So.'\nshow = ['Gap', 'shadows', 'gap']\nchange = 'speed'\nby_hand = true\n"
        "mistake = 'push-out'\n[lesson.set]\ncell = '50'\ngrid = false");
    ASSERT_EQ(complaints(text), "");
    const LessonStep step = parse_level(text, "a.toml").lesson.at(0);
    EXPECT_EQ(step.ask + step.why, "Go.So.");
    EXPECT_THAT(step.diagrams, ElementsAre(Diagram::Shadows));
    EXPECT_THAT(step.readouts, ElementsAre(Quantity::Gap));
    EXPECT_THAT(step.dials, ElementsAre(Quantity::Speed));
    EXPECT_THAT(step.settings, ElementsAre(std::pair(Quantity::Grid, 0.0), std::pair(Quantity::Cell, 50.0)));
    EXPECT_EQ(step.mistake, Mistake::PushOut);
    EXPECT_TRUE(step.by_hand);
}

TEST(LessonKeys, ALessonChangesNoFingerprint) {
    EXPECT_EQ(fingerprint(level_of(with_step("until = 'x > 9'\nset = { speed = 9 }"))),
              fingerprint(level_of("map = '@.o'")));
}

TEST(LessonKeys, ConditionsReadTheSameHoweverTheyAreTyped) {
    const std::vector<Condition> meant{{Quantity::Gap, Relation::AtMost, -1.5}, {Quantity::Grid, Relation::Equal, 1}};
    for (const char* until :
         {"gap <= -1.5 and grid == true", " Gap<=-1.5  AND  grid=1 ", "gap\u00a0\u2264 \u22121.5 and grid = TRUE"})
        EXPECT_EQ(conditions_in(until), meant) << until;
}

TEST(LessonKeys, ASlipIsNamedAtItsPlace) {
    expect_only_error(with_step("until = 'scroe > 0'"), {4, 9}, "did you mean 'score'");
    expect_only_error(with_step("until = 'score'"), {4, 9}, "not one comparison");
    expect_only_error(with_step("until = ''"), {4, 9}, "not one comparison");
    expect_only_error(with_step("until = 'x > 1 or y > 1'"), {4, 9}, "join several with 'and'");
    expect_only_error(with_step("until = 'x => 1'"), {4, 9}, "does not compare");
    expect_only_error(with_step("until = 'x > lots'"), {4, 9}, "lots");
    expect_only_error(with_step("until = 3"), {4, 9}, "must be text");
    expect_only_error(with_step(""), {2, 1}, "needs an 'until'");
    expect_only_error(with_step("until = 'x > 1'\nshow = ['shadow']"), {5, 9}, "did you mean 'shadows'");
    expect_only_error(with_step("until = 'x > 1'\nchange = ['mistake']"), {5, 10}, "no mistake to switch on");
    expect_only_error(with_step("until = 'x > 1'\nset = { pace = 0 }"), {5, 16}, "'pace' must be");
    expect_only_error(with_step("until = 'x > 1'\nlives = 2"), {5, 1}, "fell under the [[lesson]] header");
    expect_only_error("map = '@.o'\n[lesson]\nask = 'Go.'", {2, 1}, "double brackets");
}

TEST(LessonKeys, WhatWouldNotFitOnTheScreenIsRefused) {
    expect_only_error(with_step("until = 'x > 1'\nshow = ['x', 'y', 'vx', 'vy', 'gap']"), {5, 8}, "limit of 4");
    expect_only_error(with_step("until = 'x > 1'\nchange = ['speed', 'cell', 'grid', 'pace']"), {5, 10}, "limit of 3");
    expect_only_error(with_step("until = 'x > 1'\nwhy = '" + repeated("\u0436", 401) + "'"), {5, 7}, "limit of 400");
    expect_only_error("map = '@.o'\n" + repeated("[[lesson]]\nask = 'a'\nuntil = 'x > 1'\n", 13), {38, 1},
                      "limit of 12");
}

}  // namespace
}  // namespace coop
