// Seeded property tests. COINCOOP_THOROUGH=100 in the environment tries a hundred times as many cases.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <sstream>

#include "collision/dice.hpp"

namespace coop {

/// Checks `property(dice, parts)`, where `parts` holds a seed for each part of a scene, such as a box.
/// RapidCheck shrinks a failure by leaving parts out.
template <class Property>
void for_random_scenes(int cases, int most_parts, const Property& property) {
    const char* thorough = std::getenv("COINCOOP_THOROUGH");
    rc::detail::TestParams params;
    params.seed = 20'240'601;
    params.maxSuccess = cases * (thorough == nullptr ? 1 : std::stoi(thorough));
    params.maxSize = most_parts;

    const auto seed = rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    const auto one_case = [&] {
        Dice dice(*seed);
        property(dice, *rc::gen::container<std::vector<std::uint64_t>>(seed));
    };
    const auto result = rc::detail::checkTestable(one_case, rc::detail::TestMetadata{}, params);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

using Parts = std::vector<std::uint64_t>;

}  // namespace coop
