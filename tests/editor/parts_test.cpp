// Editing things that have parts, a name from the legend, or a row.
#include <gmock/gmock.h>

#include <algorithm>

#include "editor/blocks/blocks.hpp"
#include "editor/blocks/clip.hpp"
#include "editor/panels/settings.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

/// A level with its first free thing selected.
struct PartsEditor {
    Document document;
    Selection selection{{0}};

    explicit PartsEditor(const std::string& text) : document("map = '@..o'\n" + text, "level.toml") {}

    std::optional<Setting> setting(std::string_view name) {
        const std::vector<Setting> all = settings_on(SettingsPage::Thing, document.snapshot(), selection);
        const auto found = std::ranges::find(all, name, &Setting::name);
        return found != all.end() ? std::optional(*found) : std::nullopt;
    }
    void type(std::string_view name, std::string_view typed) {
        change_setting(document, selection, setting(name).value(), typed);
    }
    const Level& level() { return document.snapshot().level; }
    const Thing& thing() { return *document.snapshot().thing_of(0); }
};

TEST(EditingParts, AnEmitterIsMadeChangedAndRemovedKeyByKey) {
    PartsEditor editor("things = [{ type = 'wall', x = 0, y = 64 }]");
    EXPECT_FALSE(editor.setting("emit.every"));
    editor.type("emit.thing", "coin");
    editor.type("emit.every", "30");
    editor.type("emit.aim", "true");
    editor.type("blink", "60, 20");
    EXPECT_THAT(editor.document.bytes(),
                HasSubstr(R"(emit = { thing = "coin", every = 30, aim = true }, blink = [60, 20] })"));
    EXPECT_EQ(editor.setting("emit.count")->shown, "1");
    EXPECT_EQ(editor.setting("blink")->shown, "60, 20");
    EXPECT_THROW(editor.type("emit.thing", "wall"), Refusal);
    editor.type("emit.thing", "");
    EXPECT_EQ(editor.thing().emit, 0);
}

TEST(EditingParts, AttacksUnderHeadersAreChangedAddedAndRemoved) {
    PartsEditor editor("[[things]]\ntype = 'fox'\nx = 99\ny = 0\n[[things.attacks]]\ndo = 'charge'\ntell = 9\n");
    editor.type("attacks.2.do", "throw");
    editor.type("attacks.2.emit.thing", "{ type = 'ball', breaks = true }");
    editor.type("attacks.2.emit.count", "5");
    const std::vector<Attack> both = editor.level().attacks_of(editor.thing());
    ASSERT_EQ(both.size(), 2);
    EXPECT_EQ(both[0].tell, 9);
    EXPECT_EQ(editor.level().emitter(both[1].emit).count, 5);
    editor.type("attacks.1.do", "none");
    EXPECT_EQ(editor.level().attacks_of(editor.thing()), std::vector{both[1]});
    EXPECT_TRUE(editor.document.snapshot().playable);
}

const std::string named_turrets =
    "legend.shot = { type = 'ball', breaks = true }\n"
    "legend.turret = { type = 'wall', emit = { thing = 'shot', every = 50, angle = 0 } }\n"
    "things = [{ type = 'turret', x = 96, y = 64, repeat = 3, step = [-32, 32] }]";

TEST(EditingParts, AnOverrideKeepsWhatTheLegendGave) {
    PartsEditor editor(named_turrets);
    EXPECT_EQ(editor.thing().box.corner(), (Vec{px(96), px(64)}));
    EXPECT_EQ(editor.document.snapshot().brush('t'), nullptr);
    editor.type("emit.count", "2");
    editor.type("repeat", "4");
    EXPECT_THAT(editor.document.bytes(), HasSubstr("emit = { thing = 'shot', every = 50, angle = 0, count = 2 }"));
    EXPECT_EQ(editor.level().count(Kind::Wall), 4);
}

TEST(EditingParts, ANamedRowIsPastedWholeIntoALevelWithoutItsLegend) {
    PartsEditor from(named_turrets), into("");
    const Clipping clip =
        read_clip(text_of(clip_of(from.document.snapshot(), from.selection)), into.document.snapshot());
    place(into.document, clip.things, {});
    EXPECT_TRUE(into.document.snapshot().playable);
    EXPECT_EQ(into.level().count(Kind::Wall), 3);
    EXPECT_EQ(into.level().prototypes.at(0).breaks, 1);
}

TEST(EditingParts, AFlipTurnsTheFanAndTheRow) {
    PartsEditor editor(named_turrets);
    flip(editor.document, editor.selection, Axis::X);
    EXPECT_EQ(editor.level().emitter(editor.thing().emit).angle, 180 * degree);
    EXPECT_EQ(editor.thing().box.corner(), (Vec{px(32), px(64)}));
    EXPECT_THAT(editor.document.bytes(), HasSubstr("step = [32, 32]"));
}

}  // namespace
}  // namespace coop
