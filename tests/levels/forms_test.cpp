// What a level file means, and the forms that mean the same.
#include <fmt/format.h>

#include "levels/level_keys.hpp"
#include "levels/loading.hpp"
#include "levels/map.hpp"
#include "text/encoding.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

constexpr std::string_view clean = "name = 'Курятник'\nmap = '''\n####\n#@.o\n#o\n'''\n";

TEST(Encoding, EveryWayOfSavingLoadsTheSameAndCanBeWrittenBack) {
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
        for (const bool mark : {false, true}) {
            for (const char* line_end : {"\n", "\r\n", "\r"}) {
                const TextForm form{encoding, mark || encoding != std::string("UTF-8"), line_end};
                const std::string bytes = encode(clean, form).value();
                EXPECT_EQ(decode(bytes).text, clean);
                EXPECT_EQ(decode(bytes).form, form);
                EXPECT_EQ(complaints(bytes), "");
            }
        }
    }
}

TEST(Encoding, AnOldOneIsGuessedWithAWarning) {
    for (const char* encoding : {"Windows-1251", "KOI8-R", "CP866"}) {
        const std::string bytes = encode(clean, {encoding}).value();
        EXPECT_EQ(level_of(bytes).name, "Курятник");
        EXPECT_THAT(complaints(bytes), HasSubstr("a.toml:1:9: warning"));
    }
    EXPECT_EQ(level_of("name = 'Hühnerhöfe € été'\nmap = '@o'").name, level_of("name = 'H\xFChnerh\xF6"
                                                                               "fe \x80 \xE9t\xE9'\nmap = '@o'")
                                                                          .name);
    EXPECT_EQ(encode("世", {"Windows-1252"}), std::nullopt);
}

TEST(Encoding, OldOnesKeepTheirText) {
    const std::pair<const char*, std::string> samples[] = {
        {"WINDOWS-1251", "Ёжик и лиса"},
        {"WINDOWS-1251", "Курица и монеты"},
        {"KOI8-R", "Курица и монеты"},
        {"IBM866", "Курица и монеты"},
        {"WINDOWS-1252", "Crème brûlée"},
        {"WINDOWS-1253", "Η κότα μαζεύει τα νομίσματα και γυρίζει στο κοτέτσι"},
        {"SHIFT_JIS", "にわとりがコインをあつめて、こやへかえります"},
    };
    for (const auto& [encoding, name] : samples)
        EXPECT_EQ(level_of(encode("name = '" + name + "'\nmap = '@o'", {encoding}).value()).name, name) << encoding;
}

TEST(Encoding, WhatCannotBeToldSaysHowToSaveIt) {
    EXPECT_THAT(complaints(encode(clean, {"UTF-16LE"}).value()), HasSubstr("save it as UTF-8"));
    EXPECT_THAT(complaints(encode("map = '@o'\nname = 'ソラの森'", {"CP932"}).value()),
                HasSubstr("save the file as UTF-8"));
}

TEST(Encoding, AClosingControlZIsDropped) { EXPECT_EQ(complaints(std::string(clean) + "\x1A"), ""); }

TEST(Encoding, WhatIsNotTextIsRefused) {
    EXPECT_THAT(complaints(std::string_view("PK\3\4\0\0\0\0rest", 12)), HasSubstr("not a plain text file"));
    EXPECT_THAT(complaints(std::string_view("\xFF\xFEm\0a", 5)), HasSubstr("cut short"));
    EXPECT_THAT(complaints("{\\rtf1 map}"), HasSubstr("rich text"));
    EXPECT_THAT(complaints(" \n"), HasSubstr("empty"));
}

TEST(Forms, AMapMayBeWrittenInManyWays) {
    for (const char* map : {"'''\n\n  ####  \n  #@ o\t\n  #o\n\n  '''", "'''\n\t####\n\t#@.o\n\t#o'''",
                            R"("####\n#@.\u006F\r\n#o")", "\"\"\"\n##\\\n   ##\n#@.o\n#o\"\"\"",
                            "'''####\n         #@.o\n         #o'''", "'''\n\u00A0####\n #@\u00A0o\u200B\n #o'''"}) {
        const std::string text = std::string("map = ") + map;
        EXPECT_EQ(things_of(text), things_of(clean)) << text;
        EXPECT_EQ(level_of(text).bounds, (Box{0, 0, px(128), px(96)})) << text;
    }
}

