#include <gtest/gtest.h>

#include "game/kinds.hpp"
#include "game/parts/parts.hpp"
#include "game/tuning.hpp"
#include "levels/level_keys.hpp"

namespace coop {
namespace {

// That is how tests/language/translations.sh tells them from the tables' keys.
TEST(Descriptions, EachEndsInAFullStopSoThatTranslatorsGetIt) {
    const auto check = [](const auto& table) {
        for (const auto& row : table) EXPECT_TRUE(row.meaning.ends_with('.')) << row.name;
    };
    check(kinds);
    check(tuning_table);
    check(level_keys);
    check(emitter_keys);
    check(attack_keys);
    for (const KindRow& kind : kinds) check(kind.properties);
}

}  // namespace
}  // namespace coop
