#include <fmt/format.h>

#include <random>
#include <utility>

#include "levels/loading.hpp"
#include "levels/thing_keys.hpp"
#include "levels/tiled/tiled.hpp"

namespace coop {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* four_by_one = R"(width="4" height="1" tilewidth="32" tileheight="32")";
constexpr const char* far_chicken = R"(<object type="chicken" x="-500" y="0"/>)";

/// Tiles 1 to 5 are a wall, a coin, a spring, a lift and one with no type. `parts` begin on line 2.
std::string tmx(const std::string& parts, const std::string& head = four_by_one, const char* start = far_chicken) {
    return "<map " + head +
           R"(><tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="5"><tile id="0" type="wall"/>)"
           R"(<tile id="1" class="Coin"/><tile id="2" type="spring"/><tile id="3" type="lift"/></tileset>)" +
           "\n" + parts + "<objectgroup>" + start + "</objectgroup></map>";
}

std::string tiles(const std::string& data, const std::string& name = "ground", const char* form = "encoding='csv'") {
    return fmt::format("<layer name='{}'><data {}>{}</data></layer>", name, form, data);
}

std::string objects(const std::string& list) { return "<objectgroup name='things'>" + list + "</objectgroup>"; }

std::string property(const char* name, const char* value, const char* type = "string") {
    return fmt::format("<properties><property name='{}' type='{}' value='{}'/></properties>", name, type, value);
}

Box pixels(int x, int y, int w, int h) { return {x * pixel, y * pixel, w * pixel, h * pixel}; }

class Tiled : public testing::Test {
protected:
    Loaded load(const std::string& map) const { return parse_tiled(map, "maps/a.tmx", reader); }
    std::string said(const std::string& map) const { return report(load(map).diagnostics, false); }

    Level level(const std::string& map) const {
        Loaded loaded = load(map);
        if (!loaded.level) throw std::runtime_error(report(loaded.diagnostics, false));
        return std::move(*loaded.level);
    }

    template <class Member>
    std::vector<Member> each(Kind kind, Member Thing::*member, const std::string& map) const {
        std::vector<Member> found;
        for (const Thing& thing : level(map).things) {
            if (thing.kind == kind) found.push_back(thing.*member);
        }
        return found;
    }

    void expect_refused(const std::string& map, const std::string& words) const {
        EXPECT_FALSE(load(map).level) << words;
        EXPECT_THAT(said(map), HasSubstr(words));
    }

    /// Expects the imported text to load as the same level as the map, and returns it.
    std::string imported_alike(const std::string& map) const {
        std::string text = import_tiled(map, "maps/a.tmx", reader, {}).text.value();
        const auto essence = [](Level of) {
            std::vector<std::string> links;
            for (Thing& thing : of.things) {
                links.push_back(of.links[static_cast<std::size_t>(std::exchange(thing.link, 0))]);
                thing.source = {};
            }
            return std::tuple(of.name, of.hint, of.mode, of.goal, of.edges, of.bounds, of.lives, of.seed, of.par,
                              of.tile, of.cell, of.tuning, of.things, links);
        };
        EXPECT_TRUE(essence(parse_level(text, "b.toml").level.value()) == essence(level(map))) << map << text;
        return text;
    }

