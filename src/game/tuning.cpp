#include "game/tuning.hpp"

namespace coop {
namespace {

constexpr std::array<std::int32_t, 3> always(std::int32_t value) { return {value, value, value}; }

/// A default never changes, and that of a new row must leave old levels running as they did.
// clang-format off
constexpr auto tuning_rows = std::to_array<TuningRow>({
    {"speed", &Tuning::speed, Unit::Speed, in_any_mode, {px(4), px(4), px(5)}, 0, max_speed, "The most speed that keys give."},
    {"gravity", &Tuning::gravity, Unit::Speed, in_platform | in_fly, {0, px(0.5), 0}, 0, max_speed, "Added to the fall each tick. Not used in walk mode."},
    {"max_fall", &Tuning::max_fall, Unit::Speed, in_platform | in_fly, always(px(13)), 0, max_speed, "The most speed that gravity gives."},
    {"jump", &Tuning::jump, Unit::Speed, in_platform, always(px(10.25)), 0, max_speed, "Take-off speed."},
    {"accel", &Tuning::accel, Unit::Factor, in_platform, always(ratio(0.25)), 1, whole, "The share of speed gained or lost each tick on the ground."},
    {"air_accel", &Tuning::air_accel, Unit::Factor, in_platform, always(ratio(0.1875)), 0, whole, "The same in the air."},
    {"jump_grace", &Tuning::jump_grace, Unit::Count, in_platform, always(6), 0, 60, "Ticks that a jump may be late after an edge or early before a landing."},
    {"jump_cut", &Tuning::jump_cut, Unit::Factor, in_platform, always(ratio(0.5)), 0, whole, "What is left of a jump's rise when its key is released."},
    {"stomp", &Tuning::stomp, Unit::Speed, in_platform | in_fly, always(px(8)), 0, max_speed, "The bounce off a stomped fox; a full jump while jump is held."},
    {"boost", &Tuning::boost, Unit::Speed, in_platform, always(px(2.5)), 0, max_speed, "What a trampoline adds while jump is held."},
    {"knock_fade", &Tuning::knock_fade, Unit::Factor, in_walk | in_platform, always(ratio(0.93)), 0, whole, "What is left each tick of a knock from a spring or bumper."},
    {"thrust", &Tuning::thrust, Unit::Speed, in_fly, always(px(0.3125)), 0, max_speed, "Added along the heading each tick."},
    {"turn", &Tuning::turn, Unit::Angle, in_fly, always(5 * degree), 0, 360 * degree, "Degrees turned each tick."},
    {"drag", &Tuning::drag, Unit::Factor, in_fly, always(ratio(0.97)), 0, whole, "Multiplies the velocity each tick in fly mode; 1 is none."},
    {"brake", &Tuning::brake, Unit::Factor, in_fly, always(ratio(0.85)), 0, whole, "Multiplies the velocity each tick while braking."},
    {"egg_speed", &Tuning::egg_speed, Unit::Speed, in_fly, always(px(9)), 0, max_speed, "Added to the chicken's velocity."},
    {"egg_life", &Tuning::egg_life, Unit::Count, in_fly, always(50), 0, 36'000, "Ticks that an egg flies."},
    {"egg_size", &Tuning::egg_size, Unit::Length, in_fly, always(px(10)), 1, px(1'000), "An egg's width and height; never more than the chicken's."},
    {"nudge", &Tuning::nudge, Unit::Length, in_any_mode, always(px(4)), 0, px(1'000), "How far the chicken is eased round a corner that it barely clips; 0 is off."},
    {"magnet_range", &Tuning::magnet_range, Unit::Length, in_any_mode, always(px(140)), 0, px(10'000), "How near a coin must be for a magnet to pull it."},
    {"magnet_time", &Tuning::magnet_time, Unit::Count, in_any_mode, always(480), 0, 216'000, "Ticks that a magnet lasts."},
    {"return_hold", &Tuning::respawn_hold, Unit::Count, in_any_mode, always(18), 0, 30, "Ticks that the chicken is held still after a lost life."},
    {"return_grace", &Tuning::respawn_grace, Unit::Count, in_any_mode, always(100), 0, 3'600, "Ticks after a lost life in which enemies do not hurt."},
    {"dash", &Tuning::dash, Unit::Speed, in_walk, always(0), 0, max_speed, "The speed of a dash, on each axis held; 0 is off."},
    {"dash_time", &Tuning::dash_time, Unit::Count, in_walk, always(8), 1, 36'000, "Ticks that a dash lasts."},
    {"dash_rest", &Tuning::dash_rest, Unit::Count, in_walk, always(20), 0, 36'000, "Ticks after a dash until the next can start."},
    {"flaps", &Tuning::flaps, Unit::Count, in_platform, always(0), 0, 1'000'000, "How many more jumps there are in the air."},
    {"flap", &Tuning::flap, Unit::Speed, in_platform, always(px(8)), 0, max_speed, "The upward speed that a flap gives."},
    {"glide", &Tuning::glide, Unit::Speed, in_platform, always(0), 0, max_speed, "The fastest fall while jump is held; 0 is off."},
    {"recoil", &Tuning::recoil, Unit::Speed, in_fly, always(0), 0, max_speed, "The kick backwards from each egg; 0 is off."},
    {"streak", &Tuning::streak, Unit::Count, in_any_mode, always(0), 0, 36'000, "Ticks in which the next coin keeps a streak going. Every five coins of a streak add one to a multiplier, up to 8. 0 is off."},
    {"egg_rest", &Tuning::egg_rest, Unit::Count, in_fly, always(0), 0, 36'000, "Ticks after an egg until the next. When it is set, holding the key throws at that rate."},
    {"diagonal", &Tuning::diagonal, Unit::Factor, in_walk, always(whole), 0, whole, "Multiplies the speed on each axis, a dash's too, while both are held. 0.707 makes all eight ways equal."},
    {"train", &Tuning::train, Unit::Count, in_any_mode, always(0), 0, 1'000'000, "Coins follow the chicken, and score at an exit. Each this many add one to their multiplier, in place of the streak's. 0 is off."},
    {"pace", &Tuning::pace, Unit::Factor, in_any_mode, always(whole), whole, 4 * whole, "Multiplies `speed` and `thrust` at the top of a streak, and by less on the way there."},
    {"rivalry", &Tuning::rivalry, Unit::Count, in_any_mode, always(0), 0, 3'600, "Among several players, a dash, an egg or a stomp scatters another's train, and hawks hunt the leader. For this many ticks the victim is spared, and cannot take scattered coins. 0 is off."},
});
// clang-format on

}  // namespace

constexpr std::span<const TuningRow> tuning_table = tuning_rows;

Tuning default_tuning(Mode mode) {
    Tuning tuning{};
    for (const TuningRow& row : tuning_table) tuning.*row.field = row.defaults[static_cast<std::size_t>(mode)];
    return tuning;
}

}  // namespace coop
