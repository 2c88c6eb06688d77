// What coins buy, and what a released player's records count for.
#include "app/campaign/farm.hpp"

#include <fmt/format.h>

#include <bit>
#include <numeric>
#include <set>
#include <sstream>

#include "app/campaign/farm_screen.hpp"
#include "app/campaign/world_map.hpp"
#include "app/player.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/replay_screen.hpp"
#include "saves/key_script.hpp"
#include "saves/store/transfer.hpp"

namespace coop {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::int64_t price_of(Hat hat) { return std::ranges::find(all_purchases(), hat, &Purchase::hat)->price; }

std::vector<Sprite> sprites_on(const Canvas& canvas) {
    std::vector<Sprite> sprites;
    for (const Command& command : canvas.commands) {
        if (const auto* sprite = std::get_if<Sprite>(&command)) sprites.push_back(*sprite);
    }
    return sprites;
}

class Farming : public AppTest {
protected:
    /// Holding right wins the first level with a haul of 7.
    Farming() {
        save("data/levels/1-a/01-a.toml", "name = 'Gate'\nlegend = { X = { type = 'coin', value = 7 } }\nmap = '@cX'");
        for (const std::string id : {"1-a/02", "1-a/03", "1-a/04", "2-b/01", "2-b/02", "3-c/01", "4-d/01"})
            save("data/levels/" + id + ".toml", "map = '@.o'\nseed = " + id.substr(0, 1) + id.substr(4));
        relaunch(folder / "data");
    }
    Stop stop(std::size_t world, std::size_t index) const { return app->campaign().at(world).stops.at(index); }
    void bring_home(const Stop& at, std::int64_t haul) const {
        app->profile.note(at.id, {.level = at.fingerprint, .unaided = {100}, .haul = haul});
    }
    Farm farm() const { return farm_of(app->campaign()); }
    std::ptrdiff_t shown_count(const std::string& stem) const {
        Canvas canvas;
        app->draw(canvas);
        return std::ranges::count(sprites_on(canvas), stem, [](const Sprite& each) { return each.art.file_stem(); });
    }
};

TEST_F(Farming, EachLevelCountsItsBestHaulOnce) {
    for (int n = 0; n < 2; ++n) {
        open_level(*app, stop(0, 0).path);
        hold(scan::right);
        wait(200);
        release(scan::right);
        EXPECT_EQ(farm().coins, 7);
        EXPECT_EQ(farm().chicks, 1);
    }
    for (const std::int64_t haul : {40, 25}) bring_home(stop(0, 1), haul);
    app->profile.note("my levels/rich.toml", {.level = 1, .haul = 5000});
    EXPECT_EQ(farm().coins, 47);
    bring_home(stop(0, 1), INT64_MAX);
    EXPECT_EQ(next_purchase(farm().coins), nullptr);
}

TEST_F(Farming, AWinIsSaidToBuyOnlyWhatItsGainPaidFor) {
    const std::span<const Purchase> all = all_purchases();
    bring_home(stop(0, 0), all[0].price);
    bring_home(stop(0, 1), all[2].price - all[0].price);
    EXPECT_EQ(farm_news(app->campaign(), stop(0, 1), {}),
              "New on your farm: " + purchase_name(all[1]) + ", " + purchase_name(all[2]));
    EXPECT_EQ(farm_news(app->campaign(), stop(0, 1), {.haul = all[1].price - all[0].price}),
              "New on your farm: " + purchase_name(all[2]));
    EXPECT_EQ(farm_news(app->campaign(), stop(0, 1), stop(0, 1).record), "");
}

TEST_F(Farming, TheResultsSayWhatWasBought) {
    bring_home(stop(0, 1), all_purchases()[0].price - 1);
    open_level(*app, stop(0, 0).path);
    hold(scan::right);
    wait(400);
    EXPECT_THAT(words(), HasSubstr("New on your farm: Henhouse"));
}

TEST_F(Farming, TheMapShowsTheTotalAndWhatComesNext) {
    bring_home(stop(0, 0), all_purchases()[0].price);
    app->open<WorldMap>();
    wait(1);
    EXPECT_THAT(words(), HasSubstr(fmt::format("Coins: {}. Next: {}, at {}.", all_purchases()[0].price,
                                               purchase_name(all_purchases()[1]), all_purchases()[1].price)));
}

TEST(Farm, EveryPartAddsToThePictureWithSpritesThatExist) {
    for (const float width : {340.F, 1200.F}) {
        std::ptrdiff_t before = 0;
        for (const Purchase& purchase : all_purchases()) {
            Canvas canvas;
            draw_element(canvas, farm_view({purchase.price}), {0, 10, width, 0});
            if (purchase.hat != Hat::None) draw_in_hat(canvas, {{"chicken-idle"}, {0, 0, 36, 36}}, purchase.hat);
            const std::vector<Sprite> sprites = sprites_on(canvas);
            for (const Sprite& sprite : sprites) {
                EXPECT_TRUE(std::filesystem::exists(SOURCE_DIR "/assets/sprites/" + sprite.art.file_stem() + ".svg"));
                EXPECT_TRUE(sprite.to.x >= 0 && sprite.to.right() <= width) << sprite.art.file_stem();
            }
            if (purchase.hat != Hat::None) continue;
            const auto solid = std::ranges::count(sprites, 255, [](const Sprite& each) { return each.tint.a; });
            EXPECT_GT(solid, std::exchange(before, solid)) << purchase_name(purchase);
        }
    }
}

TEST_F(Farming, OnlyAHatThatIsBoughtCanBeChosenAndItIsKeptUntilAReset) {
    bring_home(stop(0, 0), price_of(Hat::Cap) - 1);
    app->open<WorldMap>();
    for (const char* label : {"Hats", "Straw hat", "Baseball cap"}) click(label);
    EXPECT_THAT(app->messages(), testing::Contains("Bring home 1 more coin for this hat."));
    EXPECT_EQ(Profile(folder).settings.hat, "straw");
    click("Back");
    wait(1);
    EXPECT_EQ(shown_count("hat-straw"), 2);  // On its button and on the chicken.
    ASSERT_TRUE(app->profile.reset_progress());
    EXPECT_EQ(Profile(folder).settings.hat, "");
}

TEST_F(Farming, AHatIsWornInEveryModeAndChangesNoReplay) {
    for (const std::string mode : {"walk", "platform", "fly"}) {
        std::set<std::string> replays;
        for (const std::string hat : {"", "wizard", "one from a later release"}) {
            app->profile.settings.hat = hat;
            play("mode = '" + mode + "'\ngoal = 'none'\nmap = '''\n..........\n@..^......\n##########'''");
            hold(scan::right);
            for (int tick = 0; tick < 60; ++tick) {
                tick % 40 == 0 ? hold(scan::up) : release(scan::up);
                wait(1);
                ASSERT_EQ(shown_count("hat-wizard"), hat == "wizard" ? 1 : 0) << mode << " at tick " << tick;
            }
            release(scan::right);
            replays.insert(format_replay(playing->timeline().replay()));
        }
        EXPECT_EQ(replays.size(), 1U) << mode;
    }
}

TEST(Hats, AHatTurnsAndIsMirroredWithTheHead) {
    const auto hat_on = [](float angle, bool flip) {
        Canvas canvas;
        draw_in_hat(canvas, {{"chicken-fly", 1}, around({100, 100}, 48, 48), {}, angle, flip}, Hat::Top);
        return sprites_on(canvas).at(1).to.centre() - Point{100, 100};
    };
    const Point ahead = hat_on(0, false);
    EXPECT_TRUE(ahead.x > 5 && ahead.y < -10);
    EXPECT_NEAR(hat_on(0, true).x, -ahead.x, 0.01);
    EXPECT_NEAR(hat_on(90, false).x, -ahead.y, 0.01);
    EXPECT_NEAR(hat_on(90, false).y, ahead.x, 0.01);
}

TEST_F(Farming, ThreeLevelsOfTheFirstWorldOpenEveryWorldButTheLast) {
    for (const std::size_t n : {0U, 1U}) bring_home(stop(0, n), 1);
    EXPECT_FALSE(stop(1, 0).open || stop(2, 0).open);
    app->open<WorldMap>();
    click("Next world");
    EXPECT_THAT(words(), HasSubstr("Finish 1 more level in A to open this world."));
    bring_home(stop(0, 2), 1);
    EXPECT_TRUE(stop(1, 0).open && stop(2, 0).open);
    EXPECT_TRUE(has_opened_worlds(app->campaign(), stop(0, 2), {}));
    EXPECT_FALSE(has_opened_worlds(app->campaign(), stop(0, 2), stop(0, 2).record));
    EXPECT_FALSE(stop(1, 1).open || stop(3, 0).open);
    EXPECT_EQ(stop_to_continue_at(app->campaign())->id, "1-a/04.toml");
}

TEST_F(Farming, AJackpotsCardShowsItsScoresOnceItIsWon) {
    save("data/levels/1-a/01-a.toml", "goal = 'jackpot'\ntime_limit = 1\nmedals = [10, 20, 30]\nmap = '@.o'");
    const auto open_map = [&] {
        relaunch(folder / "data");
        app->map_focus = stop(0, 0).id;
        app->open<WorldMap>();
        wait(1);
    };
    open_map();
    EXPECT_THAT(words(), AllOf(HasSubstr("A jackpot"), testing::Not(HasSubstr("score"))));
    app->profile.note(stop(0, 0).id, {.level = stop(0, 0).fingerprint, .unaided = {.score = 35}, .haul = 35});
    open_map();
    EXPECT_THAT(words(), AllOf(HasSubstr("Best score: 35"), HasSubstr("Bronze score: 10"),
                               HasSubstr("Silver score: 20"), HasSubstr("Gold score: 30")));
    EXPECT_EQ(shown_count("medal-ghost"), 0);
    app->profile.note(stop(0, 0).id, {.level = stop(0, 0).fingerprint, .beat_ghost = true});
    open_map();
    EXPECT_EQ(shown_count("medal-ghost"), 2);  // Under the stop and on its card.
}

TEST_F(Farming, AReplacedLevelKeepsItsChicksTheHardLevelsThatTheyOpenedAndItsSkip) {
    save("data/levels/1-a/01-a.toml", "# formerly: 1-a/01-first.toml\n# formerly: 1-a/01-second.toml\nmap = '@cco'");
    save("data/levels/1-a/x1.toml", "map = '@..o'");
    relaunch(folder / "data");
    app->profile.note("1-a/01-second.toml", {.level = 1, .unaided = {100}, .chicks = 2});
    app->profile.note("1-a/02.toml", {.level = 2, .skipped = true});
    EXPECT_TRUE(stop(0, 1).is_skipped() && stop(0, 2).open && stop(0, 4).open);
    EXPECT_EQ(farm().chicks, 1);
    EXPECT_EQ(farm().coins, 30);  // It has no stored run.
    app->profile.note(stop(0, 0).id, {.level = stop(0, 0).fingerprint, .chicks = 1, .haul = 1});
    EXPECT_EQ(farm().chicks, 2);
    EXPECT_EQ(farm().coins, 30);
}

class ShippedFarm : public AppTest {
protected:
    /// The score of the keys that are stored for that stop under `under`.
    static std::int64_t stored_haul(const Stop& stop, const std::filesystem::path& under) {
        const std::filesystem::path file = (SOURCE_DIR / under / stop.id).replace_extension(".keys");
        const Level level = load_level(stop.path).level.value();
        return verify_replay({level, start(level), parse_key_script(read_file(file).bytes, file.string()).runs})
            .last.score;
    }

