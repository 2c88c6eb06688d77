// Lists, classes and object properties, in maps on a real disk, where a project's file can be found.
#include <fmt/format.h>

#include <fstream>

#include "levels/loading.hpp"
#include "platform/scratch_folder.hpp"

namespace coop {
namespace {

constexpr const char* farm_project = R"({"folders": ["."], "propertyTypes": [
    {"type": "enum", "name": "Way", "values": ["up", "down"]},
    {"type": "class", "name": "Step", "members": [{"name": "x", "type": "int", "value": 7},
                                                  {"name": "y", "type": "int", "value": 9}]},
    {"type": "class", "name": "Moon", "members": [{"name": "gravity", "type": "float", "value": 0.25}]},
    {"type": "class", "name": "Loop", "members": [{"name": "next", "type": "class", "propertyType": "Loop", "value": {}}]},
    {"type": "class", "name": "Hard", "members": [{"name": "lives", "type": "int", "value": 1}]},
    {"type": "class", "name": "Lift", "members": [{"name": "speed", "type": "int", "value": 5},
        {"name": "to", "type": "object", "value": 0},
        {"name": "by", "type": "class", "propertyType": "Step", "value": {"x": 40}}]}]})";

/// A lift at (100, 50) with `properties`, and `others` on its layer.
std::string lift_tmx(const std::string& properties, const std::string& others = "", const char* type = "lift") {
    return fmt::format(
        "<map width='20' height='20' tilewidth='32' tileheight='32'><objectgroup name='lifts'>"
        "<object id='1' type='chicken' x='0' y='0'/><object id='2' type='{}' x='100' y='50' "
        "width='32' height='16'><properties>{}</properties></object>{}</objectgroup></map>",
        type, properties, others);
}

std::string lift_tmj(const std::string& properties, const std::string& map_keys = "") {
    return R"({"type": "map", "width": 20, "height": 20, "tilewidth": 32, "tileheight": 32, )" + map_keys +
           R"("layers": [{"type": "objectgroup", "objects": [{"id": 1, "type": "chicken", "x": 0, "y": 0},
           {"id": 2, "type": "lift", "x": 100, "y": 50, "width": 32, "height": 16, "properties": [)" +
           properties + "]}]}]}";
}

class TiledProperties : public testing::Test {
protected:
    std::filesystem::path save(const std::string& name, const std::string& text) const {
        std::filesystem::path path = folder_.path() / name;
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path) << text;
        return path;
    }
    Loaded load(const std::string& map) const { return load_level(save("maps/a.tmx", map)); }
    std::string said(const std::string& map) const { return report(load(map).diagnostics, false); }

    void expect_travel(const std::string& map, int x, int y) const {
        const Loaded loaded = load(map);
        ASSERT_TRUE(loaded.ok()) << map << report(loaded.diagnostics, false);
        ASSERT_EQ(loaded.level->count(Kind::Lift), 1) << map;
        const Thing lift = first_of(*loaded.level, Kind::Lift);
        EXPECT_EQ(std::pair(lift.by_x, lift.by_y), std::pair(x * pixel, y * pixel)) << map;
    }

private:
    ScratchFolder folder_;
};

TEST_F(TiledProperties, ReadsAListOfNumbersListsOrPoints) {
    const std::string numbers = "<item type='int' value='0'/><item type='float' value='96'/>";
    for (const std::string& items :
         {numbers, "<item type='list'>" + numbers + "</item>",
          std::string("<item type='class'><properties><property name='y' value='96'/></properties></item>")})
        expect_travel(lift_tmx("<property name='by' type='list'>" + items + "</property>"), 0, 96);
    for (const std::string items :
         {R"({"type": "int", "value": 0}, {"type": "int", "value": 96})", "0, 96",
          R"({"type": "list", "value": [{"type": "int", "value": 0}, {"type": "int", "value": 96}]})",
          R"({"type": "class", "value": {"y": 96}})"})
        expect_travel(lift_tmj(R"({"name": "by", "type": "list", "value": [)" + items + "]}"), 0, 96);
}

TEST_F(TiledProperties, TakesTheDefaultsOfAClassFromTheProject) {
    const std::string map = lift_tmx(
        "<property name='by' type='class' propertytype='Step'><properties>"
        "<property name='y' value='96'/></properties></property>");
    EXPECT_THAT(said(map), testing::HasSubstr("skipped the defaults of the classes 'Step'"));
    save("farm.tiled-project", farm_project);
    expect_travel(map, 7, 96);
    EXPECT_EQ(said(map), "");
    EXPECT_EQ(load(map).other_files.size(), 1);
    expect_travel(lift_tmj(R"({"name": "by", "type": "class", "propertytype": "Step", "value": {}})"), 7, 9);
    expect_travel(lift_tmx("<property name='next' type='class' propertytype='Loop'/>"), 128, 0);
}

