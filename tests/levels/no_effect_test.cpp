#include <fmt/format.h>

#include "levels/lesson/lab_line.hpp"
#include "levels/loading.hpp"
#include "levels/tiled/tiled.hpp"
#include "platform/scratch_folder.hpp"

namespace coop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void expect_one_warning(const std::string& text, Source place, const std::string& words) {
    const std::vector<Diagnostic> all = parse_level(text, "lab/a.toml").diagnostics;
    SCOPED_TRACE(text + "\n" + report(all, false));
    ASSERT_EQ(all.size(), 1);
    EXPECT_EQ(all[0].severity, Severity::Warning);
    EXPECT_EQ(all[0].source, place);
    EXPECT_THAT(all[0].message, HasSubstr(words));
}

void expect_silence(const std::string& text) {
    EXPECT_EQ(report(parse_level(text, "lab/a.toml").diagnostics, false), "") << text;
}

TEST(NoEffect, EggRestNeedsEggsAndDiagonalNeedsSpeed) {
    expect_one_warning("physics = { egg_rest = 9, egg_life = 0 }\nmode = 'fly'\nmap = '@.o'", {1, 13}, "'egg_rest'");
    expect_silence("physics = { egg_rest = 9, egg_life = 0, recoil = 2 }\nmode = 'fly'\nmap = '@.o'");
    expect_one_warning("physics = { diagonal = 0.7, speed = 0 }\nmap = '@.o'", {1, 13}, "'diagonal'");
    expect_silence("physics = { diagonal = 0.7 }\nmap = '@.o'");
}

TEST(NoEffect, TheCoinRushsKeysNeedWhatTheyActOn) {
    expect_one_warning("physics = { train = 5 }\nmap = '@.o'", {1, 13}, "no exit");
    expect_one_warning("physics = { pace = 2 }\nmap = '@.o'", {1, 13}, "no streak");
    expect_one_warning("physics = { rivalry = 60 }\nmap = '@.o'", {1, 13}, "no train");
    expect_one_warning("map = '@.o'\nlegend.o = { type = 'coin', scares = 60 }", {1, 10}, "no fox or hawk");
    const std::string shower =
        "map = '@oV'\nlegend.V = { type = 'wall', emit = { thing = 'coin', every = 5, last = 60 } }";
    expect_one_warning(shower, {1, 10}, "'last'");
    expect_silence("time_limit = 9\n" + shower);
    // A golden egg is a way to beat a fox, and to earn its value.
    expect_silence(
        "goal = 'beat'\nmap = '@o.F'\nlegend.o = { type = 'coin', scares = 60 }\n"
        "legend.F = { type = 'fox', sleeps = true, range = 40, value = 5 }");
}

TEST(Stranding, ACheckpointBehindATimedGateNeedsASwitchOrTheExitOnItsSide) {
    const std::string legend = "\nlegend.t = { type = 'switch', time = 120 }";
    expect_one_warning("map = 'E@tG.C.o'" + legend, {1, 13}, "strand");
    expect_silence("map = 'E@tG.Cto'" + legend);
    expect_silence("map = '.@tG.CoE'" + legend);
    expect_silence("map = 'E@/G.C.o'");
}

TEST(NoEffect, EachPhysicsValueIsWarnedOfOutsideItsModesAlone) {
    for (const TuningRow& row : tuning_table) {
        for (std::size_t mode = 0; mode < mode_names.size(); ++mode) {
            const std::string text =
                fmt::format("physics = {{ {} = 1 }}\nmode = '{}'\nmap = '@.o'", row.name, mode_names[mode]);
            const std::string words = fmt::format("'{}' has no effect in {} mode", row.name, mode_names[mode]);
            if ((row.modes & mode_bit(static_cast<Mode>(mode))) == 0) {
                expect_one_warning(text, {1, 13}, words);
            } else {
                EXPECT_THAT(complaints(text), testing::Not(HasSubstr(words)));
            }
        }
    }
}

TEST(NoEffect, AKeyThatNeedsSomethingElse) {
    expect_one_warning("physics.max_fall = 3\nmode = 'fly'\nmap = '@o'", {1, 9}, "no gravity");
    expect_silence("physics = { max_fall = 3, gravity = 0.1, stomp = 2 }\nmode = 'fly'\nmap = '@o.F'");
    expect_one_warning("physics.stomp = 3\nmode = 'platform'\nmap = '@o'", {1, 9}, "no fox");
    expect_one_warning("physics.boost = 3\nmode = 'platform'\nmap = '@o'", {1, 9}, "no trampoline");
    expect_one_warning("physics.Magnet_Time = 3\nmap = '@o'", {1, 9}, "no magnet");
    expect_silence("physics = { magnet_time = 3, boost = 1 }\nmode = 'platform'\nmap = '@oMU'");
    expect_one_warning("par = 9\ngoal = 'endless'\nmap = '@o'", {1, 1}, "cannot be won");
    expect_silence("par = 9\nmap = '@o'");
}

TEST(NoEffect, EdgesThatWallsClose) {
    expect_one_warning("edges = 'pit'\nmap = '''\n@.o\n###'''", {1, 1}, "bottom edge");
    expect_silence("edges = 'pit'\nmap = '''\n@.o\n#.#'''");
    expect_silence("edges = 'pit'\nmap = '''\n@ko\n#D#'''");
    expect_one_warning("edges = 'wrap'\nmap = '''\n####\n#@o#\n####'''", {1, 1}, "all four edges");
    expect_silence("edges = 'wrap'\nmap = '''\n####\n.@o.\n####'''");
}

