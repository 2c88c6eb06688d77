// The parts that combine, as a file or a Tiled map gives them: what is read, what is refused and what is warned of.
#include <fmt/format.h>

#include "game/fingerprint.hpp"
#include "levels/loading.hpp"
#include "levels/tiled/tiled.hpp"
#include "platform/scratch_folder.hpp"

namespace coop {
namespace {

/// A fly level with a thing on line 5 for each of `entries`, which are given without braces or a place.
std::string level_with_parts(const std::vector<std::string>& entries, const std::string& keys = "") {
    std::string list;
    int x = 0;
    for (const std::string& entry : entries) list += fmt::format("{{ x = {}, y = 0, {} }}, ", x += 100, entry);
    return "mode = 'fly'\n" + with_things(list) + keys;
}

TEST(PartKeys, ANameIsOverriddenAndRepeated) {
    const Level level = level_of(level_with_parts({"type = 'PRIZE', value = 7, repeat = 3, step = [10, 20]"},
                                                  "legend.Prize = { type = 'coin', value = 5, w = 8, vx = 2 }"));
    ASSERT_EQ(level.count(Kind::Coin), 3);
    const Thing last = level.things[level.end(Kind::Coin) - 1];
    EXPECT_EQ(last.box, (Box{px(120), px(40), px(8), px(18)}));
    EXPECT_EQ(std::pair(last.value, last.vx), std::pair(7, px(2)));
    EXPECT_TRUE(has(last, Loose));
}

TEST(PartKeys, AnEntryUnderAHeaderMayHaveTheNameOfALevelsKey) {
    EXPECT_EQ(complaints(level_with_parts({"type = 'seed'"}, "[legend]\nseed = { type = 'coin' }")), "");
}

TEST(PartKeys, EachSlipSaysHowToMendIt) {
    const std::vector<std::pair<std::string, std::string>> slips{
        {"type = 'wall', emit = { thing = 'con', every = 5 }", "did you mean 'coin'?"},
        {"type = 'wall', emit = 'coin'", "must be a table such as"},
        {"type = 'wall', emit = { every = 5 }", "has no 'thing'"},
        {"type = 'wall', emit = { thing = 'wall' }", "cannot be emitted; use"},
        {"type = 'wall', emit = { thing = 'ball', gravity = 1 }", "thing = { type = \"ball\", gravity = ... }"},
        {"type = 'wall', emit = { thing = 'ball', phase = 1 }", "beside 'emit'"},
        {"type = 'wall', emit = { thing = { type = 'ball', x = 1 } }", "the emitter says where"},
        {"type = 'wall', emit = { thing = 'ball', count = 10001 }", "at most 10,000"},
        {"type = 'wall', emit = { thing = { type = 'fox', emit = { thing = 'coin', every = 1 } } }", "on a clock"},
        {"type = 'wall', every = 5", "emit = { every = ... }"},
        {"type = 'wall', blink = [0, 5]", "'blink' must be at least 1"},
        {"type = 'wall', blink = 30", "such as [60, 30]"},
        {"type = 'wall', while = 'rde'", "did you mean 'red'?"},
        {"type = 'wall', sets = 'red'", "belongs to the type"},
        {"type = 'ball', look = 'sack'", "hail"},
        {"type = 'fox', tell = 5", "attacks = [{ tell = ... }]"},
        {"type = 'fox', attacks = [{ do = 'chrage' }]", "did you mean 'charge'?"},
        {"type = 'fox', attacks = ['charge']", "list of tables"},
        {"type = 'fox', attacks = [{ tell = 5 }]", "has no 'do'"},
        {"type = 'fox', attacks = [{ do = 'throw', count = 5 }]", "emit = { count = ... }"},
        {"type = 'fox', attacks = [{ do = 'leap', hits = 5 }]", "on the enemy itself"},
        {"type = 'fox', attacks = [" + repeated("{ do = 'leap' }, ", 101) + "]", "limit of 100"},
        {"type = 'coin', repeat = 1000000000", "at most 250,000"},
        {"type = 'coin', repeat = 250000, step = [0, 0]", "limit of 250,000 things"},
        {"type = 'coin', repeat = 9999, step = [500, 0]", "beyond the limit"},
        {"type = 'coin', repeat = 2, step = 5", "such as [32, 0]"},
        {"type = 'loop'", "leads back to itself"},
        {"type = 'gemm'", "did you mean"},
    };
    for (const auto& [entry, words] : slips) {
        const std::string legend = entry == "type = 'loop'"
                                       ? "legend.loop = { type = 'fox', emit = { thing = 'loop' } }"
                                       : "legend.' gem ' = 'coin'";
        const Loaded loaded = parse_level(level_with_parts({entry}, legend), "a.toml");
        ASSERT_FALSE(loaded.ok()) << entry;
        EXPECT_THAT(first_error(loaded.diagnostics).message, testing::HasSubstr(words));
        EXPECT_GE(first_error(loaded.diagnostics).source.line, 5) << entry;
    }
    expect_only_error("lives = 'infinite'\nmap = '@o'", {1, 9}, "a number or \"endless\"");
    EXPECT_TRUE(level_of("lives = 'Endless'\nmap = '@o'").endless_lives);
}

TEST(PartKeys, EmittersNestOnlySoDeep) {
    std::string legend = "[legend]\n";
    for (int n = 0; n < 100; ++n)
        legend += fmt::format("n{} = {{ type = 'fox', emit = {{ thing = 'n{}' }} }}\n", n, n + 1);
    EXPECT_THAT(complaints(level_with_parts({"type = 'n0'"}, legend + "n100 = 'coin'")),
                testing::HasSubstr("more than 32"));
}

TEST(PartWarnings, EachIdlePartIsToldOnceAndItsMendSilencesIt) {
    struct Case {
        std::vector<std::string> idle, mend;  ///< The mend is added to the first entry, or is more entries.
        std::string words;
    };
    const std::string coins = "type = 'coin', repeat = 3",
                      fountain = "type = 'wall', emit = { thing = 'coin', every = 9 }";
    const std::vector<Case> cases{
        {{"type = 'wall', while = 'red', repeat = 4"}, {"type = 'coin', sets = 'red'"}, "waits for red"},
        {{"type = 'coin', while = 'red', sets = 'red'"}, {"type = 'switch', color = 'red'"}, "waits for red"},
        {{"type = 'wall', unless = 'red'"},
         {"type = 'fox', attacks = [{ do = 'leap', sets = 'red' }]"},
         "turns red on"},
        {{"type = 'gate'"}, {"type = 'bale', emit = { thing = { type = 'coin', sets = 'gold' } }"}, "never moves"},
        {{"type = 'gate'"}, {"blink = [5, 5]"}, "never moves"},
        {{"type = 'switch'"}, {"type = 'spikes', unless = 'gold'"}, "this switch has no effect"},
        {{"type = 'heart', sets = 'blue'"}, {"type = 'gate', color = 'blue'"}, "nothing waits for blue"},
        {{"type = 'wall', after = 4", coins}, {fountain}, "at most 3"},
        {{"type = 'wall', after = 4", coins}, {"type = 'bumper', value = 1"}, "at most 3"},
        {{"type = 'wall', until = 4", coins}, {"type = 'bale', emit = { thing = 'coin' }"}, "'until' has no effect"},
        {{"type = 'wall', after = 2, until = 2", coins}, {}, "must be above 'after'"},
        {{"type = 'wall', while = 'gold', unless = 'gold'", "type = 'switch'"}, {}, "both gold"},
        {{"type = 'wall', phase = 5"}, {"blink = [5, 5]"}, "'phase'"},
        {{"type = 'wall', emit = { thing = 'coin' }"}, {}, "never emits"},
        {{"type = 'bale', emit = { thing = 'coin', spread = 90 }"}, {}, "'spread'"},
        {{"type = 'bale', emit = { thing = 'ball', count = 3000 }"}, {}, "ends the run"},
        {{"type = 'bale', emit = { thing = { type = 'fox', armoured = true } }"}, {}, "the fox from this bale"},
        {{"type = 'ball'", "type = 'bumper', bounce = 1.2"}, {"max_speed = 9"}, "speed limit"},
        {{"type = 'coin', drag = 0.5"}, {"vx = 3"}, "not loose"},
        {{"type = 'magnet'"}, {fountain}, "no coin"},
        {{"type = 'fox', armoured = true"}, {"attacks = [{ do = 'leap' }]"}, "can never be hit"},
        {{"type = 'fox', attacks = [{ do = 'leap', from_hit = 1 }]"}, {"hits = 2"}, "never used"},
        {{"type = 'fox', hits = 5, attacks = [{ do = 'leap', from_hit = 2, until_hit = 2 }]"}, {}, "never used"},
        {{"type = 'fox', hits = 3, armoured = true, attacks = [{ do = 'leap', until_hit = 2 }]"}, {}, "from_hit = 2"},
        {{"type = 'hawk', attacks = [{ do = 'throw' }]"}, {"armoured = true"}, "nothing to throw"},
        {{"type = 'fox', range = 50"}, {"attacks = [{ do = 'leap' }]"}, "'range'"},
        {{"type = 'switch', hold = true, time = 9", "type = 'gate'"}, {}, "'time'"},
        {{"type = 'switch'", "type = 'switch', hold = true", "type = 'gate'"}, {"hold = true"}, "'hold' switch"},
    };
    for (auto [entries, mend, words] : cases) {
        const std::vector<Diagnostic> all = parse_level(level_with_parts(entries), "a.toml").diagnostics;
        SCOPED_TRACE(entries[0] + "\n" + report(all, false));
        ASSERT_EQ(all.size(), 1);
        EXPECT_EQ(all[0].severity, Severity::Warning);
        EXPECT_EQ(all[0].source, (Source{5, 1}));
        EXPECT_THAT(all[0].message, testing::HasSubstr(words));
        if (mend.empty()) continue;
        if (mend[0].starts_with("type")) {
            entries.push_back(mend[0]);
        } else {
            entries[0] += ", " + mend[0];
        }
        EXPECT_EQ(complaints(level_with_parts(entries)), "");
    }
}

TEST(PartWarnings, ATargetCountsWhatIsEmitted) {
    const auto said = [](int target) {
        return complaints(fmt::format(
            "goal = 'score'\ntarget = {}\nmap = '@oX'\nlegend.X = {{ type = 'wall', emit = {{ every = 9, total = 4, "
            "thing = {{ type = 'coin', value = 2, emit = {{ thing = 'coin', count = 3 }} }} }} }}",
            target));
    };
    EXPECT_EQ(said(21), "");
    EXPECT_THAT(said(22),
                testing::HasSubstr(":2:1: warning: 'target' is out of reach: it is 22, and the score is at most 21"));
    EXPECT_THAT(complaints("target = 1\nmap = '@o'"), testing::HasSubstr("set goal = \"score\""));
    expect_only_error("goal = 'score'\nmap = '@o'", {1, 8}, "no 'target'");
}

TEST(PartWarnings, AnUnusedLongNameIsToldAndEmitsNothing) {
    const std::string said =
        complaints("map = '@ME'\nlegend.spout = { type = 'wall', emit = { thing = 'coin', every = 9 } }");
    EXPECT_THAT(said, testing::HasSubstr(":2:8: warning: the entry 'spout' has no effect"));
    EXPECT_THAT(said, testing::HasSubstr("no coin to pull"));
}

TEST(PartChecks, OnlyWhatIsThereAndStaysPutIsInTheWay) {
    const auto said = [](const std::string& a, const std::string& b) {
        return complaints(with_things("{ x = 0, y = 0, " + a + " }, { " + b + " }"));
    };
    EXPECT_THAT(said("type = 'coin'", "type = 'wall', x = 0, y = 0"), testing::HasSubstr("inside walls"));
    EXPECT_EQ(said("type = 'coin'", "type = 'wall', x = 0, y = 0, blink = [5, 5]"), "");
    EXPECT_EQ(said("type = 'coin', gravity = 1", "type = 'wall', x = 0, y = 0"), "");
    EXPECT_EQ(said("type = 'coin', gravity = 1, repeat = 2500, step = [0, 0]", "type = 'magnet', x = 99, y = 0"), "");
    const std::string spikes = "type = 'spikes', x = -500, y = -500, blink = [9, 90]";
    EXPECT_THAT(said("type = 'coin'", spikes), testing::HasSubstr("starts on the spikes"));
    EXPECT_EQ(said("type = 'coin'", spikes + ", phase = 9"), "");
}

TEST(PartChecks, AGoalNeedsSomethingThatItAsksFor) {
    expect_only_error("map = '@X'\nlegend.X = { type = 'coin', blink = [5, 5] }", {1, 1}, "does not count");
    expect_only_error("goal = 'beat'\nmap = '@X'\nlegend.X = { type = 'fox', blink = [5, 5] }", {1, 8},
                      "does not count");
}

// ---- Tiled.

std::string tiled_property(const std::string& name, const std::string& value) {
    return fmt::format("<property name='{}' value='{}'/>", name, value);
}

std::string map_with_part(const std::string& type, const std::string& properties) {
    return fmt::format(
        "<map width='40' height='20' tilewidth='32' tileheight='32'><properties>{}</properties><objectgroup>"
        "<object type='chicken' x='0' y='0'/>\n<object type='{}' x='100' y='0'><properties>{}</properties></object>"
        "</objectgroup></map>",
        tiled_property("goal", "score") + tiled_property("target", "9") + tiled_property("lives", "endless") +
            tiled_property("zoom", "1.5"),
        type, properties);
}

/// Expects the map, and the level that it is imported as, to be the level that has `entry`.
void expect_map_gives(const std::string& type, const std::string& properties, const std::string& entry) {
    const ScratchFolder folder;
    folder.save("a.tiled-project", R"({"propertyTypes": [
        {"type": "class", "name": "Emit", "members": [{"name": "thing", "type": "string", "value": ""},
            {"name": "count", "type": "int", "value": 1}, {"name": "aim", "type": "bool", "value": false}]},
        {"type": "class", "name": "Attack", "members": [{"name": "do", "type": "string", "value": "charge"},
            {"name": "emit", "type": "class", "propertyType": "Emit", "value": {}}]}]})");
    const std::string map = map_with_part(type, properties), path = folder.save("a.tmx", map).string();
    const Level wanted = level_of(
        fmt::format("goal = 'score'\ntarget = 9\nlives = 'endless'\nbounds = {{ w = 1280, h = 640 }}\nthings = ["
                    "{{ type = 'chicken', x = 0, y = 0 }}, {{ type = '{}', x = 100, y = 0, {} }}]",
                    type, entry));
    const Loaded loaded = load_level(path);
    const std::string text = import_tiled(map, path, read_ordinary_file, {}).text.value();
    SCOPED_TRACE(text + report(loaded.diagnostics, false));
    ASSERT_TRUE(loaded.ok());
    for (const Level& level : {*loaded.level, level_of(text)}) {
        EXPECT_EQ(fingerprint(level), fingerprint(wanted));
        EXPECT_EQ(level.things.back().look, wanted.things.back().look);
        EXPECT_EQ(level.zoom, 3 * whole / 2);
    }
}

