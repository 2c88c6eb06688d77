// Each mistake gets one error, in the right place, that names it.
#include <random>

#include "levels/checks.hpp"
#include "levels/loading.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

struct WrongLine {
    std::string text;
    int column;
    std::string words;
};

void expect_on_second_line(const std::vector<WrongLine>& mistakes) {
    for (const auto& [text, column, words] : mistakes)
        expect_only_error("map = '@o'\n" + text + "\n", {2, column}, words);
}

TEST(Mistakes, InTheLevelsKeys) {
    expect_on_second_line({
        {"livs = 3", 1, "did you mean 'lives'?"},
        {"mode = 'platformer'", 8, "did you mean 'platform'?"},
        {"mode = 'swim'", 8, "use walk, platform or fly"},
        {"mode = 'wаlk'", 8, "Cyrillic letter 'а'"},
        {"gravity = 1", 1, "physics = { gravity"},
        {"physics = { max-fall = 1 }", 13, "did you mean 'max_fall'?"},
        {"physics = { lives = 1 }", 13, "move it out"},
        {"physics = 3", 11, "must be a table"},
        {"MAP = 'o'", 1, "same key as 'map' on line 1"},
        {"lives = 2.5", 9, "whole number"},
        {"lives = 0", 9, "at least 1"},
        {"lives = true", 9, "must be a number"},
        {"tile = nan", 8, "finite"},
        {"tile = '-inf'", 8, "finite"},
        {"tile = '1,5'", 8, "decimal point"},
        {"tile = 0", 8, "more than zero"},
        {"seed = 0.5", 8, "whole number"},
        {"name = 2024-01-01", 8, "text in quotes"},
        {"bounds = { w = 5 }", 10, "add 'h'"},
        {"bounds = { w = 5, h = -1 }", 23, "more than zero"},
        {"legend = { ' ' = 'coin' }", 12, "a visible character or a name"},
        {"legend.X = { type = 'coin', x = 1 }", 29, "the map or the emitter says where"},
        {"[things]", 1, "[[things]]"},
        {"format = 2\nnew_key = 1", 10, "newer release"},
    });
}

TEST(Mistakes, InTyping) {
    expect_on_second_line({
        {"mode = “walk”", 8, "curly quotes"},
        {"mode = \"walk”", 8, "curly quotes"},
        {"hint = ‘’’\nGo\n’’’", 8, "curly quotes"},
        {"par = 2,5", 8, "decimal comma"},
        {"lives = 1,000", 10, "write 1000"},
        {"physics = { speed = 1, }", 22, "trailing comma"},
        {"seed = −1", 8, "U+2212"},
        {"seed ＝ 1", 6, "full-width"},
        {"mоde = 'walk'", 2, "Cyrillic letter 'о'"},
        {"li\u200Bves = 3", 3, "invisible"},
        {"hint = '''\nGo", 8, "never closed"},
        {"hint = '''\nGo\nname = '''\nA\n'''", 8, "never closed"},
        {"name = \"Go", 8, "never closed"},
        {"mode = walk", 8, "write \"walk\""},
        {"mode: 'walk'", 1, "colon"},
        {"par = .5", 7, "digit on each side"},
        {"tile = 3px", 8, "without a unit"},
        {"tile = 3 px", 10, "nothing but a # comment"},
        {"// note", 1, "begins with #"},
        {"lives =", 8, "value must follow"},
        {"name = \"a\\q\"", 11, "backslash"},
        {"legend = { % = 'coin' }", 12, "write \"%\""},
        {"legend = { # = 'coin' }", 12, "write \"#\""},
        {"physics = { speed = 1\n}", 11, "one line"},
        {"physics = { speed = 1 jump = 2 }", 22, "comma is missing"},
        {"things = [\nlives = 3", 10, "never closed"},
        {"[physics", 1, "header is never closed"},
    });
}

