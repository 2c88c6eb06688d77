#include "game/parts/train.hpp"

#include "collision/angle.hpp"
#include "game/parts/emitters.hpp"
#include "game/players.hpp"

namespace coop {
namespace {

constexpr std::int32_t scattered_life = 3 * ticks_per_second;

}  // namespace

void add_scattered_coin(Level& level) {
    if (level.tuning.train == 0) return;
    Thing coin = default_thing(Kind::Coin, level.tile);
    coin.box = placed(default_box(coin, {0, 0, level.tile, level.tile}, level.mode), {});
    coin.gravity = level.gravity() / 2;
    coin.drag = ratio(0.97);
    coin.bounce = ratio(0.75);
    // A level that is prepared again, or read from a replay, has it already.
    const auto found = std::ranges::find(level.prototypes, coin);
    level.scattered_coin = static_cast<std::int32_t>(found - level.prototypes.begin());
    if (found == level.prototypes.end()) level.prototypes.push_back(coin);
}

void lengthen_train(const Tick& tick, Player& player, std::int32_t coins) {
    const std::int32_t taken = std::clamp(full_train(tick.level.tuning) - player.train, 0, coins);
    player.train += taken;
    award(tick.state, player, coins - taken);
}

void bank_train(const Tick& tick, Player& player, ThingId exit) {
    if (player.train == 0) return;
    const Tuning& tuning = tick.level.tuning;
    award(tick.state, player, train_worth(tuning, player));
    tick.report(player, Happened::Banked, exit, {player.train, train_multiplier(tuning, player)});
    player.train = 0;
    if (player.streak > 0) player.streak_ticks = tuning.streak;
}

void scatter_train(const Tick& tick, Player& player) {
    if (player.train == 0 || tick.level.tuning.train == 0) return;
    const Emitter ring{.prototype = tick.level.scattered_coin,
                       .count = coins_in_sight(player),
                       .speed = px(6),
                       .spread = full_turn,
                       .life = scattered_life};
    emit_from_each(tick, ring, [&](std::int32_t n) {
        return unit_box(footprint(tick.level, tick.state, player.id, train_lag(n)));
    });
    tick.report(player, Happened::Scattered, nothing, {player.train, 0});
    player.train = 0;
}

}  // namespace coop