TEST(PartsInTiled, PlainValuesAndBlinks) {
    expect_map_gives("ball",
                     tiled_property("max_speed", "9") + tiled_property("look", "hail") +
                         tiled_property("blink", "60, 30") + tiled_property("while", "#ffff0000"),
                     "max_speed = 9, look = 'hail', blink = [60, 30], while = 'red'");
    expect_map_gives("coin",
                     tiled_property("blink.on", "5") + tiled_property("blink.off", "6") + tiled_property("vx", "0"),
                     "blink = [5, 6], vx = 0");
}

TEST(PartsInTiled, AnEmitterAsTextOrByItsMembers) {
    const std::string entry = "emit = { thing = { type = 'ball', w = 8, gravity = 0.5 }, every = 5 }";
    const std::string thing = R"(thing = { type = "ball", w = 8, gravity = 0.5 })";
    for (const std::string& text :
         {thing + ", every = 5", "{ " + thing + ",&#10;every = 5 }", thing + "&#10;every = 5"})
        expect_map_gives("wall", tiled_property("emit", text), entry);
    expect_map_gives("wall",
                     tiled_property("emit.every", "5") + tiled_property("emit.thing", "ball") +
                         tiled_property("emit.thing.w", "8") + tiled_property("emit.thing.gravity", "0.5"),
                     entry);
    const Loaded slip =
        parse_tiled(map_with_part("wall", tiled_property("emit", "thing = coin")), "a.tmx", read_ordinary_file);
    EXPECT_THAT(report(slip.diagnostics, false), testing::ContainsRegex(":2:[0-9]+: error: 'emit' must be written as"));
}

