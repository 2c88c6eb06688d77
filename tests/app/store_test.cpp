// Nothing that a player made is lost, and nothing is falsely claimed.
#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "app/menus/title.hpp"
#include "app/player.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/sharing/backup.hpp"
#include "editor/packs/pack_draft.hpp"
#include "platform/scratch_folder.hpp"
#include "saves/store/transfer.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::string corridor_text(int version) { return fmt::format("seed = {}\nmap = '@..o'\n", version); }
Level corridor_level(int version) { return parse_level(corridor_text(version), "a.toml").level.value(); }

/// A win that pauses for `dawdle` ticks on the way.
Replay corridor_run(const Level& level, int dawdle) {
    Timeline run(std::make_shared<const Level>(level));
    run.advance(key::right);
    for (int n = 0; n < dawdle; ++n) run.advance(key::none);
    while (run.now().status == Status::Playing) run.advance(key::right);
    return run.replay();
}

std::int32_t stored_ticks(const Profile& profile, const std::string& file) {
    const std::optional<Replay> run = profile.best_run(file);
    return run ? clock_ticks_of(run->keys) : 0;
}

class Keeper : public AppTest {
protected:
    Keeper() { app->open<TitleScreen>(); }

    /// Returns the time.
    std::int32_t win_corridor(int version, int dawdle) {
        play(corridor_text(version));
        hold(scan::right);
        wait(2);
        release(scan::right);
        wait(dawdle);
        hold(scan::right);
        wait(60);
        release(scan::right);
        return clock_ticks_of(playing->replay().keys);
    }
    void import_file(const fs::path& path) {
        app->handle({.type = Input::Dropped, .text = path.string()});
        click("Import");
    }
    void import_zip(const std::vector<NamedBytes>& files) { import_file(save("in.zip", zip_bytes(files).bytes)); }
    void choose_in_options(std::initializer_list<const char*> labels) {
        relaunch();
        app->open<TitleScreen>();
        click("Options");
        click("Your progress");
        for (const char* label : labels) click(label);
    }
    static std::uint64_t version(int n) { return fingerprint(corridor_level(n)); }

    const fs::path released = SOURCE_DIR "/tests/formats/3/released";
};

TEST_F(Keeper, ASlowerRunNeverReplacesTheBestWhateverHasBecomeOfTheRecords) {
    const std::int32_t best = win_corridor(1, 1);
    for (const char* progress : {R"({"version": 1, "lev)", R"({"version": 9})"}) {
        save("progress.json", progress);
        relaunch();
        EXPECT_GT(win_corridor(1, 20), best);
        EXPECT_EQ(stored_ticks(Profile(folder), run_file(version(1))), best);
    }
}

TEST_F(Keeper, EachVersionOfALevelKeepsItsRecordAndGhostUnderAnyName) {
    const std::int32_t first = win_corridor(1, 1), edited = win_corridor(2, 9);
    relaunch();
    RunRecorder elsewhere(*app, {});
    elsewhere.file_under(app->catalogue.id_of(save("levels/kept.toml", corridor_text(1))));
    EXPECT_EQ(elsewhere.bests(corridor_level(1)).unaided.ticks, first);
    EXPECT_EQ(elsewhere.bests(corridor_level(2)).unaided.ticks, edited);
    EXPECT_EQ(stored_ticks(app->profile, run_file(version(1))), first);
    EXPECT_EQ(stored_ticks(app->profile, run_file(version(2))), edited);
}

TEST_F(Keeper, AFinishWithNoTimeAndAScenesStepsAreKept) {
    Profile(folder).note("a", {.level = 1, .finished = true, .steps = 1});
    Profile(folder).note("a", {.level = 1, .steps = 4});
    EXPECT_EQ(Profile(folder).record_on(1), (Record{.level = 1, .finished = true, .steps = 5}));
    EXPECT_TRUE(is_won(Profile(folder).record_of("a")));
}

