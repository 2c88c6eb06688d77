#include <gtest/gtest.h>

#include "render/drawing.hpp"
#include "render/scene.hpp"

namespace coop {
namespace {

Canvas with_checkpoints(std::vector<Thing> things) {
    things.push_back(at(Kind::Chicken, 0, 0));
    Canvas canvas;
    draw_start(canvas, {}, level_of(things));
    return canvas;
}

TEST(Checkpoints, AreBuntingWhenTheyFillADoorway) {
    EXPECT_EQ(count_drawn(with_checkpoints({at(Kind::Checkpoint, 99, 99, 24, 32)}), "checkpoint-off"), 1);
    for (const Thing& large : {at(Kind::Checkpoint, 99, 99, 24, 96), at(Kind::Checkpoint, 99, 99, 96, 32)}) {
        EXPECT_EQ(count_drawn(with_checkpoints({large}), "checkpoint-off"), 0);
        EXPECT_GE(count_drawn(with_checkpoints({large}), "pennant"), 5);
    }
}

TEST(Checkpoints, ThatAreStackedLookLikeOneTallOne) {
    const Canvas stacked = with_checkpoints({at(Kind::Checkpoint, 99, 0, 24, 32), at(Kind::Checkpoint, 99, 32, 24, 32),
                                             at(Kind::Checkpoint, 99, 64, 24, 32)});
    const Canvas tall = with_checkpoints({at(Kind::Checkpoint, 99, 0, 24, 96)});
    EXPECT_TRUE(std::ranges::equal(all_of<Sprite>(stacked), all_of<Sprite>(tall), {}, &Sprite::to, &Sprite::to));
}

TEST(Checkpoints, TurnTheChickenThatRespawnsAtThem) {
    const Level level = level_of({at(Kind::Chicken, 0, 0)});
    State state = start(level);
    Scene scene(level, state);
    for (const int heading : {180, 0}) {
        state.players[0].heading = heading * degree;
        scene.advance(level, state, std::array{Event{.what = Happened::Hurt, .player = first_chicken}});
        Canvas canvas;
        scene.draw(canvas, {}, {level, state, state});
        const std::vector<Sprite> sprites = all_of<Sprite>(canvas);
        const auto hen =
            std::ranges::find_if(sprites, [](const Sprite& s) { return s.art.name.starts_with("chicken"); });
        ASSERT_NE(hen, sprites.end());
        EXPECT_EQ(hen->flip, heading == 180);
    }
}

}  // namespace
}  // namespace coop
