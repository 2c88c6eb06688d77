#include "sound/jukebox.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

namespace coop {
namespace {

class Playing : public testing::Test {
protected:
    static Score drone(const std::string& note) {
        return read_score("key c g\nvoice flute 100 0\nchords: C | C\na: " + note + " | -\nplay chords flute=a");
    }
    static std::vector<Stereo> take(Jukebox& from, float seconds) {
        std::vector<Stereo> samples(static_cast<std::size_t>(seconds * sample_rate));
        from.fill(samples);
        return samples;
    }
    static float peak(const std::vector<Stereo>& samples) { return std::ranges::max(samples, {}, &Stereo::left).left; }

    void SetUp() override {
        jukebox.play(&low);
        twin.play(&low);
        take(jukebox, 1);
        take(twin, 1);
    }

    const Score low = drone("c3"), high = drone("g3");
    Jukebox jukebox, twin;
};

TEST_F(Playing, GoesOnWhenAskedForTheSameTuneInPiecesOfAnySize) {
    std::vector<Stereo> pieces(sample_rate);
    for (std::size_t at = 0; at < pieces.size(); at += 125) {
        jukebox.play(&low);
        jukebox.fill(std::span(pieces).subspan(at, 125));
    }
    EXPECT_TRUE(pieces == take(twin, 1));
}

TEST_F(Playing, CrossFadesWithNoGapOrClickUntilOnlyTheNewTuneIsLeft) {
    const float usual = peak(take(twin, 0.05F));
    float last = take(jukebox, 0.05F).back().left;
    jukebox.play(&high);
    Jukebox fresh;
    fresh.play(&high);
    for (int n = 0; n < 20; ++n) {
        const std::vector<Stereo> samples = take(jukebox, 0.05F);
        take(fresh, 0.05F);
        EXPECT_GT(peak(samples), usual / 2);
        EXPECT_NEAR(samples.front().left, last, usual / 4);
        last = samples.back().left;
    }
    EXPECT_TRUE(take(jukebox, 0.1F) == take(fresh, 0.1F));
}

TEST_F(Playing, FadesToSilenceForNoTune) {
    jukebox.play(nullptr);
    EXPECT_GT(peak(take(jukebox, 1)), 0.02F);
    EXPECT_EQ(peak(take(jukebox, 0.1F)), 0);
}

TEST_F(Playing, FollowsTheVolumeAndWaitsAtZero) {
    const auto pause = [](Jukebox& which, float seconds, float then) {
        which.set_volume(0);
        take(which, seconds);
        EXPECT_EQ(peak(take(which, 0.01F)), 0);
        which.set_volume(then);
        take(which, 0.1F);
    };
    pause(jukebox, 1.5F, 0.5F);
    pause(twin, 0.1F, 1);
    const float full = take(twin, 0.1F).back().left;
    EXPECT_NE(full, 0);
    EXPECT_FLOAT_EQ(take(jukebox, 0.1F).back().left, full / 2);
}

}  // namespace
}  // namespace coop