    /// Checks every record of the campaign in the player's folder against the map, and returns how many there are.
    int expect_records_carried_over() {
        const Campaign campaign = app->campaign();
        int count = 0;
        for (const auto& [id, record] : Progress(app->profile.progress())) {
            if (!is_campaign_id(id)) continue;
            SCOPED_TRACE(id);
            ++count;
            std::vector<Stop> heirs;
            for (const World& world : campaign) {
                for (const Stop& stop : world.stops) {
                    if (std::ranges::count(stop.ids, id) > 0) heirs.push_back(stop);
                }
            }
            EXPECT_EQ(heirs.size(), 1U) << "exactly one level needs the line: # formerly: " << id;
            for (const Stop& heir : heirs) expect_carried_over(record, heir, stop_after(campaign, heir.id));
        }
        return count;
    }

    void expect_carried_over(const Record& record, const Stop& heir, const Stop* next) {
        EXPECT_TRUE(heir.open && (next == nullptr || next->open));
        EXPECT_EQ(heir.finished, is_won(record));
        EXPECT_EQ(heir.chicks_home_with(heir.record), std::popcount(record.chicks));
        if (!is_won(record)) return;
        const Verified run = verify_replay(app->profile.best_run(run_file(record.level)).value());
        EXPECT_FALSE(run.divergence);
        EXPECT_EQ(heir.haul_with(heir.record), run.last.score);
        app->map_focus = heir.id;
        app->open<WorldMap>();
        click(watch_label(Device::Keyboard));
        EXPECT_TRUE(app->top_is<ReplayScreen>());
    }

