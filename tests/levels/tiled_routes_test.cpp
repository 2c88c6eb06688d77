// Lines as routes, and text objects as signs.
#include <fmt/format.h>

#include "game/fingerprint.hpp"
#include "levels/loading.hpp"
#include "levels/tiled/tiled.hpp"

namespace coop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string map_with(const std::string& objects, const char* layer = "things") {
    return fmt::format(
        "<map width='20' height='20' tilewidth='32' tileheight='32'><properties><property name='time_limit' "
        "value='2.5'/></properties><objectgroup name='{}'><object id='1' type='chicken' x='0' "
        "y='0'/>{}</objectgroup></map>",
        layer, objects);
}

std::string naming_line(const char* type, const char* key, const char* line) {
    return fmt::format(
        "<object id='2' type='{}' x='100' y='50' width='32' height='16'><properties><property name='{}' type='object' "
        "value='3'/></properties></object><object id='3' x='116' y='58'>{}</object>",
        type, key, line);
}

std::string said_of_map(const std::string& map) {
    return report(parse_tiled(map, "a.tmx", read_ordinary_file).diagnostics, false);
}

/// Also expects nothing to be said of the map, and its import to be the same level.
Level level_of_map(const std::string& map) {
    EXPECT_EQ(said_of_map(map), "");
    Level level = parse_tiled(map, "a.tmx", read_ordinary_file).level.value();
    const Level imported = level_of(import_tiled(map, "a.tmx", read_ordinary_file, {}).text.value());
    EXPECT_EQ(fingerprint(imported), fingerprint(level));
    EXPECT_EQ(imported.texts, level.texts);
    return level;
}

std::vector<Vec> route_in(const Level& level, Kind kind) { return stops_of(level, first_of(level, kind)); }

TEST(TiledRoutes, ALineWithATypeIsThatThingOnItsRoute) {
    for (const Kind kind : {Kind::Lift, Kind::Saw, Kind::Hawk}) {
        for (const std::string shape : {"polyline", "polygon"}) {
            const Level level = level_of_map(map_with(fmt::format(
                "<object type='{}' x='100' y='50'><{} points='8,0 72,0 72,32'/></object>", row_of(kind).name, shape)));
            EXPECT_THAT(route_in(level, kind), ElementsAre(Vec{}, Vec{px(64), 0}, Vec{px(64), px(32)}));
            EXPECT_EQ(first_of(level, kind).box.centre(), (Vec{px(108), px(50)}));
            EXPECT_EQ(first_of(level, kind).box.w, row_of(kind).w * pixel);
            EXPECT_EQ(first_of(level, kind).loop, shape == "polygon" ? 1 : 0);
        }
    }
}

TEST(TiledRoutes, PathTakesALinesShapeAndToItsPlace) {
    const char* line = "<polyline points='0,0 64,0 64,32'/>";
    const Level by_path = level_of_map(map_with(naming_line("lift", "path", line), "lifts"));
    EXPECT_EQ(by_path.count(Kind::Lift), 1);
    EXPECT_THAT(route_in(by_path, Kind::Lift), ElementsAre(Vec{}, Vec{px(64), 0}, Vec{px(64), px(32)}));
    EXPECT_THAT(route_in(level_of_map(map_with(naming_line("saw", "to", line))), Kind::Saw),
                ElementsAre(Vec{}, Vec{px(80), px(8)}, Vec{px(80), px(40)}));
}

TEST(TiledRoutes, PathMayBeText) {
    const auto saw = [](const char* path) {
        return map_with(fmt::format(
            "<object type='saw' x='99' y='99'><properties><property name='path' value='{}'/></properties></object>",
            path));
    };
    for (const char* path : {"8,0 8,4", "[[8, 0], [8, 4]]"})
        EXPECT_THAT(route_in(level_of_map(saw(path)), Kind::Saw), ElementsAre(Vec{}, Vec{px(8), 0}, Vec{px(8), px(4)}));
    EXPECT_THAT(said_of_map(saw("8,0 8")), HasSubstr("two numbers"));
}

TEST(TiledRoutes, MistakesAreNamed) {
    EXPECT_THAT(said_of_map(map_with(naming_line("saw", "path", "<point/>"))), HasSubstr("a polyline or a polygon"));
    EXPECT_THAT(said_of_map(map_with(naming_line("fox", "path", "<point/>"))), HasSubstr("'path' (fox)"));
    EXPECT_THAT(said_of_map(map_with("<object type='saw' x='99' y='0'><polyline points='" +
                                     repeated("1,2 ", max_stops + 2) + "'/></object>")),
                HasSubstr("limit of 1,000"));
}

TEST(TiledTimeLimit, ZeroIsNone) {
    std::string map = map_with("");
    EXPECT_EQ(level_of_map(map).time_limit, 150);
    EXPECT_EQ(level_of_map(map.replace(map.find("2.5"), 3, "0")).time_limit, 0);
}

TEST(TiledPlayers, AMapMayNeedSeveral) {
    std::string map = map_with("");
    map.replace(map.find("2.5"), 3, "2").replace(map.find("time_limit"), 10, "players");
    EXPECT_EQ(level_of_map(map).least_players, 2U);
}

TEST(TiledSigns, ATextObjectIsASignByItsTypeOrItsLayer) {
    const std::string text = "x='99' y='9' width='200' height='20'><text>Say \"hi\"\n&amp; go</text></object>";
    const std::string json = R"({"type": "map", "width": 9, "height": 9, "tilewidth": 32, "tileheight": 32, "layers": [
        {"type": "objectgroup", "name": "Signs", "objects": [{"type": "chicken", "x": 0, "y": 0},
        {"x": 99, "y": 9, "width": 200, "height": 20, "text": {"text": "Say \"hi\"\n& go", "wrap": true}}]}]})";
    for (const std::string& map :
         {map_with("<object type='sign' " + text), map_with("<object " + text, "signs"), json}) {
        const Level level = level_of_map(map);
        EXPECT_THAT(level.texts, ElementsAre("", "Say \"hi\"\n& go"));
        EXPECT_EQ(first_of(level, Kind::Sign).box.w, px(24));
    }
    EXPECT_THAT(said_of_map(map_with("<object " + text)), HasSubstr("decoration"));
}

TEST(TiledSigns, ALayerOfSwitchesIsKnownByItsPlural) {
    const Level level = level_of_map(map_with("<object x='99' y='9'/><object type='gate' x='200' y='9'/>", "Switches"));
    EXPECT_EQ(level.count(Kind::Switch), 1);
}

}  // namespace
}  // namespace coop
