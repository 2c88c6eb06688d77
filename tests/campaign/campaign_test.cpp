// The shipped levels, played with today's tuning. After a change that breaks a script, run `./run solve-campaign`.
#include <gmock/gmock.h>

#include <set>

#include "files/disk.hpp"
#include "files/key_script.hpp"
#include "files/level_file.hpp"
#include "game/step.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

const fs::path levels_folder = SOURCE_DIR "/levels";

std::vector<std::string> shipped(bool campaign_only) {
    std::vector<std::string> names;
    for (const auto& entry : fs::recursive_directory_iterator(levels_folder)) {
        const std::string name = entry.path().lexically_relative(levels_folder).string();
        if (name.ends_with(".toml") && (!campaign_only || std::isdigit(name[0]) != 0)) names.push_back(name);
    }
    std::ranges::sort(names);
    return names;
}

Level level_called(const std::string& name) { return load_level(levels_folder / name).level.value(); }

State play_unhurt(const Level& level, std::span<const KeyRun> script) {
    State state = start(level);
    Scratch scratch;
    for (const KeyRun run : script) {
        for (int n = 0; n < run.ticks; ++n) {
            step(level, state, run.keys, scratch);
            EXPECT_EQ(std::ranges::count(scratch.events, Happened::Hurt, &Event::what), 0) << "at tick " << state.tick;
        }
    }
    return state;
}

std::string test_name(const testing::TestParamInfo<std::string>& info) {
    std::string name = info.param.substr(0, info.param.rfind('.'));
    std::ranges::replace_if(
        name, [](char c) { return std::isalnum(c) == 0; }, '_');
    return name;
}

using ShippedLevel = testing::TestWithParam<std::string>;
using CampaignLevel = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(Each, ShippedLevel, testing::ValuesIn(shipped(false)), test_name);
INSTANTIATE_TEST_SUITE_P(Each, CampaignLevel, testing::ValuesIn(shipped(true)), test_name);

TEST_P(ShippedLevel, LoadsWithNoWarning) {
    EXPECT_EQ(report(load_level(levels_folder / GetParam()).diagnostics, false), "");
}

TEST_P(CampaignLevel, IsSafeToStandStillIn) {
    EXPECT_EQ(play_unhurt(level_called(GetParam()), {{{key::none, 60 * ticks_per_second}}}).status, Status::Playing);
}

TEST_P(CampaignLevel, HasNoBallThatBumpersSpeedUpForEver) {
    const Level level = level_called(GetParam());
    const State later = play_unhurt(level, {{{key::none, 30 * ticks_per_second}}});
    for (const ThingId id : level.ids(Kind::Ball)) EXPECT_LE(length(later.bodies[id].velocity), px(20));
}

TEST_P(CampaignLevel, IsWonByItsScriptWithRoomForAHumanWithinPar) {
    const fs::path file = (SOURCE_DIR "/tests/campaign" / fs::path(GetParam())).replace_extension(".keys");
    const KeyScript script = parse_key_script(read_file(file).bytes, file);
    ASSERT_FALSE(script.error) << file << " is missing or damaged: run ./run solve-campaign";
    const Level level = level_called(GetParam());
    const State end = play_unhurt(level, script.runs);
    ASSERT_EQ(end.status, Status::Won) << "run ./run solve-campaign";
    EXPECT_GE(level.par, end.tick * 6 / 5) << "raise the level's par";
    EXPECT_LE(level.par, 90 * ticks_per_second);
}

TEST(Campaign, HasThreeWorldsOfBusyLevelsThatUseEveryKindAndEdge) {
    std::set<Kind> kinds_used;
    std::set<Edges> edges_used;
    std::map<Mode, int> by_mode;
    int busy = 0, busy_besides_walls = 0, crowded = 0;
    for (const std::string& name : shipped(true)) {
        const Level level = level_called(name);
        for (const Thing& thing : level.things) kinds_used.insert(thing.kind);
        edges_used.insert(level.edges);
        ++by_mode[level.mode];
        busy += level.things.size() >= 200;
        busy_besides_walls += level.first(Kind::Wall) >= 200;
        crowded += level.first(Kind::Coin) > 50;
    }
    EXPECT_THAT(by_mode, testing::AllOf(testing::SizeIs(3), testing::Each(testing::Pair(testing::_, testing::Ge(8)))));
    EXPECT_EQ(kinds_used.size(), kind_count - 1);
    EXPECT_EQ(edges_used.size(), edge_names.size());
    EXPECT_GE(busy, 12);
    EXPECT_GE(busy_besides_walls, 4);
    EXPECT_GE(crowded, 3);
}

TEST(Playgrounds, EachShowsEveryKind) {
    for (const std::string_view mode : mode_names) {
        const Level level = level_called("playgrounds/" + std::string(mode) + ".toml");
        for (const KindRow& row : kinds) {
            // Nothing can burst a bale in platform mode.
            const bool of_use = row.kind != Kind::Egg && (row.kind != Kind::Bale || level.mode != Mode::Platform);
            EXPECT_EQ(level.count(row.kind) > 0, of_use) << row.name << " in " << mode;
        }
    }
}

}  // namespace
}  // namespace coop
