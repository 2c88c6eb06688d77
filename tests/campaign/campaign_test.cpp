// The shipped levels, played with today's tuning. After a change that breaks a script, run `./run campaign`.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "campaign/tool/audit.hpp"
#include "campaign/tool/blind.hpp"
#include "campaign/tool/high_score.hpp"
#include "campaign/tool/jitter.hpp"
#include "campaign/tool/playback.hpp"
#include "campaign/tool/skills.hpp"
#include "campaign/tool/stored_runs.hpp"
#include "campaign/tool/tighten.hpp"
#include "game/goals.hpp"
#include "game/step.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"
#include "saves/key_script.hpp"
#include "saves/pack/proof.hpp"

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

std::vector<KeyRun> script_in(const fs::path& file) { return parse_key_script(read_file(file).bytes, file).runs; }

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
    const Level level = level_called(GetParam());
    EXPECT_EQ(play_unhurt(level, {{{key::none, 60 * ticks_per_second}}}).status,
              level.goal == Goal::Jackpot ? Status::Won : Status::Playing);
}

TEST_P(CampaignLevel, HasEndlessLivesEvenDiagonalsAndAnEggRest) {
    const Level level = level_called(GetParam());
    EXPECT_TRUE(level.endless_lives);
    EXPECT_TRUE(level.mode != Mode::Walk || level.tuning.diagonal < whole);
    EXPECT_TRUE(level.mode != Mode::Fly || level.tuning.egg_rest > 0);
}

TEST_P(CampaignLevel, HasNoBallThatBumpersSpeedUpForEver) {
    const Level level = level_called(GetParam());
    const State later = play_unhurt(level, {{{key::none, 30 * ticks_per_second}}});
    for (const ThingId id : level.ids(Kind::Ball)) EXPECT_LE(length(later.bodies[id].velocity), px(20));
}

TEST_P(CampaignLevel, IsWonUnhurtWithEveryCoinAndChickByItsProof) {
    const Level level = level_called(GetParam());
    const State end = play_unhurt(level, script_in(proof_of(levels_folder / GetParam())));
    ASSERT_EQ(end.status, Status::Won) << "run ./run campaign";
    EXPECT_EQ(end.coins_left, 0U);
    EXPECT_GT(level.count(Kind::Chick), 0U);
    EXPECT_EQ(chicks_rescued(level, end), level.count(Kind::Chick));
}

TEST_P(CampaignLevel, HasItsMedalsFromAGhostThatWinsUnhurt) {
    const Level level = level_called(GetParam());
    const State end = play_unhurt(level, script_in(ghost_of(levels_folder / GetParam())));
    ASSERT_EQ(end.status, Status::Won) << "run ./run campaign";
    if (level.goal == Goal::Jackpot)
        EXPECT_EQ(level.medals, medal_scores(end.score)) << "run ./run campaign";
    else
        EXPECT_EQ(level.par, gold_seconds(end.tick) * ticks_per_second) << "run ./run campaign";
}

TEST_P(CampaignLevel, HasNoCheckpointThatCanBeMissedAndNoEnemySealedOff) {
    const Level level = level_called(GetParam());
    EXPECT_THAT(missable_checkpoints(level), testing::IsEmpty());
    EXPECT_THAT(sealed_off_enemies(level), testing::IsEmpty());
}

TEST(ShippedGame, TheCampaignUsesEveryKindAndEdgeAndStatesEachIdeaOnce) {
    std::set<Kind> kinds_used;
    std::set<Edges> edges_used;
    std::set<std::string> ideas;
    for (const std::string& name : shipped(true)) {
        const Level level = level_called(name);
        kinds_used.insert(level.kinds_present.begin(), level.kinds_present.end());
        edges_used.insert(level.edges);
        const std::string text = read_file(levels_folder / name).bytes;
        EXPECT_TRUE(text.starts_with("# ") && ideas.insert(text.substr(0, text.find('\n'))).second) << name;
    }
    kinds_used.insert({Kind::Egg, Kind::Heart});  // One is only thrown, and the other is no use with endless lives.
    EXPECT_EQ(kinds_used.size(), kind_count);
    EXPECT_EQ(edges_used.size(), edge_names.size());
}

TEST(ShippedGame, EachWorldHasTwoShortSafeJackpotsWithHundredsOfThingsMovingInView) {
    std::map<std::string, int> jackpots;
    for (const std::string& name : shipped(true)) {
        const Level level = level_called(name);
        if (level.goal != Goal::Jackpot) continue;
        SCOPED_TRACE(name);
        ++jackpots[fs::path(name).parent_path().string()];
        EXPECT_THAT(level.time_limit,
                    testing::AllOf(testing::Ge(30 * ticks_per_second), testing::Le(45 * ticks_per_second)));
        for (const auto* things : {&level.things, &level.prototypes})
            EXPECT_TRUE(
                std::ranges::none_of(*things, [](const Thing& t) { return has(t.kind, Hurts) && t.harmless == 0; }));
        const std::vector<Keys> ghost = keys_by_tick(script_in(ghost_of(levels_folder / name)));
        EXPECT_EQ(share_hurt(level, ghost), 0);
        const InView in_view = moving_in_view(level, ghost);
        EXPECT_GE(in_view.median, 200);
        EXPECT_LE(in_view.most, 1000);
    }
    using testing::Pair;
    EXPECT_THAT(jackpots, testing::ElementsAre(Pair("1-yard", 2), Pair("2-hills", 2), Pair("3-sky", 2)));
}

TEST(ShippedGame, NoBlindRhythmEarnsAGold) {
    for (const std::string& name : shipped(true)) {
        const Level level = level_called(name);
        const std::optional<BlindRun> run = best_blind_run(level);
        EXPECT_FALSE(run && earns_gold(level, *run)) << name << ": " << format_key_script(run->rhythm);
    }
}

TEST(ShippedGame, ALevelThatIsAboutASkillNeedsIt) {
    std::set<std::string_view> taught;
    for (const std::string& name : shipped(true)) {
        const Level level = level_called(name);
        for (const std::string_view skill : skills_needed(level, read_file(levels_folder / name).bytes)) {
            taught.insert(skill);
            EXPECT_FALSE(is_won_without(level, {&skill, 1})) << name << " without " << skill;
        }
    }
    EXPECT_THAT(taught, testing::ElementsAre("dash", "flaps", "glide", "recoil"));
}

TEST(ShippedGame, ThePinballTableAndTheBossAreWonByTheirProofs) {
    for (const char* name : {"playgrounds/pinball.toml", "playgrounds/boss.toml"})
        EXPECT_EQ(play_unhurt(level_called(name), proof_beside(levels_folder / name).keys).status, Status::Won) << name;
}

TEST(ShippedGame, EachPlaygroundShowsEveryKind) {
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
