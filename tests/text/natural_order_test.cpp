#include "text/unicode.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace coop {
namespace {

TEST(NaturalOrder, ComparesNumbersByValueAndKeepsAFolderTogether) {
    const std::vector<std::filesystem::path> in_order{"2-hills/4-pond.toml", "2-hills/10-barn.toml", "2-hills-b/1.toml",
                                                      "10-sky/01.toml",      "10-sky/09.toml",       "10-sky/10.toml",
                                                      "level 9.toml",        "level 11.toml"};
    std::vector<std::filesystem::path> paths(in_order.rbegin(), in_order.rend());
    std::ranges::sort(paths, natural_less);
    EXPECT_EQ(paths, in_order);
}

TEST(NaturalOrder, LetsLeadingZerosAndLetterCaseOnlyBreakTies) {
    const std::vector<std::filesystem::path> in_order{
        "0",     "01-a", "1-a",  "1-b",    "02-a",    "3",     "010",  "99999999999999999999", "100000000000000000000",
        "apple", "Barn", "barn", "barn 2", "Barn 10", "арбуз", "Берег"};
    for (std::size_t a = 0; a < in_order.size(); ++a) {
        for (std::size_t b = 0; b < in_order.size(); ++b)
            EXPECT_EQ(natural_less(in_order[a], in_order[b]), a < b) << in_order[a] << in_order[b];
    }
}

}  // namespace
}  // namespace coop