TEST_F(Keeper, AnOpenWindowSeesAnothersBindingsAndWinsAndKeepsItsOwn) {
    Profile other(folder);
    app->profile.settings.bindings[0].keys[0] = 30;
    other.settings.bindings[0].keys[1] = 31;
    other.settings.full_screen = true;
    other.save_settings();
    other.note("a", {1, {60}});
    wait(3, 1);
    EXPECT_THAT(app->profile.settings.bindings[0].keys, ElementsAre(30, 31));
    EXPECT_FALSE(app->profile.settings.full_screen);
    EXPECT_EQ(app->profile.record_on(1).unaided.ticks, 60);
    app->quit();
    EXPECT_THAT(Profile(folder).settings.bindings[0].keys, ElementsAre(30, 31));
}

TEST_F(Keeper, UnknownFieldsOutliveASaveAtEveryDepth) {
    save("settings.json",
         R"({"version": 1, "scarf": 1, "bindings": {"peck": 2, "up": {"keys": [1, 2], "button": 3, "axis": 4}}})");
    save("progress.json",
         R"({"version": 1, "eggs": 5, "levels": [{"level": "a", "fingerprint": "0000000000000001", "duo": 6,
        "unaided": {"ticks": 9, "score": 0, "day": 7, "splits": [{"checkpoint": 1, "ticks": 2, "lives": 8}]},
        "assisted": {"ticks": 0, "score": 0}}]})");
    Profile profile(folder);
    profile.settings.bindings[2].button = 5;
    profile.save_settings();
    profile.note("a", {.level = 1, .unaided = {50}, .flawless = true});
    const nlohmann::json settings = nlohmann::json::parse(contents("settings.json")),
                         progress = nlohmann::json::parse(contents("progress.json"));
    const auto at = [](const nlohmann::json& json, const char* path) {
        return json.value(nlohmann::json::json_pointer(path), 0);
    };
    EXPECT_THAT((std::array{at(settings, "/scarf"), at(settings, "/bindings/peck"), at(settings, "/bindings/up/axis"),
                            at(settings, "/bindings/up/button"), at(progress, "/eggs"), at(progress, "/levels/0/duo"),
                            at(progress, "/levels/0/unaided/day"), at(progress, "/levels/0/unaided/splits/0/lives")}),
                ElementsAre(1, 2, 4, 5, 5, 6, 7, 8));
}

TEST_F(Keeper, AFailedSaveIsTriedAgainInPlayAndAtExit) {
    for (const int level : {1, 2}) {
        fs::remove_all(folder / "best");
        save("best", "in the way");
        const std::int32_t ticks = win_corridor(level, 1);
        EXPECT_THAT(app->messages(), Contains(HasSubstr("could not be saved")));
        fs::remove(folder / "best");
        level == 1 ? wait(3, 1) : app->quit();
        EXPECT_EQ(stored_ticks(Profile(folder), run_file(version(level))), ticks);
    }
}

TEST_F(Keeper, ASecondFailedRecordingGoesBesideTheFirst) {
    for (const int level : {1, 2}) {
        play(corridor_text(level), folder / "no folder/a.replay");
        hold(scan::right);
        wait(5);
        app->quit();
        relaunch();
    }
    EXPECT_EQ(load_replay(folder / "unsaved.replay").replay.value().level.seed, 1);
    EXPECT_EQ(load_replay(folder / "unsaved-2.replay").replay.value().level.seed, 2);
}

TEST_F(Keeper, ADamagedOrNewerFileIsNotSaidToBeImported) {
    import_file(save("in/progress.json", "{\"vers"));
    import_zip({{"progress.json", R"({"version": 9})"}, {"levels/a.toml", "a"}});
    EXPECT_THAT(app->messages(), ElementsAre("Nothing was imported. progress.json is damaged.",
                                             HasSubstr("Not everything was imported. progress.json is from a newer")));
    EXPECT_FALSE(fs::exists(folder / "progress.json"));
}

TEST_F(Keeper, AnImportedDraftKeepsItsOwnLevel) {
    save("levels/my-level.toml", "mine");
    for (int times = 0; times < 2; ++times) {
        import_zip({{"pack-drafts/draft.toml", "name = 'Theirs'\nlevels = ['my-level.toml']"},
                    {"levels/my-level.toml", "theirs"},
                    {"progress.json", format_saved(Progress{})}});
    }
    const std::vector<PackDraft> drafts = pack_drafts_in(folder / "pack-drafts");
    ASSERT_EQ(drafts.size(), 1);
    EXPECT_EQ(contents("levels/" + drafts[0].levels.at(0)), "theirs");
}

