#include <gmock/gmock.h>

#include <random>

#include "editor/library/level_files.hpp"
#include "editor/panels/settings.hpp"
#include "editor/storage.hpp"
#include "editor/tools/editor.hpp"
#include "editor/tools/tiles.hpp"
#include "levels/level_file.hpp"

namespace coop {
namespace {

using testing::HasSubstr;

constexpr std::string_view a_lesson = "[[lesson]]\nask = 'Go.'\nuntil = 'score > 0'\nset = { speed = 8 }\n";

/// Every way of writing a level that the reader accepts.
std::vector<std::string> written_forms() {
    const std::string tidy = starter_level();
    const std::string tables =
        "# Caf\u00e9\nMODE = 'Platform'\nmap = \"\"\"\n\n    #....\u00e9\n\n    .@ o\n    ###==#  \n  \"\"\"\n\n"
        "[physics]  # feel\ngravity = 0.5\n\n[legend.\"\u00e9\"]\ntype = 'spring'\n\n"
        "[[things]]\ntype = 'coin'  # bonus\nx = '40'\nY = 8.0\n\n[[things]]\ntype = 'lift'\nx = 0\ny = 40\nto = [64, "
        "40]";
    const std::string dotted =
        "physics.speed = 3\nbounds.w = 300\nbounds.h = 200\nlegend = { \"\U0001F95A\".type = 'coin', w = 'wall' }\n"
        "things = [{type='coin',x=1.1,y=2,width=9} , # one\n {type='fox',x=90,y=2}\n ,{type='key',x=9,y=90}]\n"
        "map = '''w..\U0001F95A\uFE0F.\n         .@..o\n         wwwww'''\n";
    std::string mixed = tidy;
    mixed.replace(mixed.find("\nhint"), 1, "\r\n").replace(mixed.find("\n..@"), 1, "\r");
    return {tidy,
            tables,
            dotted,
            mixed + "\x1A",
            "map = '@..o'",
            "map = '@..o'\n" + std::string(a_lesson),
            "map = \"@.\\u006F\\n###\"  # escapes\n",
            "things = [{ type = 'chicken', x = 0, y = 0 }, { type = 'coin', x = 99, y = 0 }]\n",
            "# na\xEFve \xE2\x9C\x93\xE2\x9C\x93\nmap = '@.o'\n",
            *encode(tables, {"Windows-1252", false, "\r\n"}),
            *encode(dotted, {"UTF-16BE", true, "\r\n"}),
            *encode(tables, {"UTF-16LE", true, "\r"}),
            *encode(dotted, {"UTF-8", true, "\n"})};
}

void set(Document& document, SettingsPage page, std::string_view name, std::string_view typed,
         const Selection& selection = {}) {
    const std::vector<Setting> all = settings_on(page, document.snapshot(), selection);
    change_setting(document, selection, *std::ranges::find(all, name, &Setting::name), typed);
}

/// Makes random edits, and checks each against what the reader then finds in the text.
class Scribbler {
public:
    Scribbler(Document& document, unsigned seed) : document_(document), random_(seed) {}

