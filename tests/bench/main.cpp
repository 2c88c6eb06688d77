// The benchmark behind ./run bench.
#include <fmt/format.h>

#include <cstdio>
#include <span>

#include "bench/chart.hpp"
#include "bench/game_costs.hpp"
#include "platform/disk.hpp"

namespace coop::bench {
namespace {

constexpr std::string_view usage = R"(usage: ./run bench [OPTION...] [PART...]
  --json        print only the pair-finding scenes, a line of JSON each, in microseconds a tick
  --check       only check that every contender finds the same pairs
  --settings    show the time of every setting, not only each method's best
  --chart FILE  also draw the pair-finding scenes as an SVG picture
A PART is a scene's name, pairs (every scene), scaling, tick, crowd, cliffs, coins or solver. The default is all of them.
)";

constexpr std::array methods{"coincoop",      "sweep",         "hash-map", "box2d",
                             "chipmunk-hash", "chipmunk-tree", "cgal",     "all-pairs"};

struct Report {
    std::string_view name;
    void (*print)();
};
constexpr std::array<Report, 6> reports{{{"scaling", report_scaling},
                                         {"tick", report_tick},
                                         {"crowd", report_crowd},
                                         {"cliffs", report_cliffs},
                                         {"coins", report_coins},
                                         {"solver", report_solver}}};

struct Options {
    bool json = false, check = false, settings = false;
    std::string chart_file;
    std::vector<std::string_view> parts;

    bool wants(std::string_view part) const { return parts.empty() || std::ranges::count(parts, part) > 0; }
};

std::optional<Options> read_options(std::span<char*> words, const std::vector<Scene>& scenes) {
    Options options;
    for (std::size_t n = 0; n < words.size(); ++n) {
        const std::string_view word = words[n];
        if (word == "--json") {
            options.json = true;
        } else if (word == "--check") {
            options.check = true;
        } else if (word == "--settings") {
            options.settings = true;
        } else if (word == "--chart" && n + 1 < words.size()) {
            options.chart_file = words[++n];
        } else if (word == "pairs" || std::ranges::count(scenes, word, &Scene::name) > 0 ||
                   std::ranges::count(reports, word, &Report::name) > 0) {
            options.parts.push_back(word);
        } else {
            return std::nullopt;
        }
    }
    return options;
}

void print_json(const SceneTimes& times) {
    std::string fields;
    for (const char* method : methods) {
        if (const Timing best = times.best({method}); !best.method.empty())
            fields += fmt::format("{}\"{}\": {:.2f}", fields.empty() ? "" : ", ", method, best.us);
    }
    fmt::print("{{\"scene\": \"{}\", \"us\": {{{}}}}}\n", times.scene, fields);
}

void print_heading() {
    std::string names, rules;
    for (const char* method : methods) {
        names += fmt::format(" {} |", method);
        rules += " ---: |";
    }
    fmt::print("| µs a tick |{} library ÷ grid | sweep ÷ grid |\n| --- |{} ---: | ---: |\n", names, rules);
}

void print_row(const SceneTimes& times) {
    fmt::print("| {} |", times.scene);
    for (const char* method : methods) {
        const Timing best = times.best({method});
        fmt::print(" {} |", best.method.empty() ? "" : fmt::format("{:.{}f}", best.us, best.us < 100 ? 1 : 0));
    }
    const double ours = times.best({"coincoop"}).us;
    fmt::print(" {:.1f} | {:.1f} |\n", times.best_library().us / ours, times.best({"sweep"}).us / ours);
}

void print_settings(const SceneTimes& times) {
    for (const Timing& each : times.timings)
        fmt::print(stderr, "{:16}{:15}{:16}{:10.1f}\n", times.scene, each.method, each.setting, each.us);
}

void report_pairs(const std::vector<Scene>& scenes, const Options& options) {
    std::vector<SceneTimes> all;
    if (!options.json) print_heading();
    for (const Scene& scene : scenes) {
        all.push_back(time_pairs(scene));
        (options.json ? print_json : print_row)(all.back());
        if (options.settings) print_settings(all.back());
    }
    if (options.chart_file.empty()) return;
    if (const std::string error = write_file(options.chart_file, chart(all)); !error.empty())
        throw std::runtime_error(options.chart_file + ": " + error);
}

int run(std::span<char*> words) {
    std::vector<Scene> scenes = pair_scenes();
    const std::optional<Options> options = read_options(words, scenes);
    if (!options) {
        fmt::print(stderr, "{}", usage);
        return 2;
    }
    std::erase_if(scenes, [&](const Scene& scene) { return !options->wants("pairs") && !options->wants(scene.name); });
    if (options->check) {
        std::ranges::for_each(scenes, check_pairs);
        fmt::print("Every contender finds the same pairs in {} scenes.\n", scenes.size());
        return 0;
    }
    if (!scenes.empty()) report_pairs(scenes, *options);
    for (const Report& report : reports) {
        if (options->json || !options->wants(report.name)) continue;
        fmt::print("\n");
        report.print();
    }
    return 0;
}

}  // namespace
}  // namespace coop::bench

int main(int count, char** words) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    try {
        return coop::bench::run({words + 1, words + count});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
}
