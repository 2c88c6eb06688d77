// Measures the tunes that ship.
#include "game/tunes.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <numbers>
#include <set>
#include <sstream>

#include "sound/jukebox.hpp"

namespace coop {
namespace {

Score shipped_score(std::string_view name) {
    std::ostringstream text;
    text << std::ifstream(SOURCE_DIR "/assets/music/" + std::string(name) + ".tune").rdbuf();
    return read_score(text.str());
}

struct Loudness {
    double peak = 0, mid = 0, side = 0;  ///< The last two are the RMS of what the channels share and differ by.
    double steepest = 0;                 ///< The largest step from one sample to the next.
};

Loudness loudness_of(std::span<const Stereo> samples) {
    Loudness found;
    double last = samples[0].left;
    for (const auto [left, right] : samples) {
        found.peak = std::fmax(found.peak, std::fmax(std::fabs(left), std::fabs(right)));
        found.steepest = std::fmax(found.steepest, std::fabs(left - last));
        found.mid += (left + right) * (left + right) / 4;
        found.side += (left - right) * (left - right) / 4;
        last = left;
    }
    found.mid = std::sqrt(found.mid / static_cast<double>(samples.size()));
    found.side = std::sqrt(found.side / static_cast<double>(samples.size()));
    return found;
}

/// The power at one pitch, by Goertzel's algorithm.
double power_at(std::span<const Stereo> samples, int pitch) {
    const double factor = 2 * std::cos(2 * std::numbers::pi * 440 * std::exp2((pitch - 69) / 12.0) / sample_rate);
    double now = 0, before = 0;
    for (const Stereo sample : samples) {
        const double next = sample.left + factor * now - before;
        before = now;
        now = next;
    }
    return now * now + before * before - factor * now * before;
}

class EachTune : public testing::TestWithParam<std::string_view> {
protected:
    const Score score = shipped_score(GetParam());
};

TEST_P(EachTune, IsLongAndHasDrumsABassAndABand) {
    EXPECT_GE(score.seconds, 90);
    std::set<const Instrument*> band;
    int drums = 0, bass = 0;
    for (const ScoreNote& note : score.notes) {
        if (note.drum != nullptr) ++drums;
        if (note.instrument != nullptr) band.insert(note.instrument);
        if (note.instrument != nullptr && note.pitch < 48) ++bass;
    }
    EXPECT_GT(drums, score.seconds);
    EXPECT_GT(bass, score.seconds / 3);
    EXPECT_GE(band.size(), 5);
    for (const std::size_t coin : {0, 2, 4, 7, 9}) EXPECT_TRUE(score.key[coin]) << "a coin would be out of key";
}

// One test, since playing a whole tune is the slow part.
TEST_P(EachTune, SoundsInKeyInStereoAndEvenlyLoudWithNoSeam) {
    constexpr std::size_t second = sample_rate;
    const auto loop = static_cast<std::size_t>(score.seconds * sample_rate);
    std::vector<Stereo> played(loop + 4 * second);
    Jukebox jukebox;
    jukebox.play(&score);
    jukebox.fill(played);
    const std::span<const Stereo> all(played);

    const Loudness whole = loudness_of(all);
    EXPECT_LT(whole.peak, 0.75) << "no room is left for effects";
    EXPECT_NEAR(20 * std::log10(whole.mid), -22, 1) << "decibels; change the tune's volume";
    EXPECT_GT(whole.side, whole.mid / 8) << "nearly mono";
    EXPECT_LT(whole.side, whole.mid / 2) << "much would be lost on a single speaker";

    // Up to the first note the seam is no rougher than what leads to it, and then the tune begins again.
    EXPECT_LE(loudness_of(all.subspan(loop - 32, 32)).steepest,
              loudness_of(all.subspan(loop - second, second - 32)).steepest);
    EXPECT_LE(loudness_of(all.subspan(loop - 32, 128)).steepest, loudness_of(all.first(loop - 32)).steepest);
    EXPECT_GT(loudness_of(all.subspan(loop - second / 20, second / 20)).mid, whole.mid / 10) << "a gap";
    EXPECT_NEAR(loudness_of(all.subspan(loop + 2 * second, second)).mid,
                loudness_of(all.subspan(2 * second, second)).mid, whole.mid / 10);

    double in_key = 0, outside = 0;
    for (std::size_t at = 0; at < loop; at += 5 * second)
        for (int pitch = 60; pitch < 84; ++pitch)
            (score.key[static_cast<std::size_t>(pitch % 12)] ? in_key : outside) +=
                power_at(all.subspan(at, second / 4), pitch);
    EXPECT_GT(in_key, 15 * outside);
}

INSTANTIATE_TEST_SUITE_P(Shipped, EachTune, testing::ValuesIn(tune_names),
                         [](const auto& each) { return std::string(each.param); });

TEST(TuneOfALevel, IsTheOneItNamesOrElseItsGoalsOrItsModes) {
    EXPECT_EQ(name_of(tune_of({.mode = Mode::Walk})), "barn");
    EXPECT_EQ(name_of(tune_of({.mode = Mode::Platform})), "ramble");
    EXPECT_EQ(name_of(tune_of({.mode = Mode::Fly})), "breeze");
    EXPECT_EQ(tune_of({.goal = Goal::Endless}), Tune::Rush);
    EXPECT_EQ(tune_of({.music = "boss", .goal = Goal::Endless}), Tune::Boss);
    EXPECT_EQ(tune_of({.music = "from a later release"}), Tune::Barn);
}

}  // namespace
}  // namespace coop