TEST_F(Keeper, TheBetterRushRunIsShownAfterAnImportOfOnlyTheRush) {
    const std::string name = "best/1-hedge-maze-b5bf3e8a.replay", theirs = read_file(released / "profile" / name).bytes;
    Level arena = parse_replay(theirs).replay.value().level;
    arena.seed = 5;
    Timeline idle(std::make_shared<const Level>(arena));
    idle.advance(key::none);
    save(name, format_replay(idle.replay()));
    import_zip({{name, theirs}, {"rush.json", read_file(released / "profile/rush.json").bytes}});
    EXPECT_THAT(app->messages(), ElementsAre("Imported."));
    const std::string file = rush_run_file(app->profile.rush_bests().at(0).arena.fingerprint);
    app->profile.offer_best_run(file, idle.replay());
    EXPECT_EQ(app->profile.best_run(file).value().level.seed, 20270102);

    const ScratchFolder empty;
    Store other(empty.path());
    EXPECT_EQ(import_files(other, list_export(save("out.zip", exported(app->profile.store()).bytes))).taken, 4);
    EXPECT_EQ(Profile(empty.path()).rush_bests(), app->profile.rush_bests());
}

TEST_F(Keeper, AResetUsesOneNumberAndOptionsBringsItBack) {
    save("rush.json.reset-1", format_saved(RushBests{}));
    const std::int32_t before = win_corridor(1, 1);
    choose_in_options({"Reset progress", "Start afresh"});
    EXPECT_TRUE(fs::exists(folder / "progress.json.reset-2") && fs::exists(folder / "best.reset-2"));
    EXPECT_EQ(app->profile.record_on(version(1)), Record{});
    win_corridor(1, 20);
    const std::int32_t since = win_corridor(2, 1);
    choose_in_options({"Bring back progress", "From before reset 2"});
    EXPECT_THAT(app->messages(), Contains("Brought back."));
    EXPECT_EQ(app->profile.record_on(version(1)).unaided.ticks, before);
    EXPECT_EQ(stored_ticks(app->profile, run_file(version(1))), before);
    EXPECT_EQ(app->profile.record_on(version(2)).unaided.ticks, since);
}

TEST_F(Keeper, WhatIsLeftOfACutFileCanBeBroughtBack) {
    const std::string whole = format_saved(Progress{{"a", {1, {60}}}, {"b", {2, {70}}}});
    save("progress.json", whole.substr(0, whole.size() - 40));
    choose_in_options({"Bring back progress", "Damaged files 1"});
    EXPECT_THAT(app->messages(), Contains(HasSubstr("Only a part")));
    EXPECT_EQ(app->profile.progress(), (Progress{{"a", {1, {60}}}}));
}

TEST_F(Keeper, OptionsExportsWhatWasSetAsideToo) {
    const std::int32_t ticks = win_corridor(1, 1);
    choose_in_options({"Reset progress", "Start afresh", "Your progress"});
    app->host.export_file = [&](const std::string&, std::string_view bytes) { return Written{save("out.zip", bytes)}; };
    click("Export progress");
    const ScratchFolder elsewhere;
    Profile other(elsewhere.path());
    other.note("b", {2, {70}});
    ASSERT_TRUE(other.reset_progress());
    for (int times = 0; times < 2; ++times) import_files(other.store(), list_export(folder / "out.zip"));
    const std::vector<SetAside> batches = list_set_aside(other.store());
    ASSERT_EQ(batches.size(), 2);
    import_files(other.store(), batches[0].files);
    other.reread();
    EXPECT_EQ(other.progress().size(), 1);
    EXPECT_EQ(stored_ticks(other, run_file(version(1))), ticks);
}

