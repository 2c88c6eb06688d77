#include "sound/score.hpp"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>

namespace coop {
namespace {

using testing::ElementsAre;

/// Five lines, and a beat a second.
Score score_with(const std::string& lines) {
    return read_score("tempo 60\nkey c d e f g a b\nvoice flute 100 0 c4\nvoice drums 100 0\nchords: C | Am7 G\n" +
                      lines);
}

template <class Field>
std::vector<Field> of_each_note(const Score& score, Field ScoreNote::*field) {
    std::vector<Field> all;
    for (const ScoreNote& note : score.notes) all.push_back(note.*field);
    return all;
}

TEST(Notation, WordsShareABarAndHoldsCrossIt) {
    const Score score = score_with("a: a4 . c5,d5 e5 | - .\r\n# A comment.\nplay chords flute=a");
    EXPECT_EQ(score.seconds, 8);
    EXPECT_THAT(of_each_note(score, &ScoreNote::pitch), ElementsAre(69, 72, 74, 76));
    EXPECT_THAT(of_each_note(score, &ScoreNote::start), ElementsAre(0, 2, 2.5, 3));
    EXPECT_THAT(of_each_note(score, &ScoreNote::length), ElementsAre(1, 0.5, 0.5, 3));
}

TEST(Notation, DegreesFollowTheChords) {
    const auto pitches = [](const std::string& lines) { return of_each_note(score_with(lines), &ScoreNote::pitch); };
    EXPECT_THAT(pitches("a: 3 _5\nplay chords flute=a"), ElementsAre(64, 55, 72, 62));
    EXPECT_THAT(pitches("a: 10 | %\nplay chords flute=a-"), ElementsAre(64, 72));
    EXPECT_THAT(pitches("a: *\nplay chords flute=a"), ElementsAre(60, 64, 67, 60, 64, 67, 69));
}

TEST(Notation, SwingDelaysOffBeatsAndPartsFollowEachOther) {
    const Score score = score_with("beats 2\nswing 75\na: kh s . . | .\nplay chords drums=a\nplay chords drums=a");
    EXPECT_THAT(of_each_note(score, &ScoreNote::start), ElementsAre(0, 0, 0.75, 4, 4, 4.75));
}

TEST(Notation, AMistakeIsNamedWithItsLine) {
    for (const auto& [lines, message] : std::vector<std::pair<std::string, std::string>>{
             {"a: f#4\nplay chords flute=a", "line 6: 'f#4' goes outside the key"},
             {"a: h4\nplay chords flute=a", "line 6: 'h4' is not a note"},
             {"a: x\nplay chords drums=a", "line 6: 'x' has a letter that is not a drum"},
             {"a: 1\nplay a flute=a", "line 6: '1' is not a chord"},
             {"a: | c4", "line 6: '|' needs a bar"},
             {"play chords flute=b", "line 6: 'b' is not a phrase"},
             {"play chords harp=chords", "line 6: 'harp' is not a voice"},
             {"voice kazoo 1 1", "line 6: 'kazoo' is not an instrument"},
             {"tempo 0", "line 6: '0' must be a whole number from 30 to 300"},
             {"", "must give some notes"}}) {
        const std::string text = lines;
        EXPECT_THAT([&] { score_with(text); }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(message)));
    }
}

}  // namespace
}  // namespace coop