TEST(PartsInTiled, AttacksAsTextByNumberOrAsAListOfClasses) {
    const std::string entry = "attacks = [{ do = 'charge' }, { do = 'throw', emit = { thing = 'coin', count = 3 } }]";
    const std::string tables = R"({ do = "charge" }, { do = "throw", emit = { thing = "coin", count = 3 } })";
    for (const std::string& text : {tables, "[" + tables + "]"})
        expect_map_gives("fox", tiled_property("attacks", text), entry);
    const std::string emit = tiled_property("thing", "coin") + tiled_property("count", "3");
    expect_map_gives("fox",
                     tiled_property("attacks.1.do", "charge") + tiled_property("attacks.2.do", "throw") +
                         tiled_property("attacks.2.emit", R"(thing = "coin", count = 3)"),
                     entry);
    expect_map_gives("fox",
                     "<property name='attacks' type='list'><item type='class' propertytype='Attack'/>"
                     "<item type='class' propertytype='Attack'><properties>" +
                         tiled_property("do", "throw") +
                         "<property name='emit' type='class' propertytype='Emit'><properties>" + emit +
                         "</properties></property></properties></item></property>",
                     entry);
    expect_map_gives("fox", tiled_property("attacks", R"(do = "leap")"), "attacks = [{ do = 'leap' }]");
}

}  // namespace
}  // namespace coop
