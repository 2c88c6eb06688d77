// Every number that shapes the feel and that a level's `physics` may set.
#pragma once

#include "game/units.hpp"

namespace coop {

/// See `tuning_table` for what each value means.
struct Tuning {
    std::int32_t speed, gravity, max_fall, jump, accel, air_accel, jump_grace, jump_cut, stomp, boost, knock_fade;
    std::int32_t thrust, turn, drag, brake, egg_speed, egg_life, egg_size;
    std::int32_t nudge, magnet_range, magnet_time, respawn_hold, respawn_grace;
    std::int32_t dash, dash_time, dash_rest, flaps, flap, glide, recoil, streak, egg_rest, diagonal, train, pace;
    std::int32_t rivalry;

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

struct TuningRow {
    std::string_view name;
    std::int32_t Tuning::*field;
    Unit unit;
    unsigned modes;                        ///< Bit n is set if it has an effect in Mode n.
    std::array<std::int32_t, 3> defaults;  ///< By Mode.
    std::int32_t min, max;
    std::string_view meaning;
};

constexpr unsigned mode_bit(Mode mode) { return 1U << static_cast<unsigned>(mode); }
constexpr unsigned in_walk = mode_bit(Mode::Walk), in_platform = mode_bit(Mode::Platform), in_fly = mode_bit(Mode::Fly);
constexpr unsigned in_any_mode = in_walk | in_platform | in_fly;

inline bool has_one_default(const TuningRow& row) {
    return row.defaults[0] == row.defaults[1] && row.defaults[1] == row.defaults[2];
}

/// The rows are in tuning.cpp, so that changing one rebuilds little.
extern const std::span<const TuningRow> tuning_table;

Tuning default_tuning(Mode mode);

}  // namespace coop
