#include "cli/program.hpp"
#include "levels/schema.hpp"

namespace coop {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Program, ExplainsItself) {
    EXPECT_THAT(call("--help").out, AllOf(HasSubstr("simulate"), HasSubstr("Exit status")));
    EXPECT_THAT(call("help simulate").out, HasSubstr("--keys"));
    EXPECT_THAT(call("--version").out, testing::MatchesRegex("coincoop [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_TRUE(call("schema").out == level_schema());
}

TEST_F(Program, AWrongCallExitsWithTwo) {
    const std::vector<std::pair<const char*, const char*>> calls{
        {"chek win.toml", "did you mean 'check'?"},
        {"check", "required"},
        {"simulate win.toml", "--keys"},
        {"simulate win.toml --key 'up*1'", "did you mean '--keys'?"},
        {"simulate win.toml --keys 'up*1' 'up*2'", "quotes"},
        {"simulate win.toml --keys 'sideways*1'", "--keys:1:1"},
        {"simulate win.toml --keys 'up*1' --every 0", "--every"},
        {"simulate win.toml --keys 'up*1' --broadphase tree", "naive"},
        {"shot win.toml -o a.png --size 100", "WxH"},
    };
    for (const auto& [arguments, words] : calls) {
        const Outcome outcome = call(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(words));
        EXPECT_EQ(outcome.out, "");
    }
}

TEST_F(Program, AFaultyFileExitsWithOne) {
    folder.save("draft.toml", "map = '@oT'");
    for (const char* arguments :
         {"absent.toml", "check absent.toml", "check draft.toml", "simulate draft.toml --keys 'up*1'",
          "simulate win.toml --keys @absent", "simulate win.toml --keys 'up*1' >/dev/full"}) {
        const Outcome outcome = call(arguments);
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr("error: ")) << arguments;
    }
}

TEST_F(Program, CheckGoesThroughAFolderPastABadLevel) {
    EXPECT_EQ(call("check .").status, 0);
    folder.save("bad.toml", "map = '@o%'");
    const Outcome outcome = call("check .");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "./field.toml: ok\n./win.toml: ok\n");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("./bad.toml:1:10: error"), Not(HasSubstr("\x1b"))));
    EXPECT_EQ(shell("mkdir empty && \"$coincoop\" check empty").status, 1);
}

TEST_F(Program, CheckGoesThroughSubfoldersOnceEachAndInNaturalOrder) {
    ASSERT_EQ(shell("mkdir -p set/5-cave/deep set/.git set/empty.toml common && "
                    "for name in 10-b 4-a 5-cave/deep/c .git/d ../common/e; do cp win.toml set/$name.toml; done && "
                    "ln -s .. set/5-cave/loop && ln -s .. set/up && ln -s ../common set/x && ln -s x set/y")
                  .status,
              0);
    const Outcome outcome = call("check set");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "set/4-a.toml: ok\nset/5-cave/deep/c.toml: ok\nset/10-b.toml: ok\nset/x/e.toml: ok\n");
    folder.save("set/5-cave/deep/bad.toml", "map = '..o'");
    EXPECT_EQ(call("check set").status, 1);
}

TEST_F(Program, FilmRefusesARangeThatHoldsNoFrame) {
    ASSERT_EQ(call("solve win.toml -o run").status, 0);
    for (const std::string range :
         {"--from 9000", "--from 5 --to 4", "--every 2000000000", "--from 4 --to 5 --every 3"}) {
        const Outcome outcome = call("film run -o frames " + range);
        EXPECT_EQ(outcome.status, 2) << range;
        EXPECT_THAT(outcome.err, HasSubstr("no frame"));
    }
    EXPECT_FALSE(exists(folder.path() / "frames"));
    EXPECT_EQ(shell("\"$coincoop\" film run -o frames --from 4 --to 6 --every 3 --width 64 && ls frames").out,
              "000006.png\n");
}

TEST_F(Program, AFileIsOpenedAsWhatItHolds) {
    ASSERT_EQ(call("solve win.toml -o replay.toml").status, 0);
    folder.save("cut.toml", bytes_of("replay.toml").substr(0, 100));
    folder.save("level.replay", "# coincoop_replay\n" + bytes_of("win.toml"));
    // Only a file that has been understood gets as far as asking for a window.
    for (const std::string file : {"replay.toml", "level.replay"})
        EXPECT_THAT(shell("SDL_VIDEODRIVER=absent \"$coincoop\" " + file).err, HasSubstr("no display"));
    EXPECT_THAT(call("cut.toml").err, HasSubstr("cut short"));
    EXPECT_THAT(call("check replay.toml").err, HasSubstr("this is a replay, not a level"));
}

