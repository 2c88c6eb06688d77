// Routes, links and the settings of the kinds that have more than numbers.
#include "editor/tools/routes.hpp"

#include <gmock/gmock.h>

#include "editor/panels/settings.hpp"
#include "editor/tools/editor.hpp"
#include "editor/tools/tiles.hpp"
#include "game/step.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

const std::string open_field = "goal = 'none'\nbounds = { w = 640, h = 480 }\nmap = '@'\n";
const Selection first_free_thing{{0}};

void drag_in(Editor& editor, Point from, Point to, bool other = false) {
    editor.press(from, other);
    editor.point(to);
    editor.release();
    editor.update();
}

Point handle_of(const Editor& editor, Handle::Type type, std::size_t stop) {
    for (const Handle& handle : editor.handles()) {
        if (handle.type == type && handle.stop == stop) return handle.at;
    }
    ADD_FAILURE() << "no handle for stop " << stop;
    return {};
}

void type_setting(Document& document, SettingsPage page, std::string_view name, std::string_view typed) {
    const std::vector<Setting> all = settings_on(page, document.snapshot(), first_free_thing);
    const auto setting = std::ranges::find(all, name, &Setting::name);
    ASSERT_NE(setting, all.end()) << name;
    change_setting(document, first_free_thing, *setting, typed);
}

TEST(RouteEditing, StopsAreAddedDraggedAndRemovedWithOneUndoEach) {
    const std::string text = open_field + "things = [{ type = 'saw', x = 100, y = 100 }]  # mind it\n";
    Editor editor(text, "level.toml");
    editor.tool = Tool::Select;
    const auto stop_at = [&](double x, double y) { return editor.view.place(WorldPoint{112 + x, 112 + y}); };
    drag_in(editor, stop_at(0, 0), stop_at(0, 0));
    drag_in(editor, handle_of(editor, Handle::NewStop, 2), stop_at(130, 93));
    EXPECT_THAT(editor.document.bytes(), HasSubstr("y = 100, path = [[128, 0], [128, 96]] }]  # mind it"));
    drag_in(editor, handle_of(editor, Handle::NewStop, 1), stop_at(64, -48));
    drag_in(editor, handle_of(editor, Handle::Stop, 3), stop_at(0, 96));
    EXPECT_THAT(editor.document.bytes(), HasSubstr("path = [[64, -48], [128, 0], [0, 96]]"));
    for (const Point stop : {stop_at(64, -48), stop_at(0, 96)}) drag_in(editor, stop, stop, true);
    EXPECT_THAT(editor.document.bytes(), HasSubstr("y = 100, by = [128, 0] }]  # mind it"));
    drag_in(editor, stop_at(128, 0), stop_at(128, 0), true);
    EXPECT_THAT(editor.document.bytes(), HasSubstr("by = [0, 0]"));
    for (int n = 0; n < 5; ++n) editor.undo();
    EXPECT_NE(editor.document.bytes(), text);
    editor.undo();
    EXPECT_EQ(editor.document.bytes(), text);
}

TEST(RouteEditing, KeepsTheCommentsInAPath) {
    Document document(
        open_field + "[[things]]\ntype = 'hawk'\nx = 0\ny = 99\npath = [\n  [1.5, 0],  # perch\n  [9, 9],\n]\n",
        "level.toml");
    edit_route(document, first_free_thing, {RouteEdit::Move, 2, {px(8), px(8)}});
    edit_route(document, first_free_thing, {RouteEdit::Insert, 3, {px(7), 0}});
    EXPECT_THAT(document.bytes(), HasSubstr("path = [\n  [1.5, 0],  # perch\n  [8, 8], [7, 0],\n]"));
    for (int n = 0; n < 2; ++n) edit_route(document, first_free_thing, {RouteEdit::Remove, 2});
    EXPECT_THAT(document.bytes(), HasSubstr("path = [\n  [1.5, 0],  # perch\n]"));
}

TEST(RouteEditing, ATileGetsOneLegendCharacterOfItsOwn) {
    Document document("map = '@.!..!.o'\n", "level.toml");
    const Selection saw{.tile = Cell{0, 2}};
    edit_route(document, saw, {RouteEdit::Move, 1, {px(32), 0}});
    edit_route(document, saw, {RouteEdit::Insert, 2, {px(32), px(16)}});
    const Snapshot& now = document.snapshot();
    EXPECT_EQ(stops_of(now.level, *now.thing_in({0, 2})), (std::vector<Vec>{{}, {px(32), 0}, {px(32), px(16)}}));
    EXPECT_EQ(stops_of(now.level, *now.thing_in({0, 5})), (std::vector<Vec>{{}, {px(128), 0}}));
    EXPECT_EQ(now.root.find("legend")->children.size(), 1U);
    EXPECT_TRUE(now.playable);
}

