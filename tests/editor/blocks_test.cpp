#include <gmock/gmock.h>

#include <algorithm>

#include "editor/tools/editor.hpp"
#include "editor/tools/tiles.hpp"

namespace coop {
namespace {

using testing::HasSubstr;
using testing::Not;

/// An editor that is worked by tiles instead of by places on the screen.
struct BlockEditor : Editor {
    explicit BlockEditor(const std::string& text) : Editor(text, "level.toml") { tool = Tool::Select; }

    Point on(Cell cell) { return view.place(document.snapshot().box_of(cell).centre()); }
    void sweep(Cell from, Cell to, bool shift = false) {
        press(on(from), false, shift);
        point(on(to));
        release();
    }
    void select(Cell from, Cell to) { sweep(from, to, true); }
    void paste_at(Cell cell, const std::string& text) {
        point(on(cell));
        paste(text);
    }
    const std::string& text() const { return document.bytes(); }
    std::vector<Thing> all(Kind kind) {
        std::vector<Thing> things = document.snapshot().level.things;
        std::erase_if(things, [&](const Thing& thing) { return thing.kind != kind; });
        return things;
    }
    bool has_errors() {
        return std::ranges::count(document.snapshot().diagnostics, Severity::Error, &Diagnostic::severity) > 0;
    }
};

const std::string bare_yard = "map = '''\n@......o\n........\n........\n........\n'''\n";
const std::string busy_yard =
    "# A yard\nmode = 'platform'\nlegend.x = { type = 'coin', value = 5 }  # rich\n"
    "map = '''\n@......o\n.#x.....\n.S==....\n........\n'''\nthings = [\n"
    "  { type = 'fox', x = 98, y = 34 },  # sly\n"
    "  { type = 'saw', x = 34, y = 34, path = [[32, 0],  # first\n    [32, 16]] },\n]\n";

TEST(Blocks, MoveTilesAndThingsTogetherInOneStep) {
    BlockEditor editor(busy_yard);
    editor.select({2, 3}, {1, 0});
    editor.sweep({1, 2}, {2, 5});
    EXPECT_THAT(editor.text(), HasSubstr("@......o\n........\n....#x..\n....S==.\n"));
    EXPECT_THAT(editor.text(), HasSubstr("x = 194, y = 66 },  # sly"));
    editor.undo();
    EXPECT_EQ(editor.text(), busy_yard);
}

TEST(Blocks, GiveBackWhatTheyPassOverAndStopAtTheEdge) {
    BlockEditor editor("map = '''\n##o@...\n'''\n");
    editor.select({0, 0}, {0, 1});
    for (int n = 0; n < 9; ++n) editor.nudge(Right);
    EXPECT_EQ(editor.text(), "map = '''\n..o@.##\n'''\n");
}

TEST(Blocks, FlipFacingsAndRoutesAndKeepComments) {
    BlockEditor editor(busy_yard);
    editor.select({2, 3}, {1, 0});
    editor.flip_selected(Axis::X);
    EXPECT_THAT(editor.text(), HasSubstr("{ type = 'fox', x = 4, y = 34, facing = \"left\" },  # sly"));
    EXPECT_THAT(editor.text(), HasSubstr("x = 70, y = 34, path = [[-32, 0],  # first\n    [-32, 16]]"));
    EXPECT_EQ(editor.all(Kind::Lift).at(0).box, (Box{0, px(64), px(64), px(16)}));
    EXPECT_EQ(editor.all(Kind::Lift).at(0).by_x, -px(128));
    editor.flip_selected(Axis::Y);
    EXPECT_EQ(editor.all(Kind::Spring).at(0).facing, Down);
    editor.flip_selected(Axis::Y);
    editor.flip_selected(Axis::X);
    EXPECT_EQ(editor.text(), busy_yard);
}

TEST(Blocks, FlipVelocitiesHeadingsAndFarEnds) {
    BlockEditor editor(
        "mode = 'fly'\nthings = [{ type = 'chicken', x = 0, y = 0, angle = 30 }, { type = 'ball', x = 80, y = 0 },\n"
        "{ type = 'saw', x = 30, y = 50, to = [40, 90] }]\n");
    editor.select_all();
    editor.flip_selected(Axis::X);
    EXPECT_THAT(editor.text(), HasSubstr("x = 76, y = 0, angle = 150"));
    EXPECT_THAT(editor.text(), HasSubstr("x = 0, y = 0, vx = -2, vy = 2"));
    EXPECT_THAT(editor.text(), HasSubstr("x = 46, y = 50, to = [36, 90]"));
}

TEST(Blocks, GoToALevelWithOtherTilesAndAClashingLegend) {
    BlockEditor from(busy_yard), to("tile = 64\nlegend = { x = 'wall', '#' = 'spikes' }\n" + bare_yard);
    from.select({2, 3}, {1, 0});
    const std::string before = to.text();
    to.paste_at({2, 4}, from.copy().value());
    EXPECT_FALSE(to.has_errors()) << to.text();
    EXPECT_EQ(to.all(Kind::Wall).size(), 1U);
    EXPECT_TRUE(to.all(Kind::Spikes).empty());
    EXPECT_EQ(std::ranges::count(to.all(Kind::Coin), 5, &Thing::value), 1);
    EXPECT_EQ(to.all(Kind::Saw).at(0).box.corner() - to.all(Kind::Wall).at(0).box.corner(), (Vec{px(4), px(4)}));
    EXPECT_THAT(to.text(), HasSubstr("[[64, 0],  # first\n    [64, 32]]"));
    to.undo();
    EXPECT_EQ(to.text(), before);
}

TEST(Blocks, AWholeLevelPastesWithOneChickenAndStretchesTheBounds) {
    BlockEditor editor("bounds = { w = 64, h = 32 }\nthings = [{ type = 'chicken', x = 0, y = 0 }]\n");
    editor.paste(busy_yard);
    EXPECT_FALSE(editor.has_errors()) << editor.text();
    EXPECT_EQ(editor.all(Kind::Chicken).size(), 1U);
    EXPECT_EQ(editor.document.snapshot().level.bounds, (Box{0, 0, px(256), px(96)}));
}

TEST(Blocks, BareRowsPasteAsPeopleCopyThem) {
    for (const char* rows : {"###\n#.o\n###", "    ###\r\n    # o\r\n    ###\r\n", "```\n###\n#.o\n###\n```\n"}) {
        BlockEditor editor(bare_yard);
        editor.paste_at({2, 2}, rows);
        EXPECT_THAT(editor.text(), HasSubstr("\n.###....\n.#.o....\n.###....\n")) << rows;
    }
}

TEST(Blocks, OtherTextIsRefusedWithItsCause) {
    const std::vector<std::pair<std::string, std::string>> cases{{"", "no tiles"},
                                                                 {"##\n#%", "'%', in its row 2"},
                                                                 {"map = '''\n##", "of the clipboard"},
                                                                 {"{ type = 'cow', x = 0, y = 0 }", "cow"}};
    for (const auto& [text, cause] : cases) {
        BlockEditor editor(bare_yard);
        const auto paste = [&editor, copied = text] { editor.paste(copied); };
        EXPECT_THAT(paste, testing::ThrowsMessage<Refusal>(HasSubstr(cause)));
        EXPECT_EQ(editor.text(), bare_yard);
    }
}

TEST(Blocks, DeleteLeavesComments) {
    BlockEditor editor(busy_yard);
    editor.select({2, 3}, {1, 0});
    editor.remove_selected();
    EXPECT_THAT(editor.text(), HasSubstr(bare_yard));
    EXPECT_THAT(editor.text(), HasSubstr("# sly"));
    EXPECT_THAT(editor.text(), Not(HasSubstr("fox")));
}

TEST(Teleporters, PairUpWhenPaintedPlacedOrPasted) {
    BlockEditor editor(bare_yard);
    editor.brush = 'T';
    for (int column = 1; column < 7; ++column) {
        editor.tool = column < 6 ? Tool::Paint : Tool::Place;
        editor.sweep({1, column}, {1, column});
        EXPECT_EQ(editor.has_errors(), column % 2 == 1) << editor.text();
    }
    editor.tool = Tool::Select;
    editor.selection = {};
    editor.select({1, 0}, {1, 7});
    editor.paste_at({3, 3}, editor.copy().value());
    EXPECT_EQ(editor.all(Kind::Teleporter).size(), 12U);
    EXPECT_FALSE(editor.has_errors()) << editor.text();
}

Fixed reach_of(const std::vector<Path>& arcs) {
    Fixed reach = 0;
    for (const Path& arc : arcs) reach = std::max(reach, arc.back().x - arc.front().x);
    return reach;
}

TEST(SkillArcs, FollowTheLevelsOwnPhysics) {
    const auto reach = [](const std::string& keys, auto arcs) {
        const Snapshot level(
            keys + "\nthings = [{ type = 'chicken', x = 0, y = 0 }, { type = 'wall', x = 0, y = 600, w = 1280 }]",
            "level.toml");
        return reach_of(arcs(level.level, Vec{px(200), px(580)}));
    };
    const Fixed jump = reach("mode = 'platform'", arcs_at);
    EXPECT_EQ(reach("mode = 'platform'", skill_arcs_at), 0);
    EXPECT_EQ(reach("mode = 'platform'\nphysics.glide = 1", arcs_at), jump);
    EXPECT_GT(reach("mode = 'platform'\nphysics.glide = 1", skill_arcs_at), 2 * jump);
    const Fixed flap = reach("mode = 'platform'\nphysics.flaps = 1", skill_arcs_at);
    EXPECT_GT(flap, jump + px(100));
    EXPECT_GT(reach("mode = 'platform'\nphysics.flaps = 2", skill_arcs_at), flap + px(100));
    EXPECT_EQ(reach("physics = { dash = 10, dash_time = 7 }", skill_arcs_at), px(70));
}

}  // namespace
}  // namespace coop
