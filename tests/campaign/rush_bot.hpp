// A player for the coin rush's arenas. It tries a few random moves ahead, and makes the start of the best. Like a
// person, it now and then reacts too late.
#pragma once

#include <algorithm>
#include <array>
#include <queue>
#include <random>

#include "game/parts/train.hpp"
#include "game/step.hpp"

namespace coop {

/// When a bot takes its train to the coop. Each also goes there as time runs out.
enum class Banking : std::uint8_t {
    Always,  ///< Whenever it has a few coins.
    Judged,  ///< When the train is worth much, or sooner if the coop is near and many foxes follow.
    Never,   ///< Not until then, unless it blunders into the coop.
};

class RushBot {
public:
    RushBot(const Level& level, Banking banking, std::uint32_t seed, ThingId player = first_chicken)
        : level_(level), player_(player), banking_(banking), columns_(level.bounds.w / level.tile), random_(seed) {
        scratch_.broadphase = Broadphase::Cached;
    }

    /// Its share of the keys for the next sixth of a second, which is about as often as a person changes them.
    Keys choose(const State& state) {
        if (random_() % moves_a_lapse != 0) plan_ahead(state);
        return keys_for(player_, plan_[0]);
    }

    /// Plays that long alone.
    void play(State& state) {
        const Keys keys = choose(state);
        for (int n = 0; n < move_ticks; ++n) step(level_, state, keys, scratch_);
    }

    static constexpr int move_ticks = 10;

private:
    using Plan = std::array<Keys, 3>;
    static constexpr int tries = 9, far = 99, moves_a_lapse = 5;

    void plan_ahead(const State& state) {
        const Player& player = state.players[player_];
        homing_ = player.train > 0 && (homing_ || wants_to_bank(state, player));
        measure_the_way(state);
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
    }

    bool wants_to_bank(const State& state, const Player& player) const {
        if (level_.time_limit - state.tick < 5 * ticks_per_second) return true;
        if (banking_ != Banking::Judged) return banking_ == Banking::Always && player.train >= coins_per_multiplier;
        const Vec to_coop =
            level_.thing(level_.first(Kind::Exit)).box.centre() - box_of(level_, state, player.id).centre();
        const auto followers = std::ranges::count(state.thing_states, player.id,
                                                  [](const ThingState& kept) { return kept.chasing.quarry; });
        const std::int64_t enough = length(to_coop) > px(250) ? top_multiplier : followers > 8 ? 5 : 6;
        return state.fright == 0 && train_multiplier(level_.tuning, player) >= enough;
    }

    Keys any_keys() {
        constexpr std::array across{key::none, key::left, key::right};
        constexpr std::array along{key::none, key::up, key::up, key::down};
        const Keys sideways = across[random_() % 3];
        const Keys forwards = along[random_() % (level_.mode == Mode::Walk ? 3 : 4)];
        const bool turned_down = level_.mode == Mode::Walk && forwards == key::up && random_() % 2 == 0;
        return static_cast<Keys>(sideways | (turned_down ? key::down : forwards) |
                                 (random_() % 8 == 0 ? key::action : key::none));
    }

    std::size_t tile_of(Box box) const {
        const Vec at = kept_within(box, level_.bounds).centre();
        const int tile = at.y / level_.tile * columns_ + at.x / level_.tile;
        return static_cast<std::size_t>(tile);
    }

    /// The steps from each tile to the coop, or else to the nearest coin or frightened fox, round walls and the coop.
    void measure_the_way(const State& state) {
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
        const Box coop = grown(level_.thing(level_.first(Kind::Exit)).box, level_.tile / 4);
        for (Fixed y = coop.top(); y < coop.bottom() && !homing_; y += level_.tile / 2) {
            for (Fixed x = coop.left(); x < coop.right(); x += level_.tile / 2)
                closed[tile_of(unit_box({x, y}))] = true;
        }
        const auto aim_at = [&](ThingId id) { reach(tile_of(box_of(level_, state, id)), 0); };
        each_live(level_, state, homing_ ? Kind::Exit : Kind::Coin, aim_at);
        if (!homing_ && state.fright > ticks_per_second) each_live(level_, state, Kind::Fox, aim_at);
        for (const auto row = static_cast<std::size_t>(columns_); !open.empty(); open.pop()) {
            const std::size_t tile = open.front();
            for (const std::size_t next : {tile - 1, tile + 1, tile - row, tile + row}) reach(next, steps_[tile] + 1);
        }
    }

    std::int64_t worth_of(const Plan& plan, const State& from) {
        State& state = imagined_ = from;
        std::int64_t worth = 0, gains = 0;
        // It expects the others to keep to the keys that they hold.
        Keys others = key::none;
        for (const Player& other : from.players) others |= other.id == player_ ? 0 : keys_for(other.id, other.held);
        for (const Keys keys : plan) {
            for (int n = 0; n < move_ticks; ++n) {
                step(level_, state, keys_for(player_, keys) | others, scratch_);
                for (const Event& event : scratch_.events) {
                    if (event.what == Happened::Knocked && event.thing == player_) gains += 30;
                    if (event.player != player_) continue;
                    if (event.what == Happened::Hurt) return worth - 1000;
                    if (event.what == Happened::Banked) gains += homing_ ? 100 : -200;
                    if (event.what == Happened::Collected || event.what == Happened::Beat) gains += homing_ ? 1 : 6;
                }
            }
            worth += gains - std::min(steps_[tile_of(box_of(level_, state, player_))], gains > 5 ? 3 : far);
        }
        return worth;
    }

    const Level& level_;
    ThingId player_;
    Banking banking_;
    int columns_;
    Scratch scratch_;
    State imagined_;
    std::minstd_rand random_;
    std::vector<int> steps_;
    Plan plan_{};
    bool homing_ = false;
};

}  // namespace coop