TEST(Forms, CaseQuotesAliasesAndHeadersChangeNothing) {
    const auto expected = things_of(with_things("{ type = 'key', x = 4, y = 5, w = 6, h = 7, color = 'red' }"));
    EXPECT_EQ(things_of(with_things("{ Type = 'KEY', X = 4.0, y = ' +5 ', Width = '6', height = 7, colour = 'Red' }")),
              expected);
    EXPECT_EQ(things_of("goal = 'none'\n[[things]]\ntype = 'chicken'\nx = -500\ny = -500\n"
                        "[[things]]\ntype = 'key'\nx = 4\ny = 5\nw = 6\nh = 7\ncolor = 'red'"),
              expected);
}

TEST(Forms, PastedSpacesAndFencesLoadWithAWarning) {
    const std::string text = "```toml\nlives\u00A0=\u200B 5\u200B\nname = 'a\u00A0“b”'\nmap = '@o'\n```\n";
    EXPECT_EQ(level_of(text).lives, 5);
    EXPECT_EQ(level_of(text).name, "a\u00A0“b”");
    EXPECT_THAT(complaints(text), testing::AllOf(HasSubstr("1:1: warning: this ``` fence"), HasSubstr("2:6: warning")));
}

TEST(Keys, AreStoredInTheGamesUnits) {
    const Level level = level_of(
        "mode = 'fly'\ngoal = 'endless'\nedges = 'wrap'\npar = 12.5\ncell = 64\nhint = 'Go'\n"
        "seed = 9007199254740993\nphysics = { drag = 0.5 }\nmap = '@o'");
    Tuning tuning = default_tuning(Mode::Fly);
    tuning.drag = whole / 2;
    EXPECT_EQ(level.tuning, tuning);
    EXPECT_EQ(std::tie(level.name, level.hint), std::tuple("a", "Go"));
    EXPECT_EQ(std::tie(level.goal, level.edges), std::tuple(Goal::Endless, Edges::Wrap));
    EXPECT_EQ(std::tie(level.par, level.cell, level.seed), std::tuple(750, px(64), 9007199254740993));
}

TEST(Keys, WritingOutADefaultChangesNothing) {
    const auto settings = [](const Level& l) {
        return std::tuple(l.mode, l.goal, l.edges, l.lives, l.seed, l.tile, l.cell);
    };
    for (const LevelKey& key : level_keys) {
        if (key.fallback.empty()) continue;
        EXPECT_EQ(settings(level_of(fmt::format("{} = '{}'\nmap = '@o'", key.name, key.fallback))), settings(Level{}))
            << key.name;
    }
}

TEST(Keys, EveryTuningValueCanBeSet) {
    for (const TuningRow& row : tuning_table) {
        const Level level =
            level_of(fmt::format("physics.{} = {}\nmap = '@o'", row.name, as_written(row.max, row.unit)));
        EXPECT_EQ(level.tuning.*row.field, row.max) << row.name;
    }
}

TEST(Things, EveryMapCharacterWorksWithNoProperties) {
    for (const KindRow& row : kinds) {
        if (row.symbol == 0 || row.kind == Kind::Chicken) continue;
        const Level level = parse_level(fmt::format("map = '{}@'", row.symbol), "a.toml").level.value();
        Thing expected = default_thing(row.kind, px(32));
        expected.box = default_box(expected, {0, 0, px(32), px(32)}, Mode::Walk);
        expected.source = {1, 8};
        EXPECT_EQ(first_of(level, row.kind), expected) << row.name;
    }
}

