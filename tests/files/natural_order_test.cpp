#include "files/text/natural_order.hpp"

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

}  // namespace
}  // namespace coop
