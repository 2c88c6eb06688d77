#include "sound/effects.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace coop {
namespace {

TEST(Effects, EverySoundIsAudibleAndNeverClips) {
    const auto peak = [](const Samples& samples) {
        return std::max<int>(std::ranges::max(samples), -std::ranges::min(samples));
    };
    int cue = 0;
    for (Samples sound; !(sound = synthesise({static_cast<Cue>(cue)})).empty(); ++cue)
        EXPECT_THAT(peak(sound), testing::AllOf(testing::Gt(2000), testing::Lt(32767))) << cue;
    EXPECT_GT(cue, static_cast<int>(Cue::Choose));
    for (int later = cue; later <= UINT8_MAX; ++later)
        EXPECT_TRUE(synthesise({static_cast<Cue>(later)}).empty()) << "cue " << cue << " has no notes";
}

}  // namespace
}  // namespace coop