    const std::filesystem::path released = SOURCE_DIR "/tests/formats/3/released";
};

TEST_F(ShippedFarm, AReleasedFolderKeepsItsWinsChicksAndRuns) {
    std::filesystem::copy(released / "profile", folder, std::filesystem::copy_options::recursive);
    relaunch();
    EXPECT_EQ(expect_records_carried_over(), 2);
}

TEST_F(ShippedFarm, AReleasedExportKeepsItsWinsSkipsChicksAndRuns) {
    import_files(app->profile.store(), list_export(released / "exported-progress.zip"));
    app->profile.reread();
    EXPECT_EQ(expect_records_carried_over(), 37);
    EXPECT_FALSE(bought_with(farm_of(app->campaign()).coins).empty());
}

TEST_F(ShippedFarm, EachWinOfTheFirstReleaseCountsTowardTheFarm) {
    std::istringstream ids(read_file(SOURCE_DIR "/tests/formats/1/campaign.txt").bytes);
    std::uint64_t count = 0;
    for (std::string id; ids >> id;) app->profile.note(id, {++count, {1500}});
    EXPECT_EQ(farm_of(app->campaign()).coins, 24 * 30);
}

TEST_F(ShippedFarm, EveryChickOfTheSecondReleaseStaysHomeAndKeepsItsHardLevelsOpen) {
    std::istringstream lines(read_file(SOURCE_DIR "/tests/formats/3/campaign.txt").bytes);
    Progress all, on_the_paths;
    std::string id;
    for (int chicks = 0; lines >> id >> chicks;) {
        all[id] = {.level = all.size() + 1, .unaided = {1500}, .chicks = (1U << chicks) - 1};
        if (id.find("/x") == std::string::npos) on_the_paths[id] = all[id];
    }
    ASSERT_EQ(all.size(), 48U);
    CampaignReader reader;
    for (const World& world : reader.read(app->catalogue, all, false)) {
        for (const Stop& stop : world.stops)
            EXPECT_TRUE(stop.finished && stop.chicks_home_with(stop.record) == stop.chicks) << stop.id;
    }
    for (const World& world : reader.read(app->catalogue, on_the_paths, false))
        EXPECT_TRUE(std::ranges::all_of(world.stops, &Stop::open)) << world.title;
}

TEST_F(ShippedFarm, TheFirstLevelBuysSomethingAndTheCampaignEverything) {
    std::vector<std::int64_t> hauls;
    for (const World& world : app->campaign()) {
        for (const Stop& stop : world.stops)
            hauls.push_back(stored_haul(stop, stop.jackpot ? "assets/ghosts" : "tests/campaign"));
    }
    // A newcomer takes a small part of what the stored runs do, and nobody should have to match them all.
    EXPECT_LE(all_purchases().front().price, hauls.front() / 10);
    const std::int64_t total = std::accumulate(hauls.begin(), hauls.end(), std::int64_t{0});
    EXPECT_LE(all_purchases().back().price, total * 85 / 100);
    EXPECT_GE(all_purchases().back().price, total / 2);
}

}  // namespace
}  // namespace coop