    std::map<std::string, std::string> files;
    FileReader reader = [this](const std::filesystem::path& path) {
        const auto file = files.find(path.lexically_normal());
        return file != files.end() ? FileContent{file->second} : FileContent{.error = "there is no such file"};
    };
};

TEST_F(Tiled, ReadsEveryEncodingAlike) {
    const std::pair<const char*, const char*> forms[] = {
        {"encoding='csv'", "1,0,\n0,1"},
        {"", "<tile gid='1'/><tile/><tile/><tile gid='1'/>"},
        {"encoding='base64'", "AQAAAAAAAAAAAAAAAQAAAA=="},
        {"encoding='base64' compression='zlib'", "eJxjZEAARiAGAAAkAAM="},
        {"encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NkQABGIAYAob1v+hAAAAA="},
        {"encoding='base64' compression='zstd'", "KLUv/QRYZQAAMAEAAQAAAAEAG8ACEQP0ng=="},
    };
    for (const auto& [form, data] : forms) {
        EXPECT_THAT(each(Kind::Wall, &Thing::box, tmx(tiles(data, "ground", form))),
                    ElementsAre(pixels(0, 0, 32, 32), pixels(96, 0, 32, 32)));
        expect_refused(tmx(tiles(data, "ground", form), "width='5' height='1' tilewidth='8' tileheight='8'"),
                       "'ground' are damaged: its size calls for 5, but there are 4");
        expect_refused(tmx(tiles(data, "ground", form), "width='2' height='1' tilewidth='8' tileheight='8'"),
                       "'ground' are damaged");
    }
}

TEST_F(Tiled, ReadsJsonWithChunksGroupsAndClasses) {
    const std::string map = R"({"infinite": true, "tilewidth": 16, "tileheight": 16,
        "properties": [{"name": "physics", "type": "class", "value": {"speed": 2.5}}],
        "tilesets": [{"firstgid": 7, "tiles": [{"id": 0, "type": "lift"}]}],
        "layers": [{"type": "group", "offsetx": 1, "layers": [
            {"type": "tilelayer", "offsetx": 2, "chunks": [{"x": 0, "y": -1, "width": 2, "height": 1, "data": [7, 0]},
                                                          {"x": -2, "y": -1, "width": 2, "height": 1, "data": [7, 7]}]},
            {"type": "objectgroup", "objects": [{"class": "chicken", "x": 49, "y": 50, "point": true}]}]}]})";
    EXPECT_THAT(each(Kind::Lift, &Thing::box, map), ElementsAre(pixels(-29, -16, 48, 8)));
    EXPECT_THAT(each(Kind::Lift, &Thing::source, map), ElementsAre(Source{6, 112}));
    EXPECT_THAT(each(Kind::Chicken, &Thing::box, map), ElementsAre(pixels(44, 44, 12, 12)));
    EXPECT_EQ(level(map).bounds, pixels(-29, -16, 85, 72));
    EXPECT_EQ(level(map).tuning.speed, px(2.5));
    EXPECT_EQ(level(map).goal, Goal::None);
}

