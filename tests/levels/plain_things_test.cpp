#include "levels/toml/plain_things.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "levels/level_file.hpp"
#include "levels/toml/parse.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// Everything about a value, its places and the sign of a zero included.
std::string spelt_out(const Value& value) {
    std::string text = fmt::format("({} {}:{} {} '{}' {}", static_cast<int>(value.type), value.source.line,
                                   value.source.column, value.number, value.text, value.has_header);
    for (const Value& item : value.items) text += spelt_out(item);
    for (const Field& field : value.fields)
        text += fmt::format(" {} {}:{} {}", field.key, field.source.line, field.source.column, spelt_out(field.value));
    return text + ")";
}

/// Returns whether the quick reader took the batch. If it did, toml++ must agree with it.
bool is_read_as_by_the_library(std::string_view text, bool in_list) {
    const Batch batch{text, {7, 12}, in_list};
    std::string quick, by_library;
    const PlainEntries read = read_plain_things(batch, [&](const Value& entry) { quick += spelt_out(entry); });
    if (read.bytes < text.size()) return false;
    Findings findings;
    for (const Field& list : parse_toml(batch, findings).fields) {
        for (const Value& entry : list.value.items) by_library += spelt_out(entry);
    }
    EXPECT_EQ(quick, by_library) << text;
    EXPECT_EQ(read.end, place_after(batch.source, text)) << text;
    return true;
}

constexpr std::string_view plain_list = R"({ type = "coin", x = -0, y = -0.0, Value = 12345678.9012345 },  # a note
	{type='gate',x=0.1,y=-7,open=true , text = "it's # here" } ,

{ type = 'saw', loop = false, path = [[1, 2], # first
 [3.5, -4],], by = [] },
  )";

constexpr std::string_view plain_tables = R"([[things]]  # a note
type = "coin"
  x = 10.25
y=-3 # low

[[things]]
[[things]]
type = 'lift'
path = [ [1, 2],
  { a = '' } ]
)";

TEST(PlainThings, AreReadJustAsTheLibraryReadsThem) {
    EXPECT_TRUE(is_read_as_by_the_library(plain_list, true));
    EXPECT_TRUE(is_read_as_by_the_library(plain_tables, false));
}

TEST(PlainThings, LeaveAllElseToTheLibrary) {
    for (const char* text :
         {"{ x = 1e3 },", "{ x = 01 },", "{ x = 1. },", "{ x = 1, x = 2 },", "{ x = 1, },", "{ a.b = 1 },",
          "{ x = 1979-05-27 },", "{ x = 'é' },", R"({ x = "\n" },)", "{ x = '''a''' },", "{ x = 0.1234567890123456 },",
          "{ x = 1,\n y = 2 },", "{ x = [1, # é 2,\n] },", "{ x = [[[[[1]]]]] },"})
        EXPECT_EQ(read_plain_things({text, {1, 1}, true}, [](const Value&) {}).count, 0U) << text;
}

TEST(PlainThings, AgreeWithTheLibraryOnWhateverDamagedTextTheyAccept) {
    constexpr std::string_view signs = " \t\n#=,.-+_'\"\\[]{}019extf:\x01\x7f";
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < 6000; ++round) {
        const bool in_list = round % 2 == 0;
        std::string text(in_list ? plain_list : plain_tables);
        for (int change = 0; change <= round % 3; ++change) {
            const std::size_t at = random() % text.size(), removed = random() % 3, added = random() % 2;
            text.replace(at, removed, added, signs[random() % signs.size()]);
        }
        accepted += is_read_as_by_the_library(text, in_list) ? 1 : 0;
    }
    EXPECT_GT(accepted, 500);
}

/// 4,000 things, with a misspelt key early on and `slip` later. Every width is written as `w`.
std::string long_level(bool in_list, std::string_view w, std::string_view slip) {
    std::string text = std::string("goal = 'none'\nmap = '@'\n") + (in_list ? "things = [\n" : "");
    for (int n = 0; n < 4000; ++n) {
        const std::string_view last = n == 7 ? "hh = 5" : n == 3800 ? slip : "h = 2.5";
        text += in_list ? fmt::format("{{ type = 'wall', x = {}, y = 50, w = {}, {} }},\n", n, w, last)
                        : fmt::format("[[things]]\ntype = 'wall'\nx = {}\ny = 50\nw = {}\n{}\n", n, w, last);
    }
    return text + (in_list ? "]\n" : "");
}

TEST(PlainThings, ALongListGivesTheSameBatchesAndMessagesEitherWay) {
    const auto read = [](const std::string& text, bool plain) {
        std::string all;
        Findings findings;
        const Outline parts = outline(text, findings);
        EXPECT_EQ(parts.batches.at(0).plain, plain);
        for (const Batch& batch : parts.batches) all += fmt::format("{} {}\n", batch.source.line, batch.text.size());
        for (const Diagnostic& each : parse_level(text, "x").diagnostics)
            all += fmt::format("{}:{} {}\n", each.source.line, each.source.column, each.message);
        EXPECT_NE(all.find("'hh'"), std::string::npos);
        return all + std::to_string(parts.things);
    };
    for (const bool in_list : {true, false}) {
        for (const char* slip : {"h = 2", "h = 2,5"})
            EXPECT_EQ(read(long_level(in_list, "200", slip), true), read(long_level(in_list, "2e2", slip), false));
    }
}

}  // namespace
}  // namespace coop