TEST(Mistakes, InAThing) {
    const std::vector<WrongLine> mistakes{
        {"{ type = 'coni', x = 0, y = 0 }", 10, "did you mean 'coin'?"},
        {"{ type = 'egg', x = 0, y = 0 }", 10, "cannot be placed"},
        {"{ tpye = 'coin', x = 0, y = 0 }", 3, "did you mean 'type'?"},
        {"{ x = 0, y = 0 }", 1, "no 'type'"},
        {"{ type = 'coin', x = 0 }", 1, "no 'y'"},
        {"{ type = 'coin', x = 0, y = 0, power = 1 }", 32, "spring"},
        {"{ type = 'coin', x = 0, y = 0, w = 1, width = 2 }", 39, "same key"},
        {"{ type = 'coin', x = 0, y = 0, widht = 2 }", 32, "did you mean 'width'?"},
        {"{ type = 'coin', x = 0.002, y = 0, w = 0.002 }", 1, "rounds to nothing"},
        {"{ type = 'coin', x = 1000001, y = 0 }", 22, "1,000,000 px"},
        {"{ type = 'ball', x = 0, y = 0, vx = -1001 }", 37, "-1,000 px a tick"},
        {"{ type = 'ball', x = 0, y = 0, harmless = 2 }", 43, "true or false"},
        {"{ type = 'lift', x = 0, y = 0, to = [1, 1], by = [1, 1] }", 45, "keep one"},
        {"{ type = 'lift', x = 0, y = 0, to = [1] }", 37, "two numbers"},
        {"{ type = 'lift', x = 9, y = 0, by = [999999, 0] }", 1, "limit of 1,000,000 px"},
        {"'coin'", 1, "must be a table"},
        {"{ type = 'chicken', x = 0, y = 0 }", 1, "already a chicken on line 3"},
    };
    for (const auto& [text, column, words] : mistakes) expect_only_error(with_things(text), {4, column}, words);
}

TEST(Mistakes, InAMapArePointedAtWhicheverWayItIsQuoted) {
    expect_only_error("map = '''\r\n  @o\r\n  .%\r\n'''", {3, 4}, "'%'");
    expect_only_error(R"(map = "@\u006F\n.%")", {1, 18}, "'%'");
    expect_only_error("map = \"\"\"\n@\\\n\n   o%\"\"\"", {4, 5}, "'%'");
    expect_only_error("map = '@о'", {1, 9}, "Cyrillic letter 'о' (U+043E); did you mean a plain 'o'");
    expect_only_error("map = '@e'", {1, 9}, "did you mean 'E' (exit)?");
    expect_only_error("map = '@\to'", {1, 9}, "tab");
    expect_only_error("map = '''\n\t@o\n    ..\n'''", {2, 1}, "indent every row alike");
    expect_only_error("map = ['@o']", {1, 7}, "rows of characters");
}

TEST(Mistakes, AHeaderIsNamedAsItWasWritten) {
    for (const std::string header : {"[[things]]", "[things.a]", "[[things.a]]", "[[things.a.b]]"}) {
        const std::string text = "[[things]]\n" + header + "\nlives = 3";
        EXPECT_THAT(complaints(text), testing::HasSubstr("fell under the " + header + " header"));
    }
}

TEST(Mistakes, EverydayWordsLeadToTheGamesOwn) {
    const auto cases = std::to_array<std::pair<std::string, std::string>>({
        {"legend.X = 'platform'", "'lift', 'ledge' or 'wall'"},
        {"legend.X = 'Lava'", "'spikes'"},
        {"legend.X = 'gems'", "'coin'"},
        {"legend.X = 'moving_platform'", "'lift'"},
        {"legend.X = { type = 'coin', points = 3 }", "'value'"},
        {"health = 3", "'lives'"},
        {"physics.friction = 1", "'drag'"},
        {"mode = 'top-down'", "'walk'"},
        {"goal = 'sandbox'", "'none'"},
        {"edges = 'loop'", "'wrap'"},
    });
    for (const auto& [line, meant] : cases)
        EXPECT_THAT(complaints(line + "\nmap = '@o'"), testing::HasSubstr("did you mean " + meant + "?"));
}

TEST(Mistakes, DoNotBreedOthers) {
    expect_only_error("mpa = '@o'", {1, 1}, "did you mean 'map'?");
    expect_only_error("[physics]\nspeed = 3\nmap = '@o'", {3, 1}, "'map' fell under the [physics] header on line 1");
    expect_only_error("[legend.X]\ntype = 'coin'\nmap = '@X'", {3, 1}, "[legend.X]");
    expect_only_error("legend.X = 'nonsense'\nmap = '@oXX'", {1, 12}, "unknown type");
}