TEST_F(Program, NoArgumentCanDriveTheTerminal) {
    for (const std::string code : {"\x1b[2J", "\xC2\x9B", "\x9B", "\a", "\r"}) {
        const std::string word = "a" + code + "b";
        folder.save(word + ".toml", bytes_of("win.toml"));
        for (const char* arguments :
             {"{0}", "-{0}", "check {0}.toml {0}", "solve {0}.toml -o {0}/x", "solve {0}.toml --budget 1",
              "shot win.toml -o x --layers {0}", "shot win.toml -o x --debug={0}", "verify {0}.toml",
              "simulate win.toml --keys {0}", "simulate win.toml --keys @{0}", "import {0} -o {0}.tmx",
              "simulate win.toml --keys 'up*1' --broadphase {0}", "help {0}"}) {
            const Outcome outcome = call(fmt::format(fmt::runtime(arguments), "'" + word + "'"));
            EXPECT_THAT(outcome.out + outcome.err, AllOf(Not(""), Not(HasSubstr(code)))) << arguments;
        }
    }
}

TEST_F(Program, SimulatePrintsExactNumbersAndThingsInFileOrder) {
    folder.save(
        "a.toml",
        "goal = 'none'\nphysics.speed = 0.5\nthings = [{ type = 'wall', x = 90, y = 0, w = 1, h = 2 },\n"
        "{ type = 'chicken', x = 1.00390625, y = 0, w = 8, h = 8 }, { type = 'coin', x = 50, y = 0, w = 3, h = 4 }]");
    const std::string line = call("simulate a.toml --keys 'right*2' --things --broadphase naive").out;
    EXPECT_THAT(line, testing::StartsWith(R"({"tick": 2, "status": "playing", "score": 0, "lives": 3, "chicks": 0, )"
                                          R"("deaths": 0, "entities": 3, "checks": 3, )"));
    EXPECT_THAT(line, testing::ContainsRegex(R"("hash": "[0-9a-f]{16}")"));
    EXPECT_THAT(line, testing::EndsWith(
                          R"("chicken": {"x": 2.00390625, "y": 0, "w": 8, "h": 8, "vx": 0.5, "vy": 0}, "things": [)"
                          R"({"type": "wall", "x": 90, "y": 0, "w": 1, "h": 2, "vx": 0, "vy": 0}, )"
                          R"({"type": "coin", "x": 50, "y": 0, "w": 3, "h": 4, "vx": 0, "vy": 0}]})"
                          "\n"));
}

TEST_F(Program, SimulatePrintsEachStateOnceAndStopsWithTheGame) {
    folder.save("keys", "\xEF\xBB\xBFnone*3\r\nnone*1\r\n");
    EXPECT_EQ(std::ranges::count(call("simulate field.toml --keys @keys --every 2").out, '\n'), 2);
    EXPECT_EQ(std::ranges::count(call("simulate field.toml --keys @keys --every 3").out, '\n'), 2);
    EXPECT_THAT(call("simulate win.toml --keys 'right*1000'").out,
                testing::ContainsRegex(R"("tick": [0-9]{2}, "status": "won")"));
}

TEST_F(Program, SimulateEndsQuietlyWhenItsReaderGoes) {
    EXPECT_EQ(
        shell("(\"$coincoop\" simulate field.toml --keys 'none*100000000' --every 1; echo $? >&2) | head -n 1").err,
        "0\n");
}

TEST_F(Program, SimulateEndsWithAWholeStateWhenInterrupted) {
    const Outcome outcome = shell(
        "\"$coincoop\" simulate field.toml --keys 'none*100000000' --every 1000 >log & "
        "until [ -s log ] || ! kill -0 $!; do sleep 0.01; done; kill $!; wait $! && tail -n 1 log");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("interrupted"));
    EXPECT_THAT(outcome.out, testing::EndsWith("}}\n"));
}

TEST_F(Program, ImportWritesEvenAFaultyLevelButNeverOverwritesUnasked) {
    folder.save("cave.TMX",
                "<map width='3' height='1' tilewidth='32' tileheight='32'><tileset firstgid='1'/>"
                "<layer name='rock'><data encoding='csv'>1,0,1</data></layer></map>");
    const Outcome faulty = call("import cave.TMX -o cave.toml --solid rock");
    EXPECT_EQ(faulty.status, 1);
    EXPECT_THAT(faulty.err, HasSubstr("cave.toml:4:1: error: there is no chicken"));
    const std::string mended = "import --solid rock cave.TMX -o cave.toml --start 36,4";
    EXPECT_THAT(call(mended).err, HasSubstr("--force"));
    EXPECT_THAT(read_file(folder.path() / "cave.toml").bytes, HasSubstr("#.#"));
    EXPECT_EQ(call(mended + " --force").status, 0);
    EXPECT_THAT(read_file(folder.path() / "cave.toml").bytes, HasSubstr("#@#"));
    EXPECT_EQ(call("import cave.TMX -o other.toml --start 36").status, 2);
    EXPECT_THAT(call("check .").err, HasSubstr("cave.TMX:1:1: error: there is no chicken; give a tile"));
}

}  // namespace
}  // namespace coop
