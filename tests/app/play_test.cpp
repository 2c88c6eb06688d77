#include "app/play/level_menu.hpp"
#include "app/player.hpp"
#include "app/replays/replay_screen.hpp"

namespace coop {
namespace {

using testing::HasSubstr;
using testing::Not;
using Loop = AppTest;
using Reload = AppTest;
using Recording = AppTest;

constexpr std::string_view field = "goal = 'none'\nthings = [{ type = 'chicken', x = 100, y = 100 }]\n";
constexpr std::string_view corridor = "map = '@....o'\n";

TEST_F(Loop, MakesSixtyTicksASecondAtAnyFrameRate) {
    for (const int rate : {30, 60, 144, 1000}) {
        play(field);
        wait(rate, 1.0 / rate);
        EXPECT_EQ(state().tick, 60) << rate;
    }
}

TEST_F(Loop, AStallAddsOnlyAFewTicks) {
    play(field);
    wait(1, 10);
    wait(1);
    EXPECT_EQ(state().tick, Clock::most_ticks_a_frame + 1);
}

TEST_F(Loop, ATapShorterThanATickCountsOnce) {
    play(field);
    tap(scan::letter('d'));
    wait(10);
    EXPECT_EQ(chicken().x, px(104));
}

TEST_F(Loop, TwoKeysForOneActionAreOneHold) {
    play(field);
    hold(scan::right);
    tap(scan::letter('d'));
    wait(10);
    EXPECT_EQ(chicken().x, px(140));
}

TEST_F(Loop, APressAgainWithinOneTickIsANewPress) {
    play("mode = 'fly'\n" + std::string(field));
    hold(scan::space);
    wait(2);
    release(scan::space);
    hold(scan::space);
    wait(3);
    EXPECT_EQ(state().eggs.size(), 2U);
}

TEST_F(Loop, LosingTheFocusOrTheGamepadReleasesKeysAndPauses) {
    for (const Input::Type loss : {Input::FocusLost, Input::PadLost}) {
        play(field);
        hold(scan::right);
        app->handle({Input::PadDown, pad::stick_down});
        wait(5);
        app->handle({loss});
        wait(30);
        EXPECT_EQ(state().tick, 5);
        EXPECT_FALSE(app->is_animated());
        if (loss == Input::PadLost) release(scan::right);
        tap(scan::space);
        wait(5);
        EXPECT_EQ(state().tick, 10);
        EXPECT_EQ(chicken(), (Vec{px(120), px(120)}));
    }
}

TEST_F(Loop, PauseStopsTimeAndDrawing) {
    play(field);
    wait(3);
    tap(scan::letter('p'));
    wait(3);
    EXPECT_TRUE(app->top_is<PauseScreen>());
    EXPECT_FALSE(app->update(1));
    tap(scan::escape);
    wait(3);
    EXPECT_EQ(state().tick, 6);
    tap(scan::letter('r'));
    EXPECT_EQ(state().tick, 0);
}

TEST_F(Loop, DrawingChangesNoState) {
    play(corridor);
    tap(scan::f(1));
    wait(3);
    const State before = state();
    EXPECT_THAT(words(), HasSubstr("all pairs"));
    EXPECT_EQ(state(), before);
}

TEST_F(Loop, ALostGameLeadsOnWithOneKey) {
    play("lives = 1\nmap = '@.^.o'\n");
    hold(scan::right);
    wait(90);
    EXPECT_THAT(words(), HasSubstr("Try again"));
    tap(scan::enter);
    EXPECT_TRUE(app->top_is<PlayScreen>());
    EXPECT_EQ(state().status, Status::Playing);
}

TEST_F(Reload, ComesWithinAQuarterOfASecondAndKeepsTheChickenInPlace) {
    play("map = '@......o'\n");
    hold(scan::right);
    wait(10);
    release(scan::right);
    const Vec place = chicken();
    save("level.toml", "map = '@.....oo'\n");
    wait(15);
    EXPECT_EQ(state().coins_left, 2U);
    EXPECT_EQ(chicken(), place);
}

TEST_F(Reload, ACommentChangesNothingAndTheWinStillCounts) {
    play("map = '@/..G....o'\n");
    hold(scan::right);
    wait(20);
    save("level.toml", "# Nearly done.\nhint = 'Keep going'\nmap = '@/..G....o'\n");
    wait(15);
    EXPECT_EQ(playing->timeline().level().hint, "Keep going");
    EXPECT_EQ(state().tick, 35);
    EXPECT_EQ(state().colours_on, 1U);
    wait(90);
    EXPECT_EQ(state().status, Status::Won);
    EXPECT_FALSE(playing->untimed());
    EXPECT_FALSE(app->profile.progress().empty());
}

TEST_F(Reload, ANewZoomShowsAtOnce) {
    const auto drawn_width = [&] {
        Canvas canvas{.area = app->display.area};
        app->draw(canvas);
        for (const Command& command : canvas.commands) {
            const auto* sprite = std::get_if<Sprite>(&command);
            if (sprite != nullptr && sprite->art.name.starts_with("chicken")) return sprite->to.w;
        }
        return 0.F;
    };
    play(field);
    const float before = drawn_width();
    save("level.toml", "zoom = 2\n" + std::string(field));
    wait(15);
    EXPECT_NEAR(drawn_width() / before, 2, 0.2);
}

TEST_F(Reload, SendsTheChickenToTheStartIfAWallIsNowWhereItWas) {
    play("map = '@......o'\n");
    const Vec start_place = chicken();
    hold(scan::right);
    wait(16);
    release(scan::right);
    save("level.toml", "map = '@.#....o'\n");
    wait(15);
    EXPECT_EQ(chicken(), start_place);
}

TEST_F(Reload, ABrokenEmptyOrMissingFileKeepsTheOldLevelUntilMended) {
    play(corridor);
    save("level.toml", "map = '@..%.o'\n");
    wait(15);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("level.toml:1:11"), HasSubstr("@\n.\n.\n%\n.\no\n")));
    save("level.toml", "");
    wait(15);
    std::filesystem::remove(folder / "level.toml");
    wait(15);
    EXPECT_EQ(state().tick, 45);
    save("level.toml", "map = '@..ooo'\n");
    wait(15);
    EXPECT_EQ(state().coins_left, 3U);
    EXPECT_THAT(words(), Not(HasSubstr("level.toml:")));
}

