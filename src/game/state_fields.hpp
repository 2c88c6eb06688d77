// The fields of the State, listed once. The hash and replays read these lists, and a test names any field left out.
#pragma once

#include <tuple>

#include "collision/angle.hpp"
#include "game/hasher.hpp"
#include "game/state.hpp"

namespace coop {

/// How a field is hashed and stored.
enum class Kept : std::uint8_t {
    Always,     ///< In version 1 of the hash and of replays. Never add to these or reorder them.
    Derived,    ///< The same, except that a replay works it out from its other parts.
    WhenSet,    ///< Only when it differs from its default, so adding it changes no old hash or file.
    NotHashed,  ///< The same in a replay, but never in the hash.
};

template <class Owner, class Value>
struct StateField {
    std::string_view name;  ///< Its key in a replay.
    Value Owner::*member;
    Kept kept;
    std::int64_t least = 0, most = 0;  ///< What a replay may hold, for a whole number or each half of a Vec.
    Kind names = Kind::Chicken;        ///< If another kind: the field is the id of one of those, or `nothing`.

    bool is_set(const Owner& owner) const { return owner.*member != Owner{}.*member; }
};

template <class Owner, class Value>
constexpr StateField<Owner, Value> state_field(std::string_view name, Value Owner::*member, Kept kept,
                                               std::int64_t least = 0, std::int64_t most = 0,
                                               Kind names = Kind::Chicken) {
    return {name, member, kept, least, most, names};
}

constexpr std::int32_t most_ticks = 1'000'000'000;
/// As far as a push-out can take anything.
constexpr Fixed furthest_place = 2 * max_coordinate + max_speed;

// clang-format off
inline constexpr std::tuple core_fields{
    state_field("tick", &StateCore::tick, Kept::Always, 0, most_ticks),
    state_field("status", &StateCore::status, Kept::Always, 0, status_names.size() - 1),
    state_field("score", &StateCore::score, Kept::Always, 0, INT64_MAX / 2),
    state_field("lives", &StateCore::lives, Kept::Always, 0, 2'000'000'000 + max_things),
    state_field("endless_lives", &StateCore::endless_lives, Kept::Derived),
    state_field("coins_left", &StateCore::coins_left, Kept::Derived),
    state_field("latecomers_in", &StateCore::spawned, Kept::Always, 0, max_things),
    state_field("random", &StateCore::random, Kept::Always),
};

/// A player's, though the first one's stand among the core's fields in the hash and in a replay.
inline constexpr std::tuple key_fields{
    state_field("held", &Player::held, Kept::Always, 0, (1 << key_names.size()) - 1),
};

inline constexpr std::tuple later_core_fields{
    state_field("colours_on", &StateCore::colours_on, Kept::WhenSet, 0, UINT32_MAX),
    state_field("overloaded", &StateCore::overloaded, Kept::WhenSet),
    state_field("fright", &StateCore::fright, Kept::WhenSet, 0, longest_timer),
    state_field("left_trail", &StateCore::left_trail, Kept::WhenSet, 0, most_trails),
    state_field("right_trail", &StateCore::right_trail, Kept::WhenSet, 0, most_trails),
    state_field("turn", &StateCore::turn, Kept::WhenSet, 0, max_players - 1),
};

inline constexpr std::tuple player_fields{
    state_field("heading", &Player::heading, Kept::Always, 0, full_turn),
    state_field("knock", &Player::knock, Kept::Always, -max_speed, max_speed),
    state_field("slow", &Player::slow, Kept::Always, 0, whole),
    state_field("grounded", &Player::grounded, Kept::Always),
    state_field("jumping", &Player::jumping, Kept::Always),
    state_field("ground_grace", &Player::coyote_ticks, Kept::Always, 0, most_ticks),
    state_field("jump_wish", &Player::jump_buffer, Kept::Always, 0, most_ticks),
    state_field("hold", &Player::hold_ticks, Kept::Always, 0, most_ticks),
    state_field("grace", &Player::invulnerable_ticks, Kept::Always, 0, most_ticks),
    state_field("magnet", &Player::magnet, Kept::Always, 0, most_ticks),
    state_field("colours", &Player::colours, Kept::Always, 0, UINT32_MAX),
    state_field("return_point", &Player::respawn_point, Kept::Always, -furthest_place, furthest_place),
    state_field("checkpoint", &Player::checkpoint, Kept::Always, 0, max_things, Kind::Checkpoint),
    state_field("sleeping_teleporter", &Player::sleeping_teleporter, Kept::Always, 0, max_things, Kind::Teleporter),
    state_field("left_alone", &Player::idle_since_respawn, Kept::NotHashed),
    state_field("perched", &Player::hovering, Kept::WhenSet),
    state_field("return_blocked", &Player::respawn_blocked, Kept::WhenSet),
    state_field("dash_ticks", &Player::dash_ticks, Kept::WhenSet, 0, most_ticks),
    state_field("dash_buffer", &Player::dash_buffer, Kept::WhenSet, 0, most_ticks),
    state_field("dash_way", &Player::dash_way, Kept::WhenSet, -1, 1),
    state_field("flaps_used", &Player::flaps_used, Kept::WhenSet, 0, most_ticks),
    state_field("streak", &Player::streak, Kept::WhenSet, 0, most_ticks),
    state_field("streak_ticks", &Player::streak_ticks, Kept::WhenSet, 0, most_ticks),
    state_field("grip", &Player::grip, Kept::WhenSet, 0, whole),
    state_field("flap_deferred", &Player::flap_deferred, Kept::WhenSet),
    state_field("free_fall", &Player::free_fall, Kept::NotHashed, 0, max_speed),
    state_field("egg_wait", &Player::egg_wait, Kept::WhenSet, 0, most_ticks),
    state_field("deaths", &Player::deaths, Kept::NotHashed, 0, most_ticks),
    state_field("train", &Player::train, Kept::WhenSet, 0, most_ticks),
    state_field("catches", &Player::catches, Kept::WhenSet, 0, most_ticks),
    state_field("score", &Player::score, Kept::NotHashed, 0, INT64_MAX / 8),
    state_field("own_checkpoint", &Player::own_checkpoint, Kept::WhenSet, 0, max_things, Kind::Checkpoint),
    state_field("ruffled_ticks", &Player::ruffled_ticks, Kept::WhenSet, 0, most_ticks),
};
// clang-format on

/// Calls `visit(field)` for each field of a list, in order.
template <class Fields, class Visit>
void each_field(const Fields& fields, const Visit& visit) {
    std::apply([&](const auto&... field) { (visit(field), ...); }, fields);
}

template <class Owner, class Fields>
void hash_fields(Hasher& hasher, const Owner& owner, const Fields& fields) {
    each_field(fields, [&](const auto& field) {
        if (field.kept == Kept::Always || field.kept == Kept::Derived) hasher.add(owner.*field.member);
        if (field.kept == Kept::WhenSet && field.is_set(owner)) hasher.add(field.name, owner.*field.member);
    });
}

}  // namespace coop