TEST_F(TiledProperties, GivesAnObjectAndAMapTheDefaultsOfTheirOwnClasses) {
    save("maps/farm.tiled-project", farm_project);
    expect_travel(lift_tmx("", "", "Lift"), 40, 9);
    expect_travel(lift_tmx("<property name='to' value='100, 80'/>", "", "Lift"), 0, 30);
    const Level level = load(lift_tmj("", R"("class": "Hard", "properties": [{"name": "mode", "value": "platform"},
        {"name": "physics", "type": "class", "propertytype": "Moon", "value": {}}], )"))
                            .level.value();
    EXPECT_EQ(level.lives, 1);
    EXPECT_EQ(level.tuning.gravity, px(0.25));
}

TEST_F(TiledProperties, WarnsOfADamagedProjectAndPlaysOn) {
    save("maps/farm.tiled-project", "{\"folders\": [");
    expect_travel(lift_tmx(""), 128, 0);
    EXPECT_THAT(said(lift_tmx("")), testing::HasSubstr("farm.tiled-project"));
}

TEST_F(TiledProperties, SendsALiftToTheEndOfAPolyline) {
    const auto aimed_at = [](const char* points, int rotation) {
        return lift_tmx("<property name='to' type='object' value='3'/>",
                        fmt::format("<object id='3' x='100' y='50' rotation='{}'><polyline points='{}'/></object>",
                                    rotation, points));
    };
    expect_travel(aimed_at("0,0 64,-32", 0), 64, -32);
    expect_travel(aimed_at("0,0 64,0", 90), 0, 64);
    EXPECT_EQ(said(aimed_at("0,0 64,-32", 0)), "");
}

TEST_F(TiledProperties, ReportsWhatItDoesNotUnderstand) {
    const std::pair<std::string, const char*> cases[] = {
        {lift_tmx("<property name='speed' type='object' value='1'/>"), "'speed' names an object"},
        {lift_tmx("<property name='to' type='list'><item type='object' value='1'/><item type='object' value='2'/>"
                  "</property>"),
         "lists several objects"},
        {lift_tmx("<property name='loot' type='list'><item value='egg'/></property>"), "'loot' (lift)"},
        {lift_tmx("", "<spline/>"), "unknown parts of the map: 'spline'"},
        {lift_tmj("", R"("fog": {}, )"), "unknown parts of the map: 'fog'"},
        {lift_tmj("", R"("tilesets": [{"properties": [{"name": "slow", "value": 1}]}], )"), "'slow' (tileset)"},
    };
    for (const auto& [map, words] : cases) EXPECT_THAT(said(map), testing::HasSubstr(words));
}

TEST_F(TiledProperties, OpensAMapUnderAnyName) {
    for (const char* name : {"a.xml", "a.XML", "a.tmx.bak", "a"}) {
        EXPECT_TRUE(load_level(save(name, lift_tmx(""))).ok()) << name;
        EXPECT_TRUE(load_level(save(name, lift_tmj(""))).ok()) << name;
    }
}

TEST_F(TiledProperties, ReadsAnEnumThatIsStoredAsANumber) {
    save("farm.tiled-project", R"({"propertyTypes": [
        {"type": "enum", "name": "Far", "storageType": "int", "values": ["16", "48", "80"]},
        {"type": "enum", "name": "Bits", "storageType": "int", "valuesAsFlags": true, "values": ["3", "5", "8"]},
        {"type": "class", "name": "Step", "members": [{"name": "x", "type": "int", "propertyType": "Far", "value": 0},
            {"name": "y", "type": "int", "propertyType": "Far", "value": 1}]}]})");
    expect_travel(lift_tmx("<property name='by.x' type='int' propertytype='Far' value='2'/>"), 80, 0);
    expect_travel(lift_tmx("<property name='by' type='int' propertytype='Bits' value='5'/>"), 3, 8);
    expect_travel(lift_tmj(R"({"name": "by", "type": "class", "propertytype": "Step", "value": {"x": 2}})"), 80, 48);
}

TEST_F(TiledProperties, TakesDefaultsFromAFileOfObjectTypes) {
    save("farm.tiled-project", R"({"folders": ["."], "objectTypesFile": "types/all"})");
    EXPECT_THAT(said(lift_tmx("")), testing::HasSubstr("types/all"));
    save("types/all",
         "<objecttypes><objecttype name='lift'><property name='by' default='7, 9'/></objecttype></objecttypes>");
    expect_travel(lift_tmx(""), 7, 9);
    save("types/all", R"([{"name": "lift", "properties": [{"name": "by", "type": "string", "value": "5, 6"}]}])");
    expect_travel(lift_tmx(""), 5, 6);
}

}  // namespace
}  // namespace coop