TEST(Mistakes, AllComeInOneRunInLineOrder) {
    std::vector<int> lines;
    const char* text = "things = [{ type = 'coni', x = 1,5, y = 1 }]\nmode = “fly”\nmap = '''\n@D\n.%\n'''\nlivs = 3";
    for (const Diagnostic& diagnostic : parse_level(text, "a.toml").diagnostics)
        lines.push_back(diagnostic.source.line);
    EXPECT_THAT(lines, testing::ElementsAre(1, 1, 2, 4, 5, 7));
}

TEST(WholeLevel, AHalfBuiltOneRunsAsADraft) {
    const std::vector<WrongLine> drafts{
        {"map = '@oT'", 10, "unpaired"},
        {"map = '@oTTT'", 12, "3 teleporters"},
        {"map = '@oDD'", 10, "no key"},
        {"map = '@.'", 1, "no coin"},
        {"goal = 'exit'\nmap = '@o'", 8, "no exit"},
        {"goal = 'endless'\nmap = '@E'", 8, "no coin"},
        {"map = '@.o'\nbounds = { w = 64, h = 32 }", 10, "outside the bounds"},
        {"things = [{ type = 'exit', x = 50, y = 0 }]\nmap = '@##'", 11, "inside walls"},
    };
    for (const auto& [text, column, words] : drafts) {
        expect_only_error(text, {1, column}, words);
        EXPECT_TRUE(parse_level(text, "a.toml").level) << text;
    }
}

TEST(WholeLevel, WarnsOfAPrizeInsideOtherSolidsOnlyIfTheyArePermanent) {
    const auto said_of = [](const std::string& map) {
        const Loaded loaded =
            parse_level("things = [{ type = 'coin', x = 40, y = 0, w = 8, h = 8 }]\nmap = " + map, "a.toml");
        EXPECT_TRUE(loaded.ok()) << map;
        return report(loaded.diagnostics, false);
    };
    EXPECT_THAT(said_of("'@B'"), testing::HasSubstr("warning: this coin is wholly inside solids"));
    for (const char* map : {"'@Dk'", "'@=.....'"})
        EXPECT_THAT(said_of(map), testing::Not(testing::HasSubstr("inside")));
}

TEST(WholeLevel, NeedsOneSafeStart) {
    const std::string spiked = "map = '@o'\nthings = [{ type = 'spikes', x = 0, y = 0 }]";
    expect_only_error(spiked, {1, 8}, "spikes of line 2");
    expect_only_error("map = '.o'", {1, 1}, "no chicken");
    EXPECT_FALSE(parse_level(spiked, "a.toml").level);
    EXPECT_FALSE(parse_level("map = '.o'", "a.toml").level);
    EXPECT_THAT(complaints("map = '@o'\nthings = [{ type = 'wall', x = 0, y = 0 }]"), HasSubstr("1:8: warning"));
}

TEST(Buried, AgreesWithLookingAtEveryPoint) {
    std::mt19937 random(1);
    const auto some_boxes = [&](std::size_t count, unsigned largest) {
        const auto below = [&](unsigned end) { return static_cast<Fixed>(random() % end); };
        std::vector<Box> boxes(count);
        for (Box& box : boxes) box = {below(16) - 8, below(16) - 8, below(largest) + 1, below(largest) + 1};
        return boxes;
    };
    for (int round = 0; round < 100; ++round) {
        const std::vector<Box> walls = some_boxes(40, 6), boxes = some_boxes(20, 5);
        std::vector<std::size_t> expected;
        for (std::size_t n = 0; n < boxes.size(); ++n) {
            bool covered = true;
            for (Fixed at = 0; at < boxes[n].w * boxes[n].h; ++at) {
                const Box point{boxes[n].x + at % boxes[n].w, boxes[n].y + at / boxes[n].w, 1, 1};
                covered &= std::ranges::any_of(walls, [&](Box wall) { return overlaps(wall, point); });
            }
            if (covered) expected.push_back(n);
        }
        EXPECT_EQ(find_buried(boxes, walls), expected);
    }
}

