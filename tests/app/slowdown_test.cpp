#include <fmt/format.h>

#include "app/app.hpp"
#include "app/player.hpp"
#include "lab/slow_notice.hpp"

namespace coop {
namespace {

/// A machine on which ticks and drawing take as long as a test says.
class SlowMachine : public AppTest {
protected:
    static constexpr std::string_view open_field = "goal = 'none'\nthings = [{ type = 'chicken', x = 9, y = 9 }]\n";

    /// Runs a frame, and returns how many ticks it had.
    int frame(std::vector<Input> inputs = {}) {
        const std::int32_t from = state().tick;
        const auto in_ticks = [this, from] { return (state().tick - from) * tick_seconds; };
        run_frame(*app, {.inputs = std::move(inputs), .seconds = frame_seconds, .now = in_ticks}, canvas);
        frame_seconds = std::max(1.0 / 60, in_ticks() + drawing_seconds);
        return state().tick - from;
    }

    void run_for(double seconds) {
        while (seconds > 0) {
            frame();
            seconds -= frame_seconds;
        }
    }

    double tick_seconds = 0, drawing_seconds = 0.004;
    double frame_seconds = 1.0 / 60;  ///< Of the last frame.
    Canvas canvas;
};

/// A level with 100 harmless balls, `apart` px from each other, of which the first is on line 4.
std::string hundred_balls(int apart, int speed) {
    std::string text = "goal = 'none'\nbounds = { x = 0, y = 0, w = 9000, h = 9000 }\nthings = [\n";
    for (int n = 0; n < 100; ++n) {
        text += fmt::format("{{ type = 'ball', x = {}, y = {}, w = 20, h = 20, vx = {}, vy = 0 }},\n",
                            1000 + n % 10 * apart, 2000 + n / 10 * apart, speed);
    }
    return text + "{ type = 'chicken', x = 9, y = 9 }]\n";
}

TEST_F(SlowMachine, HeavyTicksComeOneToAFrame) {
    for (const double seconds : {0.018, 0.04, 0.12, 2.0}) {
        play(open_field);
        tick_seconds = seconds;
        for (int n = 0; n < 30; ++n) ASSERT_EQ(frame(), 1) << seconds;
    }
}

TEST_F(SlowMachine, AKeyShowsWithinAQuarterOfASecond) {
    for (const double seconds : {0.001, 0.01, 0.016, 0.03, 0.06, 0.12}) {
        play(open_field);
        tick_seconds = seconds;
        run_for(1);
        const double missed = frame_seconds;  // At worst, the key went down just as the last frame began.
        frame({{Input::KeyDown, scan::right}, {Input::KeyUp, scan::right}});
        EXPECT_GT(chicken().x, px(9)) << seconds;
        EXPECT_LE(missed + frame_seconds, 0.25) << seconds;
    }
}

TEST_F(SlowMachine, SlowDrawingAloneCostsNoSpeed) {
    play(open_field);
    tick_seconds = 0.001;
    frame_seconds = drawing_seconds = 0.06;
    run_for(3);
    EXPECT_NEAR(state().tick, 180, 4);
    EXPECT_THAT(words(), testing::Not(testing::HasSubstr("slowed")));
}

TEST_F(SlowMachine, SaysHowSlowItIsUntilItRecovers) {
    play(hundred_balls(200, 1));
    tick_seconds = 1.0 / 15 - drawing_seconds;
    run_for(2.5);
    EXPECT_THAT(words(), testing::HasSubstr("The game has slowed to 25% of its speed."));
    EXPECT_THAT(words(), testing::HasSubstr("101 things are spread over the level."));
    tick_seconds = 0.001;
    run_for(2.5);
    EXPECT_THAT(words(), testing::Not(testing::HasSubstr("slowed")));
}

TEST_F(SlowMachine, BlamesDrawingWhenTicksAreQuick) {
    play(hundred_balls(200, 1));
    drawing_seconds = 0.15;
    run_for(2.5);
    EXPECT_THAT(words(), testing::HasSubstr("Most of the time goes on drawing, with 1 thing in view."));
}

TEST_F(SlowMachine, OneStallIsNotASlowdown) {
    play(open_field);
    frame_seconds = 10;
    for (int n = 0; n < 70; ++n) {
        frame();
        ASSERT_THAT(words(), testing::Not(testing::HasSubstr("slowed"))) << n;
    }
}

TEST(Clock, ShowsEachTickWholeWhileItIsBehind) {
    Clock clock;
    double time = 0;
    for (int n = 0; n < 20; ++n) {
        clock.run(
            0.021, 1, [&] { return time; }, [&] { time += 0.018; });
        EXPECT_TRUE(n < 4 || clock.between() == 1) << n;
    }
}

TEST(Burden, TellsAHeapFromSpeedAndFromSheerNumber) {
    const auto burden = [](int apart, int speed) {
        const Level level = parse_level(hundred_balls(apart, speed), "x").level.value();
        const Burden found = burden_of(level, start(level));
        EXPECT_EQ(level.kind_of(found.example), Kind::Ball);
        return std::tuple(found.cause, found.things, found.place);
    };
    const Vec first{px(1010), px(2010)};
    EXPECT_EQ(burden(0, 1), std::tuple(Burden::Heap, std::size_t{100}, first));
    EXPECT_EQ(burden(200, 500), std::tuple(Burden::Speed, std::size_t{100}, first));
    EXPECT_EQ(burden(200, 1), std::tuple(Burden::Number, std::size_t{101}, first));
}

}  // namespace
}  // namespace coop