TEST_F(Tiled, FacesTheWayATileIsFlippedOrAnObjectIsTurned) {
    const std::string turns = fmt::format("3,{},{},{}", 0xA000'0003, 0xC000'0003, 0x6000'0003);
    EXPECT_THAT(each(Kind::Spring, &Thing::facing, tmx(tiles(turns))), ElementsAre(Right, Down, Left, Up));
    const std::string turned = tmx(objects("<object gid='3' x='10' y='20' width='32' height='16' rotation='90'/>"));
    EXPECT_THAT(each(Kind::Spring, &Thing::facing, turned), ElementsAre(Right));
    EXPECT_THAT(each(Kind::Spring, &Thing::box, turned), ElementsAre(pixels(10, 20, 16, 32)));
}

TEST_F(Tiled, FitsThingsIntoOblongTiles) {
    const std::string map =
        tmx(tiles(fmt::format("1,{}", 0xA000'0003)), "width='2' height='1' tilewidth='64' tileheight='16'");
    EXPECT_THAT(each(Kind::Wall, &Thing::box, map), ElementsAre(pixels(0, 0, 64, 16)));
    EXPECT_THAT(each(Kind::Spring, &Thing::box, map), ElementsAre(pixels(64, 0, 32, 16)));
}

TEST_F(Tiled, AnObjectInheritsFromItsTemplateAndTile) {
    files["sets/gems.tsj"] = R"({"type": "tileset", "tilewidth": 8, "tileheight": 8, "objectalignment": "center",
        "tiles": [{"id": 1, "type": "coin", "properties": [{"name": "value", "type": "int", "value": 2}]}]})";
    const std::string start = "<template><tileset firstgid='40' source='../../sets/gems.tsj'/><object gid='41'>";
    files["maps/parts/plain.tx"] = start + "</object></template>";
    files["maps/parts/rich.tx"] = start + property("value", "3") + "</object></template>";
    const std::string map =
        tmx(objects("<object template='parts/plain.tx' x='10' y='10'/><object template='parts/rich.tx' x='20' y='10'/>"
                    "<object template='parts/rich.tx' x='30' y='10' width='4'>" +
                    property("Value", "4") + "</object>"));
    EXPECT_THAT(each(Kind::Coin, &Thing::value, map), ElementsAre(2, 3, 4));
    EXPECT_THAT(each(Kind::Coin, &Thing::box, map),
                ElementsAre(pixels(6, 6, 8, 8), pixels(16, 6, 8, 8), pixels(28, 6, 4, 8)));
    EXPECT_EQ(load(map).other_files.size(), 3);
}

TEST_F(Tiled, WhatHasNoTypeTakesItsLayersName) {
    for (const char* name : {"Walls", "wall", "COLLISION", "solids"})
        EXPECT_EQ(level(tmx(tiles("5,5,0,2", name))).count(Kind::Wall), 2) << name;
    EXPECT_EQ(level(tmx(tiles("5,0,0,0", "spike"))).count(Kind::Spikes), 1);
    const std::string hidden = tmx("<objectgroup name='Foxes' visible='0'><object x='1' y='2'/></objectgroup>");
    EXPECT_THAT(each(Kind::Fox, &Thing::box, hidden), ElementsAre(pixels(1, 2, 26, 18)));
    EXPECT_THAT(said(hidden), HasSubstr("hidden layers count like any other: 'Foxes'"));
}

TEST_F(Tiled, TakesATuneAndOnlyNotesASlipInItsName) {
    EXPECT_EQ(level(tmx(property("music", "Porch"))).music, "porch");
    EXPECT_EQ(level(tmx(property("music", "boss1"))).music, "");
    EXPECT_THAT(said(tmx(property("music", "boss1"))), HasSubstr("did you mean 'boss'?"));
}

TEST_F(Tiled, NotesWhatItSkipsOnce) {
    const std::string map = tmx(property("music", "a.ogg") + tiles("5,5,5,5", "sky") +
                                objects("<object type='coinn'/><object type='coinn'/>"));
    EXPECT_TRUE(load(map).ok());
    EXPECT_THAT(said(map), AllOf(HasSubstr("on 'sky';"), HasSubstr("types: 'coinn' (did you mean 'coin'?)\n"),
                                 HasSubstr("properties: 'music'\n")));
}

TEST_F(Tiled, TakesAThemeAndSkipsOneMeantForAnotherGame) {
    EXPECT_EQ(level(tmx(property("theme", "Cave"))).theme, "cave");
    EXPECT_THAT(said(tmx(property("theme", "snoww"))), HasSubstr("did you mean 'snow'?"));
    EXPECT_EQ(level(tmx(property("theme", "dungeon"))).theme, "");
}

TEST_F(Tiled, TakesPairsLinksAndColoursAsTiledGivesThem) {
    for (const std::string& way : {property("by", "[0, 64]"), property("to", "10 74"), property("by.y", "64", "float"),
                                   property("to", "9", "object")}) {
        const std::string map = tmx(objects("<object type='lift' x='10' y='10'>" + way +
                                            "</object><object id='9' x='10' y='74'><point/></object>"));
        EXPECT_THAT(each(Kind::Lift, &Thing::by_x, map), ElementsAre(0)) << way;
        EXPECT_THAT(each(Kind::Lift, &Thing::by_y, map), ElementsAre(px(64))) << way;
    }
    const std::string ends = "<object id='1' type='teleporter'>" + property("link", "2", "object") +
                             "</object><object id='2' type='teleporter' x='50'/>";
    EXPECT_THAT(each(Kind::Teleporter, &Thing::link, tmx(objects(ends))), ElementsAre(1, 1));
    const std::string key = "<object type='key'>" + property("colour", "#ff1020e0", "color") + "</object>";
    EXPECT_EQ(colour_names.at(each(Kind::Key, &Thing::colour, tmx(objects(key))).at(0)), "blue");
}

TEST_F(Tiled, TakesPhysicsAndBoundsInSeveralWays) {
    for (const std::string& way : {property("max_fall", "7"), property("physics.max_fall", "7"),
                                   property("physics", "{ speed = 2, max_fall = 7 }")})
        EXPECT_EQ(level(tmx(way)).tuning.max_fall, px(7)) << way;
    for (const std::string& way :
         {property("bounds", "0, 0, 50, 60"), property("bounds.width", "50") + property("bounds_h", "60"),
          objects("<object type='bounds' width='50' height='60'/>")})
        EXPECT_EQ(level(tmx(way)).bounds, pixels(0, 0, 50, 60)) << way;
}

TEST_F(Tiled, NamesWhatItCannotRepresent) {
    for (const std::string way : {"isometric", "staggered", "hexagonal"})
        expect_refused(tmx("", "orientation='" + way + "' " + four_by_one), way);
    const auto wall = [&](const std::string& rest) {
        return said(tmx(objects("<object type='wall' width='9' height='9' " + rest + "</object>")));
    };
    EXPECT_THAT(wall("rotation='30'>"), HasSubstr("warning: this wall is rotated"));
    EXPECT_THAT(wall("><ellipse/>"), HasSubstr("round its ellipse"));
    EXPECT_THAT(wall("><polygon points='0,0 9,0 0,9'/>"), HasSubstr("round its polygon"));
}

TEST_F(Tiled, SaysWhereAMistakeIs) {
    expect_refused(tmx(tiles("1,1,\n1,x")), "maps/a.tmx:3:3: error: ");
    expect_refused(tmx("\n  " + property("lives", "many")), "maps/a.tmx:3:15: error: 'lives' must be a number");
    expect_refused("{\n \"width\": ?}", "maps/a.tmx:2:11: error: the JSON is damaged");
    expect_refused(tmx("<tileset firstgid='9' source='lost.tsx'/>"), "a.tmx:2:1: error: the tileset 'maps/lost.tsx'");
}

TEST_F(Tiled, KeepsToTheLimits) {
    const auto square = [](int side) {
        return fmt::format("width='{0}' height='{0}' tilewidth='8' tileheight='8'", side);
    };
    expect_refused(tmx("", square(200'000)), "limit of 1,000,000 px");
    expect_refused(tmx(objects("<object type='wall' x='1e300'/>")), "limit of 1,000,000 px");
    expect_refused(tmx(tiles("AAAA", "a", "encoding='base64' compression='zlib'"), square(100'000)), "limit of 32 MiB");
    expect_refused(tmx(tiles(repeated("1,", 501 * 501)), square(501)), "limit of 250,000 things");
    expect_refused(tmx(repeated("<group>", 33) + repeated("</group>", 33)), "limit of 32 deep");
    expect_refused(tmx(repeated("<properties>", 99'999) + repeated("</properties>", 99'999)), "limit of 32 deep");
    expect_refused("{\"layers\":" + repeated("[", 99'999), "limit of 32 deep");
    files["maps/loop.tx"] = "<template><object template='loop.tx'/></template>";
    expect_refused(tmx(objects("<object template='loop.tx'/>")), "a template cannot use a template");
}

TEST_F(Tiled, ImportsATidyLevel) {
    const std::string map = tmx(property("lives", "5") + tiles(fmt::format("1,4,4,{}", 0x4000'0003)), four_by_one,
                                "<object type='chicken' x='0.1' y='-40'/>");
    EXPECT_EQ(imported_alike(map), R"(name = "a"
goal = "none"
lives = 5

legend.1 = { type = "spring", facing = "down" }

map = '''
#==1
'''

things = [
  { type = "chicken", x = 0.1, y = -40 },
]
)");
}

TEST_F(Tiled, ImportsRandomMapsExactly) {
    std::mt19937 dice(1);
    const auto pick = [&](int low, int high) { return low + static_cast<int>(dice() % (high - low + 1)); };
    const auto some_tiles = [&] {
        std::string data;
        for (int n = 0; n < 12; ++n) data += fmt::format("{},", pick(0, 5) | unsigned(pick(0, 7)) << 29);
        return tiles(data);
    };
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
        std::string things;
        for (const std::string_view type : placeable_names()) {
            if (type == "chicken" || type == "spikes") continue;
            things +=
                fmt::format("<object type='{}' x='{}' y='{}' width='{}' height='{}'>", type, pick(-900, 900) / 7.0,
                            pick(0, 3) * 32, pick(0, 1) * pick(1, 300) / 3.0, pick(0, 2) * 16);
            for (const char* name : {"vx", "vy", "slow", "link", "by.y", "bounce"})
                things += pick(0, 2) == 0 ? property(name, std::to_string(pick(0, 9) / 9.0).c_str()) : "";
            things += "</object>";
        }
        imported_alike(tmx(property("mode", mode_names[pick(0, 2)].data()) + property("par", "12.34") +
                               property("hint", "\"\\&#10;é") + property("drag", "0.987654") + some_tiles() +
                               fmt::format("<group offsetx='{}'>{}</group>", pick(-2, 2) * 16, some_tiles()) +
                               objects(things),
                           fmt::format("width='4' height='3' tilewidth='32' tileheight='{}'", pick(0, 3) ? 32 : 21)));
    }
}

TEST_F(Tiled, AdoptsAMapFromAnotherGame) {
    const std::string map = tmx(tiles("5,0,0,5", "Rocks"), four_by_one, "");
    const auto adopt = [&](const Adoption& how) { return import_tiled(map, "a.tmx", reader, how); };
    EXPECT_THAT(adopt({{"rocks"}, Vec{px(36), px(4)}}).text.value(),
                AllOf(HasSubstr("#@.#"), Not(HasSubstr("things"))));
    EXPECT_THAT(complaints(adopt({{"rocks"}}).text.value()), HasSubstr("there is no chicken"));
    EXPECT_THAT(report(adopt({{"roks"}}).diagnostics, false), HasSubstr("did you mean 'rocks'?"));
}

using ShippedGameInTiled = Tiled;

TEST_F(ShippedGameInTiled, TheTilesetHasEveryKindWithItsDefaults) {
    const std::string tileset = files["maps/set.tsx"] = read_file(SOURCE_DIR "/assets/tiled/coincoop.tsx").bytes;
    std::size_t count = 0;
    std::string gids, characters;
    for (const KindRow& row : kinds) {
        if (row.symbol == 0) continue;
        const std::string opening = fmt::format(R"(<tile id="{}" type="{}")", count, row.name);
        const std::size_t start = tileset.find(opening);
        ASSERT_NE(start, std::string::npos)
            << "Add " << opening << "> to assets/tiled/coincoop.tsx, and its picture to draw_sheet.sh";
        gids += fmt::format("{},", ++count);
        characters += row.symbol;
        const std::string tile = tileset.substr(start, tileset.find("<tile ", start + 1) - start);
        for (const Property& each : row.properties) EXPECT_THAT(tile, HasSubstr(fmt::format("name=\"{}\"", each.name)));
    }
    const std::string map = fmt::format(
        "<map width='{}' height='1' tilewidth='32' tileheight='32'><tileset firstgid='1' source='set.tsx'/>{}</map>",
        count, tiles(gids));
    EXPECT_EQ(imported_alike(map), "name = \"a\"\n\nmap = '''\n" + characters + "\n'''\n");
    EXPECT_THAT(said(map), Not(HasSubstr("skipped")));
}

TEST_F(Tiled, TheStarterMapLoadsWithNothingToSay) {
    const Loaded loaded = load_level(SOURCE_DIR "/assets/tiled/starter.tmx");
    EXPECT_EQ(report(loaded.diagnostics, false), "");
    EXPECT_EQ(loaded.level.value().mode, Mode::Platform);
    EXPECT_THAT(loaded.other_files, ElementsAre(SOURCE_DIR "/assets/tiled/coincoop.tsx"));
}

}  // namespace
}  // namespace coop