    void edit() {
        before_ = (document_.snapshot(), document_.shown());
        const std::array edits{&Scribbler::paint_line, &Scribbler::paint_line, &Scribbler::place_one,
                               &Scribbler::move_one,   &Scribbler::remove_one, &Scribbler::resize_one,
                               &Scribbler::set_any,    &Scribbler::set_any,    &Scribbler::change_size};
        (this->*any_of(edits))();
    }

private:
    int below(std::integral auto count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    template <class List>
    const typename List::value_type& any_of(const List& list) {
        return list[below(list.size())];
    }
    Cell any_cell() { return {below(before_->extent().row), below(before_->extent().column)}; }
    Vec any_offset() { return {below(400) * pixel / 2, below(200) * pixel}; }
    const Brush& any_brush() {
        const Brush& brush = any_of(before_->brushes);
        return brush.thing.kind == Kind::Chicken ? any_brush() : brush;
    }
    std::optional<std::size_t> any_entry() {
        return before_->entries().empty() ? std::nullopt : std::optional<std::size_t>(below(before_->entries().size()));
    }

    void paint_line() {
        const std::vector<Cell> cells = cells_along(any_cell(), any_cell());
        const char32_t symbol = below(4) == 0 ? empty_tile : any_brush().symbol;
        paint(document_, cells, symbol);
        const Snapshot& now = document_.snapshot();
        ASSERT_EQ(now.level.bounds, before_->level.bounds);
        for (int row = 0; row < now.extent().row; ++row) {
            for (Cell cell{row, 0}; cell.column < now.extent().column; ++cell.column) {
                const char32_t expected = std::ranges::count(cells, cell) > 0 ? symbol : before_->map.at(cell);
                ASSERT_EQ(now.map.at(cell), expected);
                if (expected == empty_tile || now.brush(expected)->thing.kind == Kind::Lift) continue;
                ASSERT_NE(now.thing_in(cell), nullptr);
                ASSERT_EQ(now.thing_in(cell)->box, now.brush(expected)->thing.box + now.box_of(cell).corner());
            }
        }
    }

    void place_one() {
        const Brush& brush = any_brush();
        const Vec by = any_offset();
        const Selection added = place(document_, std::array{Copy{brush.fields, brush.thing}}, by);
        const std::vector<const Thing*> things = things_of(document_.snapshot(), added);
        ASSERT_EQ(things.size(), 1U);
        ASSERT_EQ(things[0]->box, brush.thing.box + by);
    }

    void move_one() {
        const auto entry = any_entry();
        if (!entry) return;
        Selection one{{*entry}};
        const Vec by = any_offset();
        move(document_, one, by);
        ASSERT_EQ(document_.snapshot().thing_of(*entry)->box, before_->thing_of(*entry)->box + by);
        ASSERT_EQ(document_.snapshot().thing_of(*entry)->by_x, before_->thing_of(*entry)->by_x);
    }

    void remove_one() {
        const auto entry = any_entry();
        if (!entry) return;
        remove(document_, {{*entry}});
        ASSERT_EQ(document_.snapshot().entries().size(), before_->entries().size() - 1);
    }

    void resize_one() {
        const auto entry = any_entry();
        if (!entry) return;
        const Box box = placed({0, 0, (1 + below(90)) * pixel, (1 + below(90)) * pixel}, any_offset());
        resize(document_, *entry, box);
        ASSERT_EQ(document_.snapshot().thing_of(*entry)->box, box);
    }

    std::string any_value(const Setting& setting) {
        if (setting.type == KeyType::Choice) return std::string(any_of(setting.choices));
        if (setting.range.unit == Unit::Blink) return "30, 10";
        if (setting.name == "step") return "64, 32";
        if (setting.type == KeyType::Text) return below(2) == 0 ? "\"\u0436\" \\ \U0001F414" : "b";
        if (setting.range.unit == Unit::Path) return "64, 0; 64, -32";
        if (setting.name == "medals") return "[1, 2, 3]";
        if (setting.type == KeyType::Bounds) return "0, 0, 640, 480";
        return setting.range.unit == Unit::Place || setting.range.unit == Unit::Offset ? "64, 32" : "1";
    }

    void set_any() {
        const auto page = static_cast<SettingsPage>(below(3));
        const Thing& thing = any_of(before_->level.things);
        const Selection selection = selection_of(*before_, thing);
        const std::vector<Setting> all = settings_on(page, *before_, selection);
        if (all.empty()) return;
        const std::size_t index = below(all.size());
        const Setting& setting = all[index];
        // The keys within a part add and remove others, and parts_test.cpp has them.
        if (setting.name == "tile" || setting.name.find('.') != std::string::npos) return;
        const std::string typed = below(3) == 0 && setting.name.size() > 1 ? "" : any_value(setting);
        change_setting(document_, selection, setting, typed);
        const std::vector<Setting> after = settings_on(page, document_.snapshot(), selection);
        // A value that is not of the level's mode is offered only while the file sets it.
        if (page == SettingsPage::Physics && typed.empty() && after.size() + 1 == all.size()) return;
        ASSERT_EQ(after.size(), all.size());
        ASSERT_EQ(after[index].is_set, !typed.empty()) << setting.name;
        if (!typed.empty()) ASSERT_EQ(after[index].shown, typed) << setting.name;
    }

    void change_size() {
        const auto side = static_cast<Facing>(below(4));
        const bool grow = below(2) == 0 || std::min(before_->map.rows(), before_->map.columns()) < 3;
        resize_map(document_, side, grow);
        const Snapshot& now = document_.snapshot();
        const Vec change = along(axis_of(side), grow ? now.level.tile : -now.level.tile);
        ASSERT_EQ(now.level.bounds.size(), before_->level.bounds.size() + change);
        const Vec shift = sign_of(side) < 0 ? change : Vec{};
        for (std::size_t entry = 0; entry < now.entries().size(); ++entry)
            ASSERT_EQ(now.thing_of(entry)->box, before_->thing_of(entry)->box + shift);
        for (const Cell cell : now.map.cells_of('#'))
            ASSERT_EQ(before_->map.at(before_->cell_under(now.thing_in(cell)->box.centre() - shift)), '#');
    }

    Document& document_;
    std::mt19937 random_;
    std::shared_ptr<const Snapshot> before_;
};

TEST(RandomEdits, SaveWhatIsShownAndUndoToTheOriginalBytes) {
    const std::vector<std::string> forms = written_forms();
    for (unsigned seed = 0; seed < 10 * forms.size(); ++seed) {
        std::vector<std::string> versions{forms[seed % forms.size()]};
        Document document(versions[0], "level.toml");
        ASSERT_TRUE(document.snapshot().playable) << report(document.snapshot().diagnostics, false);
        const TextForm form = decode(versions[0]).form;
        Scribbler scribbler(document, seed);
        for (int edits = 0; edits < 25; ++edits) {
            const std::string before = document.snapshot().text;
            scribbler.edit();
            document.end_step();
            const Snapshot& shown = document.snapshot();
            ASSERT_FALSE(HasFailure() || !shown.parses()) << "seed " << seed << ":\n"
                                                          << before << "\nbecame\n"
                                                          << shown.text;
            const Loaded loaded = parse_level(document.bytes(), "level.toml");
            ASSERT_EQ(loaded.level.has_value(), shown.playable);
            if (loaded.level) ASSERT_EQ(loaded.level->things, shown.level.things);
            // The detector may come to name a kindred encoding, so long as it reads the same.
            ASSERT_EQ(convert_encoding(document.bytes(), decode(document.bytes()).form.encoding, "UTF-8").value(),
                      convert_encoding(document.bytes(), form.encoding, "UTF-8"))
                << seed;
            if (document.bytes() != versions.back()) versions.push_back(document.bytes());
        }
        for (std::size_t n = versions.size(); n-- > 0; document.undo()) ASSERT_EQ(document.bytes(), versions[n]);
        for (std::size_t n = 0; n < versions.size(); ++n, document.redo()) ASSERT_EQ(document.bytes(), versions[n]);
    }
}

TEST(Editing, OneTileChangesOneCharacterInEveryForm) {
    for (const std::string& bytes : written_forms()) {
        Document document(bytes, "level.toml");
        if (document.map().rows() == 0) continue;
        paint(document, document.map().cells_of('@'), '%');
        std::string expected = bytes;
        expected[bytes.rfind('@')] = '%';
        EXPECT_EQ(document.bytes(), expected);
    }
}

TEST(Editing, NewLinesFollowTheFilesOwnManner) {
    Document document(
        "map = '@.o' # here\r\n\r\n[physics]\r\n  speed = 3 # slow\r\n\r\n[[things]]\r\ntype = 'fox'\r\nx = 64\r\ny = "
        "0\r\n",
        "a");
    set(document, SettingsPage::Physics, "nudge", "2");
    set(document, SettingsPage::Level, "lives", "5");
    place(document, copies_of(document.snapshot(), {{0}}), {px(8), 0});
    remove(document, {{0}});
    EXPECT_EQ(document.bytes(),
              "map = '@.o' # here\r\nlives = 5\r\n\r\n[physics]\r\n  speed = 3 # slow\r\n  nudge = 2\r\n\r\n\r\n"
              "[[things]]\r\ntype = 'fox'\r\nx = 72\r\ny = 0\r\n");
}

TEST(Editing, ALessonIsKept) {
    Document document("map = '@..o'\n" + std::string(a_lesson), "a.toml");
    set(document, SettingsPage::Level, "cell", "50");
    set(document, SettingsPage::Physics, "speed", "2");
    const Loaded loaded = parse_level(document.bytes(), "a.toml");
    ASSERT_TRUE(loaded.ok()) << document.bytes();
    EXPECT_EQ(std::pair(loaded.level->cell, loaded.level->tuning.speed), std::pair(px(50), px(2)));
    EXPECT_THAT(document.bytes(), HasSubstr(a_lesson));
}

TEST(Editing, ATilesPropertyLeavesOtherTilesAlone) {
    Document document("map = '@oSS'\n", "a");
    set(document, SettingsPage::Thing, "power", "16", {.tile = Cell{0, 2}});
    set(document, SettingsPage::Thing, "power", "18", {.tile = Cell{0, 2}});
    EXPECT_EQ(document.bytes(), "map = '@osS'\n\n[legend]\ns = { type = \"spring\", power = 18 }\n");
}

TEST(Editing, AKindWhoseCharacterIsTakenCanStillBePainted) {
    Document document("legend = { B = 'coin' }\nmap = '@B.'\n", "a");
    const auto kind_of = [](const Brush& brush) { return brush.thing.kind; };
    paint(document, std::array{Cell{0, 2}},
          std::ranges::find(document.snapshot().brushes, Kind::Bumper, kind_of)->symbol);
    EXPECT_EQ(document.bytes(), "legend = { B = 'coin', b = { type = \"bumper\" } }\nmap = '@Bb'\n");
}

TEST(Editing, PaintingAChickenMovesIt) {
    Document document("map = '..o'\nthings = [{ type = 'chicken', x = 0, y = 0 }]\n", "a");
    paint(document, std::array{Cell{0, 0}}, '@');
    paint(document, std::array{Cell{0, 1}}, '@');
    EXPECT_EQ(document.bytes(), "map = '.@o'\nthings = []\n");
}

TEST(Editing, ALevelWithErrorsShowsWhatCanBeRead) {
    const Snapshot snapshot("map = '#%o'\nthings = [{ type = 'fox', x = 'far', y = 0 }]\n", "a");
    EXPECT_FALSE(snapshot.playable);
    EXPECT_EQ(snapshot.level.count(Kind::Wall) + snapshot.level.count(Kind::Coin), 2U);
    EXPECT_EQ(snapshot.cell_from(snapshot.diagnostics[1].source), (Cell{0, 1}));
    EXPECT_FALSE(Snapshot("map = '''", "a").parses());
}

TEST(Editing, ALargeLevelsPictureCatchesUp) {
    std::string text = "map = '''\n@o\n";
    for (int row = 0; row < 100; ++row) text += std::string(100, '#') + "\n";
    Document document(text + "'''", "a");
    document.background = threaded_background();
    for (int column = 0; column < 50; ++column, document.catch_up()) paint(document, std::array{Cell{3, column}}, '.');
    while (document.is_behind()) document.catch_up();
    EXPECT_EQ(document.shown()->level.count(Kind::Wall), 9'950U);
}

TEST(UndoHistory, ForgetsTheOldestStepsWhenItIsFull) {
    UndoHistory history(1'000);
    std::string bytes(200, 'a');
    for (char letter = 'b'; letter <= 'z'; ++letter) {
        history.record(bytes, std::string(200, letter));
        bytes.assign(200, letter);
    }
    while (history.can_undo()) history.undo(bytes);
    EXPECT_EQ(bytes, std::string(200, 'x'));
}

TEST(Arcs, ASpringsFlightRisesByItsPower) {
    const auto rise = [](const std::string& power) {
        const Snapshot snapshot(
            "mode = 'platform'\ngoal = 'none'\nbounds = { y = -900, w = 900, h = 932 }\n"
            "legend = { S = { type = 'spring', power = " +
                power + " } }\nmap = '@..S'",
            "a");
        const Path arc = arcs_at(snapshot.level, snapshot.thing_in({0, 3})->box.centre()).back();
        return to_pixels(arc.front().y - std::ranges::min(arc, {}, &Vec::y).y);
    };
    EXPECT_NEAR(rise("10"), 100, 8);
    EXPECT_NEAR(rise("20"), 400, 16);
}

TEST(Arcs, AJumpLeavesTheGroundEachWayAndLandsAgain) {
    const Snapshot snapshot(starter_level(), "a");
    const std::vector<Path> arcs = arcs_at(snapshot.level, snapshot.box_of({13, 10}).centre());
    ASSERT_EQ(arcs.size(), 2U);
    EXPECT_LT(arcs[0].back().x, arcs[0].front().x - px(100));
    EXPECT_GT(arcs[1].back().x, arcs[1].front().x + px(100));
    EXPECT_EQ(arcs[1].back().y, arcs[1].front().y);
    EXPECT_LT(std::ranges::min(arcs[1], {}, &Vec::y).y, arcs[1].front().y - px(90));
    EXPECT_TRUE(arcs_at(snapshot.level, snapshot.box_of({3, 10}).centre()).empty());
}

TEST(Storage, SendsTiledMapsToImport) {
    EXPECT_THAT(why_not_editable("farm.TMX"), HasSubstr("coincoop import farm.TMX"));
}

}  // namespace
}  // namespace coop
