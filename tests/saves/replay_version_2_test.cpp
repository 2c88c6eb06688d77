// Replays of levels with routes, skills and things that react.
#include <tuple>

#include "game/fingerprint.hpp"
#include "game/step.hpp"
#include "levels/loading.hpp"
#include "platform/disk.hpp"
#include "saves/replay/parts.hpp"
#include "saves/replay/replay.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

const std::filesystem::path version_2 = SOURCE_DIR "/tests/formats/2";

Level sample_of_version_2() { return load_level(version_2 / "level.toml").level.value(); }

/// Walks right, dashing as often as it can.
void dash_on(const Level& level, State& state, Scratch& scratch) {
    step(level, state, state.tick % 2 == 0 ? key::right : key::right | key::action, scratch);
}

std::string replay_from(const Level& level, const State& state) {
    return format_replay({.level = level, .first = state, .hashes = {{state.tick, hash(state)}}});
}

TEST(Version2, SamplesOpenAndVerify) {
    EXPECT_EQ(report(load_level(version_2 / "level.toml").diagnostics, false), "");
    const LoadedReplay loaded = load_replay(version_2 / "dash.replay");
    ASSERT_TRUE(loaded.replay) << loaded.error;
    EXPECT_EQ(fingerprint(loaded.replay->level), fingerprint(sample_of_version_2()));
    EXPECT_EQ(loaded.replay->level.texts, sample_of_version_2().texts);
    EXPECT_FALSE(verify_replay(*loaded.replay).divergence);
}

TEST(Version2, EveryStateOfARunIsKeptExactly) {
    const Level level = sample_of_version_2();
    State state = start(level);
    Scratch scratch;
    std::size_t most_remembered = 0;
    while (state.tick < 240 && state.status == Status::Playing) {
        dash_on(level, state, scratch);
        const LoadedReplay copy = parse_replay(replay_from(level, state));
        ASSERT_TRUE(copy.replay) << state.tick << copy.error;
        ASSERT_EQ(copy.replay->first, state) << state.tick;
        ASSERT_EQ(fingerprint(copy.replay->level), fingerprint(level));
        most_remembered = std::max(most_remembered, state.thing_states.size());
    }
    EXPECT_GE(most_remembered, 2);
}

TEST(Replay, IsWrittenInTheNewestVersionHoweverPlainItsLevel) {
    const Level level = level_of("map = '@o=FH'");
    EXPECT_EQ(Json::parse(replay_from(level, start(level))).at("coincoop_replay"), 4);
}

TEST(Version2, WritesTheLevelsOfVersion1AsTheyWere) {
    for (const std::string name : {"walk", "platform", "fly", "reloaded"}) {
        const std::string text = read_file(SOURCE_DIR "/tests/formats/1/" + name + ".replay").bytes;
        Json written = Json::parse(format_replay(parse_replay(text).replay.value())).at("level");
        EXPECT_EQ(written.at("rules"), 1) << name;
        written.erase("rules");
        EXPECT_EQ(nlohmann::json(written), nlohmann::json::parse(text).at("level")) << name;  // In any order of keys.
    }
}

TEST(Version2, ImpossibleValuesAreDamageEvenUnderAGoodChecksum) {
    const Level level = sample_of_version_2();
    State state = start(level);
    Scratch scratch;
    dash_on(level, state, scratch);
    const Json whole_replay = Json::parse(replay_from(level, state));
    const auto remembering = [&](Kind kind, int timer, int count) {
        return Json::array({{{"id", level.first(kind)}, {"timer", timer}, {"count", count}}});
    };
    const std::tuple<std::string, Json, const char*> cases[] = {
        {"/level/paths", Json::array({Json::array()}), "unknown path"},
        {"/level/paths", Json::array(), "'paths'"},
        {"/level/paths/0", Json::parse("[[1, 2]]"), "'paths'"},
        {"/level/paths/1/0/0", 1'999'999, "beyond 1,000,000 px"},
        {"/level/texts", Json::array({""}), "unknown text"},
        {"/level/texts/1", std::string(1'001, 'a'), "too long"},
        {"/level/time_limit_ticks", -1, "time_limit_ticks"},
        {"/start/bodies/" + std::to_string(level.first(Kind::Saw)) + "/0", 7, "saw is off its path"},
        {"/start/thing_states", remembering(Kind::Fox, 0, 3), "'count'"},
        {"/start/thing_states", remembering(Kind::Fox, daze_ticks + 1, 1), "'timer'"},
        {"/start/thing_states", remembering(Kind::Sign, 1, 0), "'timer'"},
        {"/start/colours_on", 1 << 12, "colour"},
        {"/start/chicken/dash_ticks", 1'000'000, "dash"},
        {"/start/chicken/dash_way", Json::array({0, 0}), "dash"},
    };
    for (const auto& [where, value, words] : cases) {
        Json json = whole_replay;
        json[Json::json_pointer(where)] = value;
        json.erase("checksum");
        const std::string checksum = checksum_of(json);
        json["checksum"] = checksum;
        EXPECT_THAT(parse_replay(json.dump()).error, HasSubstr(words)) << where;
    }
}

}  // namespace
}  // namespace coop
