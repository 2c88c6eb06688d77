// A mistaken run beside the right one: parting, rewinding, replays, scenes and the lines that are shown.
#include <gmock/gmock.h>

#include "game/scene.hpp"
#include "lab/mistakes/compared_run.hpp"
#include "lab/mistakes/comparison.hpp"
#include "levels/lesson/lab_line.hpp"
#include "levels/level_file.hpp"
#include "platform/disk.hpp"

namespace coop {
namespace {

ComparedRun run_with(Mistake mistake, Level level, Keys keys = key::none, int ticks = 0) {
    prepare(level);
    const auto shared = std::make_shared<const Level>(std::move(level));
    ComparedRun run(shared, start(*shared), {}, mistake);
    for (int n = 0; n < ticks; ++n) run.advance(keys);
    return run;
}

std::filesystem::path scene_for(Mistake mistake) {
    for (const auto& entry : std::filesystem::directory_iterator(SOURCE_DIR "/levels/lab/mistakes")) {
        if (std::ranges::count(read_lab_line(entry.path()), name_of(mistake)) > 0) return entry.path();
    }
    return {};
}

TEST(MistakenRun, EachSceneShowsItsMistakeWithinTwoSecondsAndWithNoKeys) {
    for (const Mistake mistake : all_mistakes) {
        SCOPED_TRACE(name_of(mistake));
        const Loaded loaded = load_level(scene_for(mistake));
        ASSERT_TRUE(loaded.ok());
        EXPECT_TRUE(loaded.diagnostics.empty());
        const ComparedRun run = run_with(mistake, *loaded.level, key::none, 2 * ticks_per_second);
        ASSERT_TRUE(run.parting());
        EXPECT_TRUE(run.parting()->by_the_mistake);
    }
}

TEST(MistakenRun, BothRunsRewindAndThePartingGoesWithTheTicksThatHeldIt) {
    ComparedRun run = run_with(Mistake::Rollback, walk({chicken(0, 0), wall(30, -500, 16, 1000)}), key::right, 200);
    EXPECT_EQ(run.parting()->tick, 4);
    EXPECT_EQ(run.now().bodies[0].corner.x, px(12));
    EXPECT_EQ(run.right_run()->now().bodies[0].corner.x, px(14));
    run.seek(2);
    EXPECT_TRUE(run.right_run()->now() == run.now());
    EXPECT_EQ(run.parting()->tick, 4);
    run.seek(150);
    EXPECT_EQ(run.right_run()->now().tick, 150);
    run.seek(2);
    run.advance(key::left);
    EXPECT_FALSE(run.parting());
    EXPECT_TRUE(run.right_run()->now() == run.now());
}

TEST(MistakenRun, APartingThatTheMistakeDidNotCauseIsNotBlamedOnIt) {
    Level level = walk({chicken(0, 0), wall(30, 14)});
    level.tuning.nudge = px(4);
    const ComparedRun run = run_with(Mistake::DoublePairs, level, key::right, 20);
    ASSERT_TRUE(run.parting());
    EXPECT_FALSE(run.parting()->by_the_mistake);
}

TEST(MistakenRun, ItsReplayNamesTheMistakeAndPlaysAsItWas) {
    for (const Mistake mistake : all_mistakes) {
        SCOPED_TRACE(name_of(mistake));
        const ComparedRun run = run_with(mistake, *load_level(scene_for(mistake)).level, key::none, 130);
        const std::string text = format_replay(run.replay());
        EXPECT_THAT(text, testing::HasSubstr(R"("coincoop_replay": 4)"));
        const Replay replay = parse_replay(text).replay.value();
        EXPECT_EQ(replay.mistake, mistake);
        EXPECT_FALSE(verify_by_its_rules(replay).divergence);
        EXPECT_TRUE(verify_replay(replay).divergence);

        ComparedRun again(replay);
        for (const std::int32_t tick : {130, 40, 130}) again.seek(tick);
        EXPECT_TRUE(again.now() == run.now());
        EXPECT_EQ(again.parting()->tick, run.parting()->tick);
    }
}

TEST(MistakenRun, AReplayWithNoMistakeDoesNotMentionOne) {
    const std::string text = format_replay(run_with(Mistake::None, walk({chicken(0, 0)}), key::right, 5).replay());
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("mistake")));
}

TEST(MistakenRun, TheStoredSampleOfVersion3StillVerifies) {
    const Replay replay = load_replay(SOURCE_DIR "/tests/formats/3/rollback.replay").replay.value();
    EXPECT_EQ(replay.mistake, Mistake::Rollback);
    EXPECT_FALSE(verify_by_its_rules(replay).divergence);
}

TEST(MistakeListing, IsAFewLinesOfTheSourceAsItNowIs) {
    EXPECT_EQ(textbook_source(), read_file(SOURCE_DIR "/src/lab/mistakes/textbook.cpp").bytes);
    for (const Mistake mistake : all_mistakes) {
        const Listing listing = listing_of(mistake);
        for (const std::vector<SourceLine>& lines : {listing.at_fault, listing.mended})
            EXPECT_THAT(lines.size(), testing::AllOf(testing::Ge(1U), testing::Le(6U))) << name_of(mistake);
    }
    const Listing chained = listing_of(Mistake::BothAxes);
    EXPECT_EQ(chained.at_fault.front().text, "mover.box = inside + depth;");
    EXPECT_THAT(std::string(chained.mended.back().text), testing::HasSubstr("Zeroes the velocity"));
}

}  // namespace
}  // namespace coop
