#include "bench/game_costs.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/contenders.hpp"
#include "bench/level_texts.hpp"
#include "bench/pair_race.hpp"
#include "bench/race.hpp"
#include "game/step.hpp"
#include "levels/level_file.hpp"
#include "solver/solver.hpp"

namespace coop::bench {
namespace {

std::function<void()> warmed(std::function<void()> tick) {
    for (int n = 0; n < 30; ++n) tick();
    return tick;
}

/// A function that plays one more tick of `level`.
std::function<void()> game_of(Level level) {
    prepare(level);
    return [state = start(level), scratch = Scratch{}, level]() mutable { step(level, state, key::none, scratch); };
}

Level parsed(const std::string& text) { return parse_level(text, "bench.toml").level.value(); }

/// The peak memory of a copy of this process that does `work` and ends, in MB.
double peak_of_child(const std::function<void()>& work) {
    malloc_trim(0);  // Or the work would find room in memory that is already counted.
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    rusage usage{};
    int status = 0;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        throw std::runtime_error("could not measure memory");
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

double megabytes(const std::function<void()>& work) {
    return peak_of_child(work) - peak_of_child([] {});
}

void scaling_row(std::string_view what, std::array<double, 2> mb, const std::vector<double>& us) {
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {:.0f} | {:.0f} | {:.1f} |\n", what, us[0] / 1000, us[1] / 1000,
               us[1] / us[0], mb[0], mb[1], mb[1] / mb[0]);
}

void add(Level& level, Kind kind, Box box) {
    level.things.push_back(default_thing(kind, level.tile));
    level.things.back().box = box;
}

struct Hardship {
    std::string_view name;
    void (*change)(Level&);
};

// clang-format off
constexpr std::array<Hardship, 8> hardships{{
    {"nothing changed", [](Level&) {}},
    {"a wall 900,000 px square", [](Level& level) {
        add(level, Kind::Wall, {0, level.bounds.bottom() - px(1), px(900'000), px(900'000)});
    }},
    {"`cell = 0.1`", [](Level& level) { level.cell = px(0.1); }},
    {"`cell = 1000000`", [](Level& level) { level.cell = max_coordinate; }},
    {"bounds 1,000,000 px square", [](Level& level) { level.bounds = {0, 0, max_coordinate, max_coordinate}; }},
    {"10 balls at 1,000 px a tick", [](Level& level) {
        for (std::size_t n = 1; n <= 10; ++n) level.things[n * 999].vx = level.things[n * 999].vy = max_speed;
    }},
    {"10,000 coins in one place", [](Level& level) {
        for (int n = 0; n < 10'000; ++n) add(level, Kind::Coin, {px(2000), px(2000), px(16), px(16)});
    }},
    {"1,900 still balls in one place", [](Level& level) {
        Thing ball = level.things[1];
        ball.box = placed(ball.box, {px(2000), px(2000)});
        ball.vx = ball.vy = 0;
        level.things.insert(level.things.end(), 1900, ball);
    }},
}};
// clang-format on

std::vector<std::filesystem::path> campaign() {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/levels")) {
        const bool numbered = std::isdigit(entry.path().parent_path().filename().string()[0]) != 0;
        if (numbered && entry.path().extension() == ".toml") paths.push_back(entry.path());
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace

void report_tick() {
    // Chipmunk prints a greeting when it starts, so the table is printed whole afterwards.
    std::string table =
        "| balls | whole tick, µs | fastest library, pairs only | "
        "Box2D 2.4, whole step | Chipmunk 7.0, whole step |\n"
        "| ---: | ---: | ---: | ---: | ---: |\n";
    for (const int balls : {1000, 10'000}) {
        const Level level = ball_level(balls);
        const SceneTimes times = time_pairs(ball_scene(balls), {{{"tick"}, warmed(game_of(level))},
                                                                {{"box2d step"}, warmed(box2d_world(level))},
                                                                {{"chipmunk step"}, warmed(chipmunk_space(level))}});
        table += fmt::format("| {} | {:.0f} | {:.0f} ({}) | {:.0f} | {:.0f} |\n", balls, times.best({"tick"}).us,
                             times.best_library().us, times.best_library().method, times.best({"box2d step"}).us,
                             times.best({"chipmunk step"}).us);
    }
    fmt::print("{}", table);
}

void report_crowd() {
    constexpr int stride = 10'000;
    const auto tick_ms = [](int strides) {
        return race({{warmed(game_of(ball_level(strides * stride - 1)))}}, 3, 10)[0] / 1000;
    };
    const auto holds = [&](int strides) { return tick_ms(strides) <= 1000.0 / ticks_per_second; };
    int most = 0;
    for (int leap = 16; leap > 0; leap /= 2) {
        if (most + leap <= int{max_things} / stride && holds(most + leap)) most += leap;
    }
    fmt::print("The largest crowd that holds 60 ticks a second, to the nearest {} below: {}\n", stride, most * stride);
}

void report_scaling() {
    constexpr std::array<int, 2> sizes{max_things / 10, max_things};
    fmt::print(
        "| | {0} things, ms | {1} things, ms | ratio | {0} things, MB | {1} things, MB | ratio |\n"
        "| --- | ---: | ---: | ---: | ---: | ---: | ---: |\n",
        sizes[0], sizes[1]);
    for (const auto& [what, write] : {std::pair("loading a map", &map_text), {"loading a list", &list_text}}) {
        const auto load = [](std::string text) { return [text = std::move(text)] { parsed(text); }; };
        const std::vector<Runner> loads{{load(write(sizes[0]))}, {load(write(sizes[1]))}};
        const std::array mb{megabytes(loads[0].work), megabytes(loads[1].work)};
        scaling_row(what, mb, race(loads, 3, 1));
    }
    const auto play = [](int things) { return warmed(game_of(ball_level(things - 1))); };
    const std::array mb{megabytes([&] { play(sizes[0]); }), megabytes([&] { play(sizes[1]); })};
    scaling_row("a tick of balls", mb, race({{play(sizes[0])}, {play(sizes[1])}}, 5, 5));
}

void report_cliffs() {
    std::vector<Runner> games;
    for (const Hardship& hardship : hardships) {
        Level level = ball_level(10'000);
        hardship.change(level);
        games.push_back({warmed(game_of(level))});
    }
    const std::vector<double> us = race(games, 3, 5);
    fmt::print("| 10,000 balls, with | tick, µs | ratio |\n| --- | ---: | ---: |\n");
    for (std::size_t n = 0; n < us.size(); ++n)
        fmt::print("| {} | {:.0f} | {:.1f} |\n", hardships[n].name, us[n], us[n] / us[0]);
}

void report_coins() {
    // The balls' own level, with each ball made a coin that `change` then sets going.
    const auto coins = [](int count, const auto& change) {
        Level level = ball_level(count);
        for (Thing& thing : level.things) {
            if (thing.kind != Kind::Ball) continue;
            thing = {.kind = Kind::Coin, .box = thing.box, .vx = thing.vx, .vy = thing.vy, .value = 1, .loose = 1};
            change(thing, level.bounds);
        }
        return warmed(game_of(level));
    };
    const auto flying = [](Thing& coin, Box) { coin.gravity = px(0.0625), coin.bounce = whole; };
    const auto lying = [](Thing& coin, Box bounds) {
        coin.box.y = bounds.bottom() - coin.box.h;
        coin.vx = coin.vy = 0, coin.gravity = px(0.5);
    };
    const auto piled = [&](Thing& coin, Box bounds) { lying(coin, bounds), coin.box.x = bounds.centre().x; };
    fmt::print("| count | balls, µs | coins in the air ÷ balls | at rest ÷ balls | in one pile ÷ balls |\n");
    fmt::print("| ---: | ---: | ---: | ---: | ---: |\n");
    std::vector<Runner> games;
    for (const int count : {2000, 20'000}) {
        games.insert(games.end(), {{warmed(game_of(ball_level(count)))},
                                   {coins(count, flying)},
                                   {coins(count, lying)},
                                   {coins(count, piled)}});
    }
    const std::vector<double> us = race(games, 5, 20);
    for (const std::size_t n : {0U, 4U}) {
        fmt::print("| {} | {:.0f} | {:.2f} | {:.2f} | {:.2f} |\n", n == 0 ? 2000 : 20'000, us[n], us[n + 1] / us[n],
                   us[n + 2] / us[n], us[n + 3] / us[n]);
    }
    fmt::print("| ten times as many costs | {:.1f} | {:.1f} | {:.1f} | {:.1f} |\n", us[4] / us[0], us[5] / us[1],
               us[6] / us[2], us[7] / us[3]);
}

void report_solver() {
    std::vector<std::pair<double, std::string>> times;
    std::string unsolved;
    for (const std::filesystem::path& path : campaign()) {
        const Level level = load_level(path).level.value();
        Verdict verdict{};
        times.emplace_back(race({{[&] { verdict = solve(level).verdict; }}}, 1, 1)[0] / 1e6, level.name);
        if (verdict != Verdict::Won) unsolved += (unsolved.empty() ? "" : ", ") + level.name;
    }
    std::ranges::sort(times);
    fmt::print("| levels | median, s | worst, s | given up on |\n| ---: | ---: | ---: | --- |\n");
    fmt::print("| {} | {:.2f} | {:.2f} ({}) | {} |\n", times.size(), times.at(times.size() / 2).first,
               times.back().first, times.back().second, unsolved.empty() ? "none" : unsolved);

    fmt::print("\n| solving | 1,000 things, s | 10,000 things, s | ratio |\n| --- | ---: | ---: | ---: |\n");
    for (const auto& [what, write] : {std::pair("an orchard", &orchard_text), {"a run of hurdles", &hurdles_text}}) {
        const auto win = [](const std::string& text) {
            return [level = parsed(text)] {
                if (solve(level).verdict != Verdict::Won) throw std::runtime_error("the solver did not win");
            };
        };
        const std::vector<double> us = race({{win(write(1000))}, {win(write(10'000))}}, 1, 1);
        fmt::print("| {} | {:.2f} | {:.2f} | {:.1f} |\n", what, us[0] / 1e6, us[1] / 1e6, us[1] / us[0]);
    }
}

}  // namespace coop::bench