/// Every record is there with its run.
void expect_whole(const Profile& profile, std::string_view progress_text) {
    Progress progress;
    ASSERT_EQ(parse_saved(progress_text, progress), Reading::Good);
    ASSERT_FALSE(progress.empty());
    for (const auto& [id, record] : progress) {
        EXPECT_EQ(profile.record_on(record.level), record) << id;
        if (id.ends_with('/') || shown(record).ticks == 0) continue;
        EXPECT_EQ(stored_ticks(profile, run_file(record.level)), shown(record).ticks) << id;
    }
}

TEST_F(Keeper, AReleasedFolderOpensWhole) {
    fs::copy(released / "profile", folder, fs::copy_options::recursive);
    Profile profile(folder);
    EXPECT_TRUE(profile.take_notices().empty());
    expect_whole(profile, contents("progress.json"));
    const RushScore rush = profile.rush_bests().at(0);
    EXPECT_EQ(verify_replay(profile.best_run(rush_run_file(rush.arena.fingerprint)).value()).last.score, rush.score);
    const nlohmann::json settings = nlohmann::json::parse(contents("settings.json")),
                         read = nlohmann::json::parse(format_saved(profile.settings));
    for (const auto& setting : settings.items()) EXPECT_EQ(read.at(setting.key()), setting.value()) << setting.key();
    for (const char* runs : {"best", "replays"}) {
        for (const fs::path& run : list_folder(folder / runs))
            EXPECT_FALSE(verify_replay(load_replay(run).replay.value()).divergence) << run;
    }
}

TEST_F(Keeper, AReleasedExportIsImportedWhole) {
    import_file(released / "exported-progress.zip");
    EXPECT_THAT(app->messages(), ElementsAre("Imported."));
    for (const PackFile& file : list_export(released / "exported-progress.zip")) {
        EXPECT_TRUE(fs::exists(folder / file.name)) << file.name;
        if (file.name == progress_file) expect_whole(app->profile, file.read().bytes);
    }
}

TEST_F(Keeper, ReleasedLinksAndPacksOpen) {
    for (const std::string kind : {"level", "scene", "replay"}) {
        relaunch();
        app->open<TitleScreen>();
        app->handle({.type = Input::Pasted, .text = read_file(released / "links" / (kind + ".link")).bytes});
        EXPECT_FALSE(app->top_is<TitleScreen>()) << kind;
        EXPECT_EQ(app->top_is<ReplayScreen>(), kind == "replay");
    }
    for (const char* name : {"from-a-desktop.zip", "from-a-browser.zip"}) {
        EXPECT_FALSE(is_backup(released / "packs" / name));
        const Pack pack = open_pack(released / "packs" / name);
        ASSERT_TRUE(pack.ok()) << name;
        for (const std::string& level : pack.levels) EXPECT_TRUE(load_from_pack(pack, level).level) << level;
    }
}

/// One of two players' folders, and what has been done in it.
struct Device {
    ScratchFolder folder;
    Profile profile{folder.path()};
    fs::path away = folder.path().string() + "-away";

    bool is_failing() const { return fs::exists(away); }
    /// Nothing can be read or written while a file stands where the folder was.
    void fail() const {
        if (is_failing()) return;
        fs::rename(folder.path(), away);
        std::ofstream(folder.path()) << "in the way";
    }
    void mend() {
        if (!is_failing()) return;
        fs::remove(folder.path());
        fs::rename(away, folder.path());
        profile.keep_up(60);
    }
    void take_from(Device& other) {
        mend();
        other.mend();
        const ScratchFolder post;
        import_files(profile.store(), list_export(post.save("a.zip", exported(other.profile.store()).bytes)));
        profile.reread();
    }
};

/// A rush that sweeps a corridor for that many ticks.
Replay rush_of(Level arena, std::int64_t seed, int ticks) {
    arena.seed = seed;
    Timeline run(std::make_shared<const Level>(std::move(arena)));
    for (int n = 0; n < ticks; ++n) run.advance(n / 40 % 2 == 0 ? key::right : key::left);
    return run.replay();
}

