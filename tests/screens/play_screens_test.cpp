// Play and the replay viewer in every language: the HUD, hints, signs and notices.
#include "app/campaign/opening.hpp"
#include "app/replays/replay_screen.hpp"
#include "render/level_words.hpp"
#include "screens/reader.hpp"

namespace coop {
namespace {

namespace fs = std::filesystem;

class PlayScreens : public Reader {
protected:
    static std::set<fs::path> level_files() {
        std::set<fs::path> files(fs::recursive_directory_iterator(SOURCE_DIR "/levels"), {});
        std::erase_if(files, [](const fs::path& file) { return !is_named_as_level(file); });
        return files;
    }
    static std::string name_for(const fs::path& level) {
        return (level.parent_path().filename() / level.stem()).string();
    }

    /// There are many levels, so each is read only where space is shortest, and on a desktop.
    const std::vector<Shape> few_shapes{{360, 640, 200}, {390, 844, 100}, {844, 390, 200}, {1280, 720, 100}};

    void open(Loaded loaded) {
        relaunch();
        app->open<PlayScreen>(PlayRequest{.loaded = std::move(loaded)});
        wait(2);
    }

    /// Also fails if anything that took a place lies on anything else that did.
    void read_notices(const std::string& name, const std::vector<Shape>& shapes = shapes_to_read()) {
        for (const Shape& shape : shapes) {
            app->profile.settings.text_size = shape.text_size;
            const Canvas canvas = draw(shape);
            save_picture(canvas, name + "-" + shape.name());
            read_page(canvas, name + " at " + shape.name());
            for (std::size_t n = 0; n < canvas.taken.size(); ++n) {
                for (const Rect other : std::span(canvas.taken).first(n))
                    EXPECT_FALSE(other.overlaps(canvas.taken[n])) << name << " at " << shape.name();
            }
        }
    }
};

TEST_P(PlayScreens, EachLevelsHudAndHint) {
    for (const fs::path& file : level_files()) {
        open(load_level(file));
        read_notices(name_for(file), few_shapes);
    }
}

TEST_P(PlayScreens, FourPlayers) {
    for (const fs::path& file :
         {levels_in(SOURCE_DIR "/levels/endless").front(), fs::path(SOURCE_DIR "/levels/playgrounds/boss.toml")}) {
        Loaded loaded = load_level(file);
        loaded.level->least_players = max_players;
        open(std::move(loaded));
        read_notices(name_for(file) + "-for-four", few_shapes);
    }
}

TEST_P(PlayScreens, EachSign) {
    for (const fs::path& file : level_files()) {
        const Loaded loaded = load_level(file);
        for (const ThingId id : loaded.level->ids(Kind::Sign)) {
            const Thing& sign = loaded.level->things[id];
            if (sign.text == 0) continue;
            Loaded beside = loaded;
            Box& chicken = beside.level->things[first_chicken].box;
            chicken = centred_on(chicken, sign.box);
            prepare(*beside.level);
            open(std::move(beside));
            read_notices(fmt::format("{}-sign-{}", name_for(file), sign.text), few_shapes);
            const std::string said =
                level_words(*loaded.level, loaded.level->texts[static_cast<std::size_t>(sign.text)]);
            EXPECT_THAT(words(), testing::HasSubstr(Canvas{}.wrap(said, 1, 4).front())) << file;
        }
    }
}

TEST_P(PlayScreens, AFullHudWithNotices) {
    play(R"(goal = 'endless'
            time_limit = 90
            physics = { streak = 20 }
            things = [{ type = 'chicken', x = 600, y = 500 }, { type = 'coin', x = 640, y = 500 },
                      { type = 'key', x = 660, y = 500 }, { type = 'magnet', x = 680, y = 500 },
                      { type = 'hawk', x = 0, y = 0, lurks = true }])");
    hold(scan::right);
    wait(50);
    read_notices("full-hud");
    app->handle({Input::FocusLost});
    read_notices("full-hud-paused");
}

TEST_P(PlayScreens, FourPlayersWithTheirKeysAndTheirResults) {
    app->seats.provide_for(4, false);
    play("goal = 'exit'\nlives = 'endless'\nmap = '^@ooE'");
    read_notices("four-ready");
    tap(scan::escape);
    click(tr("Players"));
    read("four-players");
    click(tr("Keys for two"));
    read("keys-for-two");
    for (int menu = 0; menu < 3; ++menu) tap(scan::escape);
    hold(scan::letter('a'));
    hold(scan::right);
    wait(150);
    read("four-results");
}

TEST_P(PlayScreens, TheOpening) {
    app->open<OpeningScreen>();
    for (int shot = 0; shot < 9; ++shot) {
        wait(31);
        read(fmt::format("opening-{}", shot), few_shapes);
    }
}

TEST_P(PlayScreens, AJackpotAndTheCountedResults) {
    play(
        "goal = 'jackpot'\ntime_limit = 2\nmedals = [100, 2000, 30000]\nlegend.o = { type = 'coin', value = 999 }\n"
        "map = '@occoo'");
    hold(scan::right);
    wait(20);
    read_notices("jackpot-hud");
    wait(300);
    read("jackpot-results");
    relaunch();
    play("goal = 'exit'\npar = 1\nlives = 'endless'\nmap = 'c^@ooccoE'");
    hold(scan::left);
    wait(20);
    release(scan::left);
    hold(scan::right);
    wait(300);
    read("counted-results");
}

TEST_P(PlayScreens, AShutCoopAndALevelWithErrors) {
    play("map = '@E....o'");
    app->handle({Input::PadFound});
    read_notices("shut-coop");
    save("level.toml", "map = '@....o'\ngoal = 'coin'\nlivs = 3");
    for (int frame = 0; frame < 600 && playing->problems().empty(); ++frame) wait(1);
    wait(200);
    read_notices("errors");
}

TEST_P(PlayScreens, TheReplayViewer) {
    play("map = '@....o'");
    Replay replay{playing->timeline().level(), state(), {{{}, 120}}};
    for (const int speed : {50, 100}) {
        replay.speed = speed;
        relaunch();
        app->open<ReplayScreen>(replay);
        wait(10);
        read_notices(fmt::format("replay-{}", speed));
    }
    tap(scan::space);
    app->set_touch(true);
    read_notices("replay-by-touch");
    tap(scan::end);
    wait(2);
    tap_button(pad::down);
    read_notices("replay-with-a-gamepad");
    tap(scan::f(1));
    read("replay-with-the-lab");
}

INSTANTIATE_TEST_SUITE_P(In, PlayScreens, testing::ValuesIn(languages_in(LANGUAGES)),
                         [](const auto& language) { return language.param; });

}  // namespace
}  // namespace coop
