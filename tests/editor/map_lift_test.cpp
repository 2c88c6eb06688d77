// A row of lift tiles is one lift, so its settings are not simply those of each tile.
#include <gtest/gtest.h>

#include "editor/tools/things.hpp"

namespace coop {
namespace {

const Selection first_lift_tile{.tile = Cell{0, 2}};

Box lift_box(Document& document) { return document.snapshot().thing_in(*first_lift_tile.tile)->box; }

TEST(MapLift, NarrowedByATileLosesOne) {
    Document document("map = '@.===..o'\n", "level.toml");
    set_property(document, first_lift_tile, "w", "64");
    EXPECT_EQ(document.bytes(), "map = '@.==...o'\n");
}

TEST(MapLift, TakesAnyWidthFromAnyOther) {
    const std::array widths{0.5, 20.0, 32.0, 33.0, 64.0, 80.0, 96.0, 128.0, 500.0};
    for (const double first : widths) {
        for (const double second : widths) {
            Document document("map = '@.===#.o'\n", "level.toml");
            for (const double width : {first, second}) {
                set_property(document, first_lift_tile, "w", number_literal(width));
                EXPECT_EQ(to_pixels(lift_box(document).w), width) << document.bytes();
                EXPECT_EQ(document.snapshot().level.count(Kind::Wall), 1U);
            }
        }
    }
}

TEST(MapLift, DoesNotMergeWithANeighbourThatItComesToMatch) {
    Document document("legend.a = { type = 'lift', speed = 3 }\nmap = '@.aa==.o'\n", "level.toml");
    set_property(document, first_lift_tile, "speed", "");
    EXPECT_EQ(document.snapshot().level.count(Kind::Lift), 2U);
    EXPECT_EQ(lift_box(document).w, px(64));
}

}  // namespace
}  // namespace coop
