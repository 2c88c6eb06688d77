#include "text/breaks.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace coop {
namespace {

TEST(Graphemes, ALetterKeepsItsMarksBothWays) {
    const std::vector<std::string> letters{
        "a", "कि", "ता", "न्", " ", "น้ำ", "ที่", "e\u0301", "🇰🇷", "🇨🇳", "👩🏽\u200D🌾", "\u1112\u1161\u11AB"};
    std::string text;
    for (const std::string& letter : letters) text += letter;
    std::size_t at = 0;
    for (const std::string& letter : letters) {
        const std::size_t end = at + letter.size();
        EXPECT_EQ(next_character(text, at), end) << letter;
        EXPECT_EQ(previous_character(text, end), at) << letter;
        for (++at; at < end; ++at) EXPECT_EQ(character_boundary(text, at), end) << letter;
    }
}

TEST(Words, KeepTheirMarks) {
    const std::string text = "hen_2, किताब!";
    EXPECT_EQ(next_word(text, 0), 5U);
    EXPECT_EQ(next_word(text, 5), text.size() - 1);
    EXPECT_EQ(previous_word(text, text.size()), 7U);
    EXPECT_EQ(previous_word(text, 7), 0U);
}

}  // namespace
}  // namespace coop