TEST(TwoStores, LoseNothingWhateverHappensAndMergeAlikeInEitherOrder) {
    constexpr std::size_t versions = 3;
    const std::array levels{corridor_level(1), corridor_level(2), corridor_level(3)};
    const Level arena = parse_level("goal = 'endless'\nmap = '@o....'", "rush.toml").level.value();
    const ArenaId rush_arena{"endless/rush.toml", arena_fingerprint(arena)};
    for (unsigned seed = 1; seed <= 8; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        std::array<Device, 2> devices;
        std::map<std::uint64_t, std::int32_t> best;
        Bindings bindings = default_bindings;
        std::size_t rebound = 0;
        std::vector<std::int64_t> rush_scores;
        for (int turn = 0; turn < 40; ++turn) {
            const std::size_t who = random() % 2;
            Device& device = devices[who];
            Profile& profile = device.profile;
            const auto what = random() % 15;
            if (what < 5) {  // A win on some version of a level, which is edited to and fro under one name.
                const Level& level = levels[random() % versions];
                const Replay run = corridor_run(level, static_cast<int>(random() % 30));
                const std::int32_t ticks = clock_ticks_of(run.keys);
                profile.note("my levels/a.toml", {fingerprint(level), {ticks}});
                profile.offer_best_run(run_file(fingerprint(level)), run);
                std::int32_t& quickest = best.try_emplace(fingerprint(level), ticks).first->second;
                quickest = std::min(quickest, ticks);
            } else if (what == 5 && rebound < 2 * bindings.size()) {
                const int key = 100 + turn;
                profile.settings.bindings[rebound / 2].keys[rebound % 2] = bindings[rebound / 2].keys[rebound % 2] =
                    key;
                ++rebound;
                profile.save_settings();
            } else if (what == 6) {
                profile.reset_progress();
            } else if (what == 7) {
                device.take_from(devices[1 - who]);
            } else if (what == 8 && !device.is_failing()) {  // A cut at the end loses no entry, but spoils the file.
                const char* name = std::array{progress_file, settings_file, rush_file}[random() % 3];
                const std::string text = read_file(device.folder.path() / name).bytes;
                if (text.ends_with("}\n")) device.folder.save(name, text.substr(0, text.size() - 2));
                profile = Profile(device.folder.path());
            } else if (what == 9) {
                device.fail();
            } else if (what >= 12) {
                Replay run = rush_of(arena, turn, 40 + static_cast<int>(random() % 200));
                rush_scores.push_back(run.score.value());
                profile.note_rush({.arena = rush_arena, .score = *run.score, .date = "2026-03-09", .seed = turn});
                if (random() % 2 == 0) run.score.reset();  // As before version 4.
                profile.offer_best_run(rush_run_file(rush_arena.fingerprint), run);
            } else {
                device.mend();
            }
        }
        for (Device& device : devices) {
            device.mend();
            for (const SetAside& batch : list_set_aside(device.profile.store()))
                import_files(device.profile.store(), batch.files);
        }
        for (const char* name : {progress_file, settings_file, rush_file}) {
            const auto a = devices[0].profile.store().read(name), b = devices[1].profile.store().read(name);
            if (!a || !b) continue;
            EXPECT_EQ(merged_file(name, "", *a, *b).value(), merged_file(name, "", *b, *a).value());
        }
        devices[0].take_from(devices[1]);
        devices[1].take_from(devices[0]);
        std::ranges::sort(rush_scores, std::greater{});
        rush_scores.resize(std::min<std::size_t>(rush_scores.size(), rush_table_rows));
        ASSERT_FALSE(rush_scores.empty());
        for (const Device& device : devices) {
            const Profile restarted(device.folder.path());
            std::vector<std::int64_t> table;
            for (const RushScore& run : table_of(restarted.rush_bests(), rush_arena)) table.push_back(run.score);
            EXPECT_EQ(table, rush_scores);
            EXPECT_EQ(verify_replay(restarted.best_run(rush_run_file(rush_arena.fingerprint)).value()).last.score,
                      rush_scores.front());
            EXPECT_EQ(restarted.settings.bindings, bindings);
            for (const auto& [level, ticks] : best) {
                EXPECT_EQ(restarted.record_on(level).unaided.ticks, ticks);
                EXPECT_EQ(stored_ticks(restarted, run_file(level)), ticks);
            }
        }
    }
}

}  // namespace
}  // namespace coop
