#include "bench/pair_race.hpp"

#include <stdexcept>

#include "bench/contenders.hpp"
#include "bench/race.hpp"

namespace coop::bench {
namespace {

/// A contender with its own copy of the scene. Ticks come in batches, so that reading the clock costs nothing beside
/// even the smallest scene.
struct Entrant {
    void move_boxes(std::size_t ticks) {
        frames.resize(ticks);
        for (std::vector<Box>& frame : frames) {
            scene.advance(scene.boxes);
            frame = scene.boxes;
        }
    }
    void find_pairs() {
        for (const std::vector<Box>& frame : frames) {
            pairs.clear();
            contender.finder->find(frame, pairs);
        }
    }

    Contender contender;
    Scene scene;
    std::vector<std::vector<Box>> frames;
    std::vector<Pair> pairs;
};

std::vector<Entrant> entrants_for(const Scene& scene) {
    std::vector<Contender> contenders;
    for (const auto add : {add_own_methods, add_box2d, add_chipmunk, add_cgal}) add(scene, contenders);
    std::vector<Entrant> entrants;
    entrants.reserve(contenders.size());
    for (Contender& contender : contenders) entrants.push_back({std::move(contender), scene});
    return entrants;
}

void compare_pairs(std::vector<Entrant>& entrants) {
    for (Entrant& entrant : entrants) {
        std::ranges::sort(entrant.pairs);
        if (entrant.pairs == entrants[0].pairs && !entrant.pairs.empty()) continue;
        throw std::runtime_error(entrant.scene.name + ": " + entrant.contender.method + " " +
                                 entrant.contender.setting + " found " + std::to_string(entrant.pairs.size()) +
                                 " pairs, which are not the grid's " + std::to_string(entrants[0].pairs.size()));
    }
}

void check_ticks(std::vector<Entrant>& entrants) {
    for (int tick = 0; tick < 2; ++tick) {
        for (Entrant& entrant : entrants) {
            entrant.move_boxes(1);
            entrant.find_pairs();
        }
        compare_pairs(entrants);
    }
}

}  // namespace

Timing SceneTimes::best(const std::vector<std::string>& methods) const {
    Timing found;
    for (const Timing& timing : timings) {
        if (std::ranges::count(methods, timing.method) > 0 && (found.method.empty() || timing.us < found.us))
            found = timing;
    }
    return found;
}

void check_pairs(const Scene& scene) {
    std::vector<Entrant> entrants = entrants_for(scene);
    check_ticks(entrants);
}

SceneTimes time_pairs(const Scene& scene, const std::vector<std::pair<Timing, std::function<void()>>>& others) {
    std::vector<Entrant> entrants = entrants_for(scene);
    check_ticks(entrants);

    const std::size_t batch = std::max<std::size_t>(1, 10'000 / scene.boxes.size());
    SceneTimes times{scene.name};
    const auto runner_for = [batch](Entrant& entrant) {
        return Runner{[&entrant] { entrant.find_pairs(); }, [&entrant, batch] { entrant.move_boxes(batch); }};
    };
    // Testing all pairs takes longer than all the rest together, and costs the same every tick.
    Timing slowest{"all-pairs"};
    const auto is_slowest = [&](const Entrant& entrant) { return entrant.contender.method == slowest.method; };
    if (const auto entrant = std::ranges::find_if(entrants, is_slowest); entrant != entrants.end()) {
        slowest.us = race({runner_for(*entrant)}, 3, 1)[0] / static_cast<double>(batch);
        entrants.erase(entrant);
    }

    std::vector<Runner> runners;
    for (Entrant& entrant : entrants) {
        times.timings.push_back({entrant.contender.method, entrant.contender.setting});
        runners.push_back(runner_for(entrant));
    }
    for (const auto& other : others) {
        times.timings.push_back(other.first);
        runners.push_back({[&other, batch] {
            for (std::size_t tick = 0; tick < batch; ++tick) other.second();
        }});
    }
    // Many short turns, so that every method gets some while the machine is quiet.
    const bool huge = scene.boxes.size() > 50'000, small = scene.boxes.size() < 5000;
    const std::vector<double> us = race(runners, huge ? 3 : small ? 30 : 10, huge ? 6 : 10);
    compare_pairs(entrants);
    for (std::size_t n = 0; n < us.size(); ++n) times.timings[n].us = us[n] / static_cast<double>(batch);
    if (slowest.us > 0) times.timings.push_back(slowest);
    return times;
}

}  // namespace coop::bench