TEST(RouteEditing, AMovedTileKeepsARouteThatEndsAtAPlace) {
    Document document("legend.a = { type = 'lift', to = [128, 0] }\nmap = '@a.....o'\n", "level.toml");
    Selection lift{.tile = Cell{0, 1}};
    move(document, lift, {px(64), 0});
    EXPECT_EQ(document.bytes(), "legend.a = { type = 'lift', to = [192, 0] }\nmap = '@..a...o'\n");
}

TEST(RouteEditing, ATestRunAndTheArcsWorkBesideALiftWithAPath) {
    Document document(open_field + "mode = 'platform'\ntime_limit = 9\n" +
                          "things = [{ type = 'lift', x = 96, y = 200, w = 200, path = [[64, 0], [64, 64]] },\n"
                          "  { type = 'sign', x = 0, y = 99, text = 'Up' }]\n",
                      "level.toml");
    const Level& level = document.snapshot().level;
    EXPECT_EQ(arcs_at(level, {px(200), px(190)}).size(), 2U);
    State state = start_near(level, {px(200), px(190)});
    Scratch scratch;
    for (int n = 0; n < 10; ++n) step(level, state, key::none, scratch);
    EXPECT_GT(box_of(level, state, first_chicken).x, px(188));
    EXPECT_EQ(box_of(level, state, first_chicken).bottom(), px(200));
}

TEST(EditorLinks, GoBothWaysAndByColour) {
    Document document("legend.r = { type = 'gate', color = 'red' }\nmap = '@/GGrkDo'\n", "level.toml");
    const Snapshot& now = document.snapshot();
    const auto linked = [&](int column) { return things_linked_to(now, {.tile = Cell{0, column}}); };
    EXPECT_THAT(linked(1), testing::ElementsAre(now.thing_in({0, 2}), now.thing_in({0, 3})));
    EXPECT_THAT(linked(2), testing::ElementsAre(now.thing_in({0, 1})));
    EXPECT_THAT(linked(4), testing::IsEmpty());
    EXPECT_THAT(linked(5), testing::ElementsAre(now.thing_in({0, 6})));
}

TEST(EditorPalette, AKindWhoseCharacterTheLegendHasTakenGetsAnotherAndKeepsIt) {
    Document document("legend = { G = 'coin', c = 'heart' }\nmap = '@/..Gc'\n", "level.toml");
    const std::vector<Brush> before = document.snapshot().brushes;
    const auto gate = std::ranges::find(before, Kind::Gate, [](const Brush& brush) { return brush.thing.kind; });
    for (const int column : {2, 3}) paint(document, std::array{Cell{0, column}}, gate->symbol);
    EXPECT_EQ(document.bytes(), "legend = { G = 'coin', c = 'heart', g = { type = \"gate\" } }\nmap = '@/ggGc'\n");
    EXPECT_TRUE(std::ranges::equal(document.snapshot().brushes, before, {}, &Brush::symbol, &Brush::symbol));
}

TEST(EditorSettings, WriteFlagsTextsAndPaths) {
    Document saw(open_field + "things = [{ type = 'saw', x = 99, y = 99, by = [9, 0] }]\n", "level.toml");
    type_setting(saw, SettingsPage::Thing, "loop", "TRUE");
    type_setting(saw, SettingsPage::Thing, "path", "64,0; (64, 1.5)");
    EXPECT_THAT(saw.bytes(), HasSubstr("y = 99, loop = true, path = [[64, 0], [64, 1.5]] }"));
    EXPECT_THROW(type_setting(saw, SettingsPage::Thing, "path", "64, 0; 64"), Refusal);

    Document sign(open_field + "things = [{ type = 'sign', x = 99, y = 99 }]\n", "level.toml");
    type_setting(sign, SettingsPage::Thing, "text", "Say \"hi\"");
    EXPECT_EQ(sign.snapshot().level.texts.back(), "Say \"hi\"");
}

TEST(EditorSettings, OfferTheSkillOfTheModeFirstAndNoOther) {
    for (const auto& [mode, skill] : {std::pair{"walk", "dash"}, {"platform", "flaps"}, {"fly", "recoil"}}) {
        Document document(open_field, "level.toml");
        type_setting(document, SettingsPage::Level, "mode", mode);
        const std::vector<Setting> all = settings_on(SettingsPage::Physics, document.snapshot(), {});
        EXPECT_EQ(all.front().name, skill);
        for (const std::string_view other : {"dash", "flaps", "recoil"})
            EXPECT_EQ(std::ranges::count(all, other, &Setting::name), other == skill ? 1 : 0);
    }
}

}  // namespace
}  // namespace coop