TEST_F(Reload, FollowsTheTilesetsOfATiledMap) {
    const auto save_map = [&](const std::string& tileset) {
        return save("a.tmx", "<map width='3' height='1' tilewidth='32' tileheight='32'><tileset source='" + tileset +
                                 "'/><layer name='coins'><data encoding='csv'>0,1,2</data></layer>"
                                 "<objectgroup name='chicken'><object/></objectgroup></map>");
    };
    save("first.tsx", "<tileset/>");
    ASSERT_TRUE(open_level(*app, save_map("first.tsx")));
    app->update(0);
    playing = dynamic_cast<PlayScreen*>(app->top());
    EXPECT_EQ(state().coins_left, 2U);
    save("first.tsx", "<tileset><tile id='0' type='wall'/></tileset>");
    wait(15);
    EXPECT_EQ(state().coins_left, 1U);
    save_map("second.tsx");
    wait(15);
    EXPECT_THAT(words(), HasSubstr("second.tsx"));
    save("second.tsx", "<tileset/>");
    wait(15);
    EXPECT_EQ(state().coins_left, 2U);
}

TEST_F(Reload, WorksUnderThePauseMenu) {
    play(corridor);
    tap(scan::escape);
    save("level.toml", "map = '@..ooo'\n");
    wait(15);
    EXPECT_EQ(state().coins_left, 3U);
}

