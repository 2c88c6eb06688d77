// Reading routes, flags, signs and the time limit, and the checks on switches, gates, bales and tough enemies.
#include <fmt/format.h>

#include "levels/loading.hpp"

namespace coop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string with_saw(const std::string& keys) { return with_things("{ type = 'saw', x = 0, y = 0, " + keys + " }"); }

TEST(RouteKeys, ALegendsPathAndTextAreKeptOnce) {
    const Level level = level_of(
        "legend.L = { type = 'lift', path = [[8, 0], [8, '4.5']] }\nlegend.s = { type = 'sign', text = 'Hi' }\n"
        "map = '@LLL.Lsso'\nthings = [{ type = 'saw', x = 99, y = 0, path = [[8.0, 0], [8, 4.5]] },\n"
        "{ type = 'sign', x = 0, y = 0, text = 'Hi' }]");
    EXPECT_THAT(level.texts, ElementsAre("", "Hi"));
    EXPECT_EQ(level.paths.size(), 2);
    ASSERT_EQ(level.count(Kind::Lift), 2);
    EXPECT_EQ(first_of(level, Kind::Lift).box.w, px(96));
    EXPECT_THAT(stops_of(level, first_of(level, Kind::Lift)), ElementsAre(Vec{}, Vec{px(8), 0}, Vec{px(8), px(4.5)}));
}

TEST(RouteKeys, SlipsAreNamed) {
    const std::pair<std::string, const char*> cases[] = {
        {"path = [1, 2]", "brackets of its own"},
        {"path = []", "add a stop"},
        {"path = '1, 2'", "without quotes"},
        {"path = [{ x = 1, y = 2 }]", "without names"},
        {"path = [[1, 2], [3]]", "each stop"},
        {"path = [[1,5, 2]]", "a point, not a comma"},
        {"path = [[1, nan]]", "'path' must be a finite number"},
        {"by = [[1, 2], [3, 4]]", "goes in 'path'"},
        {"path = [[1, 2]], to = [1, 2]", "keep one"},
        {"by = [1, 2], path = [[1, 2]]", "keep one"},
        {"path = [[1000001, 0], [1, 1]]", "beyond the limit of 1,000,000 px"},
        {"path = [" + repeated("[1, 2], ", max_stops + 1) + "]", "limit of 1,000;"},
        {"loop = 2", "true or false"},
        {"waypoints = [[1, 2]]", "did you mean 'path'"},
    };
    for (const auto& [keys, words] : cases) {
        const Loaded loaded = parse_level(with_saw(keys), "a.toml");
        EXPECT_FALSE(loaded.level) << words;
        EXPECT_EQ(loaded.diagnostics.size(), 1) << words;
        EXPECT_THAT(report(loaded.diagnostics, false), HasSubstr(words));
    }
    EXPECT_EQ(complaints(with_saw("path = [" + repeated("[1, 2], ", max_stops) + "]")), "");
}