TEST(Things, FractionalNeighboursStayFlushWhereverTheyAre) {
    for (const double shift : {0.0, -700.0}) {
        const Level level = level_of(
            with_things(fmt::format("{{ type = 'wall', x = {}, y = 0, w = 10.3 }}, {{ type = 'wall', x = {}, y = 0 }}",
                                    10.3 + shift, 20.6 + shift)));
        EXPECT_EQ(level.things[1].box.right(), level.things[2].box.left());
        EXPECT_EQ(level.things[1].box.w, 2637);
    }
    EXPECT_EQ(to_stored(1.0 / 512), to_stored(1.0 / 512 - 1) + pixel);
    const Level tiled = level_of("tile = 10.3\nmap = '@o##########'");
    for (ThingId id = tiled.first(Kind::Wall) + 1; id < tiled.end(Kind::Wall); ++id) {
        EXPECT_EQ(tiled.things[id - 1].box.right(), tiled.things[id].box.left());
    }
    EXPECT_EQ(tiled.bounds.w, to_stored(123.6));
}

TEST(Things, TheDefaultSizeFollowsTheTile) {
    EXPECT_EQ(first_of(level_of("tile = 64\n" + with_things("{ type = 'coin', x = 1, y = 2, h = 5 }")), Kind::Coin).box,
              (Box{px(1), px(2), 2 * row_of(Kind::Coin).w * pixel, px(5)}));
}

TEST(Things, HalfAVelocityMeansNoneOnTheOtherAxis) {
    const Thing ball =
        first_of(level_of(with_things("{ type = 'ball', x = 0, y = 0, vx = 3, harmless = True }")), Kind::Ball);
    EXPECT_EQ(std::tie(ball.vx, ball.vy, ball.harmless), std::tuple(px(3), 0, 1));
}

TEST(Things, ALiftGoesToAPlaceOrByAnOffset) {
    EXPECT_EQ(things_of(with_things("{ type = 'lift', x = 10, y = 20, to = [10, -80] }")),
              things_of(with_things("{ type = 'lift', x = 10, y = 20, by = [0, -100] }")));
}

TEST(Things, LinksAreNamesInAnyCaseOrNumbers) {
    std::string entries;
    for (const char* link : {"'Жук'", "'жук'", "1", "'1'", "2.0", "2"}) {
        entries += fmt::format("{{ type = 'teleporter', x = 0, y = 0, link = {} }},", link);
    }
    EXPECT_THAT(level_of(with_things(entries)).links, testing::ElementsAre("a", "жук", "1", "2"));
}

TEST(Map, ARowOfOneLiftCharacterIsOneLift) {
    const Level level = level_of("legend = { L = { type = 'lift', to = [0, 64] } }\nmap = '''\n@o===LL.=\n=\n'''");
    ASSERT_EQ(level.count(Kind::Lift), 4);
    EXPECT_EQ(level.things[1].box.w, px(96));
    EXPECT_EQ(std::tie(level.things[2].box.w, level.things[2].by_x, level.things[2].by_y),
              std::tuple(px(64), px(-160), px(64)));
}

TEST(Legend, TakesAnyCharacterABareTypeAndOverrides) {
    const Level level = level_of(
        "legend = { '🐔' = 'Chicken', '❤️' = 'heart', o = { type = 'coin', value = 9 }, '.' = 'wall' }\nmap = '🐔❤️o.'");
    EXPECT_EQ(first_of(level, Kind::Coin).value, 9);
    EXPECT_EQ(first_of(level, Kind::Wall).box.x, px(96));
    EXPECT_EQ(level.count(Kind::Heart), 1);
}

TEST(Legend, ASizeOfItsOwnIsSeatedAsTheDefaultBoxIs) {
    constexpr Box tile{px(64), px(32), px(32), px(32)};
    for (const KindRow& row : kinds) {
        for (const Mode mode : {Mode::Walk, Mode::Platform}) {
            for (const Facing facing : {Up, Right, Down, Left}) {
                const Thing thing{.kind = row.kind, .facing = facing};
                const Box usual = default_box(thing, tile, mode);
                EXPECT_EQ(box_in_tile({thing, to_pixels(usual.w), to_pixels(usual.h)}, tile, mode), usual) << row.name;
            }
        }
    }
    EXPECT_EQ(level_of("mode = 'platform'\nlegend.c = { type = 'chicken', w = 8, h = 10 }\nmap = 'co'").things[0].box,
              (Box{px(12), px(22), px(8), px(10)}));
}

}  // namespace
}  // namespace coop
