// Replays, settings and progress. The samples in tests/formats were written by a release and must never be edited.
#include <gmock/gmock.h>

#include "game/step.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"
#include "saves/replay/replay.hpp"
#include "saves/store/merge.hpp"
#include "saves/store/saves.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

const std::filesystem::path version_1 = SOURCE_DIR "/tests/formats/1";

/// Takes up the sample level 200 ticks in, so that the first state is far from fresh.
Replay replay_from_the_middle() {
    Replay replay{.level = load_level(version_1 / "level.toml").level.value(),
                  .keys = {{key::right, 50}, {key::up, 20}}};
    State state = start(replay.level);
    Scratch scratch;
    for (int n = 0; n < 200; ++n) step(replay.level, state, key::right, scratch);
    replay.first = state;
    for (const KeyRun run : replay.keys) {
        for (int n = 0; n < run.ticks; ++n) step(replay.level, state, run.keys, scratch);
        replay.hashes.push_back({state.tick, hash(state)});
    }
    return replay;
}

TEST(Replay, KeepsItsLevelAndFirstStateExactly) {
    const Replay written = replay_from_the_middle();
    const Replay read = parse_replay(format_replay(written)).replay.value();
    EXPECT_EQ(fingerprint(read.level), fingerprint(written.level));
    EXPECT_EQ(read.first, written.first);
    EXPECT_EQ(read.keys, written.keys);
    EXPECT_FALSE(verify_replay(read).divergence);
}

TEST(Replay, StoredRunsOfSeveralPlayersStillVerify) {
    for (const auto& [name, players] : {std::pair("jackpot-together.replay", 2), std::pair("rivals.replay", 3)}) {
        const Replay replay = load_replay(version_1 / "../4" / name).replay.value();
        EXPECT_EQ(replay.first.players.size(), players) << name;
        EXPECT_FALSE(verify_replay(replay).divergence) << name;
    }
}

TEST(Replay, NamesWhereARunHasComeToDiffer) {
    Replay replay = replay_from_the_middle();
    ++replay.hashes.back().hash;
    const Verified verified = verify_replay(parse_replay(format_replay(replay)).replay.value());
    ASSERT_TRUE(verified.divergence);
    EXPECT_EQ(verified.divergence->agreed, 250);
    EXPECT_EQ(verified.divergence->differs, 270);
}

TEST(Replay, AnyCutOrChangedDigitIsDamage) {
    const std::string text = format_replay(replay_from_the_middle());
    for (std::size_t at = 0; at + 2 < text.size(); at += 7) {
        ASSERT_FALSE(parse_replay(text.substr(0, at)).replay) << at;
        std::string changed = text;
        if (std::isdigit(changed[at]) == 0) continue;
        changed[at] = changed[at] < '5' ? '7' : '2';
        const std::optional<Replay> read = parse_replay(changed).replay;
        // Only the last digits of a long fraction can change without changing its value.
        ASSERT_TRUE(!read || format_replay(*read) == text) << at;
    }
}

TEST(Replay, SurvivesWindowsLineEndsAndRefusesANewerVersion) {
    std::string text = "\xEF\xBB\xBF";
    for (const char c : format_replay(replay_from_the_middle())) text += c == '\n' ? "\r\n" : std::string(1, c);
    EXPECT_TRUE(parse_replay(text).replay);
    EXPECT_THAT(parse_replay(R"({"coincoop_replay": 99})").error, HasSubstr("newer"));
}

TEST(Version1, LevelOpensWithEveryKind) {
    const Loaded loaded = load_level(version_1 / "level.toml");
    EXPECT_EQ(report(loaded.diagnostics, false), "");
    EXPECT_EQ(loaded.level.value().things.size(), 73U);
}

// Progress knows a level by this number. If it changed, every player's records and ghosts would be taken as stale.
TEST(Version1, LevelKeepsItsFingerprint) {
    EXPECT_EQ(fingerprint(load_level(version_1 / "level.toml").level.value()), 0x7e27a71ee6fb8ae2U);
}

TEST(Version1, ReplaysStillVerify) {
    int found = 0;
    for (const auto& entry : std::filesystem::directory_iterator(version_1)) {
        if (entry.path().extension() != ".replay") continue;
        const LoadedReplay loaded = load_replay(entry.path());
        ASSERT_TRUE(loaded.replay) << entry.path() << loaded.error;
        EXPECT_FALSE(verify_replay(*loaded.replay).divergence) << entry.path();
        ++found;
    }
    EXPECT_GE(found, 4);
}