TEST(NoEffect, AnAfterThatNoScoreReaches) {
    const auto level = [](int after, const std::string& rest) {
        return fmt::format("legend.X = {{ type = 'fox', after = {} }}\n{}", after, rest);
    };
    expect_one_warning(level(3, "map = '@ooEX'"), {2, 12}, "at most 2");
    expect_silence(level(2, "map = '@ooEX'"));
    expect_one_warning(level(2, "map = '@oo.X'"), {2, 12}, "at most 1");
    expect_silence(level(1, "map = '@oo.X'"));
    expect_silence(level(900, "map = '@oo.X'\ngoal = 'endless'"));
}

TEST(NoEffect, AThingThatNeverComesIntoTheBounds) {
    const auto level = [](const std::string& thing) { return "map = '@.o'\nthings = [{ " + thing + " }]\n"; };
    for (const std::string type : {"lift", "wall", "spikes", "hawk", "checkpoint", "spring"})
        expect_one_warning(level("type = '" + type + "', x = 5000, y = 0"), {2, 11}, "outside the bounds");
    expect_silence(level("type = 'lift', x = 5000, y = 0, to = [64, 0]"));
    expect_silence(level("type = 'hawk', x = 5000, y = 0, range = 5000"));
    expect_silence(level("type = 'ball', x = 5000, y = 0"));
    expect_silence(level("type = 'spring', x = 0, y = 32"));
    expect_silence(level("type = 'spring', x = 0, y = 50") + "edges = 'pit'");
    expect_one_warning(level("type = 'spring', x = 0, y = 50"), {2, 11}, "outside the bounds");
}

TEST(NoEffect, AThingThatNeedsSomethingElse) {
    expect_one_warning("map = '@kRrDo'\n[legend]\nr = 'coin'\nR = { type = 'key', color = 'red' }", {1, 10}, "\"red\"");
    expect_one_warning("map = '@ME'", {1, 9}, "no coin");
    expect_one_warning("map = 'Xo'\nlegend.X = { type = 'chicken', angle = 90 }", {1, 8}, "fly mode");
    expect_silence("map = 'Xo'\nlegend.X = { type = 'chicken', angle = 90 }\nmode = 'fly'");
    expect_one_warning("map = '@Xo'\nlegend.X = { type = 'puddle', slow = 1 }", {1, 9}, "'slow'");
    expect_one_warning("map = '@oX'\nlegend.X = { type = 'hawk', speed = 0, range = 500 }", {1, 10}, "'range'");
}

TEST(NoEffect, AnUnusedLegendEntryOnlyIfTheMapHasItsTwin) {
    expect_one_warning("legend.s = { type = 'spring', power = 16 }\nmap = '@So'", {1, 8}, "the map has 'S'");
    expect_silence("legend.s = { type = 'spring', power = 16 }\nmap = '@Sso'");
    expect_silence("legend.s = { type = 'spring', power = 16 }\nmap = '@o'");
    expect_silence("legend.s = 'spikes'\nmap = '@So'");
}

TEST(NoEffect, IsNotGuessedAtFromAMisreadLevel) {
    EXPECT_THAT(complaints("mode = 'qqq'\nphysics.jump = 3\nmap = '@o'"), testing::Not(HasSubstr("warning")));
}

TEST(NoEffect, IsToldOfATiledMapToo) {
    const Loaded loaded = parse_tiled(
        "<map width='4' height='4' tilewidth='32' tileheight='32'><properties>\n<property name='gravity' value='1'/>"
        "</properties><objectgroup><object type='chicken' x='0' y='0'/></objectgroup></map>",
        "a.tmx", read_ordinary_file);
    EXPECT_THAT(report(loaded.diagnostics, false), testing::ContainsRegex(":2:[0-9]+: warning: 'gravity' has no"));
}

TEST(LabLine, SlipsAreWarnedOf) {
    expect_one_warning("# lab: moves trial\nmap = '@o'", {1, 14}, "did you mean 'trail'?");
    for (const std::string mark : {"lba:", "labs:", "lab", "lab ="})
        expect_one_warning("# " + mark + " moves\nmap = '@o'", {1, 3}, "did you mean '# lab:'?");
    expect_one_warning("# Mine\n\n# lab: moves\nmap = '@o'", {3, 3}, "line 1");
    expect_silence("# lab: all frozen stop-at-push\n# lab notes follow\n# label: my first\nmap = '@o'");
    EXPECT_THAT(complaints("# lab: moves\nmap = '@o'"), HasSubstr("note: the '# lab:' line is read only"));
}

TEST(LabLine, IsReadHoweverItIsTypedButOnlyInALabFolder) {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "lab");
    for (const char* text : {"# lab: moves frozen\n", "\xEF\xBB\xBF#Lab : Moves, frozen\r\nmap = '@o'"})
        EXPECT_THAT(read_lab_line(folder.save("lab/a.toml", text)), ElementsAre("moves", "frozen"));
    EXPECT_THAT(read_lab_line(folder.save("a.toml", "# lab: moves\n")), ElementsAre());
}

}  // namespace
}  // namespace coop
