#include "solver/solver.hpp"

#include "collision/free_space.hpp"
#include "collision/union_find.hpp"
#include "game/goals.hpp"
#include "game/players.hpp"
#include "solver/backtracking.hpp"
#include "solver/bystanders.hpp"
#include "solver/facts.hpp"
#include "solver/proof.hpp"
#include "solver/reasons.hpp"

namespace coop {
namespace {

using namespace solving;

bool has_something_to_win(const Level& level) {
    if (level.goal == Goal::Beat || level.goal == Goal::Score) return true;
    if (level.goal == Goal::Jackpot) return level.time_limit > 0;
    if (level.goal == Goal::Exit) return level.count(Kind::Exit) > 0;
    return level.goal == Goal::Coins && level.coins_needed + level.count(Kind::Exit) > 0;
}

std::string why_it_is_impossible(const Level& level, const Proof& proof) {
    if (proof.short_of_target) return no_win::short_of_target;
    if (proof.by_height) return no_win::too_high;
    if (has(level.kind_of(proof.sealed.front()), Prey)) return no_win::enemy_sealed_off;
    if (level.count(Kind::Gate) + level.count(Kind::Bale) > 0) return no_win::sealed_off_with_gates;
    return no_win::sealed_off;
}

Solution proved_impossible(const Level& level, Proof proof) {
    Solution solution{.verdict = Verdict::Impossible, .reason = why_it_is_impossible(level, proof)};
    for (const ThingId id : proof.sealed) solution.missed.push_back({id, true});
    const Box chicken = level.chicken().box;
    solution.route = {chicken.corner()};
    if (proof.by_height) return solution;  // The flood knows no gravity, so its rooms are not places reached.
    VisitedPlaces coarse(level.tile);
    for (Box& room : proof.rooms) {
        room = covered_from(room, chicken.size());
        coarse.add(room.centre());
    }
    solution.reached = proof.rooms.size() <= VisitedPlaces::most ? std::move(proof.rooms) : coarse.boxes();
    return solution;
}

/// Plays `keys` as the game would, filling in the script and the route. Stops at a hurt that fails, short of any win.
State replay(const Level& level, const Attempt& attempt, Hurt hurt, const Budget& budget, Solution& solution) {
    State state = start(level);
    // The two broad phases find the same pairs. A win is still given the game's own, unless rebuilding the grid for
    // each tick of a long run through a large level would take longer than the search did.
    constexpr std::uint64_t most_insertions = 50'000'000;
    const bool rebuilds = attempt.won && std::uint64_t{attempt.keys.size()} * level.things.size() <= most_insertions;
    Scratch scratch{.broadphase = rebuilds ? Broadphase::Grid : Broadphase::Cached};
    solution.keys.clear();
    solution.route = {state.bodies[first_chicken].corner};
    for (const Keys held : attempt.keys) {
        if (state.status != Status::Playing || (attempt.won && budget.cancelled())) break;
        step(level, state, held, scratch);
        if (hurt == Hurt::Fails && std::ranges::count(scratch.events, Happened::Hurt, &Event::what) > 0) {
            state.status = Status::Lost;  // Even if the goal was met in the same tick.
            break;
        }
        append(solution.keys, {held, 1});
        solution.route.push_back(state.bodies[first_chicken].corner);
    }
    return state;
}

Attempt attempt_win(const Level& level, bool all, Hurt hurt, Budget& budget, Explored& explored) {
    // With no enemy to beat and no exit, the first tick wins whatever is pressed.
    if (has_won_with_no_exit(level, start(level))) return {{key::none}, true, true};
    const Terrain terrain(level);
    SearchContext context{level, terrain, all, budget, Simulator(level, terrain, all, budget, hurt), explored};
    return find_win(context);
}

/// A jackpot is won by lasting. So this takes what is asked for, if anything, and then stands still.
Attempt attempt_jackpot(const Level& level, bool all, Budget& budget, Explored& explored) {
    Attempt attempt;
    if (all && !has_taken_all(level, start(level))) {
        // The search needs an end to aim at: the same level, won as soon as every coin and chick is taken.
        Level errand = level;
        errand.goal = Goal::Coins;
        std::erase_if(errand.things, [](const Thing& thing) { return thing.kind == Kind::Exit; });
        for (Thing& thing : errand.things) {
            if (thing.kind != Kind::Chick) continue;
            thing.kind = Kind::Coin;
            thing.value = 0;
        }
        prepare(errand);
        attempt = attempt_win(errand, all, Hurt::Fails, budget, explored);
        if (!attempt.won) return attempt;
    }
    attempt.keys.resize(static_cast<std::size_t>(level.time_limit), key::none);
    attempt.won = attempt.tried_everything = true;
    return attempt;
}

/// One gate of each block of gates that shut the chicken out and that no search got into.
std::vector<Missed> gates_never_passed(const Level& level, const State& state, const std::set<Box>& entered) {
    const ThingId first = level.first(Kind::Gate);
    const auto boxes = std::span(level.thing_boxes).subspan(first, level.count(Kind::Gate));
    // Thousands of gates on each other would take long to join, and only a few are ever shown.
    const auto count = static_cast<std::uint32_t>(std::min<std::size_t>(boxes.size(), 2'000));
    UnionFind blocks(count);
    for (std::uint32_t a = 0; a < count; ++a) {
        for (std::uint32_t b = 0; b < a; ++b) {
            if (overlaps(grown(boxes[a], 1), boxes[b])) blocks.unite(a, b);
        }
    }
    std::set<std::uint32_t> settled;
    for (std::uint32_t n = 0; n < count; ++n) {
        if (entered.contains(boxes[n])) settled.insert(blocks.root(n));
    }
    std::vector<Missed> missed;
    for (std::uint32_t n = 0; n < count; ++n) {
        const bool shuts_out = level.thing(first + n).open == 0 || is_live(state, first + n);
        if (shuts_out && settled.insert(blocks.root(n)).second) missed.push_back({first + n, false});
    }
    return missed;
}

std::vector<Missed> not_reached(const Level& level, const State& state, bool all) {
    std::vector<Kind> lacking;
    const bool lacks_score = level.goal == Goal::Score && state.score < level.target;
    if (all || level.goal == Goal::Coins || lacks_score) lacking.push_back(Kind::Coin);
    if (all) lacking.push_back(Kind::Chick);
    if (level.goal == Goal::Beat) lacking.insert(lacking.end(), {Kind::Fox, Kind::Hawk});
    if (exit_is_open(level, state) && (!all || has_taken_all(level, state))) lacking.push_back(Kind::Exit);
    lacking.push_back(Kind::Key);
    std::vector<Missed> missed;
    for (const Kind kind : lacking) {
        for (const ThingId id : still_wanted(level, state, kind)) {
            if (is_needed(level, id) || kind == Kind::Exit || kind == Kind::Key) missed.push_back({id, false});
        }
    }
    return missed;
}

/// Whether there is a way to be hurt, and play may go on after it.
bool can_lose_a_life(const Level& level) {
    const auto hurts = [](Kind kind) { return has(kind, Hurts) || kind == Kind::Lift; };
    return (level.lives > 1 || level.endless_lives || level.count(Kind::Heart) > 0) &&
           (level.edges == Edges::Pit || std::ranges::any_of(level.kinds_present, hurts));
}

std::string why_it_gave_up(const Budget& budget, const Attempt& attempt) {
    if (budget.cancelled()) return no_win::stopped;
    return attempt.tried_everything ? no_win::out_of_moves : no_win::out_of_steps;
}

}  // namespace

Solution solve(const Level& level, const SolveOptions& options) {
    if (!has_something_to_win(level)) return {.verdict = Verdict::Impossible, .reason = no_win::no_goal};
    if (level.count(Kind::Chicken) != level.least_players)
        return solve(with_players(level, level.least_players), options);
    Budget budget(options);
    Solution solution;
    const auto is_a_win = [&](const State& end) {
        return end.status == Status::Won && (!options.all || has_taken_all(level, end));
    };
    if (!options.try_first.empty()) {
        Attempt known{.won = true};
        for (const KeyRun run : options.try_first)
            known.keys.insert(known.keys.end(), static_cast<std::size_t>(run.ticks), run.keys);
        if (is_a_win(replay(level, known, Hurt::Fails, budget, solution))) {
            solution.verdict = Verdict::Won;
            solution.needed_no_search = true;
            return solution;
        }
    }
    if (level.least_players > 1) return {.reason = no_win::needs_a_proof, .route = {level.start.corner()}};
    Explored explored{VisitedPlaces(level.tile)};
    if (level.goal == Goal::Jackpot) {
        const Attempt attempt = attempt_jackpot(level, options.all, budget, explored);
        const State end = replay(level, attempt, Hurt::Fails, budget, solution);
        solution.steps = budget.steps();
        if (is_a_win(end)) {
            solution.verdict = Verdict::Won;
        } else {
            solution.missed = not_reached(level, end, options.all);
            solution.reason = why_it_gave_up(budget, attempt);
        }
        return solution;
    }
    Proof proof = try_to_prove_impossible(level, options.cancel, options.all);
    if (proof.holds()) return proved_impossible(level, std::move(proof));

    const bool may_risk_a_life = can_lose_a_life(level);
    if (may_risk_a_life) budget.keep_back(budget.limit() / 8);
    const std::optional<Level> bare = without_bystanders(level, proof.rooms, options.all);
    Attempt attempt = attempt_win(bare ? *bare : level, options.all, Hurt::Fails, budget, explored);
    State end = replay(level, attempt, Hurt::Fails, budget, solution);
    if (bare && !is_a_win(end) && !budget.is_over()) {
        attempt = attempt_win(level, options.all, Hurt::Fails, budget, explored);
        end = replay(level, attempt, Hurt::Fails, budget, solution);
    }
    solution.reached = explored.places.boxes();
    if (is_a_win(end)) {
        solution.verdict = Verdict::Won;
        solution.steps = budget.steps();
        return solution;
    }

    solution.missed = not_reached(level, end, options.all);
    for (const Missed gate : gates_never_passed(level, end, explored.gates)) solution.missed.push_back(gate);
    solution.reason = why_it_gave_up(budget, attempt);
    budget.keep_back(0);
    if (may_risk_a_life && !budget.is_over()) {
        const Attempt reckless = attempt_win(level, options.all, Hurt::IsAllowed, budget, explored);
        Solution unused;
        if (reckless.won && is_a_win(replay(level, reckless, Hurt::IsAllowed, budget, unused)))
            solution.reason = no_win::costs_a_life;
    }
    solution.steps = budget.steps();
    return solution;
}

}  // namespace coop
