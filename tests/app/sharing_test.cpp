#include "app/menus/title.hpp"
#include "app/play/play_screen.hpp"
#include "app/player.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/sharing/backup.hpp"
#include "app/sharing/links.hpp"
#include "app/sharing/shown.hpp"
#include "saves/pack/zip.hpp"
#include "saves/store/merge.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::HasSubstr;

const std::string shared_level = "name = 'Shared'\nmode = 'walk'\nmap = '@.....o'\n";

class Sharer : public AppTest {
protected:
    Sharer() { app->open<TitleScreen>(); }

    void paste(const std::string& text) { app->handle({.type = Input::Pasted, .text = text}); }
    std::string copied_link() {
        app->handle({.type = Input::KeyDown, .code = scan::letter('k'), .letter = 'k', .ctrl = true});
        return std::exchange(app->copied, {}).value_or("");
    }
    void import_zip(const std::string& bytes) {
        app->handle({.type = Input::Dropped, .text = save("backup.zip", bytes).string()});
        click("Import");
    }
    static Record won_in(std::int32_t ticks, std::uint64_t level = 7) { return {level, {.ticks = ticks}}; }
};

TEST_F(Sharer, ACopiedLinkOpensWhenItIsPasted) {
    play(shared_level);
    const std::string link = copied_link();
    relaunch();
    app->open<TitleScreen>();
    paste("Try this: " + link + ".");
    ASSERT_TRUE(app->top_is<PlayScreen>());
    EXPECT_EQ(shown_file(*app), (LinkedFile{LinkKind::Level, "level", shared_level}));
    EXPECT_TRUE(fs::is_empty(folder / "levels"));
}

TEST_F(Sharer, AReplayAndASceneComeBackAsWhatTheyWere) {
    paste(read_file(SOURCE_DIR "/tests/formats/3/replay.link").bytes);
    EXPECT_TRUE(app->top_is<ReplayScreen>());
    EXPECT_THAT(copied_link(), HasSubstr("#coop1.replay."));
    paste(format_link({LinkKind::Scene, "scene", "# lab: trail\n" + shared_level}).value_or(""));
    EXPECT_TRUE(app->debug);
    EXPECT_THAT(copied_link(), HasSubstr("#coop1.scene."));
}

TEST_F(Sharer, ALinksNameCannotChooseItsFolder) {
    paste(format_link({LinkKind::Level, "../../levels/mine", shared_level}).value_or(""));
    EXPECT_EQ(app->subject().value().path.parent_path().parent_path(), folder / "opened");
}

TEST_F(Sharer, ACutLinkSaysSoAndWritesNothing) {
    paste(format_link({.bytes = shared_level}).value_or("").substr(0, 40));
    EXPECT_THAT(app->messages(), Contains(HasSubstr("cut off")));
    EXPECT_TRUE(app->top_is<TitleScreen>());
    EXPECT_FALSE(fs::exists(folder / "opened"));
}

TEST_F(Sharer, TypedTextPlaysAtOnceAndReachesTheFileOnlyWhenSaved) {
    play(shared_level);
    hold(scan::right);
    wait(10);
    release(scan::right);
    const Vec reached = chicken();
    const std::string typed = shared_level + "lives = 7\n";
    type_level_text(*app, typed);
    const auto* run = dynamic_cast<PlayScreen*>(app->top());
    ASSERT_NE(run, nullptr);
    EXPECT_TRUE(run->mode().is_over_editor());
    EXPECT_EQ(run->timeline().now().lives, 7);
    EXPECT_EQ(run->timeline().now().bodies[first_chicken].corner, reached);

    type_level_text(*app, typed + "hint = \n");
    EXPECT_EQ(level_text(*app).value_or(LevelText{}).diagnostics.at(0).source.line, 5);
    EXPECT_EQ(run->timeline().now().lives, 7);
    EXPECT_EQ(contents("level.toml"), shared_level);

    type_level_text(*app, typed);
    save_level_text(*app);
    EXPECT_EQ(contents("level.toml"), typed);
}

TEST_F(Sharer, AnImportAddsToWhatIsThereAndCanBeRepeated) {
    app->profile.note("a", won_in(100));
    app->profile.note("b", won_in(100));
    app->profile.note("c", won_in(100));
    app->profile.settings.music = 10;
    save("levels/one.toml", "mine");
    const Progress theirs{{"a", won_in(50)}, {"b", won_in(200)}, {"c", won_in(5, 8)}, {"d", won_in(9)}};
    const std::vector<NamedBytes> files{{"coincoop/progress.json", format_saved(theirs)},
                                        {"coincoop/settings.json", format_saved(Settings{.music = 90, .effects = 20})},
                                        {"coincoop/levels/one.toml", "theirs"},
                                        {"coincoop/other.txt", "no file of the game's"}};
    for (int times = 0; times < 2; ++times) import_zip(zip_bytes(files).bytes);

    const Progress both{{"a", won_in(50)},
                        {"b", won_in(100)},
                        {"c", won_in(100)},
                        {"c@0000000000000008", won_in(5, 8)},
                        {"d", won_in(9)}};
    EXPECT_EQ(app->profile.progress(), both);
    EXPECT_EQ(app->profile.settings.music, 10);
    EXPECT_EQ(app->profile.settings.effects, 20);
    EXPECT_EQ(contents("levels/one.toml"), "mine");
    EXPECT_EQ(contents("levels/one-2.toml"), "theirs");
    EXPECT_FALSE(fs::exists(folder / "levels/one-3.toml"));
    EXPECT_FALSE(fs::exists(folder / "other.txt"));
}

TEST_F(Sharer, AnExportHoldsWhatAnImportPutsBack) {
    std::string zip;
    app->host.export_file = [&](const std::string& name, std::string_view bytes) {
        zip = bytes;
        return Written{name};
    };
    const std::vector<std::string> names{"levels/лес.toml", "levels/pack.zip", "replays/a.replay", "lab/b.toml"};
    for (const std::string& name : names) save(name, name);
    export_backup(*app);
    for (const std::string& name : names) fs::remove(folder / name);
    import_zip(zip);
    for (const std::string& name : names) EXPECT_EQ(contents(name), name);
}

TEST_F(Sharer, OfTwoBestRunsTheQuickerIsKept) {
    const auto run_with_pause = [&](int frames) {
        play(shared_level);
        hold(scan::right);
        wait(2);
        release(scan::right);
        wait(frames);
        hold(scan::right);
        wait(120);
        release(scan::right);
        return format_replay(playing->replay());
    };
    const std::string quick = run_with_pause(1), slow = run_with_pause(30);
    EXPECT_EQ(merged_file("best/a.replay", "", quick, slow), quick);
    EXPECT_EQ(merged_file("best/a.replay", "", slow, quick), quick);
    EXPECT_EQ(merged_file("replays/a.replay", "", slow, quick), std::nullopt);
    EXPECT_EQ(merged_file("progress.json", "", format_saved(Progress{}), R"({"version": 999})"), std::nullopt);
}

}  // namespace
}  // namespace coop