TEST_F(Reload, ADraftRunsWithItsErrorsShownAndSetsNoRecord) {
    play("map = '@.o.T'\n");
    EXPECT_THAT(words(), HasSubstr("draft"));
    hold(scan::right);
    wait(30);
    EXPECT_EQ(state().status, Status::Won);
    EXPECT_TRUE(app->profile.progress().empty());
}

TEST_F(Recording, HoldsTheLastTimelineWithItsStartAndAssists) {
    app->profile.settings.endless_lives = true;
    app->profile.settings.speed = 50;
    play("map = '@.......^o'\n", folder / "run.replay");
    hold(scan::right);
    wait(20);
    save("level.toml", "map = '@....^...o'\n");
    wait(200);
    const State last = state();
    app->quit();

    const std::optional<Replay> replay = load_replay(folder / "run.replay").replay;
    ASSERT_TRUE(replay);
    EXPECT_GT(replay->first.bodies[first_chicken].corner.x, px(32));
    EXPECT_EQ(replay->speed, 50);
    const Verified verified = verify_replay(*replay);
    EXPECT_FALSE(verified.divergence);
    EXPECT_EQ(verified.last, last);
    EXPECT_EQ(last.lives, 3);
}

TEST_F(Recording, ThatCannotBeWrittenIsKeptElsewhereAndFailsTheRun) {
    play(corridor, folder / "missing/run.replay");
    wait(5);
    app->quit();
    EXPECT_TRUE(app->failed);
    EXPECT_TRUE(load_replay(folder / "unsaved.replay").replay);
}

TEST_F(Recording, CanBePausedSpedUpAndSought) {
    play(field, folder / "run.replay");
    hold(scan::down);
    wait(900);
    const State last = state();
    app->quit();
    app->open<ReplayScreen>(load_replay(folder / "run.replay").replay.value());
    wait(10);
    const Timeline& run = dynamic_cast<ReplayScreen&>(*app->top()).timeline();
    tap(scan::up);
    wait(10);
    EXPECT_EQ(run.now().tick, 30);
    tap(scan::space);
    wait(10);
    tap(scan::right);
    tap(scan::comma);
    EXPECT_EQ(run.now().tick, 329);
    Canvas canvas;
    app->draw(canvas);
    click(std::ranges::find(canvas.targets, "Timeline", &Target::name)->rect.centre());
    EXPECT_EQ(run.now().tick, 450);
    tap(scan::end);
    EXPECT_EQ(run.now(), last);
}

TEST(Timeline, FindsAnyPastTickAgainWithBoundedKeyframes) {
    Timeline run(std::make_shared<const Level>(
        parse_level("goal = 'none'\nmap = '''\n@.....\n######\n*..*..\n......\n'''", "x").level.value()));
    std::vector<std::uint64_t> hashes{hash(run.now())};
    for (int n = 0; n < 20'000; ++n) {
        run.advance(n / 17 % 2 == 0 ? key::left : key::right);
        hashes.push_back(hash(run.now()));
    }
    EXPECT_LE(run.keyframes(), 240U);
    for (const int tick : {19'999, 16'400, 3, 0, 12'345, 20'000}) {
        run.seek(tick);
        EXPECT_EQ(hash(run.now()), hashes[static_cast<std::size_t>(tick)]) << tick;
    }
}

TEST(Sounds, TheCoinsDingClimbsWithAStreakAndFallsBackAfterAGap) {
    const Level level = parse_level("map = '@o'", "x").level.value();
    const std::array events{Event{Happened::Collected, level.first(Kind::Coin)}};
    EventSounds event_sounds;
    std::vector<int> steps;
    for (const int tick : {10, 20, 30, 300}) {
        std::vector<Sound> sounds;
        event_sounds.add(level, tick, events, sounds);
        steps.push_back(sounds.at(0).step);
    }
    EXPECT_THAT(steps, testing::ElementsAre(0, 1, 2, 0));
}

}  // namespace
}  // namespace coop
