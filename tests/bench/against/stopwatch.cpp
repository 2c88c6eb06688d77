// Times one scene, or the solver on one level, for against.sh. It is built with an older commit's game as well as with
// this one, so it uses only what the first release had.
#include <cinttypes>
#include <cstdio>
#include <ctime>
#include <fstream>

#include "bench/scenes.hpp"
#include "collision/dice.hpp"
#include "game/step.hpp"
#include "levels/level_file.hpp"
#include "solver/solver.hpp"

namespace coop::bench {
namespace {

/// `level`, with 1,900 more balls in its middle. `velocity()` gives each its own.
Level with_heap(Level level, const std::function<Vec()>& velocity) {
    Thing ball = default_thing(Kind::Ball, level.tile);
    ball.box = centred_on({0, 0, px(20), px(20)}, level.bounds);
    ball.harmless = 1;
    for (int n = 0; n < 1900; ++n) {
        const Vec going = velocity();
        ball.vx = going.x;
        ball.vy = going.y;
        level.things.push_back(ball);
    }
    return level;
}

Level bursting_heap() {
    Dice dice(1);
    return with_heap(ball_level(1000), [&] { return Vec{dice.between(px(-4), px(4)), dice.between(px(-4), px(4))}; });
}

/// 1,000 balls at the speed limit, in a ring of bumpers that keeps them there, with `scattered` more bumpers inside it.
Level swarm(int scattered) {
    constexpr Fixed side = px(32);
    Level level = ball_level(1000);
    for (Thing& ball : std::span(level.things).subspan(1)) {
        ball.vx = ball.vx < 0 ? -max_speed : max_speed;
        ball.vy = ball.vy < 0 ? -max_speed : max_speed;
    }
    const auto add_bumper = [&](Fixed x, Fixed y) {
        Thing& bumper = level.things.emplace_back(default_thing(Kind::Bumper, level.tile));
        bumper.box = {x, y, side, side};
        bumper.bounce = ratio(1.2);
    };
    const Fixed width = level.bounds.w;
    for (Fixed at = 0; at < width; at += side) {
        for (const Fixed edge : {-side, width}) {
            add_bumper(at, edge);
            add_bumper(edge, at);
        }
    }
    Dice dice(1);
    for (int n = 0; n < scattered; ++n) {
        const Fixed x = dice.between(0, width - side);
        add_bumper(x, dice.between(0, width - side));
    }
    level.bounds = grown(level.bounds, side);
    return level;
}

struct Trial {
    std::string_view name;
    Level (*level)();
    int untimed_ticks, timed_ticks;
};

// clang-format off
constexpr std::array<Trial, 9> trials{{
    {"balls-1000", [] { return ball_level(1000); }, 30, 100},
    {"balls-10000", [] { return ball_level(10'000); }, 30, 10},
    {"balls-100000", [] { return ball_level(100'000); }, 10, 3},
    {"heap-still", [] { return with_heap(ball_level(1000), [] { return Vec{}; }); }, 1, 3},
    {"heap-drifting", [] { return with_heap(ball_level(1000), [] { return Vec{px(2), px(2)}; }); }, 1, 3},
    {"heap-bursting", bursting_heap, 1, 5},
    {"swarm-ring", [] { return swarm(0); }, 10, 5},
    {"swarm-scattered", [] { return swarm(100); }, 10, 5},
    {"swarm-thicket", [] { return swarm(600); }, 3, 3},
}};
// clang-format on

double milliseconds_used() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Not from getrusage, whose peak includes that of the process that started this one.
double peak_megabytes() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") status >> kilobytes;
    }
    return kilobytes / 1024;
}

/// Prints the time of a tick, the peak memory, and the last state's hash.
void time_ticks(const Trial& trial) {
    Level level = trial.level();
    prepare(level);
    State state = start(level);
    Scratch scratch;
    for (int n = 0; n < trial.untimed_ticks; ++n) step(level, state, key::none, scratch);
    const double began = milliseconds_used();
    for (int n = 0; n < trial.timed_ticks; ++n) step(level, state, key::none, scratch);
    const double each = (milliseconds_used() - began) / trial.timed_ticks;
    std::printf("%f %f %016" PRIx64 "\n", each, peak_megabytes(), hash(state));
}

/// Prints the time to solve it, the peak memory, and whether it was won.
void time_solver(const Level& level) {
    const double began = milliseconds_used();
    const bool won = solve(level).verdict == Verdict::Won;
    const double taken = milliseconds_used() - began;
    std::printf("%f %f %s\n", taken, peak_megabytes(), won ? "won" : "unsolved");
}

}  // namespace
}  // namespace coop::bench

int main(int count, char** words) {
    using namespace coop::bench;
    const std::string_view subject = count == 2 ? words[1] : "";
    if (const auto* trial = std::ranges::find(trials, subject, &Trial::name); trial != trials.end()) {
        time_ticks(*trial);
    } else if (const std::optional<coop::Level> level = coop::load_level(subject).level) {
        time_solver(*level);
    } else {
        std::fprintf(stderr, "error: '%s' is neither a scene nor a level that loads\n", std::string(subject).c_str());
        return 2;
    }
}