TEST(RouteKeys, AllPathsTogetherHaveALimit) {
    const std::string start =
        "legend.s = { type = 'saw', path = [" + repeated("[1, 2], ", max_stops) + "] }\nmap = '@o";
    EXPECT_EQ(complaints(start + std::string(1'000, 's') + "'"), "");
    EXPECT_THAT(complaints(start + std::string(1'001, 's') + "'"), HasSubstr("limit of 1,000,000 stops"));
}

TEST(RouteKeys, AFlagTakesEveryUsualForm) {
    for (const std::string on : {"true", "1", "1.0", "'True'", "'1'"})
        EXPECT_EQ(first_of(level_of(with_saw("loop = " + on)), Kind::Saw).loop, 1) << on;
    for (const std::string off : {"false", "0", "'FALSE'", "'0'"})
        EXPECT_EQ(first_of(level_of(with_saw("loop = " + off)), Kind::Saw).loop, 0) << off;
}

TEST(SignText, IsLimitedInCharactersNotBytes) {
    const auto sign = [](std::size_t length) {
        return with_things("{ type = 'sign', x = 0, y = 0, text = '" + repeated("ж", length) + "' }");
    };
    EXPECT_EQ(complaints(sign(1'000)), "");
    EXPECT_THAT(complaints(sign(1'001)), HasSubstr("limit of 1,000 characters"));
}

TEST(TimeLimitKey, IsRoundedToATickAndMustBePositive) {
    EXPECT_EQ(level_of("time_limit = 1.5\nmap = '@o'").time_limit, 90);
    EXPECT_EQ(level_of("time_limit = 0.001\nmap = '@o'").time_limit, 1);
    expect_only_error("time_limit = 0\nmap = '@o'", {1, 14}, "more than zero");
    expect_only_error("time_limit = -2\nmap = '@o'", {1, 14}, "more than zero");
}

TEST(OwnLegend, KeepsItsMeaningOverABuiltInCharacter) {
    for (const char symbol : std::string_view("!/G:&W?c")) {
        const std::string text = fmt::format("legend = {{ '{0}' = 'coin' }}\nmap = '@{0}C'", symbol);
        EXPECT_EQ(complaints(text), "") << symbol;
        EXPECT_EQ(level_of(text).count(Kind::Coin), 1) << symbol;
    }
}

TEST(BeatGoal, WithNoEnemyIsADraft) {
    const Loaded loaded = parse_level("goal = 'beat'\nmap = '@*E'", "a.toml");
    EXPECT_TRUE(loaded.level);
    EXPECT_FALSE(loaded.ok());
    EXPECT_THAT(report(loaded.diagnostics, false), HasSubstr("no fox (F) or hawk (H) to beat"));
}

TEST(ReactingThings, AChickInAWallIsAnError) {
    EXPECT_THAT(complaints(with_things("{ type = 'chick', x = 1, y = 1 }, { type = 'wall', x = 0, y = 0 }")),
                HasSubstr("error: this chick is wholly inside walls"));
}

TEST(ReactingThings, WhatCannotWorkIsWarnedOfOnce) {
    const auto with_legend = [](const std::string& entry) { return "legend.x = { " + entry + " }\nmap = '@.xoE'\n"; };
    const std::pair<std::string, const char*> cases[] = {
        {"map = '@oG'", "no switch"},
        {"map = '@o/'", "no gate"},
        {"map = '@o&'", "nothing can break"},
        {"map = '@o?'", "no 'text'"},
        {"map = '@o'\nphysics.dash_rest = 3", "no dash"},
        {"map = '@o'\nmode = 'platform'\nphysics.flap = 3", "no flaps"},
        {"map = '@F'\ngoal = 'beat'", "nothing can beat this fox"},
        {"map = '@FH'\ngoal = 'beat'\nmode = 'platform'", "nothing can beat this hawk"},
        {"map = '@oG#'\nthings = [{ type = 'switch', x = 100, y = 4 }]", "inside solids"},
        {"map = '@oG'\nthings = [{ type = 'switch', x = 900, y = 4 }]", "outside the bounds"},
        {"map = '@o'\nthings = [{ type = 'saw', x = 0, y = 0, speed = 0 }]", "starts on the saw"},
        {with_legend("type = 'hawk', loop = true"), "follows no route"},
        {with_legend("type = 'lift', by = [0, 0], wait = 5"), "follows no route"},
        {with_legend("type = 'saw', path = [[1, 2]], speed = 0"), "speed is 0"},
        {with_legend("type = 'fox', rage = 2"), "one hit beats it"},
        {with_legend("type = 'fox', hits = 2"), "no way to hit it"},
        {with_legend("type = 'wind', power = 0"), "'power' is 0"},
        {with_legend("type = 'fox', value = 5, after = 2") + "mode = 'fly'", "at most 1 "},
        {"mode = 'fly'\ngoal = 'beat'\nlegend.F = { type = 'fox', hits = 3, value = 1 }\n"
         "legend.s = { type = 'saw', after = 3 }\nmap = '@.Fs'",
         "at most 2 "},
    };
    for (const auto& [text, words] : cases) {
        const Loaded loaded = parse_level(text, "a.toml");
        EXPECT_TRUE(loaded.ok()) << text;
        EXPECT_EQ(loaded.diagnostics.size(), 1) << text;
        EXPECT_THAT(report(loaded.diagnostics, false), HasSubstr(words));
    }
}

TEST(ReactingThings, WhatCanWorkIsNotWarnedOf) {
    for (const char* text :
         {"map = '@o/G&'\nmode = 'fly'", "map = '@F&'\ngoal = 'beat'\nphysics = { dash = 9, dash_time = 3 }",
          "map = '@o/'\nthings = [{ type = 'gate', x = 0, y = 0, open = true }]",
          "map = '@oE'\nthings = [{ type = 'saw', x = 0, y = 0, after = 1 }]",
          "map = '@o'\nthings = [{ type = 'saw', x = 900, y = 0, path = [[0, 90], [-860, 0]] }]"})
        EXPECT_EQ(complaints(text), "") << text;
}

TEST(ReactingThings, EverydayWordsLeadToThem) {
    for (const auto& [word, kind] : {std::pair{"lever", "switch"}, {"blade", "saw"}, {"hay", "bale"}, {"fan", "wind"}})
        EXPECT_THAT(complaints(fmt::format("legend.x = '{}'\nmap = '@o'", word)),
                    HasSubstr(fmt::format("'{}'?", kind)));
    EXPECT_THAT(complaints("timer = 5\nmap = '@o'"), HasSubstr("'time_limit'?"));
    EXPECT_THAT(complaints("physics.double_jump = 1\nmap = '@o'"), HasSubstr("'flaps'?"));
    EXPECT_THAT(complaints("legend.x = { type = 'fox', hp = 2 }\nmap = '@o'"), HasSubstr("'hits'?"));
}

}  // namespace
}  // namespace coop
