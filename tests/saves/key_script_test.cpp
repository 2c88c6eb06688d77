#include "saves/key_script.hpp"

#include <gmock/gmock.h>

#include "text/encoding.hpp"

namespace coop {
namespace {

TEST(KeyScript, IsRunsOfKeysHoweverItWasSaved) {
    const std::vector<KeyRun> runs{{key::right, 30}, {key::right | key::up, 5}, {key::none, 10}};
    EXPECT_EQ(parse_key_script("right*30 right+up*5 none*10", "k").runs, runs);
    EXPECT_EQ(parse_key_script(" Right×30\u00A0left*0\tUP+right*5\nnone*10\n", "k").runs, runs);
    EXPECT_EQ(parse_key_script(encode("right*30\nright+up*5\nnone*10\n", {"UTF-16LE", true, "\r\n"}).value(), "k").runs,
              runs);
}

TEST(KeyScript, AMistakeIsNamedAndPointedAt) {
    const std::vector<std::tuple<const char*, Source, const char*>> mistakes{
        {"up*1\nup+rihgt*3", {2, 4}, "did you mean 'right'?"},
        {"up*1 left", {1, 6}, "no count"},
        {"up+*1", {1, 4}, "key is missing"},
        {"up*-1", {1, 4}, "whole number"},
        {"up*1.5", {1, 4}, "whole number"},
        {"up*", {1, 4}, "whole number"},
        {"up*99999999999999999999", {1, 4}, "limit of 100,000,000"},
        {"up*100000000 up*1", {1, 17}, "limit of 100,000,000"},
        {" ", {1, 1}, "empty"},
    };
    for (const auto& [text, place, words] : mistakes) {
        const KeyScript script = parse_key_script(text, "k");
        ASSERT_TRUE(script.error) << text;
        EXPECT_TRUE(script.runs.empty()) << text;
        EXPECT_EQ(script.error->source, place) << text;
        EXPECT_THAT(script.error->message, testing::HasSubstr(words));
    }
}

TEST(KeyScript, FormattingJoinsRunsAndReadsBack) {
    EXPECT_EQ(format_key_script(std::vector<KeyRun>{{key::up, 1}, {key::left, 0}, {key::up, 2}, {key::none, 4}}),
              "up*3 none*4");
    std::vector<KeyRun> runs;
    for (Keys keys = 0; keys < 32; ++keys) runs.push_back({keys, static_cast<int>(keys) + 1});
    EXPECT_EQ(parse_key_script(format_key_script(runs), "k").runs, runs);
    EXPECT_FALSE(parse_key_script(format_key_script({}), "k").error);
}

}  // namespace
}  // namespace coop
