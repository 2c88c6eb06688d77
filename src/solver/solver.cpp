#include "solver/solver.hpp"

#include "game/goals.hpp"
#include "solver/backtracking.hpp"
#include "solver/facts.hpp"
#include "solver/proof.hpp"
#include "solver/reasons.hpp"

namespace coop {
namespace {

using namespace solving;

bool has_something_to_win(const Level& level) {
    if (level.goal == Goal::Beat) return true;
    if (level.goal == Goal::Exit) return level.count(Kind::Exit) > 0;
    return level.goal == Goal::Coins && level.count(Kind::Coin) + level.count(Kind::Exit) > 0;
}

std::string why_it_is_impossible(const Level& level, const Proof& proof) {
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

/// Plays `keys` as the game would, filling in the script and the route. Stops at a hurt, short of any win.
State replay(const Level& level, std::span<const Keys> keys, Scratch scratch, Budget* budget, Solution& solution) {
    State state = start(level);
    solution.route = {state.bodies[first_chicken].corner};
    for (const Keys held : keys) {
        if (state.status != Status::Playing || (budget != nullptr && budget->cancelled())) break;
        step(level, state, held, scratch);
        if (budget != nullptr) budget->spend(scratch.movers.size() + level.things.size() / 16);
        if (std::ranges::count(scratch.events, Happened::Hurt, &Event::what) > 0) break;
        append(solution.keys, {held, 1});
        solution.route.push_back(state.bodies[first_chicken].corner);
    }
    return state;
}

std::vector<Missed> not_reached(const Level& level, const State& state, bool all) {
    std::vector<Kind> lacking;
    if (all || level.goal == Goal::Coins) lacking.push_back(Kind::Coin);
    if (all) lacking.push_back(Kind::Chick);
    if (level.goal == Goal::Beat) lacking.insert(lacking.end(), {Kind::Fox, Kind::Hawk});
    if (exit_is_open(level, state) && (!all || has_taken_all(level, state))) lacking.push_back(Kind::Exit);
    lacking.push_back(Kind::Key);
    std::vector<Missed> missed;
    for (const Kind kind : lacking) {
        for (const ThingId id : still_wanted(level, state, kind)) missed.push_back({id, false});
    }
    return missed;
}

std::string why_it_gave_up(const Budget& budget, const Attempt& attempt) {
    if (budget.cancelled()) return no_win::stopped;
    return attempt.tried_everything ? no_win::out_of_moves : no_win::out_of_steps;
}

}  // namespace

Solution solve(const Level& level, const SolveOptions& options) {
    if (!has_something_to_win(level)) return {.verdict = Verdict::Impossible, .reason = no_win::no_goal};
    if (Proof proof = try_to_prove_impossible(level, options.cancel, options.all); !proof.sealed.empty())
        return proved_impossible(level, std::move(proof));

    Budget budget(options);
    const Terrain terrain(level);
    SearchContext context{
        level, terrain, options.all, budget, Simulator(level, terrain, options.all, budget), VisitedPlaces(level.tile)};
    // With no enemy to beat and no exit, the first tick wins whatever is pressed.
    const Attempt attempt =
        has_won_by_beating(level, start(level)) ? Attempt{{key::none}, true, true} : find_win(context);
    Solution solution{.reached = context.visited.boxes()};

    // A win must hold with the game's own broad phase. A mere attempt is not worth the wait on a large level.
    const State end = attempt.won ? replay(level, attempt.keys, {}, &budget, solution)
                                  : replay(level, attempt.keys, {.broadphase = Broadphase::Cached}, nullptr, solution);
    solution.steps = budget.steps();
    if (end.status == Status::Won && (!options.all || has_taken_all(level, end))) {
        solution.verdict = Verdict::Won;
    } else {
        solution.missed = not_reached(level, end, options.all);
        solution.reason = why_it_gave_up(budget, attempt);
    }
    return solution;
}

}  // namespace coop