TEST(Version1, SettingsOpenWhole) {
    Settings expected{.music = 30,
                      .effects = 100,
                      .speed = 70,
                      .full_screen = true,
                      .shake = false,
                      .flashes = false,
                      .ghost = false,
                      .endless_lives = true,
                      .layers = {"heat"}};
    expected.bindings[4] = {{29, 27}, 2};
    Settings settings;
    EXPECT_EQ(parse_saved(read_file(version_1 / "settings.json").bytes, settings), Reading::Good);
    EXPECT_EQ(settings, expected);
    EXPECT_EQ(parse_saved(format_saved(expected), settings = {}), Reading::Good);
    EXPECT_EQ(settings, expected);
}

TEST(Version1, ProgressOpensWhole) {
    const Progress expected{{"1-yard/01-morning-stroll.toml", {0xfedcba9876543210, {1500, 0}, {1400, 0}}},
                            {"endless/coin-rush.toml", {7, {0, 42}, {}}}};
    Progress progress;
    EXPECT_EQ(parse_saved(read_file(version_1 / "progress.json").bytes, progress), Reading::Good);
    EXPECT_EQ(progress, expected);
    EXPECT_EQ(parse_saved(format_saved(expected), progress = {}), Reading::Good);
    EXPECT_EQ(progress, expected);
}

TEST(Version2, ProgressAndSettingsOpenWhole) {
    const std::filesystem::path samples = version_1.parent_path() / "2";
    const Progress expected{
        {"1-farm/", {9, {20'000, 0}}},
        {"1-farm/01-gate.toml", {1, {1500, 0}}},
        {"1-farm/01-gate.toml@00000000000000ab", {0xab, {1800, 0, {{31, 600}, {33, 1250}}}, {}, true, true, 3}},
        {"1-farm/02-lane.toml", {.level = 2, .skipped = true}}};
    Progress progress;
    EXPECT_EQ(parse_saved(read_file(samples / "progress.json").bytes, progress), Reading::Good);
    EXPECT_EQ(progress, expected);
    EXPECT_EQ(parse_saved(format_saved(expected), progress = {}), Reading::Good);
    EXPECT_EQ(progress, expected);
    EXPECT_EQ(find_record(progress, key_of_version(progress, "1-farm/01-gate.toml", 0xab)).unaided.ticks, 1800);

    Settings settings;
    EXPECT_EQ(parse_saved(read_file(samples / "settings.json").bytes, settings), Reading::Good);
    EXPECT_EQ(settings, (Settings{.gold_ghost = true, .open_all = true}));
}

TEST(Version4, AHaulAndAHatOpenWhole) {
    const std::filesystem::path samples = version_1.parent_path() / "4";
    const Progress expected{{"1-farm/01-jackpot.toml", {.level = 1, .unaided = {1800, 950}, .haul = 950}},
                            {"1-farm/02-lane.toml", {.level = 2, .unaided = {700}, .haul = 64}}};
    Progress progress;
    EXPECT_EQ(parse_saved(read_file(samples / "progress.json").bytes, progress), Reading::Good);
    EXPECT_EQ(progress, expected);
    EXPECT_EQ(parse_saved(format_saved(expected), progress = {}), Reading::Good);
    EXPECT_EQ(progress, expected);

    Settings settings;
    EXPECT_EQ(parse_saved(read_file(samples / "settings.json").bytes, settings), Reading::Good);
    EXPECT_EQ(settings, Settings{.hat = "straw"});
}

TEST(Merge, TheBestHaulTimeAndScoreAreEachKeptInEitherOrder) {
    const std::string quick = format_saved(Progress{{"a", {.level = 1, .unaided = {600, 20}, .haul = 20}}}),
                      greedy = format_saved(Progress{{"a", {.level = 1, .unaided = {900, 75}, .haul = 75}}});
    const std::string both = format_saved(Progress{{"a", {.level = 1, .unaided = {600, 75}, .haul = 75}}});
    EXPECT_EQ(merged_file(progress_file, "", quick, greedy), both);
    EXPECT_EQ(merged_file(progress_file, "", greedy, quick), both);
    EXPECT_TRUE(is_won({.unaided = {.score = 75}, .haul = 75}));
    EXPECT_FALSE(is_won({.unaided = {.score = 75}}));
}

TEST(Merge, AHatThatIsTakenOffStaysOffAndAnothersStaysOn) {
    const std::string bare = format_saved(Settings{}), straw = format_saved(Settings{.hat = "straw"});
    EXPECT_EQ(merged_file(settings_file, straw, bare, straw), bare);
    EXPECT_EQ(merged_file(settings_file, bare, format_saved(Settings{.music = 5}), straw),
              format_saved(Settings{.music = 5, .hat = "straw"}));
}

}  // namespace
}  // namespace coop
