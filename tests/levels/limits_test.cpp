#include <fmt/format.h>

#include "levels/loading.hpp"
#include "levels/toml/parse.hpp"
#include "platform/disk.hpp"
#include "saves/replay/replay.hpp"

namespace coop {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Limits, AMapMayHaveExactlyTheMostThings) {
    const std::string rows = "map = '''\n@" + repeated("o", 499) + repeated("\n" + repeated("#", 500), 499);
    EXPECT_EQ(level_of(rows + "'''").things.size(), max_things);
    expect_only_error(rows + "#'''", {501, 501}, "250,000");
    expect_only_error(rows + "'''\nthings = [{ type = 'coin', x = 0, y = 0 }]", {502, 11}, "250,000");
}

TEST(Limits, AreNamedBeforeAnythingIsParsed) {
    EXPECT_THAT(complaints(std::string(max_file_bytes + 1, '#')), HasSubstr("32 MiB"));
    EXPECT_THAT(complaints("things = [" + repeated("{},", max_things + 1) + "]"), HasSubstr("limit of 250,000 things"));
    EXPECT_THAT(complaints("a = [" + repeated("1,", 300'000) + "]"), HasSubstr("limit of 200,000 keys and values"));
    EXPECT_THAT(complaints("tile = 500000\nmap = '@.o'"), HasSubstr("limit of 1,000,000 px"));
}

TEST(Limits, NestingMayBeThirtyTwoDeep) {
    for (const std::size_t depth : {32U, 33U, 60'000U}) {
        for (const std::string& text :
             {"a = " + repeated("[", depth) + repeated("]", depth), "a" + repeated(".a", depth - 1) + " = 1",
              "[a" + repeated(" . 'a'", depth - 1) + "]"}) {
            EXPECT_EQ(complaints(text).find("limit of 32") != std::string::npos, depth > 32) << text.substr(0, 99);
        }
    }
    EXPECT_THAT(complaints("map = '@o" + repeated(".", 99) + "' # " + repeated("[", 99)), Not(HasSubstr("error")));
}

/// The chicken, and on the next line `count` things, all in one place.
std::string heap_of(std::size_t count, const std::string& type, const std::string& map = "@.o") {
    return "map = '" + map + "'\nthings = [" + repeated("{ type = '" + type + "', x = 64, y = 300 },", count) +
           "]\nbounds = { x = 0, y = 0, w = 640, h = 480 }";
}

TEST(Limits, TwoThousandMoversMayShareAPlace) {
    EXPECT_EQ(level_of(heap_of(2000, "ball")).count(Kind::Ball), 2000);
    expect_only_error(heap_of(2001, "ball"), {2, 11}, "2,000,000 overlapping pairs");
}

TEST(Limits, HeapedCoinsCountOnlyIfAMagnetCanMoveThem) {
    EXPECT_EQ(level_of(heap_of(3000, "coin")).count(Kind::Coin), 3001);
    expect_only_error(heap_of(3000, "coin", "@Mo"), {2, 11}, "round this coin");
}

TEST(Limits, HawksAreAHeapOnlyIfTheyStartInOne) {
    const std::string map = "map = '''\n@o" + repeated("\n" + repeated("X", 50), 50) + "'''\n";
    EXPECT_EQ(level_of(map + "legend = { X = { type = 'hawk', range = 9000 } }").count(Kind::Hawk), 2500);
    expect_only_error(heap_of(2001, "hawk"), {2, 11}, "round this hawk");
}

TEST(Limits, AReplayMayNotStartFromAHeap) {
    Replay replay{.level = level_of("map = '''\n@o" + repeated("\n" + repeated("*", 50), 50) + "'''")};
    replay.first = start(replay.level);
    replay.hashes = {{0, hash(replay.first)}};
    EXPECT_EQ(parse_replay(format_replay(replay)).error, "");
    for (Body& body : replay.first.bodies) body.corner = {};
    EXPECT_THAT(parse_replay(format_replay(replay)).error, HasSubstr("2,000,000 overlapping pairs"));
}

constexpr int many = 9000;

/// `many` coins, worth their own numbers. `entry` is the format of one.
std::string many_coins(std::string_view entry) {
    std::string text;
    for (int n = 0; n < many; ++n) text += fmt::format(fmt::runtime(entry), n + 10'000);
    return text;
}

TEST(Batches, KeepEveryThingAndItsPlace) {
    struct Layout {
        std::string text;
        Source first, stride;
    };
    const std::string head = "map = '@..'\n";
    const std::vector<Layout> layouts{
        {head + "things = [\n" + many_coins("  {{ type = 'coin', x = 40, y = 0, value = {} }}, # ]\n") + "]",
         {3, 3},
         {1, 0}},
        {head + "things = [" + many_coins("{{type='coin',x=40,y=0,value={}}},") + "]", {2, 11}, {0, 35}},
        {head + many_coins("[[things]]\ntype = 'coin'\nx = 40\ny = 0\nvalue = {}\n") + "[physics]", {2, 1}, {5, 0}},
    };
    for (const auto& [text, first, stride] : layouts) {
        Findings findings;
        ASSERT_GT(outline(text, findings).batches.size(), 1);
        const Level level = level_of(text);
        ASSERT_EQ(level.count(Kind::Coin), many);
        for (const ThingId id : level.ids(Kind::Coin)) {
            const int n = level.things[id].value - 10'000;
            ASSERT_EQ(level.things[id].source,
                      (Source{first.line + n * stride.line, first.column + n * stride.column}));
        }
    }
}

TEST(Batches, KeepThePlacesOfMistakesInAndAfterThem) {
    const std::string coins = many_coins("{{ type = 'coin', x = 40, y = 0, value = {} }},\n");
    expect_only_error("map = '@..'\nthings = [\n" + coins + "{ x = oops },\n" + coins + "]", {many + 3, 7}, "quotes");
    expect_only_error("things = [\n" + coins + "]\nmap = '@.%'", {many + 3, 10}, "'%'");
}

TEST(Batches, AStrayOrMissingBracketIsReportedOnItsLineHoweverLongTheList) {
    const std::string coin = "{ type = 'coin', x = 40, y = 0 },\n", table = "[[things]]\ntype = 'coin'\nx = 4\ny = 0\n";
    const auto expect_line = [](const std::string& text, int line, const char* slip) {
        EXPECT_THAT(complaints(text), testing::StartsWith(fmt::format("a.toml:{}:", line))) << slip;
    };
    // The last has more values after the slip than may be parsed at once.
    for (const auto& [before, after] : {std::pair(2U, 2U), {499U, 3000U}, {3000U, 30'000U}}) {
        for (const char* slip : {"{ by = 64, 0] },", "{ by = [64, 0]] },", "{ by = [64, 0 },", "{ x = 1 }],", "]",
                                 "{ x = 1 },]", "{ x = 1 }},", "{{ x = 1 },", "{ x = 1,", "x = 1 },", "[{ x = 1 },"}) {
            expect_line("things = [\n" + repeated(coin, before) + slip + "\n" + repeated(coin, after) + "]\n",
                        static_cast<int>(before) + 2, slip);
        }
        for (const char* slip : {"by = 64, 0]", "by = [64, 0]]", "[[things]", "[things]]"})
            expect_line(repeated(table, before) + slip + "\n" + repeated(table, after),
                        4 * static_cast<int>(before) + 1, slip);
    }
}

}  // namespace
}  // namespace coop