TEST(Report, PutsTheCaretUnderTabsAndWideCharacters) {
    EXPECT_THAT(complaints("legend.'世' = 'coin'\nmap = '''\n\t@世%\n'''"),
                testing::AllOf(testing::StartsWith("a.toml:3:4: error: "),
                               testing::EndsWith("\n    3 | \t@世%\n      | \t   ^\n")));
}

TEST(Report, ShowsAWindowOfALongLine) {
    const Diagnostic error =
        parse_level("map = '@" + repeated("o", 500) + "%" + repeated(".", 500) + "'", "a.toml").diagnostics.at(0);
    EXPECT_EQ(error.quoted, "…" + repeated("o", 49) + "%" + repeated(".", 50) + "…");
    EXPECT_EQ(error.caret, 51);
}

TEST(Report, HasEscapeCodesOnlyForColour) {
    const Loaded loaded = parse_level("map = '@o'\nmode = \"\\u001b[2J\"", "a.toml");
    EXPECT_EQ(report(loaded.diagnostics, false).find('\x1b'), std::string::npos);
    EXPECT_THAT(report(loaded.diagnostics, true), HasSubstr("\x1b[1;31merror:"));
}

TEST(Report, SumsUpAFloodWithoutHidingOtherMistakes) {
    const std::string text = complaints("map = '@o" + repeated("%", 5000) + "'\nthings = [1]");
    EXPECT_THAT(text, testing::AllOf(HasSubstr("and 4,990 more like this"), HasSubstr("2:11: error")));
    EXPECT_LT(text.size(), 5000);
}

TEST(Damage, AlwaysEndsInALevelOrAnErrorWithAPlace) {
    const std::string sound =
        "name = \"é\"\nphysics = { speed = 3 }\nlegend.X = { type = 'lift', by = [1, 2] }\n"
        "map = \"\"\"\n#@oX\\n\nTT\n\"\"\"\n[[things]]\ntype = 'coin'\nx = 70\ny = 9 # c\n";
    const std::vector<std::string> pieces{"'", "\"", "'''", "\\",   "[",      "]",   "{", "}", ",",  "=", "\n",
                                          "#", "“",  "’",   "\xFF", "\u200B", "9e9", "-", ".", "\t", ""};
    std::mt19937 random(1);
    for (int round = 0; round < 5000; ++round) {
        std::string text = sound;
        for (int n = 0; n <= round % 3; ++n) {
            const std::size_t at = random() % text.size(), size = random() % 3;
            text.replace(at, size, pieces[random() % pieces.size()]);
        }
        const Loaded loaded = parse_level(text, "a.toml");
        ASSERT_TRUE(loaded.level || !loaded.ok()) << text;
        for (const Diagnostic& diagnostic : loaded.diagnostics) ASSERT_GT(diagnostic.source.line, 0) << text;
    }
}

TEST(Mistakes, AnotherWordIsNotTakenForASlip) {
    for (const std::string line :
         {"legend.X = { type = 'saw', offset = 3 }", "legend.X = 'spider'", "legend.X = 'window'",
          "legend.X = { type = 'crumble', background = 1 }", "car = 3", "version = 2"})
        EXPECT_THAT(complaints(line + "\nmap = '@o'"),
                    testing::AllOf(testing::HasSubstr("; use "), testing::Not(testing::HasSubstr("did you mean"))));
}

TEST(Mistakes, WordsThatTheScreenWouldCutAreWarnedOf) {
    const auto said_of = [](const std::string& before, int lines, const std::string& after) {
        std::string text;
        for (int n = 0; n < lines; ++n) text += "a\\n";
        return report(parse_level(before + text + after + "\nmap = '@oX'", "a.toml").diagnostics, false);
    };
    const std::string sign = "legend.X = { type = 'sign', text = \"", hint = "legend.X = 'coin'\nhint = \"";
    EXPECT_EQ(said_of(sign, 30, "\" }"), "");
    EXPECT_THAT(said_of(sign, 31, "\" }"), testing::HasSubstr("30 lines"));
    EXPECT_EQ(said_of(hint, 10, "\""), "");
    EXPECT_THAT(said_of(hint, 11, "\""), testing::HasSubstr("10 lines"));
}

}  // namespace
}  // namespace coop
