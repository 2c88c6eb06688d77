// A player for the coin rush's arenas. It tries a few random moves ahead, and makes the start of the best.
#pragma once

#include <algorithm>
#include <array>
#include <queue>
#include <random>

#include "game/step.hpp"

namespace coop {

class RushBot {
public:
    explicit RushBot(const Level& level) : level_(level), columns_(level.bounds.w / level.tile) {
        scratch_.broadphase = Broadphase::Cached;
    }

    /// Plays a fifth of a second, which is about as often as a person changes keys.
    void play(State& state) {
        measure_from_coins(state);
        Plan best{plan_[1], plan_[2], plan_[2]};
        std::int64_t best_worth = worth_of(best, state);
        for (int n = 0; n < tries; ++n) {
            const Keys first = any_keys();
            const Plan plan{first, n % 2 == 0 ? first : any_keys(), any_keys()};
            const std::int64_t worth = worth_of(plan, state);
            if (worth > best_worth) best = plan;
            best_worth = std::max(best_worth, worth);
        }
        plan_ = best;
        for (int n = 0; n < move_ticks; ++n) step(level_, state, plan_[0], scratch_);
    }

private:
    using Plan = std::array<Keys, 3>;
    static constexpr int move_ticks = 12, tries = 12, far = 99;

    Keys any_keys() {
        constexpr std::array across{key::none, key::left, key::right};
        constexpr std::array along{key::none, key::up, key::up, key::down};
        const Keys sideways = across[random_() % 3];
        const Keys forwards = along[random_() % 4];
        return static_cast<Keys>(sideways | forwards | (random_() % 8 == 0 ? key::action : key::none));
    }

    std::size_t tile_of(Box box) const {
        const Vec at = kept_within(box, level_.bounds).centre();
        const int tile = at.y / level_.tile * columns_ + at.x / level_.tile;
        return static_cast<std::size_t>(tile);
    }

    /// The steps from each tile to the nearest coin, round walls and shut gates.
    void measure_from_coins(const State& state) {
        const int tiles = level_.bounds.h / level_.tile * columns_;
        steps_.assign(static_cast<std::size_t>(tiles), far);
        std::vector<bool> closed(steps_.size());
        std::queue<std::size_t> open;
        const auto reach = [&](std::size_t tile, int steps) {
            if (tile >= closed.size() || closed[tile]) return;
            closed[tile] = true;
            steps_[tile] = steps;
            open.push(tile);
        };
        for (ThingId id = 0; id < level_.things.size(); ++id) {
            if (has(level_.kind_of(id), Solid) && is_live(state, id)) closed[tile_of(level_.things[id].box)] = true;
        }
        for (const ThingId id : level_.ids(Kind::Coin)) reach(tile_of(box_of(level_, state, id)), 0);
        for (const auto row = static_cast<std::size_t>(columns_); !open.empty(); open.pop()) {
            const std::size_t tile = open.front();
            for (const std::size_t next : {tile - 1, tile + 1, tile - row, tile + row}) reach(next, steps_[tile] + 1);
        }
    }

    std::int64_t worth_of(const Plan& plan, const State& from) {
        State state = from;
        std::int64_t worth = 0;
        for (const Keys keys : plan) {
            for (int n = 0; n < move_ticks; ++n) step(level_, state, keys, scratch_);
            worth += state.score > from.score ? 10 : -steps_[tile_of(box_of(level_, state, first_chicken))];
            if (state.lives < from.lives) worth -= 1000;
        }
        return worth;
    }

    const Level& level_;
    int columns_;
    Scratch scratch_;
    std::minstd_rand random_;
    std::vector<int> steps_;
    Plan plan_{};
};

}  // namespace coop
